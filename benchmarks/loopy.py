"""Loopy games: who wins a large graph, beside a plain fixed-point loop, and some values."""

from collections.abc import Callable
from random import Random

from provenplay import LEFT, RIGHT, loopy

from . import _tables
from ._harness import Job, Workload

COLUMNS = {"CPU s": _tables.seconds, "MB": _tables.megabytes(), **_tables.against("a plain loop")}

Moves = dict[int, tuple[list[int], list[int]]]


def _random_graph(moves: int) -> Moves:
    """Each side of a position has up to four options, and two on average. The start has ten more."""
    random, size = Random(1), moves // 4

    def side() -> list[int]:
        return [random.randrange(size) for _ in range(random.randrange(5))]

    return {position: (side(), side()) for position in range(size)} | {-1: ([*range(10)], [*range(10, 20)])}


def _ring(moves: int) -> Moves:
    """The players go round in turn. Left may leave at one place, so play is as long as the ring."""
    ring: Moves = {n: ([], [(n + 1) % moves]) if n % 2 else ([n + 1], []) for n in range(moves)}
    ring |= {-1: ([1], [0]), moves - 2: ([moves - 1, moves], []), moves: ([], [])}
    return ring


_GRAPHS = {"random graph": _random_graph, "ring": _ring}


def winner(kind: str, moves: int) -> Callable[[], object]:
    graph = _GRAPHS[kind](moves)

    def work() -> object:
        game = loopy.graph(graph, -1)
        return [game.left_first, game.right_first]

    return work


def plain_loop(kind: str, moves: int) -> Callable[[], object]:
    """Go over every undecided turn until nothing changes."""
    graph = _GRAPHS[kind](moves)

    def work() -> object:
        results: dict[tuple[int, bool], str] = {}
        undecided = [(position, mover) for position in graph for mover in (LEFT, RIGHT)]
        while True:
            for position, mover in undecided:
                after = {results.get((option, not mover)) for option in graph[position][not mover]}
                if "loss" in after or after <= {"win"}:
                    results[position, mover] = "win" if "loss" in after else "loss"
            before, undecided = undecided, [turn for turn in undecided if turn not in results]
            if len(before) == len(undecided):
                return [results.get((-1, first), "draw") for first in (LEFT, RIGHT)]

    return work


def value(text: str) -> Callable[[], object]:
    loopy.parse("on")
    return lambda: str(loopy.parse(text))


def graph_value(moves: int) -> Callable[[], object]:
    graph = _random_graph(moves)
    return lambda: loopy.graph(graph, -1).value.is_stopper_sided


def workloads() -> list[Workload]:
    def who_wins(*graph: object, baseline: bool = True) -> Workload:
        baselines = {"a plain loop": Job(plain_loop, graph)} if baseline else {}
        return Workload("Who wins a {} of {:,} moves".format(*graph), Job(winner, graph), baselines)

    backsliding = 'backsliding_toads_and_frogs("{}")'.format
    return [
        who_wins("random graph", 100_000),
        who_wins("random graph", 1_000_000),
        who_wins("ring", 3_000),
        who_wins("ring", 100_000, baseline=False),
        who_wins("ring", 1_000_000, baseline=False),
        # The expected value is from CGSuite's tests.
        Workload(
            "Backsliding ttt..fff",
            Job(value, (backsliding("ttt..fff"),)),
            expected="{on||0|-1/2} & {1/2|0||off}",
        ),
        Workload("Backsliding tttt..ffff", Job(value, (backsliding("tttt..ffff"),))),
        Workload("The value of a random graph of 10,000 moves", Job(graph_value, (10_000,)), expected=True),
    ]
