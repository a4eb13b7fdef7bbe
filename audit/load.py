"""No verdict or mark depends on the machine's load, or on what was checked before it."""

import json
import os
import subprocess
import sys
import tomllib
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from provenplay.parallel import cpu_count
from provenplay_cli.course.exercises import exercises, handout, mark_exercise
from provenplay_proofs._running.settings import Settings

from ._report import Report

FINDING = """\
It compared the two reports on these: {}."""
_SOLUTIONS = Path(__file__).parents[1] / "tests" / "teaching" / "solutions.toml"
_BUSY_LOOP = "import os, sys\nwhile os.getppid() == int(sys.argv[1]): sum(range(10**6))"


@contextmanager
def busy():
    """An endless loop for each core. They end with this process at the latest."""
    with ExitStack() as stack:
        for _ in range(cpu_count()):
            loop = subprocess.Popen([sys.executable, "-c", _BUSY_LOOP, str(os.getpid())])
            stack.enter_context(loop)
            stack.callback(loop.kill)
        yield


def proved(flags, ids):
    """All that `prove` says of each id, apart from its time, and whether they all passed."""
    command = [sys.executable, "-m", "provenplay_cli", "prove", "--json", "--no-cache", *flags, *ids]
    done = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    records = [json.loads(line) | {"seconds": None} for line in done.stdout.splitlines()]
    return {record["id"]: record for record in records}, done.returncode == 0


def marked(names):
    """The mark of each model answer, and whether they all passed. `learn --check` has only one order."""
    solutions, marks = tomllib.loads(_SOLUTIONS.read_text(encoding="utf-8")), {}
    with TemporaryDirectory() as folder:
        for name in names or exercises():
            text = handout(name).read_text(encoding="utf-8")
            for old, new in solutions[name.removesuffix(".py")]:
                text = text.replace(old, new)
            Path(folder, name).write_text(text, encoding="utf-8")
            marks[name] = mark_exercise(Path(folder, name), Settings(hint_search=False))
    return marks, all(mark.state == "passed" for mark in marks.values())


SUITES = {
    "entries of the catalogue": (partial(proved, []), ["conway", "johnson-3.5", "erratum-lns-definition-11"]),
    "CrossHair checks": (partial(proved, ["--contracts"]), ["johnson-3.5"]),
    "model answers": (marked, ["01_two_claims.py", "06_termination.py", "07_induction.py"]),
}
"""How to check some names, or all if none is given, and the names for a quick run."""


def differences(check, names):
    """How many were checked, and what went wrong in the usual order or in another one under load."""
    usual, passed = check(names)
    shuffled = list(usual)
    Random(0).shuffle(shuffled)
    if shuffled == list(usual):
        shuffled.reverse()
    with busy():
        crowded, _ = check(shuffled)
    failures = [
        f"{name} gives {usual[name]}, but {crowded.get(name)} when shuffled on a busy machine"
        for name in usual
        if usual[name] != crowded.get(name)
    ]
    if not passed:
        failures.append("some fall short even in the usual order")
    return len(usual), failures


def run(quick):
    counts, failures = [], []
    for title, (check, few) in SUITES.items():
        count, found = differences(check, few if quick else [])
        counts.append(f"{count} {title}")
        failures += [f"{title}: {each}" for each in found]
    return Report(FINDING.format(", ".join(counts)), failures)
