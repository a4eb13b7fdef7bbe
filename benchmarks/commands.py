"""How long the prover's longest commands take by the clock, on every core and without the cache."""

import subprocess
import sys

from . import _tables
from ._harness import Job, Workload

COLUMNS = {"Seconds": _tables.seconds}


def run(*arguments):
    command = [sys.executable, "-m", "provenplay_cli", *arguments, "--no-cache"]
    return lambda: subprocess.run(command, capture_output=True, check=False).returncode


def workloads():
    return [
        Workload(f"`provenplay {line}`", Job(run, tuple(line.split()), by_the_clock=True), expected=0)
        for line in ("prove", "prove --contracts", "prove renault")
    ]
