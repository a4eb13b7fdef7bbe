"""Normal play, beside cgt-py (Rust) and pycgt (Python).

The peers are never dependencies. Install them in an environment of their own, and put the path of its
Python in PEERS_PYTHON; without it, only our own figures are printed.
"""

import os
import re

from provenplay import normal

from . import _normal_jobs as jobs
from ._harness import Job, Workload

BOTH = ("cgt-py", "pycgt")
RUST = ("cgt-py",)


def same_games(ours, theirs):
    if isinstance(ours, list):
        return len(ours) == len(theirs) and all(map(same_games, ours, theirs))
    if not isinstance(ours, str):
        return ours == theirs
    return normal.parse(ours) == normal.parse(re.sub(r"^CanonicalForm\('(.*)'\)$", r"\1", theirs))


def workload(name, peers, job, *arguments, **options):
    python = os.environ.get("PEERS_PYTHON")
    baselines = {peer: Job(job, (peer, *arguments), python) for peer in peers if python}
    return Workload(name, Job(job, ("provenplay", *arguments)), baselines, same_games, **options)


def domineering(rows, columns, peers):
    board = "|".join(["." * columns] * rows)
    return workload(f"Domineering {rows}x{columns}", peers, jobs.position, "domineering", board)


def board(rules, text):
    return workload(f"{rules.title()} `{text.replace('|', '/')}`", RUST, jobs.position, rules, text)


def workloads():
    day_three = [value.plain() for value in normal.values(3)]
    return [
        domineering(5, 5, BOTH),
        domineering(4, 6, BOTH),
        domineering(2, 16, RUST),
        domineering(3, 8, RUST),
        board("domineering", "#.....|......|..#...|.....#|...#.."),
        board("konane", "xoxoxo|ox.xox|xo.oxo|oxoxox"),
        board("konane", "xoxox|ox.xo|xo.ox|oxoxo|xoxox"),
        board("amazons", "x..|...|..o"),
        workload(
            "All 1474² comparisons, day 3", BOTH, jobs.all_pairs, day_three, expected=654_647, in_mean=False
        ),
        workload("20,000 sums, day 3", BOTH, jobs.sums, day_three, 20_000),
        workload("`+-1 +-2 ... +-16`", BOTH, jobs.switches, 16),
    ]
