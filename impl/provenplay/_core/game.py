"""What forms and values share: a game is an id in an arena, and belongs to one theory."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from fractions import Fraction
from numbers import Number
from typing import TYPE_CHECKING, Any, ClassVar, Self, SupportsIndex, TypeVar

from . import printing, services, trees
from .arena import Arena, current
from .display import Printer, picture_or_none, show_record
from .errors import InputError, LimitReached, TheoryError
from .formatting import formatted
from .limits import check_time
from .literals import Literal, exact
from .positions import Position, Ruleset
from .theories import Convention, Player, Score, require_player, require_scores

if TYPE_CHECKING:
    import provenplay_spec

    from .form import Form
    from .walking import Walk

_Result = TypeVar("_Result")


class Game:
    """A form or a value: immutable, hashable and picklable.

    Its options may be given as forms, values or numbers. An atom is the score when that player has no
    move, and counts only on a side without options.
    """

    __slots__ = ("_arena", "_id")
    _arena: Arena
    _id: int
    _theory: ClassVar[Convention]
    _form: ClassVar[type[Form]]
    _nim_values_suffice: ClassVar[bool] = False
    """These are values of normal play, where an impartial game is the nimber of its nim value."""
    _only_impartial: ClassVar[bool] = False
    """A game is refused if any of its positions is not impartial, so no position may be skipped."""

    def __init__(
        self,
        left: Iterable[Game | Score] = (),
        right: Iterable[Game | Score] = (),
        left_atom: Score = 0,
        right_atom: Score = 0,
    ) -> None:
        require_scores(left_atom, right_atom)
        with current as arena:
            sides = [[self.of(option)._id_in(arena) for option in side] for side in (left, right)]
            self._arena, self._id = arena, self._node(arena, sides[0], sides[1], left_atom, right_atom)

    # What a theory provides. Games are ids here.

    @classmethod
    def _form_class(cls) -> type[Form]:
        return cls._form

    @classmethod
    def _from_tree(cls, arena: Arena, tree: int) -> int:
        """The game of a tree, which is refused if it lies outside the theory."""
        raise NotImplementedError

    @classmethod
    def _tree(cls, arena: Arena, g: int) -> int:
        """A tree that stands for the game."""
        return g

    @classmethod
    def _node(
        cls, arena: Arena, left: list[int], right: list[int], left_atom: Score, right_atom: Score
    ) -> int:
        """The game whose options are these games of the same class."""
        sides = [[cls._tree(arena, option) for option in side] for side in (left, right)]
        return cls._from_tree(arena, arena.node(sides[0], sides[1], left_atom, right_atom))

    @classmethod
    def _add(cls, arena: Arena, g: int, h: int) -> int:
        return cls._from_tree(arena, trees.add(arena, cls._tree(arena, g), cls._tree(arena, h)))

    @classmethod
    def _neg(cls, arena: Arena, g: int) -> int:
        return cls._from_tree(arena, trees.neg(arena, cls._tree(arena, g)))

    @classmethod
    def _write(cls, arena: Arena, g: int) -> str:
        """The text that people read."""
        return printing.write(arena, cls._tree(arena, g), printing.plain(cls._theory))

    @classmethod
    def _walk(cls, walk: Walk, position: object) -> int | None:
        """The game of a position, if the theory has a quicker walk than that of `walking.py`."""
        return None

    def _result(self, first: Player) -> Score:
        """The score of best play. Where play has no score, it is 1 if Left wins and −1 if Right does."""
        if self._theory.partizan:
            return 1 if self.outcome in ("L", "N" if first else "P") else -1  # type: ignore[attr-defined]
        return self._ask(trees.left_score if first else trees.right_score)

    @classmethod
    def _result_of(cls, position: Position[Any], first: Player) -> Score:
        """The same for a position. Normal play has a search that needs no game."""
        if cls._theory.name == "normal":
            return int(services.load_theory("normal").result_of_sum([position], first))
        return cls.of(position)._result(first)

    # Between ids and objects.

    @classmethod
    def _wrap(cls, arena: Arena, g: int) -> Self:
        game = object.__new__(cls)
        game._arena, game._id = arena, g
        return game

    def _id_in(self, arena: Arena) -> int:
        """The id in the current arena, which the caller holds. A game from an older one moves in."""
        if self._arena is not arena:
            self._arena, self._id = arena, trees.unflatten(arena, trees.flatten(self._arena, self._id))
        return self._id

    def _ask(self, function: Callable[..., _Result], *others: Game) -> _Result:
        """`function(arena, id, *ids of the others)`, under the lock."""
        with current as arena:
            return function(arena, self._id_in(arena), *[other._id_in(arena) for other in others])

    @classmethod
    def _make(cls, function: Callable[..., int], *games: Game) -> Self:
        """The game of this class whose id is `function(arena, *ids of the games)`."""
        with current as arena:
            return cls._wrap(arena, function(arena, *[game._id_in(arena) for game in games]))

    # Ways to make a game.

    @classmethod
    def of(cls, game: Game | Score | Position[Any]) -> Self:
        """A number, a position of a ruleset, or a form or value of the same theory, as this class."""
        if isinstance(game, cls):
            return game
        if isinstance(game, int | Fraction):
            return cls._of_literal(Literal(exact(game)))
        if isinstance(game, Position):
            return cls.from_ruleset(*game)
        if not isinstance(game, Game):
            advice = {str: ": read text with parse", float: ": use a Fraction"}.get(type(game), "")
            if type(game).__module__.startswith("provenplay.loopy"):
                advice = " of loopy play: if a loopy value is short, its `short` is one of normal play"
            raise TypeError(f"expected a game, not {type(game).__name__}{advice}")
        cls._require_theory(game)
        return cls._make(lambda arena, g: cls._from_tree(arena, game._tree(arena, g)), game)

    @classmethod
    def _of_literal(cls, literal: Literal) -> Self:
        return cls._make(lambda arena: cls._from_tree(arena, cls._form_class()._literal(arena, literal)))

    @classmethod
    def parse(cls, text: str, names: dict[str, Game] | None = None) -> Self:
        """Read an expression, in which `names` are already defined."""
        game: Self = services.evaluate(text, cls, names or {})
        return game

    @classmethod
    def from_ruleset(cls, ruleset: Ruleset[Any], position: object) -> Self:
        """The game that starts at a position of a ruleset."""
        from .walking import evaluate

        return cls._make(lambda arena: evaluate(arena, cls, ruleset, position))

    @classmethod
    def from_spec(cls, game: provenplay_spec.Game) -> Self:
        """The game of one of the spec's trees."""
        from .conversion import from_spec

        return cls._make(lambda arena: cls._from_tree(arena, from_spec(arena, game)))

    def to_spec(self) -> provenplay_spec.Game:
        """The tree as the spec has it."""
        from .conversion import to_spec

        return self._ask(lambda arena, g: to_spec(arena, self._tree(arena, g)))

    def __reduce__(self) -> tuple[Any, ...]:
        return self._unpickle, (self._ask(trees.flatten),)

    @classmethod
    def _unpickle(cls, flat: trees.Flat) -> Self:
        return cls._make(lambda arena: trees.unflatten(arena, flat))

    # What a game shows.

    def moves(self, player: Player) -> tuple[Self, ...]:
        """The options of one player, in a fixed order. A value has those of its canonical form."""
        require_player(player)
        with current as arena:
            options = arena.moves(self._tree(arena, self._id_in(arena)), player)
            ordered = printing.in_order(arena, options, self._theory) if len(options) > 1 else options
            return tuple(self._wrap(arena, self._from_tree(arena, option)) for option in ordered)

    @property
    def left(self) -> tuple[Self, ...]:
        """Left's options."""
        return self.moves(True)

    @property
    def right(self) -> tuple[Self, ...]:
        """Right's options."""
        return self.moves(False)

    @property
    def birthday(self) -> int:
        """The length of the longest sequence of moves."""
        return self._ask(lambda arena, g: trees.birthday(arena, self._tree(arena, g)))

    def plain(self) -> str:
        """The tree in brackets, commas and single bars, for other programs to read."""
        spell = printing.plain(self._theory)
        return self._ask(lambda arena, g: printing.write(arena, self._tree(arena, g), spell))

    def latex(self) -> str:
        """The game's text for LaTeX's math mode. `parse` reads it back."""
        from .latex import latex

        return latex(str(self), self._theory.brackets)

    def _repr_pretty_(self, printer: Printer, cycle: bool) -> None:
        show_record(self, printer)

    def _repr_svg_(self) -> str | None:
        return picture_or_none(services.draw_tree, self)

    def __str__(self) -> str:
        return self._ask(self._write)

    def __format__(self, format_spec: str) -> str:
        """As for a string, and then `plain` or `latex` if you like: `f"{g:>20latex}"`."""
        return formatted(self, format_spec, "a game", {"plain": self.plain, "latex": self.latex})

    def __repr__(self) -> str:
        name = f"{self._theory.package}.{type(self).__name__}"
        try:
            return f"{name}.parse({str(self)!r})"
        except LimitReached as error:
            return f"<{name}: {error}>"

    def __hash__(self) -> int:
        return self._ask(lambda arena, g: trees.structural_hash(arena, self._tree(arena, g)))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, type(self)):
            return NotImplemented
        return self._ask(lambda arena, g, h: bool(g == h), other)

    # Arithmetic.

    @classmethod
    def _require_theory(cls, other: Game) -> None:
        mine, theirs = cls._theory, other._theory
        if mine != theirs:
            known, ways = mine.bridges | theirs.bridges, [(theirs.name, mine.name), (mine.name, theirs.name)]
            bridges = [known[way] for way in ways if way in known]
            advice = ", or ".join(bridges) or f"{mine.package}.Form.from_spec(game.to_spec())"
            raise TheoryError(f"games of {mine.title} and {theirs.title} do not mix: convert with {advice}")

    @classmethod
    def _operand(cls, other: object) -> Self | None:
        """The other side of an operator as this class, or None if it is no game at all."""
        if isinstance(other, Game) and not isinstance(other, cls):
            cls._require_theory(other)
            raise TheoryError("a form and a value do not mix: convert with Value.of(form) or Form.of(value)")
        return cls.of(other) if isinstance(other, Game | int | Fraction) else None

    def __add__(self, other: Self | Score) -> Self:
        operand = self._operand(other)
        return NotImplemented if operand is None else self._make(self._add, self, operand)

    def __radd__(self, other: Score) -> Self:
        return self + other

    def __neg__(self) -> Self:
        return self._make(self._neg, self)

    def __sub__(self, other: Self | Score) -> Self:
        operand = self._operand(other)
        return NotImplemented if operand is None else self + -operand

    def __rsub__(self, other: Score) -> Self:
        return -self + other

    def __mul__(self, count: SupportsIndex) -> Self:
        """`n * g` and `g * n` are `g.copies(n)`."""
        if isinstance(count, Game | Number) and not isinstance(count, SupportsIndex):
            raise TypeError(f"a game can be multiplied only by an integer, not by a {type(count).__name__}")
        return self.copies(count.__index__()) if isinstance(count, SupportsIndex) else NotImplemented

    __rmul__ = __mul__

    def copies(self, count: int) -> Self:
        """The sum of this many copies. A negative count gives copies of the conjugate."""
        if not isinstance(count, int):
            raise InputError("the number of copies must be an integer")
        game = -self if count < 0 else self
        total = self.of(0)
        for digit in f"{abs(count):b}":
            check_time()
            total = total + total + game if digit == "1" else total + total
        return total
