"""Well-tempered sums: the library's canonical sides against the spec's product trees."""

import random
from collections.abc import Callable
from functools import reduce

import provenplay_spec as spec
from provenplay import tempered
from provenplay_spec.running import Cache
from provenplay_spec.tempered import left_outcome, right_outcome

from ._harness import Job, Workload


def _random_game(chance: random.Random, depth: int) -> spec.Game:
    """Every line of play has `depth` moves, with one or two options at each turn."""
    if not depth:
        return spec.number(chance.randint(-3, 3))
    left, right = ([_random_game(chance, depth - 1) for _ in range(chance.randint(1, 2))] for _ in "LR")
    return spec.Game(left, right)


def _summands(count: int, seed: int) -> list[spec.Game]:
    chance = random.Random(seed)
    return [_random_game(chance, 3) for _ in range(count)]


def library_sum(count: int, seed: int) -> Callable[[], list[int]]:
    games = _summands(count, seed)

    def work() -> list[int]:
        total = reduce(tempered.Value.__add__, map(tempered.Value.from_spec, games))
        return [total.left_outcome, total.right_outcome]

    return work


def spec_sum(count: int, seed: int) -> Callable[[], list[spec.Score]]:
    games, cached = _summands(count, seed), Cache()

    def work() -> list[spec.Score]:
        total = reduce(cached(spec.add), games)
        return [cached(left_outcome)(total), cached(right_outcome)(total)]

    return work


def expression(text: str) -> Callable[[], tempered.Value]:
    tempered.parse("even(0)")  # Loads the grammar and the functions.
    return lambda: tempered.parse(text)


def census(day: int) -> Callable[[], int]:
    return lambda: sum(1 for _ in tempered.values(day))


def workloads() -> list[Workload]:
    sums = [
        Workload(
            f"The sum of {count} random games of depth 3",
            Job(library_sum, (count, seed)),
            {"the spec": Job(spec_sum, (count, seed))},
        )
        # The spec may not finish six games, so a smaller sum checks that the answers agree.
        for count, seed in [(4, 0), (6, 0), (6, 1), (6, 2)]
    ]
    values = [
        Workload(name, Job(expression, (text,)), expected=value)
        for name, text, value in [
            ("`copies(1000, {{0|1||0|1}|0})`", "copies(1000, {{0|1||0|1}|0})", "250"),
            ("Rebel Hex, 3 by 3", 'rebel_hex(".../.../...")', "{1|0}"),
        ]
    ]
    return [*sums, *values, Workload("The 70 Boolean games", Job(census, (8,)), expected=70)]
