"""Comparisons of wide forms outside normal play, beside the same search without its matrices of bits."""

from math import inf

from provenplay import theories
from provenplay._core import matrices, orders

from ._harness import Job, Workload

PAIRS = [
    ("tempered", "phi0(*{n})", "phi0(*{m})"),
    ("tempered", "phi1(^*{n})", "phi1(*{m})"),
    ("guaranteed", "hat(*{n})", "hat(*{m})"),
    ("guaranteed", "hat(*{n}) + <1|-1>", "hat(*{m}) + <1|-1>"),
    ("ettinger", "hat(*{n})", "hat(*{m})"),
    ("misere", "*{n} + *2", "*{m}"),
    ("misere-dicot", "*{n} + *", "*{m} + *"),
]


def compare(name, g, h, with_matrices):
    if not with_matrices:
        matrices.WIDE = orders.WIDE = inf
    theory = theories.load(name)
    theory.parse("0")
    return lambda: theory.compare(theory.parse(g), theory.parse(h)).relation


def workloads() -> list[Workload]:
    pairs = [(name, *(text.format(n=300, m=299) for text in texts)) for name, *texts in PAIRS]
    return [
        Workload(
            f"`{g}` in `{name}`",
            Job(compare, (name, g, h, True)),
            {"a search": Job(compare, (name, g, h, False))},
        )
        for name, g, h in pairs
    ]
