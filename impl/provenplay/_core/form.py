"""Forms: game trees as written, with nothing simplified."""

from typing import NoReturn, Self

from . import trees
from .arena import Arena
from .classes import dead_ending, dicot, impartial
from .errors import InputError, TheoryError, shortened
from .game import Game
from .literals import Literal, dyadic
from .sizes import check_sum
from .theories import LEFT, RIGHT, Score


class Form(Game):
    """A game tree. `==` means the same tree, and there is no order."""

    __slots__ = ()
    _add = staticmethod(trees.add)
    _neg = staticmethod(trees.neg)

    @classmethod
    def _check(cls, arena: Arena, g: int) -> None:
        """Raise `InputError` if the tree lies outside the theory. It runs often, so memoise the test."""
        if cls._theory.partizan and not trees.partizan(arena, g):
            raise InputError(f"a game of {cls._theory.title} has no scores")

    @classmethod
    def _literal(cls, arena: Arena, literal: Literal) -> int:
        """The tree of a literal such as `3/4`, `1*` or `^`."""
        if cls._theory.partizan:
            return arena.literal(literal._replace(number=dyadic(literal.number)))
        if not literal.is_number:
            raise InputError(f"'{shortened(literal)}' has no meaning in {cls._theory.title}")
        return arena.number(literal.number)

    @classmethod
    def _form_class(cls) -> type["Form"]:
        return cls

    @classmethod
    def _from_tree(cls, arena: Arena, tree: int) -> int:
        cls._check(arena, tree)
        return tree

    def __add__(self, other: Self | Score) -> Self:
        if (operand := self._operand(other)) is None:
            return NotImplemented
        self._ask(check_sum, operand)
        return super().__add__(operand)

    @property
    def left_atom(self) -> Score:
        """The score if Left is to move and cannot; 0 if she has options."""
        return self._ask(lambda arena, g: trees.atom(arena, g, LEFT))

    @property
    def right_atom(self) -> Score:
        """The score if Right is to move and cannot; 0 if he has options."""
        return self._ask(lambda arena, g: trees.atom(arena, g, RIGHT))

    @property
    def classes(self) -> list[str]:
        """Which of `dicot`, `dead-ending` and `impartial` the tree is."""
        tests = {"dicot": dicot, "dead-ending": dead_ending, "impartial": impartial}
        return [name for name, test in tests.items() if self._ask(test)]

    def _unordered(self, other: object) -> NoReturn:
        if isinstance(other, Game):
            self._require_theory(other)
        raise TheoryError(f"forms have no order: use {self._theory.package}.compare")

    __lt__ = __le__ = __gt__ = __ge__ = _unordered
