"""The order of partizan games as play defines it: by who wins each sum."""

from ..core import Game, forall, implies
from ..games import add
from .order import left_wins_first, partizan, right_wins_first


def outcome_le(g: Game, h: Game) -> bool:
    """Left wins H whenever she wins G, whoever starts."""
    starting = implies(left_wins_first(g), left_wins_first(h))
    replying = implies(not right_wins_first(g), not right_wins_first(h))
    return starting and replying


def le_in_all_sums(g: Game, h: Game) -> bool:
    """Left never minds having H in place of G. Conway's `le` is the finite test for this."""
    return forall(lambda x: implies(partizan(x), outcome_le(add(g, x), add(h, x))))
