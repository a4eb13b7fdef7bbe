"""Hand out the exercises, and mark a student's copy of each."""

import ast
import json
import os
import re
import signal
import subprocess
import sys
from codecs import BOM_UTF8
from collections.abc import Iterator, Sequence
from contextlib import chdir
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, NamedTuple

from provenplay import InputError, check_time, time_left
from provenplay_proofs.prover import Settings, mark_questions

from ..files import write_file
from ..mark_reports import Row, row_of
from ..proof_reports import details
from .running import MARKERS, verdict

HANDOUTS = Path(__file__).with_name("handouts")
SECONDS = 60
"""The CPU time that a student's own code may take. Code that only waits is given five times as long."""
_GUARD = "import os, signal; os.read(0, 1); os.killpg(0, signal.SIGKILL)"
"""Ends the student's processes when its input closes, which happens even if we are killed."""
_WORKED_EXAMPLES = {"squares_are_not_negative", "midpoint_passes_its_tests", "up_is_the_least_positive_game"}
"""These theorems pass as they are handed out."""
_LAST_OF_PART_ONE = 12
PART_TWO = "PART_TWO.md"


class Mark(NamedTuple):
    state: Literal["passed", "failed", "to do", "missing"]
    remarks: tuple[str, ...] = ()
    rows: tuple[Row, ...] = ()
    """A mark for each of its theorems."""


def exercises() -> list[str]:
    return sorted(path.stem for path in HANDOUTS.glob("*.py.txt"))


def handout(name: str) -> Path:
    return HANDOUTS / f"{name}.txt"


def holds_exercises(folder: Path) -> bool:
    return any(os.path.isfile(folder / name) for name in exercises())


def lacks_part_two(folder: Path) -> bool:
    """It was handed out when the course had only its first part."""
    later = [PART_TWO, *filter(is_in_part_two, exercises())]
    return holds_exercises(folder) and not any(os.path.lexists(folder / name) for name in later)


def exercises_of(folder: Path) -> list[str]:
    """Those that this folder was given."""
    is_short = lacks_part_two(folder)
    return [name for name in exercises() if not (is_short and is_in_part_two(name))]


def is_in_part_two(name: str) -> bool:
    return int(name.partition("_")[0]) > _LAST_OF_PART_ONE


def hand_out(folder: Path, update: bool = False) -> Iterator[str]:
    """Write each file that is not there, and yield its name. Only `update` adds a part to a folder."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is not a folder")
    folder.mkdir(parents=True, exist_ok=True)
    # The pages come first, so that a folder which is left half written does not seem to lack a part.
    is_whole = update or not lacks_part_two(folder)
    sources = ["README.md", PART_TWO] if is_whole else ["README.md"]
    sources += [handout(name).name for name in (exercises() if is_whole else exercises_of(folder))]
    for source in sources:
        path = folder / source.removesuffix(".txt")
        if not os.path.lexists(path):
            # Half a file would pass for the student's work, and never be restored.
            write_file(path, (HANDOUTS / source).read_text(encoding="utf-8"))
            yield path.name


def mark_exercise(path: Path, settings: Settings) -> Mark:
    if not os.path.isfile(path):
        return Mark("missing", rows=_all_rows(path.name, "missing"))
    try:
        answer = path.read_bytes()
    except OSError as error:
        fault = f"{path} cannot be read: {error.strerror}"
        return Mark("failed", (fault,), _all_rows(path.name, "unreadable", fault))
    if _without_lesson(answer) == _without_lesson(handout(path.name).read_bytes()):
        return Mark("to do", rows=_all_rows(path.name, "to do"))
    if path.name in MARKERS:
        mark, *faults = _run(path)
        return Mark("failed" if faults else "passed", tuple(faults), _all_rows(path.name, mark, *faults))
    result, questions = mark_questions(str(handout(path.name)), str(path), settings, closed_book=True)
    rows = tuple(_weighed(row_of(question)) for question in questions)
    return Mark("passed", rows=rows) if result.passed else Mark("failed", tuple(details(result)), rows)


def _without_lesson(file: bytes) -> list[bytes]:
    """An untouched file is still untouched when a later release has reworded its lesson."""
    code = re.sub(rb'(?s)\A""".*?"""', b"", file.removeprefix(BOM_UTF8))
    return [line.rstrip() for line in code.strip().splitlines()]


def _all_rows(name: str, mark: str, *remarks: str) -> tuple[Row, ...]:
    return tuple(_weighed(Row(question, mark, remarks)) for question in _questions(name))


def _weighed(row: Row) -> Row:
    return row._replace(out_of=0) if row.name in _WORKED_EXAMPLES else row


@cache
def _questions(name: str) -> list[str]:
    """Our own handouts spell their decorators plainly, and the prover's reader would take seconds for all."""
    if name in MARKERS:
        return [MARKERS[name].names[-1]]
    return [
        node.name
        for node in ast.parse(handout(name).read_bytes()).body
        if isinstance(node, ast.FunctionDef)
        for marks in ["@".join(map(ast.unparse, node.decorator_list))]
        if "ensures(" in marks or (marks.startswith("theorem") and not node.name.startswith("your_"))
    ]


def _run(path: Path) -> Sequence[str]:
    """The mark of an answer that has to be run, and then its fault, if any. It gets a process of its own."""
    if sys.platform == "emscripten":  # There are no processes: the playground gives each answer a new worker.
        with chdir(path.parent):
            return verdict(path.name)
    if not hasattr(signal, "SIGPROF"):
        return "unreadable", "this answer has to be run under limits that Windows lacks: mark it under WSL"
    if not find_spec(MARKERS[path.name].needs):
        raise InputError(f"{path.name} needs: pip install 'provenplay[learn]'")
    command = [sys.executable, "-P", "-m", f"{__package__}.running", path.name, str(SECONDS)]
    endless = "unfinished", f"it was stopped after {SECONDS} seconds; look for a loop that does not end"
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
        return list(map(str, json.loads(done.stdout)["verdict"]))
    except (ValueError, LookupError, TypeError):
        last_words = done.stderr.decode(errors="replace").splitlines()[-1:]
        return "unreadable", ": ".join(["Python ended before the file could be marked", *last_words])
