"""Order, stops, canonical forms and sums. Games are the ids of canonical forms."""

from fractions import Fraction
from math import floor

from .._core.arena import Arena
from .._core.literals import Literal, exact
from .._core.memo import memoised
from .._core.theories import Score


def number(arena: Arena, g: int) -> Score | None:
    literal = arena.literals.get(g)
    return literal.number if literal and literal.is_number else None


@memoised
def stops(arena: Arena, g: int) -> tuple[Score, Score]:
    if g in arena.literals:
        return arena.literals[g].number, arena.literals[g].number
    return max(stops(arena, x)[1] for x in arena.left[g]), min(stops(arena, x)[0] for x in arena.right[g])


@memoised
def le(arena: Arena, g: int, h: int) -> bool:
    if g == h:
        return True
    (g_left, g_right), (h_left, h_right) = stops(arena, g), stops(arena, h)
    if g_left < h_right:
        return True
    if g_left > h_left or g_right > h_right:
        return False
    if g in arena.literals and h in arena.literals:
        _, ups, nimber = arena.literals[h].plus(arena.literals[g].negated())
        return ups > (nimber == 1)
    if number(arena, g) is None and any(le(arena, h, option) for option in arena.left[g]):
        return False
    return number(arena, h) is not None or not any(le(arena, option, g) for option in arena.right[h])


@memoised
def canonical(arena: Arena, tree: int) -> int:
    if tree in arena.literals:
        return tree
    return simplify(arena, *[{canonical(arena, x) for x in side[tree]} for side in (arena.left, arena.right)])


def simplify(arena: Arena, left: set[int], right: set[int]) -> int:
    while True:
        left = {g for g in left if not any(g != h and le(arena, g, h) for h in left)}
        right = {g for g in right if not any(g != h and le(arena, h, g) for h in right)}
        if (x := _simplest_fit(arena, left, right)) is not None:
            return arena.literal(Literal(x))
        g = arena.node(left, right)
        new_left: set[int] = set()
        new_right: set[int] = set()
        for option in left:
            reply = next((x for x in arena.right[option] if le(arena, x, g)), None)
            new_left.update([option] if reply is None else arena.left[reply])
        for option in right:
            reply = next((x for x in arena.left[option] if le(arena, g, x)), None)
            new_right.update([option] if reply is None else arena.right[reply])
        if (new_left, new_right) == (left, right):
            return g
        left, right = new_left, new_right


def _simplest_fit(arena: Arena, left: set[int], right: set[int]) -> Score | None:
    low = max((stops(arena, g)[1] for g in left), default=None)
    high = min((stops(arena, g)[0] for g in right), default=None)

    def fits(x: Score) -> bool:
        g = arena.literal(Literal(x))
        return not any(le(arena, g, h) for h in left) and not any(le(arena, h, g) for h in right)

    if low is not None and high is not None and low >= high:
        return low if low == high and fits(low) else None
    ends = [x for x in (low, high) if x is not None and fits(x)]
    return min([simplest_between(low, high), *ends], key=lambda x: (x.denominator, abs(x)))


def simplest_between(low: Score | None, high: Score | None) -> Score:
    """The simplest number strictly between two. None is no bound."""
    if high is not None and high <= 0:
        return -simplest_between(-high, None if low is None else -low)
    if low is None or low < 0:
        return 0
    if high is None or floor(low) + 1 < high:
        return floor(low) + 1
    scale = 2 * max(low.denominator, high.denominator)
    below, last = int(low * scale), int(high * scale) - 1
    spare = (below ^ last).bit_length() - 1
    return exact(Fraction(last >> spare << spare, scale))


@memoised
def add(arena: Arena, g: int, h: int) -> int:
    if g in arena.literals and h in arena.literals:
        return arena.literal(arena.literals[g].plus(arena.literals[h]))
    pairs = [(a, b) for a, b in ((g, h), (h, g)) if number(arena, a) is None]
    sides = [{add(arena, x, b) for a, b in pairs for x in side[a]} for side in (arena.left, arena.right)]
    return simplify(arena, *sides)
