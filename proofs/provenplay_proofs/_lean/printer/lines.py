"""Text that knows where it may be broken into lines."""

from __future__ import annotations

import re
from collections.abc import Iterable

WIDTH = 100

# A place for a break: what stands there on one line, and how far a new line is indented in its block.
_BREAKS = {"\n": (" ", 0), "\t": (" ", 2), "\v": ("; ", 0)}


class Block:
    """It stands on one line if it fits and is not tall. Otherwise each of its own breaks starts a line.

    A new line never starts to the left of its block, which is all that Lean asks of indentation.
    """

    def __init__(self, pieces: Iterable[str | Block], is_tall: bool = False) -> None:
        self.pieces = tuple(pieces)
        self.is_tall: bool = is_tall or any(isinstance(each, Block) and each.is_tall for each in self.pieces)
        self.flat: str = "".join(
            _BREAKS.get(each, [each])[0] if isinstance(each, str) else each.flat for each in self.pieces
        )

    def broken(self, column: int = 0, following: int = 0) -> str:
        """It starts at this column, and so many characters must follow it on its last line."""
        if column + len(self.flat) + following <= WIDTH and not self.is_tall:
            return self.flat
        text = " " * column
        for place, piece in enumerate(self.pieces):
            if isinstance(piece, Block):
                text += piece.broken(len(text.rpartition("\n")[2]), self._after(place, following))
            else:
                text += "\n" + " " * (column + _BREAKS[piece][1]) if piece in _BREAKS else piece
        return text[column:]

    def _after(self, place: int, following: int) -> int:
        rest = self.pieces[place + 1 :]
        stop = next((at for at, each in enumerate(rest) if each in _BREAKS), None)
        return len(Block(rest[:stop]).flat) + (following if stop is None else 0)


def block(template: str, *parts: str | Block) -> Block:
    """Each `$` is the next part."""
    given = iter(parts)
    return Block(next(given) if each == "$" else each for each in re.split("([$\n\t\v])", template) if each)


def joined(separator: str, parts: Iterable[str | Block]) -> Block:
    listed = list(parts)
    return block(separator.join("$" * len(listed)), *listed)
