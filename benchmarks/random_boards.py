"""Random boards and graphs, beside cgt-py. Put another number in SEED to draw others."""

import os
import random
from statistics import geometric_mean

from tools import figures

from . import _normal_jobs as jobs
from ._harness import OURS
from ._tables import Missing, rounded
from .normal import workload

# The rows, the columns, and what is scattered over the board.
SCATTERED = {
    "domineering": [(5, 6, "#" * 5), (3, 11, "#" * 5), (6, 7, "#" * 11), (8, 8, "#" * 24), (4, 10, "#" * 10)],
    "amazons": [(3, 4, "xo#"), (4, 4, "xxo#####"), (2, 6, "xo"), (3, 4, "xxoo#"), (2, 9, "xo####")],
    "fission": [(5, 5, "xxxx"), (5, 6, "xxxx##"), (4, 9, "xxxxx#"), (6, 6, "xxxxx#####")],
}
# The rows and columns of the board, and those of the chequered patch on it.
PATCHES = [
    (4, 6, 4, 5),
    (5, 5, 5, 4),
    (3, 12, 3, 6),
    (6, 6, 4, 4),
    (8, 8, 3, 5),
    (10, 10, 4, 4),
    (12, 13, 3, 5),
]
GRAPHS = [(14, 13), (14, 20), (16, 40)]
"""Vertices and edges."""


def scattered(draw, rows, columns, pieces):
    text = "".join(draw.sample(pieces.ljust(rows * columns, "."), rows * columns))
    return "|".join(text[start : start + columns] for start in range(0, len(text), columns))


def chequered(draw, rows, columns, height, width):
    top, left = draw.randint(0, rows - height), draw.randint(0, columns - width)
    patch = [(top + row, left + column) for row in range(height) for column in range(width)]
    stones = {square: "xo"[sum(square) % 2] for square in draw.sample(patch, len(patch) - 2)}
    return "|".join(
        "".join(stones.get((row, column), ".") for column in range(columns)) for row in range(rows)
    )


def connected(draw, vertices, count):
    edges = {(draw.randrange(vertex), vertex) for vertex in range(1, vertices)}
    while len(edges) < count:
        edges.add(tuple(sorted(draw.sample(range(vertices), 2))))
    return sorted(edges)


def workloads():
    draw = random.Random(int(os.environ.get("SEED", "1")))
    boards = [(rules, scattered(draw, *shape)) for rules, shapes in SCATTERED.items() for shape in shapes]
    boards += [("konane", chequered(draw, *patch)) for patch in PATCHES]
    found = [
        workload(f"{rules.title()} `{board.replace('|', '/')}`", ["cgt-py"], jobs.position, rules, board)
        for rules, board in boards
    ]
    for rules in ("col", "snort"):
        for vertices, edges in GRAPHS:
            name = f"{rules.title()}, {vertices} vertices and {edges} edges"
            found.append(
                workload(name, ["cgt-py"], jobs.graph, rules, vertices, connected(draw, vertices, edges))
            )
    return [each._replace(least_seconds=0.01) for each in found]  # Some boards are over at once.


def summarise(results):
    """A row for each ruleset, and the two figures that the README repeats."""
    if not results[0].workload.baselines:
        raise Missing("Against cgt-py")
    groups, notes = {name.title(): [] for name in [*SCATTERED, "konane", "col", "snort"]}, []
    for result in results:
        name = result.workload.ours.arguments[1].title()
        ours, theirs = result.measurements[OURS], result.measurements["cgt-py"]
        left_out = f"One position of {name} is left out"
        if not theirs:
            notes.append(f"{left_out}: we took {rounded(ours.seconds)} s, and cgt-py did not finish.")
        elif theirs.seconds < result.workload.least_seconds:
            times = rounded(ours.seconds / theirs.seconds)
            notes.append(f"{left_out}: it is over at once, and we took {times} times as long.")
        else:
            groups[name].append((ours.seconds / theirs.seconds, ours.megabytes / theirs.megabytes))
    graphs = {name: groups.pop(name) for name in ("Col", "Snort")}
    boards = [pair for pairs in groups.values() for pair in pairs]
    rows = [
        [name, *_cells(pairs)]
        for name, pairs in {**groups, "**All these boards**": boards, **graphs}.items()
        if pairs
    ]
    headings = [
        "Ruleset",
        "Positions",
        "Against cgt-py, by geometric mean",
        "At worst",
        "Memory against cgt-py, at worst",
    ]
    _, mean, worst, _ = _cells(boards)
    text = "\n\n".join([figures.table(headings, rows), "\n".join(notes)]).strip()
    return text, {"random-boards-mean": mean, "random-boards-worst": worst}


def _cells(pairs):
    times, memories = zip(*pairs, strict=True)
    return [str(len(pairs)), *map(rounded, (geometric_mean(times), max(times), max(memories)))]
