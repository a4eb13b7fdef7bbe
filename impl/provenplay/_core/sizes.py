"""Work on forms that grows with the product of their sizes, and is refused before it fills the memory."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import floor
from typing import NamedTuple

from .arena import ZERO, Arena
from .errors import LimitReached
from .limits import MAX_DEEP_PAIRS, MAX_SUM_MOVES, MAX_SUM_POSITIONS
from .memo import memoised
from .trees import birthday, joined_row, written_followers


class _Size(NamedTuple):
    """A low estimate. The rows are how many of the positions are positive integers, and negative ones."""

    positions: int
    moves: int
    left_row: int
    right_row: int


@memoised
def _size(arena: Arena, g: int) -> _Size:
    followers = written_followers(arena, g)
    nodes = [h for h in followers if h not in arena.literals]
    literals = [arena.literals[h] for h in followers if h in arena.literals]
    left_row, right_row = (max([0, *[floor(sign * x.number) for x in literals]]) for sign in (1, -1))
    others = max([abs(x.ups) + x.nimber + x.number.denominator.bit_length() for x in literals], default=0)
    positions = left_row + right_row + others
    moves = positions + max([x.nimber**2 for x in literals], default=0)
    moves += sum(len(arena.options(h)) for h in nodes)
    return _Size(positions + len(nodes), moves, left_row, right_row)


def check_sum(arena: Arena, g: int, h: int) -> None:
    """G + H has a position for each pair of followers, except that two rows for one player make one row."""
    if ZERO in (g, h) or joined_row(arena, g, h):
        return
    first, second = _size(arena, g), _size(arena, h)
    merged = first.left_row * second.left_row + first.right_row * second.right_row
    positions = first.positions * second.positions - merged
    moves = first.moves * second.positions + first.positions * second.moves - 2 * merged
    if positions > MAX_SUM_POSITIONS or moves > MAX_SUM_MOVES:
        raise LimitReached(
            f"the tree of this sum is larger than the limit of {MAX_SUM_POSITIONS:,} positions "
            f"or {MAX_SUM_MOVES:,} moves"
        )


@contextmanager
def comparing(arena: Arena, g: int, h: int) -> Iterator[None]:
    """Two deep forms usually need work in step with their depth. Give up if they need its square."""
    before = arena.most_entries
    if birthday(arena, g) * birthday(arena, h) > MAX_DEEP_PAIRS:
        arena.most_entries = max(map(len, arena.tables.values())) + MAX_DEEP_PAIRS
    try:
        yield
    finally:
        arena.most_entries = before
