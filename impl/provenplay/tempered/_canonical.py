"""The group ℐ: its order, canonical forms and sums (Johnson, sections 3.3 and 6).

Games are the ids of trees in ℐ, and every result is a canonical form, which is unique (johnson-6.7).
"""

from collections.abc import Collection

from .._core import trees
from .._core.arena import Arena
from .._core.memo import memoised
from .._core.orders import undominated
from .._core.theories import LEFT, RIGHT, Player
from ._trees import odd, outcome


@memoised
def le(arena: Arena, g: int, h: int) -> bool:
    """G ≲ H, for games of one parity: Left, moving second, gets at least 0 in H − G (johnson-3.9)."""
    if g == h:
        return True
    g_left, h_right = outcome(arena, g, LEFT), outcome(arena, h, RIGHT)
    if g_left > outcome(arena, h, LEFT) or outcome(arena, g, RIGHT) > h_right:
        return False
    if g_left <= h_right and not odd(arena, g):  # johnson-3.6, (31).
        return True
    return all(_fuzzy(arena, option, h) for option in arena.left[g]) and all(
        _fuzzy(arena, g, option) for option in arena.right[h]
    )


@memoised
def _fuzzy(arena: Arena, g: int, h: int) -> bool:
    """Left, moving first, gets at least 0 in H − G, which is odd."""
    return any(le(arena, g, option) for option in arena.left[h]) or any(
        le(arena, option, h) for option in arena.right[g]
    )


def side(arena: Arena, left: Collection[int], right: Collection[int], last: Player) -> int:
    """The upside of {left|right} if Left moves last, or else its downside. The options are canonical."""
    left_outcome = max([outcome(arena, option, RIGHT) for option in left])
    right_outcome = min([outcome(arena, option, LEFT) for option in right])
    if left_outcome <= right_outcome and odd(arena, next(iter(left))):  # johnson-3.10.
        return arena.number(right_outcome if last == LEFT else left_outcome)
    return _simplify(arena, arena.node(_undominated(arena, left, LEFT), _undominated(arena, right, RIGHT)))


def no_better(arena: Arena, g: int, h: int, player: Player) -> bool:
    """The player likes H at least as much as G."""
    return le(arena, g, h) if player == LEFT else le(arena, h, g)


def _undominated(arena: Arena, options: Collection[int], player: Player) -> list[int]:
    return undominated(options, lambda g, h: no_better(arena, h, g, player))


@memoised
def _simplify(arena: Arena, g: int) -> int:
    """The canonical form of a game of ℐ that equals no integer, and whose options are canonical."""
    return arena.node(_irreversible(arena, g, LEFT), _irreversible(arena, g, RIGHT))


def _irreversible(arena: Arena, g: int, player: Player) -> Collection[int]:
    """The player's options, with reversible ones bypassed. One that reverses through an integer goes."""
    kept, waiting, seen = [], list(arena.moves(g, player)), set()
    while waiting:
        option = waiting.pop()
        if option not in seen:
            seen.add(option)
            replies = arena.moves(option, not player)
            reply = next((x for x in replies if no_better(arena, x, g, player)), None)
            if reply is None:
                kept.append(option)
            else:
                waiting += arena.moves(reply, player)
    return _undominated(arena, kept, player)


def add(arena: Arena, g: int, h: int) -> int:
    """The sum, simplified as it is built. Adding an integer keeps a form canonical."""
    if not arena.left[g] or not arena.left[h]:
        return trees.add(arena, g, h)
    return _add(arena, g, h) if g < h else _add(arena, h, g)


@memoised
def _add(arena: Arena, g: int, h: int) -> int:
    if h == trees.neg(arena, g):  # johnson-3.9.
        return arena.number(0)
    left, right = (
        [add(arena, option, h) for option in moves[g]] + [add(arena, g, option) for option in moves[h]]
        for moves in (arena.left, arena.right)
    )
    return side(arena, left, right, LEFT)  # ℐ is closed under sums (johnson-3.7), so the sides agree.
