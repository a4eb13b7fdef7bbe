"""Claims whose proofs, between them, use each kind of fact and of argument that the exporter replays."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from math import floor

from provenplay_proofs import (
    PROOF,
    by,
    decreases,
    ensures,
    implies,
    invariant,
    requires,
    theorem,
    use,
    variant,
)
from provenplay_spec import Game, Score, counterexample, exists, forall


def best(g: Game) -> Score:
    return max((x.left_atom for x in g.left | g.right), default=0)


@theorem
def bounds_the_options(g: Game) -> bool:
    return all(x.left_atom <= best(g) for x in g.right)


@theorem
def is_made_of_its_parts(g: Game) -> bool:
    return Game(g.left, g.right, g.left_atom, g.right_atom) == g


@theorem
def filtering_shrinks(g: Game) -> bool:
    return 0 <= len({x for x in g.left if x.right}) <= len(g.left)


@theorem
def goes_through_a_tuple(g: Game) -> bool:
    return implies(not g.left, all(x == g for flag in (True, False) for x in g.left if flag))


@theorem
def floors_keep_order(a: Score, b: Score) -> bool:
    return implies(a <= b, floor(a) <= floor(b))


@theorem
def halves_agree(n: int) -> bool:
    return implies(n % 2 == 0, Fraction(n, 2) == n // 2)


@theorem
@requires(lambda b: b < 0)
def remainders_follow_the_divisor(a: int, b: int) -> bool:
    return b < a % b <= 0


@theorem
def products_keep_order(a: int, b: int, c: int) -> bool:
    return implies(a <= b and c > 0, a * c <= b * c and c * c >= c)


@theorem
def fractions_have_their_place(a: Score, b: Score) -> bool:
    return implies(a == Fraction(1, 2) and b == -1, a > b)


def grown(g: Game, may: bool) -> Game:
    return Game(left=g.left | {g} if may else g.left)


@theorem
def gains_only_itself(g: Game, may: bool) -> bool:
    return all(x == g or x in g.left for x in grown(g, may).left)


def halved(n: int, may: bool) -> int | None:
    return n // 2 if may else None


@theorem
def gives_nothing(n: int) -> bool:
    return halved(n, 1 > 2) is None


def is_positive(f: Callable[[int], int]) -> bool:
    return forall(lambda n: f(n) > 0, int)


@theorem
def doubling_stays_positive(f: Callable[[int], int]) -> bool:
    if PROOF:
        use(is_positive(f), counterexample(is_positive(lambda n: 2 * f(n))))
    return implies(is_positive(f), is_positive(lambda n: 2 * f(n)))


@theorem
def has_a_successor(n: int) -> bool:
    if PROOF:
        use(exists(lambda m: m > n, int), n + 1)
    return exists(lambda m: m > n, int)


def triangle(n: int) -> int:
    return sum(i for i in range(n))


@theorem
@decreases(lambda n: n)
def triangles_are_natural(n: int) -> bool:
    if PROOF:
        triangles_are_natural(n - 1)
    return triangle(n) >= 0


@theorem(opaque=[triangle])
def by_a_reason(n: int) -> bool:
    if PROOF:
        by(triangles_are_natural)
    return triangle(n + 1) > -1


@theorem
def appending_ends_with_it(xs: list[int], x: int) -> bool:
    return [*xs, x][-1] == x and [each + 0 for each in xs] == xs


@theorem
def letters_differ(text: str) -> bool:
    return text != "ab" or text[0] != text[1]


@theorem
def finds_its_value(keys: set[int], key: int) -> bool:
    return implies(key in keys, key in {each: each + 1 for each in keys})


class Light(Enum):
    RED = 0
    GREEN = 1


@theorem
def has_two_colours(light: Light) -> bool:
    return (light == Light.RED) != (light == Light.GREEN)


@dataclass(frozen=True)
class Cell:
    value: int
    after: "Cell | None"


@ensures(lambda result: result > 0)
def cells(cell: Cell) -> int:
    return 1 if cell.after is None else 1 + cells(cell.after)


@requires(lambda a, b: a >= 0 and b > 0)
@ensures(lambda result, a, b: a == result[0] * b + result[1] and 0 <= result[1] < b)
def divide(a: int, b: int) -> tuple[int, int]:
    quotient, rest = 0, a
    while rest >= b:
        if PROOF:
            invariant(rest >= 0 and a == quotient * b + rest)
            variant(rest)
        quotient, rest = quotient + 1, rest - b
    return quotient, rest


@theorem
def uses_a_contract(a: int) -> bool:
    return a < 0 or divide(a, 3)[1] < 3


@ensures(lambda result: result >= 0)
def pairs(n: int) -> int:
    count = 0
    for i in range(n):
        if PROOF:
            invariant(count >= 0)
        for j in range(i):
            if PROOF:
                invariant(count >= 0)
            if j == 7:
                break
            count += 1
    return count


@theorem
@requires(lambda n: n >= 0)
def counts_down(n: int) -> bool:
    while n > 0:
        if PROOF:
            invariant(n >= 0)
        n -= 1
        assert n >= 0
    return n == 0


@theorem
def asserts_its_claim(n: int) -> bool:
    if n > 0:
        assert n + n > n
    return True
