"""The weight of a form, which decides whether a universe has the quotient Q_Z. Games are ids.

Renault's four conditions (renault-9, renault-14) speak only of a game and its options, and at most one
integer meets them. So they define a partial function from the leaves up (misere-weight-test).
"""

from .._core import classes
from .._core.arena import ZERO, Arena
from .._core.memo import memoised
from .._core.trees import integer


@memoised
def weight(arena: Arena, g: int) -> int | None:
    """An integer is its own weight. A dicot other than 0 has the follower *, and so none (renault-12)."""
    if (n := integer(arena, g)) is not None:
        return n
    if g != ZERO and classes.dicot(arena, g):
        return None
    sides: list[list[int]] = [[], []]
    for side, options in zip(sides, (arena.left[g], arena.right[g]), strict=True):
        for option in options:
            if (n := weight(arena, option)) is None:
                return None
            side.append(n)
    left, right = sides
    if left and min(left) >= 0:
        n = min(left) + 1
    elif right and max(right) <= 0:
        n = max(right) - 1
    else:
        n = 0
    return n if _left_conditions(n, left) and _left_conditions(-n, [-m for m in right]) else None


def _left_conditions(n: int, options: list[int]) -> bool:
    """Conditions 1 and 4, on the weights of Left's options. Conditions 3 and 2 are their conjugates."""
    if n > 0:
        return min(options, default=None) == n - 1
    return not options or n - 1 <= min(options) <= -1
