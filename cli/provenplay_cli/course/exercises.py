"""Hand out the exercises, and mark a student's copy of each."""

import json
import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import chdir
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, NamedTuple

from provenplay import InputError, check_time, time_left
from provenplay_proofs.prover import Settings, mark

from ..files import write_file
from ..proof_reports import details
from .running import MARKERS, fault_of

HANDOUTS = Path(__file__).with_name("handouts")
SECONDS = 60
"""The CPU time that a student's own code may take. Code that only waits is given five times as long."""
_GUARD = "import os, signal; os.read(0, 1); os.killpg(0, signal.SIGKILL)"
"""Ends the student's processes when its input closes, which happens even if we are killed."""


class Mark(NamedTuple):
    state: Literal["passed", "failed", "to do", "missing"]
    remarks: tuple[str, ...] = ()


def exercises() -> list[str]:
    return sorted(path.stem for path in HANDOUTS.glob("*.py.txt"))


def handout(name: str) -> Path:
    return HANDOUTS / f"{name}.txt"


def hand_out(folder: Path) -> Iterator[str]:
    """Write each file that is not there, and yield its name."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is not a folder")
    folder.mkdir(parents=True, exist_ok=True)
    for source in sorted(HANDOUTS.iterdir()):
        path = folder / source.name.removesuffix(".txt")
        if not os.path.lexists(path):
            # Half a file would pass for the student's work, and never be restored.
            write_file(path, source.read_text(encoding="utf-8"))
            yield path.name


def mark_exercise(path: Path, settings: Settings) -> Mark:
    if not path.is_file():
        return Mark("missing")
    if path.read_bytes().splitlines() == handout(path.name).read_bytes().splitlines():
        return Mark("to do")
    if path.name in MARKERS:
        fault = _run(path)
        return Mark("failed", (fault,)) if fault else Mark("passed")
    result = mark(str(handout(path.name)), str(path), settings, closed_book=True)
    return Mark("passed") if result.passed else Mark("failed", tuple(details(result)))


def _run(path: Path) -> str | None:
    """What is wrong with an answer that has to be run, which happens in a process of its own."""
    if sys.platform == "emscripten":  # There are no processes: the playground gives each answer a new worker.
        with chdir(path.parent):
            return fault_of(path.name)
    if not hasattr(signal, "SIGPROF"):
        return "this answer has to be run under limits that Windows lacks: mark it under WSL"
    if not find_spec(MARKERS[path.name].needs):
        raise InputError(f"{path.name} needs: pip install 'provenplay[learn]'")
    command = [sys.executable, "-P", "-m", f"{__package__}.running", path.name, str(SECONDS)]
    endless = f"it was stopped after {SECONDS} seconds; look for a loop that does not end"
    try:
        with subprocess.Popen(
            [sys.executable, "-ISc", _GUARD], stdin=subprocess.PIPE, process_group=0
        ) as guard:
            done = subprocess.run(
                command,
                cwd=path.parent,
                env={**os.environ, "PYTHONHASHSEED": "0", "CROSSHAIR_SMT_BACKEND": "z3"},
                input=b"",
                capture_output=True,
                timeout=min(5 * SECONDS, time_left() or 5 * SECONDS),
                process_group=guard.pid,
            )
    except subprocess.TimeoutExpired:
        check_time()
        return endless
    if done.returncode == -signal.SIGPROF:
        return endless
    try:
        fault: str | None = json.loads(done.stdout)["fault"]
    except (ValueError, LookupError, TypeError):
        last_words = done.stderr.decode(errors="replace").splitlines()[-1:]
        return ": ".join(["Python ended before the file could be marked", *last_words])
    return fault
