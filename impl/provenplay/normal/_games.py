"""The forms and values of normal play."""

from typing import Self

from .._core import classes, form, printing, trees, value
from .._core.arena import Arena
from .._core.memo import run_deep
from .._core.theories import NORMAL, Outcome, Score
from .._core.verdict import relation
from . import _canonical, _names
from ._nodes import Node, le
from ._thermographs import Thermograph, thermograph

_OUTCOMES: dict[str, Outcome] = {">": "L", "<": "R", "||": "N", "=": "P"}


class Form(form.Form):
    """A partizan game tree."""

    __slots__ = ()
    _theory = NORMAL

    @property
    def value(self) -> "Value":
        return Value.of(self)

    @property
    def outcome(self) -> Outcome:
        return self.value.outcome

    @property
    def classes(self) -> list[str]:
        """Which of `dicot`, `dead-ending` and `impartial` the tree is."""
        return self._ask(classes.partizan_classes)


class Value(value.Value):
    """A partizan game up to Conway's equality, held as its canonical form."""

    __slots__ = ("_linked",)
    _linked: Node
    """The engine's node, kept from the first comparison on, so that later ones need no lock."""
    _theory = NORMAL
    _form = Form
    _reduce = staticmethod(_canonical.canonical)
    _add = staticmethod(_canonical.add)
    _neg = staticmethod(trees.neg)

    @classmethod
    def _node(
        cls, arena: Arena, left: list[int], right: list[int], left_atom: Score, right_atom: Score
    ) -> int:
        if left_atom or right_atom:
            return super()._node(arena, left, right, left_atom, right_atom)
        return _canonical.simplify(arena, left, right)

    @classmethod
    def _le(cls, arena: Arena, g: int, h: int) -> bool:
        return _canonical.le(arena, g, h)

    @classmethod
    def _write(cls, arena: Arena, g: int) -> str:
        return printing.write(arena, g, _names.spell, bars=True)

    def _id_in(self, arena: Arena) -> int:
        if self._arena is not arena and hasattr(self, "_linked"):
            del self._linked  # It would keep the released tables alive.
        return super()._id_in(arena)

    def __le__(self, other: Self | Score) -> bool:
        try:
            return le(self._linked, other._linked)  # type: ignore[union-attr]
        except (AttributeError, RecursionError):
            operand = self._operand(other)
        if operand is None:
            return NotImplemented
        return self._ask(
            lambda arena, g, h: run_deep(le, self._link(arena, g), operand._link(arena, h)), operand
        )

    def _link(self, arena: Arena, g: int) -> Node:
        self._linked = _canonical.node(arena, g)
        return self._linked

    def __sub__(self, other: Self | Score) -> Self:
        return self.of(0) if self == other else super().__sub__(other)

    @property
    def form(self) -> Form:
        """The canonical form."""
        return Form.of(self)

    @property
    def number(self) -> Score | None:
        """The number that the game equals, if there is one."""
        return self._ask(_canonical.number)

    @property
    def outcome(self) -> Outcome:
        """Who wins: Left, Right, the Next player or the Previous one."""
        return _OUTCOMES[relation(self >= 0, self <= 0)]

    @property
    def left_stop(self) -> Score:
        """The number that best play reaches when Left starts."""
        return self._ask(_canonical.stops)[0]

    @property
    def right_stop(self) -> Score:
        return self._ask(_canonical.stops)[1]

    @property
    def thermograph(self) -> Thermograph:
        return self._ask(thermograph)

    @property
    def mean(self) -> Score:
        """The number m for which n copies stay within a fixed distance of n·m (normal-cooling)."""
        return self.thermograph.mean

    @property
    def temperature(self) -> Score:
        """How much cooling freezes the game. An integer has −1, and m/2^k has −1/2^k."""
        return self.thermograph.temperature


def parse(text: str) -> Value:
    """The value of an expression. `Form.parse` gives the tree as written."""
    return Value.parse(text)
