"""The four theories: how each is written, and the bridges between them."""

from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from .errors import InputError

Score: TypeAlias = int | Fraction
Player: TypeAlias = bool
LEFT = True
RIGHT = False
Outcome: TypeAlias = Literal["L", "R", "N", "P"]
"""Who wins: Left, Right, the Next player or the Previous one."""


def require_scores(*scores: object) -> None:
    for score in scores:
        if not isinstance(score, int | Fraction):
            raise TypeError(f"a score must be an int or a Fraction, not {type(score).__name__}")


def require_player(player: object) -> None:
    """Any word is true, so "right" would otherwise pass for Left."""
    if player not in (LEFT, RIGHT):
        raise InputError(f"a player is provenplay.LEFT or provenplay.RIGHT, not {player!r}")


class Theory(NamedTuple):
    name: str
    """Its package, under `provenplay`."""
    title: str
    """What messages call it."""
    brackets: str
    partizan: bool
    """It has no scores: a number is a tree of moves, and nimbers, ups and switches can be written."""


NORMAL = Theory("normal", "normal play", "{}", partizan=True)
TEMPERED = Theory("tempered", "well-tempered play", "{}", partizan=False)
SCORING = Theory("scoring", "scoring play", "<>", partizan=False)
MISERE = Theory("misere", "misère play", "{}", partizan=True)
THEORIES = (NORMAL, TEMPERED, SCORING, MISERE)

BRIDGES = {
    (TEMPERED, NORMAL): "tempered.psi",
    (NORMAL, TEMPERED): "tempered.phi0 or tempered.phi1",
    (NORMAL, SCORING): "scoring.hat",
    (TEMPERED, SCORING): "scoring.as_scoring",
}
"""The functions that carry a game from one theory to another."""
