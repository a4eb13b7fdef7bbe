"""What the forms and the values of loopy games share: outcomes, arithmetic and text."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Literal, Self, SupportsIndex, TypeAlias, TypeVar

from .. import normal
from .._core import services
from .._core.display import Printer, show_record
from .._core.errors import InputError, LimitReached, TheoryError
from .._core.formatting import formatted
from .._core.game import Game
from .._core.latex import latex
from .._core.limits import check_time
from .._core.positions import Position, Ruleset
from .._core.theories import LEFT, RIGHT, Player, Score
from . import _contracts
from ._graphs import Graph
from ._positions import Mapped

if TYPE_CHECKING:
    from provenplay_spec.loopy import Loopy

    from ._forms import Form
    from ._values import Value


Result: TypeAlias = Literal["win", "draw", "loss"]
Operand: TypeAlias = "Form | Value | normal.Form | normal.Value | Score | Position[Any]"
_Short = TypeVar("_Short", normal.Form, normal.Value)

_RESULTS: dict[int, Result] = {1: "win", 0: "draw", -1: "loss"}
OUTCOMES = {
    (1, 1): "L",
    (1, 0): "NHat",
    (1, -1): "N",
    (0, 1): "PHat",
    (0, 0): "D",
    (0, -1): "NCheck",
    (-1, 1): "P",
    (-1, 0): "PCheck",
    (-1, -1): "R",
}
"""By how play ends for Left when she starts, and when Right does."""


class _Loopy:
    """What forms and values share."""

    __slots__ = ()

    @classmethod
    def of(cls, game: Operand) -> Self:
        """A number, a position of a ruleset, or a short or loopy game, as this class."""
        raise NotImplementedError

    def _result(self, first: Player) -> int:
        """1 if Left wins, −1 if Right does, and 0 for a draw."""
        raise NotImplementedError

    def moves(self, player: Player) -> tuple[Self, ...]:
        raise NotImplementedError

    def plain(self) -> str:
        raise NotImplementedError

    def _plus(self, other: Self) -> Self:
        raise NotImplementedError

    def __neg__(self) -> Self:
        raise NotImplementedError

    @classmethod
    def parse(cls, text: str, names: Mapping[str, Operand] | None = None) -> Self:
        """Read an expression, in which `names` are already defined."""
        game: Self = services.evaluate_loopy(text, cls, names or {})
        return game

    @classmethod
    def from_ruleset(cls, ruleset: Ruleset[Any], position: object) -> Self:
        """The game that starts at a position of a ruleset, in which play may return."""
        return cls.of(Position(ruleset, position))

    @classmethod
    def from_spec(cls, game: Loopy) -> Self:
        """The game of one of the spec's graphs."""
        moves: dict[object, tuple[list[object], list[object]]] = {game.start: ([], [])}
        for source, player, target in game.edges:
            moves.setdefault(target, ([], []))
            moves.setdefault(source, ([], []))[not player].append(target)
        sides = {position: (tuple(left), tuple(right)) for position, (left, right) in moves.items()}
        return cls.of(Position(Mapped(sides), game.start))

    def to_spec(self) -> Loopy:
        """The graph as the spec has it, with the start numbered 0."""
        return _contracts.to_spec(Graph(self._as_form(self).position))

    @staticmethod
    def _as_form(game: Any) -> Form:
        raise NotImplementedError

    @property
    def left(self) -> tuple[Self, ...]:
        """Left's options."""
        return self.moves(LEFT)

    @property
    def right(self) -> tuple[Self, ...]:
        """Right's options."""
        return self.moves(RIGHT)

    @property
    @_contracts.plays(LEFT)
    def left_first(self) -> Result:
        """What best play gives Left when she starts."""
        return _RESULTS[self._result(LEFT)]

    @property
    @_contracts.plays(RIGHT)
    def right_first(self) -> Result:
        """What best play gives Right when he starts."""
        return _RESULTS[-self._result(RIGHT)]

    @property
    def outcome(self) -> str:
        """`L`, `R`, `N` or `P` as in normal play, or `D` for a draw whoever starts.

        If only one starter draws, the other makes it `N` or `P`. `Hat` follows if Left is the one who can
        win, and `Check` if Right is.
        """
        return OUTCOMES[self._result(LEFT), self._result(RIGHT)]

    def latex(self) -> str:
        """The game's text for LaTeX's math mode. `parse` reads it back."""
        return latex(str(self), "{}")

    def __format__(self, format_spec: str) -> str:
        return formatted(self, format_spec, "a game", {"plain": self.plain, "latex": self.latex})

    def __repr__(self) -> str:
        try:
            return f"loopy.{type(self).__name__}.parse({str(self)!r})"
        except LimitReached as error:
            return f"<loopy.{type(self).__name__}: {error}>"

    def _repr_pretty_(self, printer: Printer, cycle: bool) -> None:
        show_record(self, printer)

    @classmethod
    def _operand(cls, other: object) -> Self | None:
        """The other side of an operator as this class, or None if it is no game at all."""
        if isinstance(other, _Loopy) and not isinstance(other, cls):
            raise TheoryError("a form and a value do not mix: convert with Value.of(form) or Form.of(value)")
        given: Any = other
        return cls.of(given) if isinstance(other, _Loopy | Game | int | Fraction | Position) else None

    @_contracts.ADDS
    def __add__(self, other: Operand) -> Self:
        operand = self._operand(other)
        return NotImplemented if operand is None else self._plus(operand)

    @_contracts.ADDS
    def __radd__(self, other: Operand) -> Self:
        operand = self._operand(other)
        return NotImplemented if operand is None else operand._plus(self)

    @_contracts.SUBTRACTS
    def __sub__(self, other: Operand) -> Self:
        operand = self._operand(other)
        return NotImplemented if operand is None else self._plus(-operand)

    def __rsub__(self, other: Operand) -> Self:
        return (-self).__radd__(other)

    def __mul__(self, count: SupportsIndex) -> Self:
        """`n * g` and `g * n` are `g.copies(n)`."""
        return self.copies(count.__index__()) if isinstance(count, SupportsIndex) else NotImplemented

    __rmul__ = __mul__

    def copies(self, count: int) -> Self:
        """The sum of this many copies. A negative count gives copies of the negative."""
        if not isinstance(count, int):
            raise InputError("the number of copies must be an integer")
        game = -self if count < 0 else self
        total = game if count else self.of(0)
        for digit in f"{abs(count):b}"[1:]:
            check_time()
            total = total._plus(total)._plus(game) if digit == "1" else total._plus(total)
        return total


def _short(cls: type[_Short], game: Any) -> _Short:
    if isinstance(game, Game) and not isinstance(game, normal.Form | normal.Value):
        raise TheoryError(f"games of loopy play and {game._theory.title} do not mix")
    return cls.of(game)
