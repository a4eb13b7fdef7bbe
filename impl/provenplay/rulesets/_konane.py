"""Konane: a stone jumps enemy stones, one or more in a straight line, and captures them."""

from collections.abc import Iterator
from dataclasses import dataclass

from .._core.theories import Player
from ._boards import Board, read_board, shifted, squares
from ._interface import Position, Ruleset


def jumps(board: Board, player: Player) -> Iterator[Board]:
    """The boards that one move gives. The stones captured are those that the opponent no longer has."""
    mine, theirs, empty = board.stones(player), board.stones(not player), board.empty
    for step in (1, -1, board.stride, -board.stride):
        for start in squares(mine & shifted(theirs & shifted(empty, -step), -step)):
            stone, captured = start, 0
            while (over := shifted(stone, step)) & theirs and (stone := shifted(over, step)) & empty:
                captured |= over
                yield board.after(
                    player, mine ^ start ^ stone, theirs ^ captured, empty ^ start ^ stone ^ captured
                )


@dataclass(frozen=True)
class Konane(Ruleset[Board]):
    def moves(self, position: Board, player: Player) -> Iterator[Board]:
        return jumps(position, player)


def konane(board: str) -> Position[Board]:
    """A board such as `"xo.|ox."`."""
    return Position(Konane(), read_board(board))
