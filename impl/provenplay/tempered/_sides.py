"""Values, each held as its canonical upside and downside (johnson-3.13). Games are ids in an arena.

An invertible value is the id of its canonical form. Any other is the id of {{G⁺|G⁻}|}, which is no
well-tempered tree, and so is never mistaken for one.

On 𝒥, ψ respects sums (johnson-5.10) and φ undoes it (johnson-5.12). Such games are added and simplified
in normal play, which knows its ups and nimbers by name.
"""

from collections.abc import Callable, Sequence

from .._core import trees
from .._core.arena import Arena
from .._core.memo import memoised
from .._core.theories import LEFT, RIGHT, Player
from ..normal import _canonical as normal_play
from . import _canonical, _partizan, _trees


def pair(arena: Arena, upside: int, downside: int) -> int:
    """G & H, for canonical forms with G ≳ H."""
    return upside if upside == downside else arena.node([arena.node([upside], [downside])], [])


def invertible(arena: Arena, g: int) -> bool:
    """The two sides are one (johnson-3.14)."""
    return bool(arena.right[g]) or not arena.left[g]


def side(arena: Arena, g: int, last: Player) -> int:
    """The game of ℐ that acts as G does when `last` moves last."""
    return g if invertible(arena, g) else arena.moves(arena.left[g][0], last)[0]


def sides(arena: Arena, g: int) -> tuple[int, int]:
    return side(arena, g, LEFT), side(arena, g, RIGHT)


def odd(arena: Arena, g: int) -> bool:
    return _trees.odd(arena, side(arena, g, LEFT))


def sidewise(arena: Arena, operation: Callable[..., int], *games: int) -> int:
    """The value whose sides are `operation(arena, *sides)`."""
    upsides, downsides = ([side(arena, g, last) for g in games] for last in (LEFT, RIGHT))
    upside = operation(arena, *upsides)
    return upside if upsides == downsides else pair(arena, upside, operation(arena, *downsides))


def node(arena: Arena, left: Sequence[int], right: Sequence[int]) -> int:
    """The value whose options are these values. Each side is built from their sides (johnson-3.11)."""
    upside, downside = (
        _canonical.side(
            arena, {side(arena, g, last) for g in left}, {side(arena, g, last) for g in right}, last
        )
        for last in (LEFT, RIGHT)
    )
    return pair(arena, upside, downside)


@memoised
def of_tree(arena: Arena, tree: int) -> int:
    if not arena.left[tree]:
        return tree
    if _trees.in_J(arena, tree):
        return _partizan.phi(arena, _partizan.psi(arena, tree, None), _trees.odd(arena, tree))
    left, right = ([of_tree(arena, option) for option in moves[tree]] for moves in (arena.left, arena.right))
    return node(arena, left, right)


@memoised
def add(arena: Arena, g: int, h: int) -> int:
    return sidewise(arena, _add_sides, g, h)


def _add_sides(arena: Arena, g: int, h: int) -> int:
    if not all(arena.left[x] and _trees.in_J(arena, x) for x in (g, h)):
        return _canonical.add(arena, g, h)
    total = normal_play.add(arena, _partizan.psi(arena, g, None), _partizan.psi(arena, h, None))
    return _partizan.phi(arena, total, _trees.odd(arena, g) != _trees.odd(arena, h))


def neg(arena: Arena, g: int) -> int:
    """Negation exchanges the sides (johnson-3.4)."""
    upside, downside = sides(arena, g)
    return pair(arena, trees.neg(arena, downside), trees.neg(arena, upside))


def sided_le(arena: Arena, g: int, h: int, last: Player) -> bool:
    """G ≲₊ H if `last` is Left, and G ≲₋ H if not (tempered-finite-tests)."""
    return odd(arena, g) == odd(arena, h) and _canonical.le(arena, side(arena, g, last), side(arena, h, last))


def le(arena: Arena, g: int, h: int) -> bool:
    return sided_le(arena, g, h, LEFT) and sided_le(arena, g, h, RIGHT)
