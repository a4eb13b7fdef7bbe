"""Misère play: the published quotients and censuses, and the shortcuts beside plain play."""

from collections.abc import Callable
from itertools import combinations_with_replacement

from provenplay import misere, rulesets

from ._harness import Job, Workload


def octal_quotient(code: str, heaps: int) -> Callable[[], object]:
    def work() -> object:
        quotient = misere.octal_quotient(code, heaps)
        return [quotient.order, quotient.p_size]

    return work


def count_classes(universe: str, day: int) -> Callable[[], object]:
    return lambda: sum(1 for _ in misere.representatives(day, universe))


def kayles_by_quotient(largest: int) -> Callable[[], object]:
    def work() -> object:
        kayles = misere.octal_quotient("0.77", largest)
        return "".join(kayles.outcome(*rows) for rows in combinations_with_replacement(range(largest + 1), 2))

    return work


def kayles_by_play(largest: int) -> Callable[[], object]:
    def work() -> object:
        trees = [misere.Form.of(rulesets.octal("0.77", heap)) for heap in range(largest + 1)]
        return "".join(misere.outcome(*rows) for rows in combinations_with_replacement(trees, 2))

    return work


def workloads() -> list[Workload]:
    return [
        Workload("Quotient of Kayles to heap 100", Job(octal_quotient, ("0.77", 100)), expected=[40, 9]),
        Workload("Quotient of Guiles to heap 100", Job(octal_quotient, ("0.15", 100)), expected=[42, 12]),
        Workload("Quotient of Kayles to heap 1,000", Job(octal_quotient, ("0.77", 1000)), expected=[40, 9]),
        Workload("Classes of dicots born by day 3", Job(count_classes, ("dicot", 3)), expected=1268),
        Workload(
            "Classes of dead-ending games born by day 2", Job(count_classes, ("dead-ending", 2)), expected=196
        ),
        Workload(
            "Outcomes of all pairs of Kayles rows up to 18, by the quotient",
            Job(kayles_by_quotient, (18,)),
            {"playing them out": Job(kayles_by_play, (18,))},
        ),
    ]
