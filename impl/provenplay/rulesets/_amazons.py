"""Amazons: a piece moves like a chess queen, and then shoots an arrow likewise, which blocks its square."""

from dataclasses import dataclass

from .._core.theories import Player
from ._boards import Board, read_board, regions, squares
from ._interface import Position, Ruleset


@dataclass(frozen=True)
class Amazons(Ruleset[int]):
    """A position is one integer with three layers: the empty squares, Left's pieces and Right's."""

    rows: int
    stride: int

    def _layers(self, position: int) -> tuple[int, int, int]:
        size = self.rows * self.stride
        layer = (1 << size) - 1
        return position & layer, position >> size & layer, position >> 2 * size

    def moves(self, position: int, player: Player) -> list[int]:
        empty, left, right = self._layers(position)
        stride = self.stride
        place = self.rows * stride * (1 if player else 2)
        options = []
        for start in squares(left if player else right):
            for end in _in_sight(start, empty, stride):
                path = start | end
                moved = position ^ path ^ path << place
                options += [moved ^ arrow for arrow in _in_sight(end, empty ^ path, stride)]
        return options

    def components(self, position: int) -> list[int]:
        """Each room in which a piece can move, slid back as `within` does."""
        empty, left, right = self._layers(position)
        size, pieces = self.rows * self.stride, left | right
        return [
            (position & (room | room << size | room << 2 * size)) // (room & -room)
            for room in regions(pieces | empty, self.stride, diagonal=True)
            if room & pieces and room & empty
        ]

    def show(self, position: int) -> str:
        empty, left, right = self._layers(position)
        return str(Board(self.rows, self.stride - 1, left, right, empty))


def _in_sight(square: int, empty: int, stride: int) -> list[int]:
    """The empty squares that a queen reaches."""
    reached = []
    for step in (1, stride - 1, stride, stride + 1):
        forwards = backwards = square
        while forwards := forwards << step & empty:
            reached.append(forwards)
        while backwards := backwards >> step & empty:
            reached.append(backwards)
    return reached


def amazons(board: str) -> Position[int]:
    """A board such as `"x..|o.#"`."""
    start = read_board(board)
    size = start.rows * start.stride
    return Position(
        Amazons(start.rows, start.stride), start.empty | start.left << size | start.right << 2 * size
    )
