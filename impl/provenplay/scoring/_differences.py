"""Whether Left secures 0 in G + ~H, decided on pairs of followers without the sum's tree. Games are ids.

Asking only about 0 lets the search stop at the first good move, which is usually the mirror move.
"""

from .._core import trees
from .._core.arena import Arena
from .._core.memo import memoised
from .._core.theories import LEFT, RIGHT
from ._scores import moves_in_sum
from ._universes import GUARANTEED, MILNOR, Universe, score_range


def invertible(arena: Arena, universe: Universe, g: int) -> bool:
    """G + ~G = 0, as an inverse can only be the conjugate (scoring-invertibility).

    The sum is its own conjugate, so it is 0 if it is at least 0. That is protection among guaranteed games
    (lns-4), and safety among Ettinger's (lns-6). Milnor's games form a group.
    """
    return universe is MILNOR or _protected(arena, g, trees.neg(arena, g), universe is GUARANTEED)


def survives_second(arena: Arena, g: int, h: int) -> bool:
    """After each move of Right in G + ~H, for dicots G and H, Left scores at least 0."""
    options = moves_in_sum(arena, g, trees.neg(arena, h), RIGHT)
    return all(_secures(arena, *option, False) for option in options)


@memoised
def _protected(arena: Arena, g: int, h: int, passes: bool) -> bool:
    """Left can answer every move in G + H and still secure 0."""
    return _secures(arena, g, h, passes) and all(
        any(_protected(arena, *reply, passes) for reply in _left_moves(arena, *option))
        for option in moves_in_sum(arena, g, h, RIGHT)
    )


@memoised
def _secures(arena: Arena, g: int, h: int, passes: bool) -> bool:
    """Left, starting in G + H, scores at least 0. With `passes`, Right may pass (scoring-pass-scores)."""
    (g_least, g_greatest), (h_least, h_greatest) = score_range(arena, g), score_range(arena, h)
    if g_least + h_least >= 0 or g_greatest + h_greatest < 0:
        return g_least + h_least >= 0
    # If Left cannot move, the result is the least score, and so below 0.
    for option in _left_moves(arena, g, h):
        replies = moves_in_sum(arena, *option, RIGHT)
        if passes or not replies:
            replies.append(option)
        if all(_secures(arena, *reply, passes) for reply in replies):
            return True
    return False


def _left_moves(arena: Arena, g: int, h: int) -> list[tuple[int, int]]:
    """Left's options in G + H: the mirror move first, and then those that end the game soonest."""

    def promise(option: tuple[int, int]) -> tuple[bool, int]:
        x, y = option
        return y != trees.neg(arena, x), trees.birthday(arena, x) + trees.birthday(arena, y)

    return sorted(moves_in_sum(arena, g, h, LEFT), key=promise)
