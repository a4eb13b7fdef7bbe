"""Normal play: short partizan games under Conway's order."""

from .canonical import canonical, irreversible, undominated
from .order import (
    Partizan,
    equivalent,
    integer,
    le,
    left_wins_first,
    lt,
    options_matched,
    partizan,
    right_wins_first,
)

__all__ = [
    "Partizan",
    "canonical",
    "equivalent",
    "integer",
    "irreversible",
    "le",
    "left_wins_first",
    "lt",
    "options_matched",
    "partizan",
    "right_wins_first",
    "undominated",
]
