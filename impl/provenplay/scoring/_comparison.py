"""Order, equality and inverses in a chosen universe."""

from .._core.arena import Arena
from .._core.errors import InputError
from .._core.sizes import comparing
from .._core.theories import Score
from .._core.verdict import Verdict, relation
from . import _canonical, _differences, _order, _universes, _witnesses
from ._games import Form, Value
from ._universes import DECIDED, GUARANTEED, Universe

_SEARCHED = "each witness that can be built from the followers of G and H"


def _simplest(g: Form | Value | Score, universe: Universe) -> Form:
    """An equal game of the universe that is quick to work with. One outside the universe is refused."""
    if universe is GUARANTEED:
        return Value.of(g).form

    def simplify(arena: Arena, tree: int) -> int:
        _universes.require(arena, universe, tree)
        return _canonical.pruned(arena, tree) if universe in DECIDED else tree

    return Form._make(simplify, Form.of(g))


def compare(g: Form | Value | Score, h: Form | Value | Score, universe: str = "guaranteed") -> Verdict[Form]:
    """How G compares with H in a universe that holds both. Each witness lies there, and has been played out.

    `guaranteed`, `ettinger` and `milnor` are decided. In `stewart` and `scoring`, identical forms are
    equal, two witnesses give `||`, and anything else is `unknown`.

    >>> from provenplay.scoring import parse
    >>> [compare(parse("<0|0>"), 0, universe).relation for universe in ("guaranteed", "milnor")]
    ['||', '=']
    """
    among = _universes.named(universe)
    first, second = _simplest(g, among), _simplest(h, among)
    if first == second:
        return Verdict("=")

    def witness(arena: Arena, worse: int, better: int) -> Form | None:
        with comparing(arena, worse, better):
            x = _witnesses.witness(arena, among, worse, better)
        return None if x is None else Form._wrap(arena, x)

    not_ge, not_le = first._ask(witness, second), second._ask(witness, first)
    if among not in DECIDED and (not_ge is None or not_le is None):
        return Verdict("unknown", not_ge, not_le, _SEARCHED)
    return Verdict(relation(not_ge is None, not_le is None), not_ge, not_le)


def equal(g: Form | Value | Score, h: Form | Value | Score, universe: str = "guaranteed") -> bool | None:
    """Whether G = H in the universe, or None if that is not known. It builds no witness."""
    among = _universes.named(universe)

    def test(arena: Arena, g: int, h: int) -> bool | None:
        if g == h or among is GUARANTEED:
            return g == h
        with comparing(arena, g, h):
            if not (_order.ge(arena, among, g, h) and _order.ge(arena, among, h, g)):
                return False
        return True if among in DECIDED else None

    return _simplest(g, among)._ask(test, _simplest(h, among))


def invertible(g: Form | Value | Score, universe: str = "guaranteed") -> bool:
    """Whether some game of `guaranteed`, `ettinger` or `milnor` adds to G to make 0 (scoring-invertibility).

    >>> from provenplay.scoring import parse
    >>> invertible(parse("<1|-1>")), invertible(parse("<-1|1>"))
    (True, False)
    """
    among = _universes.named(universe)
    if among not in DECIDED:
        raise InputError(f"invertibility is not decided in the universe {among.name}")
    return _simplest(g, among)._ask(lambda arena, g: _differences.invertible(arena, among, g))
