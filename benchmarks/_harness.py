"""Run each job in a fresh process, check that the answers agree, and print the ratios.

A benchmark is a module of this package with `workloads() -> list[Workload]`.
"""

import json
import operator
import os
import signal
import subprocess
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from statistics import geometric_mean
from typing import Any, NamedTuple

OURS = "ours"


class Job(NamedTuple):
    """A top-level function, or its `"module:name"`, with JSON arguments.

    The function does any setting up, and returns the work to be timed: a function without arguments
    whose result is the answer. An answer is JSON, or is compared as its `str`.
    """

    function: Callable[..., Callable[[], object]] | str
    arguments: tuple[object, ...] = ()
    python: str = sys.executable
    by_the_clock: bool = False
    """For work that other processes do. The machine must then be quiet."""
    python_engine: bool = False
    """Whether to turn the compiled engine off."""


class Workload(NamedTuple):
    name: str
    ours: Job
    baselines: Mapping[str, Job] = {}
    agree: Callable[[Any, Any], bool] = operator.eq
    """Whether our answer and a baseline's are the same."""
    expected: object = None
    """Our answer, if it is known beforehand."""
    in_mean: bool = True
    least_seconds: float = 0
    """A baseline that takes less is left out of the mean."""


class Measurement(NamedTuple):
    seconds: float
    megabytes: float
    answer: Any


class Result(NamedTuple):
    workload: Workload
    measurements: Mapping[str, Measurement | None]
    """Under `OURS`, and under each baseline's name. None stands for a job that was stopped at the limit."""
    limit: int

    @property
    def times(self) -> dict[str, float]:
        return {name: each.seconds if each else self.limit for name, each in self.measurements.items()}


def measure(job: Job, limit: int) -> Measurement | None:
    """The quickest of three runs, as a shared machine only ever adds time. A long job gets fewer."""
    runs: list[Measurement] = []
    while len(runs) < 3 and sum(run.seconds for run in runs) < limit and (run := run_once(job, limit)):
        runs.append(run)
    return min(runs, key=lambda run: run.seconds, default=None)


def run_once(job: Job, limit: int) -> Measurement | None:
    """CPU time of the work and peak memory of its process, or None past `limit` CPU seconds."""
    function = job.function
    target = function if isinstance(function, str) else f"{function.__module__}:{function.__name__}"
    done = subprocess.run(
        [job.python, "-m", "benchmarks._worker"],
        input=json.dumps([target, job.arguments, limit, job.by_the_clock]),
        cwd=Path(__file__).parent.parent,
        env=os.environ | ({"PROVENPLAY_NO_NATIVE": "1"} if job.python_engine else {}),
        stdout=subprocess.PIPE,
        text=True,
        check=False,
    )
    if done.returncode == -signal.SIGPROF:
        return None
    if done.returncode:
        raise SystemExit(f"{target} failed with status {done.returncode}")
    return Measurement(*json.loads(done.stdout.splitlines()[-1]))


def report(workloads: list[Workload], limit: int) -> list[Result] | None:
    """Print all that is measured. It gives None unless we finish each workload with the right answer."""
    print("| Workload | CPU s | MB | Baseline | CPU s | MB | Our time / its | Our memory / its |")
    print("|---|--:|--:|---|--:|--:|--:|--:|", flush=True)
    ratios: dict[str, list[float]] = {}
    faults, results = [], []
    for workload in workloads:
        ours = measure(workload.ours, limit)
        if ours is None:
            faults.append(f"{workload.name}: not finished in {limit} s")
            continue
        if workload.expected is not None and ours.answer != workload.expected:
            faults.append(f"{workload.name}: expected {workload.expected}, not {ours.answer}")
        measurements = {OURS: ours}
        results.append(Result(workload, measurements, limit))
        label = workload.name.replace("|", r"\|")
        start = f"| {label} | {ours.seconds:.3f} | {ours.megabytes:.0f} |"
        if not workload.baselines:
            print(start, "| | | | |", flush=True)
        for name, job in workload.baselines.items():
            theirs = measurements[name] = measure(job, limit)
            if theirs is None:
                print(start, f"{name} | over {limit} | | under {ours.seconds / limit:.2g} | |", flush=True)
                continue
            if not workload.agree(ours.answer, theirs.answer):
                faults.append(f"{workload.name}: {name} gives another answer")
            time, memory = ours.seconds / theirs.seconds, ours.megabytes / theirs.megabytes
            if workload.in_mean and theirs.seconds >= workload.least_seconds:
                ratios.setdefault(name, []).append(time)
            print(start, f"{name} | {theirs.seconds:.3f} | {theirs.megabytes:.0f} |", end=" ")
            print(f"{time:.2g} | {memory:.2g} |", flush=True)
    print()
    for name, times in ratios.items():
        mean = f"geometric mean {geometric_mean(times):.2g}, worst {max(times):.2g}"
        print(f"Our time / that of {name}, on {len(times)} workloads that it finished: {mean}.")
    for fault in faults:
        print(f"FAULT {fault}")
    return None if faults else results
