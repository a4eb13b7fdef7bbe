"""Sums and comparisons in normal play, beside cgt-py (Rust) and pycgt (Python).

The peers are never dependencies. Install them in an environment of their own, and put the path of its
Python in PEERS_PYTHON; without it, only our own figures are printed. EARLIER_PYTHON may likewise name an
environment with an earlier version of provenplay.
"""

import os
import re
import sys

import provenplay
from provenplay import normal

from . import _normal_jobs as jobs
from . import _tables
from ._harness import Job, Workload

OUR_PYTHON = "our Python engine"
ALL = ("cgt-py", "pycgt", OUR_PYTHON)
BESIDE_CGT_PY = {
    "CPU s": _tables.seconds,
    "MB": _tables.megabytes(),
    "MB of cgt-py": _tables.megabytes("cgt-py"),
    "Against cgt-py": _tables.ratio("cgt-py"),
    "Python engine against cgt-py": _tables.ratio("cgt-py", of=OUR_PYTHON),
}


def _pycgt(result):
    was_stopped = "pycgt" in result.measurements and not result.measurements["pycgt"]
    return "did not finish" if was_stopped else _tables.ratio(OUR_PYTHON, of="pycgt")(result)


COLUMNS = {**BESIDE_CGT_PY, "pycgt against Python engine": _pycgt}


def same_games(ours, theirs):
    if isinstance(ours, list):
        return len(ours) == len(theirs) and all(map(same_games, ours, theirs))
    if not isinstance(ours, str):
        return ours == theirs
    return normal.parse(ours) == normal.parse(re.sub(r"^CanonicalForm\('(.*)'\)$", r"\1", theirs))


def workload(name, peers, job, *arguments, **options):
    pythons = dict.fromkeys(["cgt-py", "pycgt"], os.environ.get("PEERS_PYTHON"))
    pythons[OUR_PYTHON] = provenplay.engine() == "compiled" and sys.executable
    pythons["an earlier version"] = os.environ.get("EARLIER_PYTHON")
    baselines = {peer: Job(job, (peer, *arguments), pythons[peer]) for peer in peers if pythons[peer]}
    return Workload(name, Job(job, ("provenplay", *arguments)), baselines, same_games, **options)


def workloads():
    day_three = [value.plain() for value in normal.values(3)]
    return [
        workload("All 1474² comparisons, day 3", ALL, jobs.all_pairs, day_three, expected=654_647),
        workload("20,000 sums, day 3", ALL, jobs.sums, day_three, 20_000),
        workload("`+-1 +-2 ... +-16`", ALL, jobs.switches, 16),
    ]
