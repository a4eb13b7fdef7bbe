"""Lay out a directed graph in rows of bounded width, by Sugiyama's method.

Arrows that follow from others are dropped. Each node goes in the first row with room below all that it
needs. An arrow that skips rows bends in each of them, so that it never passes behind a node.
"""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from graphlib import TopologicalSorter
from itertools import accumulate, pairwise
from statistics import fmean
from typing import Generic, TypeVar

_Node = TypeVar("_Node", bound=Hashable)

WIDTH, HEIGHT = 184, 64
_GAP, _ROW_GAP, _MARGIN = 12, 42, 6
_SWEEPS = 12


@dataclass(frozen=True)
class Layout(Generic[_Node]):
    width: int
    height: int
    corners: dict[_Node, tuple[int, int]]
    arrows: dict[tuple[_Node, _Node], str]
    """The SVG path from each premise to what needs it."""


def reduced(needs: Mapping[_Node, Sequence[_Node]]) -> dict[_Node, list[_Node]]:
    """Without the arrows that follow from others. A circle raises `CycleError`.

    >>> reduced({"a": [], "b": ["a"], "c": ["a", "b"]})
    {'a': [], 'b': ['a'], 'c': ['b']}
    """
    beneath: dict[_Node, set[_Node]] = {}
    for node in TopologicalSorter(needs).static_order():
        beneath[node] = {each for premise in needs[node] for each in (premise, *beneath[premise])}
    return {
        node: [each for each in premises if not any(each in beneath[other] for other in premises)]
        for node, premises in needs.items()
    }


def lay_out(needs: Mapping[_Node, Sequence[_Node]], columns: int) -> Layout[_Node]:
    """Every premise must be a key too."""
    needs = reduced(needs)
    level = _levels(needs, columns)
    rows: list[list[Hashable]] = [[] for _ in range(max(level.values()) + 1)]
    for node in needs:
        rows[level[node]].append(node)
    # Arrows from one premise share their bends, and so run as one line until they part.
    chains: dict[tuple[_Node, _Node], list[Hashable]] = {
        (premise, node): [premise, *((premise, row) for row in range(level[premise] + 1, level[node])), node]
        for node in needs
        for premise in needs[node]
    }
    for (premise, _), chain in chains.items():
        for row, bend in enumerate(chain[1:-1], level[premise] + 1):
            rows[row] += [bend] * (bend not in rows[row])
    widths: dict[Hashable, int] = {each: WIDTH if each in needs else 0 for row in rows for each in row}
    steps = list(dict.fromkeys(step for chain in chains.values() for step in pairwise(chain)))
    width = max(sum(widths[each] + _GAP for each in row) for row in rows)
    centres = _centres(rows, steps, widths, width)
    return Layout(
        width,
        _top(len(rows)) - _ROW_GAP + _MARGIN,
        {node: (centres[node] - WIDTH // 2, _top(level[node])) for node in needs},
        {arrow: _path([centres[each] for each in chain], level[arrow[0]]) for arrow, chain in chains.items()},
    )


def _top(row: int) -> int:
    return _MARGIN + row * (HEIGHT + _ROW_GAP)


def _levels(needs: Mapping[_Node, Sequence[_Node]], columns: int) -> dict[_Node, int]:
    users = {node: [other for other in needs if node in needs[other]] for node in needs}
    order = list(TopologicalSorter(needs).static_order())
    height: dict[_Node, int] = {}
    for node in reversed(order):
        height[node] = max((height[user] + 1 for user in users[node]), default=0)
    level: dict[_Node, int] = {}

    def has_room(row: int) -> bool:
        return list(level.values()).count(row) < columns

    for node in sorted(needs, key=lambda node: (-height[node], not needs[node])):
        row = max((level[premise] + 1 for premise in needs[node]), default=0)
        while not has_room(row):
            row += 1
        level[node] = row
    for node in reversed(order):  # Sink each premise towards its users, to shorten the arrows.
        if len(users[node]) > len(needs[node]):
            lower = range(level[node] + 1, min(level[user] for user in users[node]))
            level[node] = max(filter(has_room, lower), default=level[node])
    used = sorted(set(level.values()))
    return {node: used.index(row) for node, row in level.items()}


def _centres(
    rows: list[list[Hashable]],
    steps: Sequence[tuple[Hashable, Hashable]],
    widths: Mapping[Hashable, int],
    width: int,
) -> dict[Hashable, int]:
    """Sweep down and up, drawing each node to the mean of its neighbours. Keep the shortest drawing."""
    above = {each: [start for start, end in steps if end == each] for each in widths}
    below = {each: [end for start, end in steps if start == each] for each in widths}
    centres: dict[Hashable, float] = dict.fromkeys(widths, width / 2)
    drawings = []
    for sweep in range(_SWEEPS):
        first, second = (below, above) if sweep % 2 else (above, below)
        for row in rows[:: -1 if sweep % 2 else 1]:
            wishes = {each: fmean(centres[x] for x in first[each] or second[each] or [each]) for each in row}
            row.sort(key=wishes.__getitem__)
            spread = _spread([wishes[each] for each in row], [widths[each] + _GAP for each in row], width)
            centres.update(zip(row, spread, strict=True))
        drawings.append({each: round(centre) for each, centre in centres.items()})
    return min(drawings, key=lambda drawn: sum(abs(drawn[start] - drawn[end]) for start, end in steps))


def _spread(wishes: Sequence[float], sizes: Sequence[int], width: int) -> list[float]:
    """The centres nearest to the wishes at which nothing overlaps: neighbours that clash move as one.

    >>> _spread([50, 50, 95], [20, 20, 20], 100)
    [40.0, 60.0, 90.0]
    """
    packed = [end - size / 2 for end, size in zip(accumulate(sizes), sizes, strict=True)]
    pools: list[list[float]] = []
    for wish, centre in zip(wishes, packed, strict=True):
        pools.append([wish - centre])
        while len(pools) > 1 and fmean(pools[-2]) > fmean(pools[-1]):
            pools[-2:] = [pools[-2] + pools[-1]]
    shifts = [min(max(fmean(pool), 0), width - sum(sizes)) for pool in pools for _ in pool]
    return [centre + shift for centre, shift in zip(packed, shifts, strict=True)]


def _path(centres: Sequence[int], first_row: int) -> str:
    commands = [f"M{centres[0]} {_top(first_row) + HEIGHT}"]
    for row, (start, end) in enumerate(pairwise(centres), first_row + 1):
        middle = _top(row) - _ROW_GAP // 2
        commands += [f"C{start} {middle} {end} {middle - 6} {end} {_top(row) - 6}", f"v{HEIGHT + 6}"]
    return "".join(commands[:-1])
