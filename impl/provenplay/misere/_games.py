"""The forms of misère play, and their comparison modulo a universe."""

from .._core import classes, form
from .._core.arena import Arena
from .._core.sizes import comparing
from .._core.theories import MISERE, Outcome, Score
from .._core.verdict import Verdict, relation
from . import _order, _outcomes, _weights, _witnesses


class Form(form.Form):
    """A partizan game tree, played so that whoever cannot move wins. `-g` is its conjugate."""

    __slots__ = ()
    _theory = MISERE

    @property
    def outcome(self) -> Outcome:
        """Who wins: Left, Right, the Next player or the Previous one."""
        return self._ask(_outcomes.outcome)

    @property
    def classes(self) -> list[str]:
        """Which of `dicot`, `dead-ending` and `impartial` the tree is."""
        return self._ask(classes.partizan_classes)

    @property
    def weight(self) -> int | None:
        """The integer that it plays as in a universe with quotient Q_Z, or None if it lies in none."""
        return self._ask(_weights.weight)


def parse(text: str) -> Form:
    """The tree of an expression. Nothing is simplified, since equality depends on the universe."""
    return Form.parse(text)


def outcome(g: Form | Score, h: Form | Score = 0) -> Outcome:
    """Who wins G + H. The sum is played out, and its tree is never built."""
    return Form.of(g)._ask(_outcomes.outcome, Form.of(h))


def adjoint(g: Form | Score) -> Form:
    """A dicot whose sum with G is a P-position.

    >>> print(adjoint(1), outcome(1, adjoint(1)))
    {0|*} P
    """
    return Form._make(_witnesses.adjoint, Form.of(g))


def compare(g: Form | Score, h: Form | Score, universe: str = "all") -> Verdict[Form]:
    """How G compares with H modulo `all` games, `dicot` games or `dead-ending` games.

    Each witness lies in the universe, and both of its sums have been played out.
    """
    modulo = _order.named(universe)

    def witness(arena: Arena, worse: int, better: int) -> Form | None:
        with comparing(arena, worse, better):
            x = _witnesses.witness(arena, modulo, worse, better)
        return None if x is None else Form._wrap(arena, x)

    g, h = Form.of(g), Form.of(h)
    not_ge, not_le = g._ask(witness, h), h._ask(witness, g)
    return Verdict(relation(not_ge is None, not_le is None), not_ge, not_le)


def invertible(g: Form | Score, universe: str = "all") -> bool:
    """G plus its conjugate equals 0 modulo the universe.

    >>> [invertible(1, universe) for universe in ("all", "dicot", "dead-ending")]
    [False, True, True]
    """
    modulo = _order.named(universe)
    return Form.of(g)._ask(lambda arena, g: _order.invertible(arena, modulo, g))
