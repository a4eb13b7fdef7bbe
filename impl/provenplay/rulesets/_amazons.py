"""Amazons: a piece moves like a chess queen, and then shoots an arrow likewise, which blocks its square."""

from collections.abc import Iterator
from dataclasses import dataclass

from .._core.theories import Player
from ._boards import Board, read_board, regions, squares, within
from ._interface import Position, Ruleset


@dataclass(frozen=True)
class Amazons(Ruleset[Board]):
    def moves(self, position: Board, player: Player) -> Iterator[Board]:
        mine, theirs, stride = position.stones(player), position.stones(not player), position.stride
        for start in squares(mine):
            for end in squares(_in_sight(start, position.empty, stride)):
                empty = position.empty ^ start ^ end
                for arrow in squares(_in_sight(end, empty, stride)):
                    yield position.after(player, mine ^ start ^ end, theirs, empty ^ arrow)

    def components(self, position: Board) -> list[Board]:
        pieces = position.left | position.right
        rooms = regions(pieces | position.empty, position.stride, diagonal=True)
        return [within(position, room) for room in rooms if room & pieces and room & position.empty]


def _in_sight(square: int, empty: int, stride: int) -> int:
    """The empty squares that a queen reaches."""
    reached = 0
    for step in (1, stride - 1, stride, stride + 1):
        forwards = backwards = square
        while forwards or backwards:
            forwards, backwards = forwards << step & empty, backwards >> step & empty
            reached |= forwards | backwards
    return reached


def amazons(board: str) -> Position[Board]:
    """A board such as `"x..|o.#"`."""
    return Position(Amazons(), read_board(board))
