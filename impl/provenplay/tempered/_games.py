"""The forms and values of well-tempered play."""

from __future__ import annotations

from typing import Self

from .._core import form, printing, trees, value
from .._core.arena import Arena
from .._core.errors import InputError, shortened
from .._core.game import Game
from .._core.literals import Literal
from .._core.theories import LEFT, RIGHT, TEMPERED, Player, Score, require_player
from . import _ampersand, _sides, _trees


class Tempered(Game):
    """What well-tempered forms and values share."""

    __slots__ = ()
    _theory = TEMPERED

    @classmethod
    def _played(cls, arena: Arena, g: int, last: Player) -> int:
        """A tree that acts as the game does in any sum in which `last` moves last."""
        raise NotImplementedError

    @property
    def parity(self) -> int:
        """π(G): 1 if play lasts an odd number of moves, and 0 if an even number."""
        return int(self._ask(lambda arena, g: _trees.odd(arena, self._played(arena, g, LEFT))))

    def _result(self, first: Player) -> int:
        last = first == bool(self.parity)
        return self._ask(lambda arena, g: _trees.outcome(arena, self._played(arena, g, last), first))

    @property
    def left_outcome(self) -> int:
        """L(G): the score of best play when Left starts."""
        return self._result(LEFT)

    @property
    def right_outcome(self) -> int:
        """R(G): the score of best play when Right starts."""
        return self._result(RIGHT)

    def final_outcome(self, last: Player) -> int:
        """Lf(G) or Rf(G): the score of best play when `last` makes the last move."""
        require_player(last)
        return self._result(last == bool(self.parity))

    def __and__(self, other: Self | int) -> Self:
        """G & H: the game whose upside is G and whose downside is H (johnson-4.6)."""
        operand = self._operand(other)
        if operand is None:
            return NotImplemented
        upside, downside = Value.of(self), Value.of(operand)
        for name, side in (("G", upside), ("H", downside)):
            if not side.invertible:
                raise InputError(f"G & H needs invertible games, and {name} is {shortened(str(side))}")
        if not upside >= downside:
            raise InputError(
                f"G & H needs G >= H, and {shortened(str(upside))} is not at least {shortened(str(downside))}"
            )
        return self.of(Value._make(_sides.pair, upside, downside))

    def __rand__(self, other: int) -> Self:
        operand = self._operand(other)
        return NotImplemented if operand is None else operand & self


class Form(Tempered, form.Form):
    """A well-tempered game tree: an integer, or options for both players, all of one parity.

    >>> g = Form.parse("{*|1*}")
    >>> g.left_outcome, g.right_outcome, g.even_gap, g.classes
    (0, 1, 1, ['K'])
    """

    __slots__ = ()
    _check = staticmethod(_trees.check)

    @classmethod
    def _literal(cls, arena: Arena, literal: Literal) -> int:
        if literal.ups or literal.nimber != 1:
            return super()._literal(arena, literal)
        return _trees.star(arena, arena.number(literal.number))

    @classmethod
    def _write(cls, arena: Arena, g: int) -> str:
        return printing.write(arena, g, _trees.spell, bars=True)

    @classmethod
    def _played(cls, arena: Arena, g: int, last: Player) -> int:
        return g

    @property
    def value(self) -> Value:
        return Value.of(self)

    @property
    def even_gap(self) -> int:
        """gap₀(G): the greatest R − L among the even subgames. It is never negative."""
        return self._ask(lambda arena, g: _trees.gap(arena, g, _trees.EVEN))  # type: ignore[return-value]

    @property
    def odd_gap(self) -> int | None:
        """gap₁(G). An integer has no odd subgame, and None stands for its gap of −∞."""
        return self._ask(lambda arena, g: _trees.gap(arena, g, _trees.ODD))

    @property
    def in_I(self) -> bool:
        """The even gap is 0."""
        return self._ask(_trees.in_I)

    @property
    def in_J(self) -> bool:
        """The even gap is 0, and the odd gap is at most 2."""
        return self._ask(_trees.in_J)

    @property
    def in_K(self) -> bool:
        """Both sides of every subgame can be chosen in 𝒥."""
        return self._ask(_trees.in_K)

    @property
    def classes(self) -> list[str]:
        """Those of "I", "J" and "K" that the form lies in."""
        members = {"I": self.in_I, "J": self.in_J, "K": self.in_K}
        return [name for name, member in members.items() if member]


class Value(Tempered, value.Value):
    """A well-tempered game up to equivalence, held as its canonical upside and downside.

    >>> g = parse("{*|1*}")
    >>> print(g, g + g, g - g, sep=", ")
    1 & 0, 2 & 0, 1 & -1
    """

    __slots__ = ()
    _form = Form
    _reduce = staticmethod(_sides.of_tree)
    _tree = staticmethod(_ampersand.tree)
    _played = staticmethod(_sides.side)
    _add = staticmethod(_sides.add)
    _neg = staticmethod(_sides.neg)
    _le = staticmethod(_sides.le)

    @classmethod
    def _node(
        cls, arena: Arena, left: list[int], right: list[int], left_atom: Score, right_atom: Score
    ) -> int:
        parities = [[_sides.odd(arena, option) for option in side] for side in (left, right)]
        if cause := _trees.fault(parities[0], parities[1], left_atom, right_atom):
            raise InputError(f"this game is not well-tempered: {cause}")
        return _sides.node(arena, left, right) if left else arena.number(left_atom)

    @classmethod
    def _write(cls, arena: Arena, g: int) -> str:
        if _sides.invertible(arena, g):
            return Form._write(arena, g)
        return printing.write_all(arena, list(_sides.sides(arena, g)), _trees.spell, "{} & {}", bars=True)

    def __hash__(self) -> int:
        return self._ask(trees.structural_hash)

    @property
    def form(self) -> Form:
        """The canonical form if the game is invertible. Any other has none, and this is one of its forms."""
        return Form.of(self)

    @property
    def upside(self) -> Value:
        """G⁺: the invertible game that acts as G does when Left moves last."""
        return self._make(lambda arena, g: _sides.side(arena, g, LEFT), self)

    @property
    def downside(self) -> Value:
        """G⁻: the invertible game that acts as G does when Right moves last."""
        return self._make(lambda arena, g: _sides.side(arena, g, RIGHT), self)

    @property
    def invertible(self) -> bool:
        """G − G is 0, which is so exactly when the two sides are equal (johnson-3.14)."""
        return self._ask(_sides.invertible)


def parse(text: str) -> Value:
    """The value of an expression. `Form.parse` gives the tree as written."""
    return Value.parse(text)
