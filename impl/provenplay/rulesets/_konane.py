"""Konane: a stone jumps enemy stones, one or more in a straight line, and captures them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from .._core.theories import RIGHT, Player
from ._boards import Board, read_board
from ._interface import Position, Ruleset


@dataclass(frozen=True)
class Konane(Ruleset[int]):
    """A position is one integer: all the stones, which spreads its hash, and above them Right's."""

    size: int
    stride: int
    unblocked: int

    @classmethod
    def on(cls, board: Board) -> tuple[Self, int]:
        """The rules for a board's shape, and its position."""
        size, occupied = board.rows * board.stride, board.left | board.right
        return cls(size, board.stride, occupied | board.empty), occupied | board.right << size

    def board(self, stones: int) -> Board:
        occupied, right = stones & self.unblocked, stones >> self.size
        return Board(
            self.size // self.stride, self.stride - 1, occupied ^ right, right, self.unblocked ^ occupied
        )

    def show(self, stones: int) -> str:
        return str(self.board(stones))

    def moves(self, stones: int, player: Player) -> list[int]:
        size, unblocked = self.size, self.unblocked
        occupied, theirs = stones & unblocked, stones >> size
        mine, empty = occupied ^ theirs, unblocked ^ occupied
        my_bits, their_bits = 1, 1 | 1 << size  # A square times these is a stone's part of the position.
        if player == RIGHT:
            mine, theirs, my_bits, their_bits = theirs, mine, their_bits, my_bits
        options = []
        # Forwards and backwards are written out, with no helpers, because much of the time is spent here.
        for step in (1, self.stride):
            jumpers = mine & (theirs & empty >> step) >> step
            while jumpers:
                stone = jumpers & -jumpers
                jumpers ^= stone
                lifted = stones ^ stone * my_bits
                while (over := stone << step & theirs) and (stone := over << step & empty):
                    lifted ^= over * their_bits
                    options.append(lifted ^ stone * my_bits)
            jumpers = mine & (theirs & empty << step) << step
            while jumpers:
                stone = jumpers & -jumpers
                jumpers ^= stone
                lifted = stones ^ stone * my_bits
                while (over := stone >> step & theirs) and (stone := over >> step & empty):
                    lifted ^= over * their_bits
                    options.append(lifted ^ stone * my_bits)
        return options


def jumps(board: Board, player: Player) -> Iterator[Board]:
    """The boards that one move gives. The stones captured are those that the opponent no longer has."""
    rules, stones = Konane.on(board)
    return map(rules.board, rules.moves(stones, player))


def konane(board: str) -> Position[int]:
    """A board such as `"xo.|ox."`."""
    return Position(*Konane.on(read_board(board)))
