"""Small functions that together reach every operator that the printer for Lean writes for a value."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from math import floor

from provenplay_proofs import PROOF, invariant, requires, variant
from provenplay_spec import Game, Games, Score, implies


class Colour(Enum):
    RED = 1
    BLUE = 2


@dataclass(frozen=True)
class Cell:
    colour: Colour
    weight: int
    after: "Cell | None"


@requires(lambda b: b != 0)
def divisions(a: int, b: int) -> tuple[int, int, int, int, int, int]:
    odd = 2 * a + 1
    return odd // (2 * b), odd % (2 * b), odd // -2, odd % -3, -odd // 2, -odd % 3


def arithmetic(a: int, x: Score) -> tuple[int, Score, int, Score, Score]:
    return a - (3 - a) - 1, Fraction(a - 1, 2) * (x + 1), floor(-x) ** 2, abs(x - 1), max(a, x) - min(x, 1)


def logic(a: int, b: int, p: bool) -> list[bool]:
    orders = [a < b, a <= b, a > b, a >= b, a != b, a <= a, a < a]
    return [*orders, (p or a == 0) and b > 0, implies(implies(p, a > 0), b > 0), (not p) == (a > b)]


def items(xs: list[int], x: int) -> tuple[int, int, list[int], bool, set[int]]:
    ys = [x, 5, *xs, 7]
    return ys[-1], ys[-len(ys)], [y * y for y in ys], x in xs, set(xs)


def extremes(xs: frozenset[int], a: int) -> tuple[int, int, int, int]:
    return max(xs, default=a), min({x + a for x in xs if x > 0}, default=-9), len(xs | {a}), sum(range(a))


def ranges(n: int) -> tuple[set[int], int, bool, bool]:
    below = {j - i for i in range(n) for j in range(i)}
    return (
        below,
        sum(i * i for i in range(-1, n)),
        all(i < 1 for i in range(n)),
        any(i == 1 for i in range(n)),
    )


def games(g: Game, others: Games, x: Score) -> tuple[Game, Score, bool]:
    made = Game(left=g.right | others, right={h for h in g.left if h != g}, left_atom=x, right_atom=x + 1)
    return made, g.left_atom - 2 * g.right_atom, g in others


def composed(f: Callable[[int], int], test: Callable[[int, Score], bool], a: int) -> int:
    return f(f(a)) if test(a, 1) else -f(a + 1)


def powers(n: int) -> int:
    return 1 if n <= 0 else composed(lambda k: k + powers(n - 1), lambda k, x: k > x, n)


def weight(cell: Cell) -> int:
    own = cell.weight if cell.colour is Colour.RED else -1
    return own if cell.after is None else own + 2 * cell.after.weight


def unions(x: Cell | Colour | None, a: int) -> Cell | int | None:
    if x is None:
        return None
    if isinstance(x, Cell):
        return x.weight
    return Cell(x, a, None)


def words(text: str, table: dict[int, int], key: int) -> tuple[int, bool, dict[int, int], int]:
    doubled = {each: 2 * table[each] for each in table}
    return ord((text + "b")[0]), text == "l", doubled, table[key] if key in table else len(table)


def loops(n: int) -> int:
    total = 0
    for i in range(n):
        j = i
        while j > 0:
            if PROOF:
                invariant(j >= 0)
                variant(j)
            if total > 20:
                return -total
            total, j = total + j, j // 2
    return total
