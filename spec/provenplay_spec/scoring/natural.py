"""The embedding of normal play, and natural universes (LNS, Definitions 7 and 8)."""

from ..core import Game, Score, forall, implies
from ..games import Universe, is_universe, number
from ..normal.order import le, partizan
from .universes import ge_in


def hat(g: Game) -> Game:
    """G-hat: the same tree, with the atom 0 wherever a player cannot move (Definition 7)."""
    return Game(left={hat(option) for option in g.left}, right={hat(option) for option in g.right})


def contains_numbers(universe: Universe) -> bool:
    return forall(lambda score: universe(number(score)), Score)


def contains_normal_play(universe: Universe) -> bool:
    return forall(lambda g: implies(partizan(g), universe(hat(g))))


def embeds_order(universe: Universe) -> bool:
    """G ≥ H in normal play exactly when G-hat ≥ H-hat in the universe."""
    return forall(
        lambda g, h: implies(partizan(g) and partizan(h), le(h, g) == ge_in(universe, hat(g), hat(h)))
    )


def natural(universe: Universe) -> bool:
    """Definition 8, for a universe to which Definition 7 applies."""
    return (
        is_universe(universe)
        and contains_numbers(universe)
        and contains_normal_play(universe)
        and embeds_order(universe)
    )
