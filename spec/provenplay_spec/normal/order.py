"""Conway's order on short partizan games, where the player who cannot move loses.

Definitions 2.4 and 2.5 are those of "The recursive order", section 2.2 of a Lean blueprint.
"""

from typing import Annotated, TypeAlias

from ..core import Game
from ..games import options


def partizan(g: Game) -> bool:
    """G carries no scores: every atom is 0."""
    return g.left_atom == 0 and g.right_atom == 0 and all(partizan(option) for option in options(g))


Partizan: TypeAlias = Annotated[Game, partizan]


def le(g: Game, h: Game) -> bool:
    """G ≼ H (Definition 2.4).

    >>> le(integer(-1), integer(2)), le(integer(2), integer(-1))
    (True, False)
    """
    return all(not le(h, option) for option in g.left) and all(not le(option, g) for option in h.right)


def lt(g: Game, h: Game) -> bool:
    """G ≺ H (Definition 2.4)."""
    return le(g, h) and not le(h, g)


def equivalent(g: Game, h: Game) -> bool:
    """G ∼ H (Definition 2.5)."""
    return le(g, h) and le(h, g)


def options_matched(g: Game, h: Game) -> bool:
    """Each option of G is equivalent to an option of H for the same player (Theorem 2.8)."""
    left = all(any(equivalent(mine, theirs) for theirs in h.left) for mine in g.left)
    right = all(any(equivalent(mine, theirs) for theirs in h.right) for mine in g.right)
    return left and right


def integer(n: int) -> Game:
    """n free moves for Left, or −n for Right."""
    return Game(left={integer(n - 1)} if n > 0 else set(), right={integer(n + 1)} if n < 0 else set())


def left_wins_first(g: Game) -> bool:
    """Left, moving first, can force a win."""
    return any(not right_wins_first(option) for option in g.left)


def right_wins_first(g: Game) -> bool:
    return any(not left_wins_first(option) for option in g.right)
