"""Tree shapes: games with a blank for each score."""

from collections.abc import Iterator
from typing import NamedTuple

from provenplay._core.arena import Arena


class Shape(NamedTuple):
    """A side without options has an atom, and a number has one score for both of its sides."""

    name: str
    left: tuple["Shape", ...] = ()
    right: tuple["Shape", ...] = ()

    @property
    def blanks(self) -> int:
        if self in (NUMBER, SCORE):
            return 1
        return sum(sum(option.blanks for option in side) or 1 for side in (self.left, self.right))

    def filled(self, arena: Arena, scores: Iterator[int]) -> int:
        """The id of the tree that takes its scores in turn from these. No score is looked at."""
        if self == NUMBER:
            return arena.number(next(scores))
        left, right = ([option.filled(arena, scores) for option in side] for side in (self.left, self.right))
        return arena.node(left, right, 0 if left else next(scores), 0 if right else next(scores))


NUMBER = Shape("_")
SCORE = Shape("any integer")
"""For a parameter that is no game."""


def node(left: list[Shape], right: list[Shape]) -> Shape:
    """
    >>> node([NUMBER, node([], [NUMBER])], []).name
    '<_,<^_|_>|^_>'
    """
    sides = [",".join(option.name for option in side) or "^_" for side in (left, right)]
    return Shape(f"<{sides[0]}|{sides[1]}>", tuple(left), tuple(right))


def full(depth: int, width: int) -> Shape:
    """The tree in which every play lasts `depth` moves, and each side has `width` options.

    >>> full(2, 2).blanks
    16
    """
    if depth == 0:
        return NUMBER
    options = (full(depth - 1, width),) * width
    return Shape(f"full({depth},{width})", options, options)
