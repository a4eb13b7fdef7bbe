"""Universes of scoring games, and the order in each (LNS, Definitions 6 and 9).

Definition 9 is read with an atom as its own follower. Otherwise its condition would be empty.
"""

from typing import Annotated, TypeAlias

from ..core import Game, Score, forall, implies
from ..games import Universe, add, left_score, options, right_score, scores_no_less


def atoms_at_least(g: Game, bound: Score) -> bool:
    """Every atom in every follower of G is at least `bound`."""
    return (
        implies(not g.left, g.left_atom >= bound)
        and implies(not g.right, g.right_atom >= bound)
        and all(atoms_at_least(option, bound) for option in options(g))
    )


def atoms_at_most(g: Game, bound: Score) -> bool:
    return (
        implies(not g.left, g.left_atom <= bound)
        and implies(not g.right, g.right_atom <= bound)
        and all(atoms_at_most(option, bound) for option in options(g))
    )


def stable(g: Game) -> bool:
    """No follower in which a player cannot move has Ls > Rs."""
    atomic = not g.left or not g.right
    return implies(atomic, left_score(g) <= right_score(g)) and all(stable(option) for option in options(g))


def guaranteed(g: Game) -> bool:
    """In every follower, a Left atom is the least score there, and a Right atom the greatest."""
    return (
        implies(not g.left, atoms_at_least(g, g.left_atom))
        and implies(not g.right, atoms_at_most(g, g.right_atom))
        and all(guaranteed(option) for option in options(g))
    )


Guaranteed: TypeAlias = Annotated[Game, guaranteed]


def ge_in(universe: Universe, g: Game, h: Game) -> bool:
    """G ≥ H in a universe (Definition 6)."""
    return forall(lambda x: implies(universe(x), scores_no_less(add(g, x), add(h, x))))


def ge(g: Game, h: Game) -> bool:
    """G ≥ H among guaranteed games."""
    return ge_in(guaranteed, g, h)
