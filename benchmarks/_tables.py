"""The tables of the manual, made from what the harness measured.

A benchmark's `COLUMNS` says what its table shows. By default that is our CPU time, and its ratio to each
baseline's. Workloads with the same name share a row, which gives their range.
"""

from collections.abc import Callable, Mapping, Sequence
from statistics import geometric_mean
from types import ModuleType
from typing import NamedTuple

from tools import figures

from ._harness import OURS, Result


class Figure(NamedTuple):
    value: float
    bound: str = ""
    """"under" or "over", if a job was stopped at its limit."""


Column = Callable[[Result], Figure | str | None]
"""It gives None where it does not apply."""


class Missing(Exception):
    """A column needs a peer or a baseline that did not run."""


def seconds(result: Result) -> Figure:
    return Figure(max(round(result.times[OURS], 3), 0.001))


def megabytes(name: str = OURS) -> Column:
    def column(result: Result) -> str | None:
        found = result.measurements.get(name)
        return f"{found.megabytes:.0f}" if found else None

    return column


def ratio(baseline: str, of: str = OURS) -> Column:
    def column(result: Result) -> Figure | str | None:
        if not {baseline, of} <= result.measurements.keys():
            return None
        stopped = [
            word for name, word in ((baseline, "under"), (of, "over")) if not result.measurements[name]
        ]
        if len(stopped) == 2:
            return "neither finished"
        return Figure(result.times[of] / result.times[baseline], *stopped)

    return column


def against(*baselines: str) -> dict[str, Column]:
    return {f"Against {name}": ratio(name) for name in baselines}


def rounded(number: float) -> str:
    """
    >>> [rounded(each) for each in (0.05849, 1.04, 128)]
    ['0.058', '1', '130']
    """
    return f"{float(f'{number:.2g}'):,g}"


def _cell(found: Sequence[Figure | str | None]) -> str:
    numbers = sorted(each for each in found if isinstance(each, Figure))
    if not numbers:
        return found[0] or ""
    low, high = rounded(numbers[0].value), rounded(numbers[-1].value)
    if bound := max(each.bound for each in numbers):
        return f"{bound} {high if bound == 'under' else low}"
    return low if low == high else f"{low} to {high}"


def _mean(found: Sequence[Figure | str | None]) -> str:
    bounds = {each.bound for each in found if isinstance(each, Figure)} - {""}
    if len(bounds) > 1 or not all(isinstance(each, Figure) for each in found):
        return ""
    return f"**{_cell([Figure(geometric_mean(each.value for each in found), *bounds)])}**"


def table(module: ModuleType, results: Sequence[Result]) -> str:
    baselines = dict.fromkeys(name for result in results for name in result.workload.baselines)
    columns: Mapping[str, Column] = getattr(module, "COLUMNS", {"CPU s": seconds, **against(*baselines)})
    for heading, column in columns.items():
        if all(column(result) is None for result in results):
            raise Missing(heading)
    rows = []
    for name in dict.fromkeys(result.workload.name for result in results):
        alike = [result for result in results if result.workload.name == name]
        rows.append([name, *(_cell(list(map(column, alike))) for column in columns.values())])
    if means := getattr(module, "MEANS", ()):
        cells = [
            _mean(list(map(column, results))) * (heading in means) for heading, column in columns.items()
        ]
        rows.append(["**Geometric mean**", *cells])
    return figures.table(["Workload", *columns], rows)


def written(module: ModuleType, results: Sequence[Result], command: str) -> dict[str, str]:
    """Each figure of a benchmark, by its name in the manual. Its own `summarise` may replace the table."""
    text, others = module.summarise(results) if hasattr(module, "summarise") else (table(module, results), {})
    name = module.__name__.rpartition(".")[2].replace("_", "-")
    return {f"benchmark-{name}": f"{text}\n\n{figures.method(command)}", **others}
