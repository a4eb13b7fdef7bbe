"""Perfect play in any theory, on a game as it was written: a sum of forms and positions of rulesets."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

from provenplay import LEFT, RIGHT, Form, Player, Score, Value
from provenplay._core.literals import write_number
from provenplay._notation.evaluation import read_summands
from provenplay.rulesets import Position

from .theories import Theory

NAMES = {LEFT: "Left", RIGHT: "Right"}

Part: TypeAlias = Form | Position[Any]


@dataclass(frozen=True)
class Sum:
    """Parts that lie side by side. A move is a move in one of them."""

    theory: Theory
    parts: tuple[Part, ...]

    @classmethod
    def read(cls, theory: Theory, text: str) -> "Sum":
        theory.read(text)  # This refuses a game outside the universe, and names the place.
        return cls(theory, tuple(read_summands(text, theory.forms)))

    @cached_property
    def game(self) -> Any:
        """Its value, or its form in a theory that has no values."""
        return self.theory.total(self.parts)

    def show(self, part: Part) -> str:
        return str(part) if isinstance(part, Position) else self.theory.show(part)

    def __str__(self) -> str:
        return " + ".join(map(self.show, self.parts))

    def moves(self, player: Player) -> list["Sum"]:
        return [
            Sum(self.theory, (*self.parts[:place], option, *self.parts[place + 1 :]))
            for place, part in enumerate(self.parts)
            for option in part.moves(player)
        ]

    def result(self, first: Player) -> Score:
        """How best play ends. The higher it is, the better for Left."""
        return self.theory.result(self.game, first)

    def best_move(self, player: Player) -> "Sum | None":
        """A move that keeps the result, and whose value no other such move beats. None if play is over."""
        target, best = self.result(player), None
        for move in self.moves(player):
            if move.result(not player) == target and (best is None or _beats(move, best, player)):
                best = move
        return best

    def ending(self, first: Player) -> dict[str, str]:
        """The `winner` of best play, or its `score`."""
        result = self.result(first)
        if self.theory.forms._theory.partizan:
            return {"winner": NAMES[result > 0]}
        return {"score": write_number(result)}


def _beats(move: Sum, other: Sum, player: Player) -> bool:
    return isinstance(move.game, Value) and (move.game > other.game if player else move.game < other.game)


def in_words(ending: dict[str, Any]) -> str:
    return f"{ending['winner']} wins" if "winner" in ending else f"the score is {ending['score']}"
