"""What the cache of proofs saves. The proofs run in the job's own process, so that their time is counted."""

import atexit
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from io import StringIO
from tempfile import mkdtemp

from . import _tables
from ._harness import Job, Workload

COLUMNS = _tables.against("the first run")


def prove(warm: bool, target: str) -> Callable[[], object]:
    from provenplay_cli.main import main

    os.environ.pop("PROVENPLAY_NO_CACHE", None)
    os.environ["XDG_CACHE_HOME"] = mkdtemp()
    atexit.register(shutil.rmtree, os.environ["XDG_CACHE_HOME"])
    if warm:
        subprocess.run(
            [sys.executable, "-m", "provenplay_cli", "prove", target], capture_output=True, check=True
        )

    def work() -> str:
        with redirect_stdout(StringIO()) as printed:
            main(["prove", target, "--jobs", "0"])
        return printed.getvalue()

    return work


def workloads() -> list[Workload]:
    return [
        Workload(
            f"`prove {target}` again",
            Job(prove, (True, target)),
            {"the first run": Job(prove, (False, target))},
        )
        for target in ("renault", "johnson-3")
    ]
