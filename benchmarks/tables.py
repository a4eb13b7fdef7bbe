"""`provenplay table` with two workers, beside one. The whole command is timed, by the clock."""

import atexit
import hashlib
import logging
import subprocess
import sys
from pathlib import Path

from . import _tables
from ._harness import Job, Workload

COLUMNS = {
    "Seconds with one job": _tables.seconds,
    "Times as fast with `--jobs 2`": _tables.ratio("--jobs 2"),
    "With `--dask`": _tables.ratio("--dask"),
}

RULES = str(Path(__file__).with_name("_rows.py"))
TABLES = {
    "600 unrelated Domineering boards": ["holes(n)", "--over", "n=1..600", "--rules", RULES],
    "160 subtraction games, by a file of rules": ["take(n, 20000)", "--over", "n=2..161", "--rules", RULES],
    "30,000 cheap rows": ["{n|0} + {m|-1}", "--over", "n=1..300", "--over", "m=1..100"],
    "Domineering, 3 by 1 to 11": ["domineering(3, n)", "--over", "n=1..11"],
}


def table(arguments, workers):
    if workers == "dask":
        from distributed import LocalCluster

        options = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": None}
        cluster = LocalCluster(n_workers=2, threads_per_worker=1, silence_logs=logging.CRITICAL, **options)
        atexit.register(cluster.close)
        flags = ["--dask", cluster.scheduler_address]
    else:
        flags = ["--jobs", workers]

    def work():
        command = [sys.executable, "-m", "provenplay_cli", "table", *arguments, *flags]
        return hashlib.sha256(subprocess.run(command, capture_output=True, check=True).stdout).hexdigest()

    return work


def workloads() -> list[Workload]:
    """One job stands first, so each ratio says how many times as fast two workers are."""
    tables = list(TABLES.items())
    return [
        Workload(
            name,
            Job(table, (arguments, "1"), by_the_clock=True),
            {
                label: Job(table, (arguments, workers), by_the_clock=True)
                for label, workers in (("--jobs 2", "2"), ("--dask", "dask"))
            },
        )
        for name, arguments in [tables[0], *tables]  # The first runs twice, to show how much such times vary.
    ]
