"""The order of well-tempered games, and its one-sided forms (Johnson, Definitions 2.10 and 2.12).

These quantify over all games, so running one can refute it but never confirm it. The finite tests
that decide them are in `sides`.
"""

from ..core import Game, exists, forall, implies
from ..games import ZERO, Player, add, scores_no_less
from .games import final_outcome, odd, well_tempered


def ge(g: Game, h: Game) -> bool:
    """G ≳ H."""
    return forall(lambda x: implies(well_tempered(x), scores_no_less(add(g, x), add(h, x))))


def equivalent(g: Game, h: Game) -> bool:
    """G ≈ H."""
    return ge(g, h) and ge(h, g)


def final_outcomes_ge(g: Game, h: Game, last: Player) -> bool:
    """In any sum where `last` moves last, Left does at least as well with G as with H."""
    return forall(
        lambda x: implies(well_tempered(x), final_outcome(add(g, x), last) >= final_outcome(add(h, x), last))
    )


def sided_ge(g: Game, h: Game, last: Player) -> bool:
    """G ≳₊ H when `last` is Left, and G ≳₋ H when `last` is Right."""
    return odd(g) == odd(h) and final_outcomes_ge(g, h, last)


def sided_equivalent(g: Game, h: Game, last: Player) -> bool:
    """G ≈₊ H when `last` is Left, and G ≈₋ H when `last` is Right."""
    return sided_ge(g, h, last) and sided_ge(h, g, last)


def invertible(g: Game) -> bool:
    """G + H ≈ 0 for some game H (Corollary 3.14)."""
    return exists(lambda h: well_tempered(h) and equivalent(add(g, h), ZERO))
