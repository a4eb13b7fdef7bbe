"""Plant each bug in a copy of the library, and see which of the three layers of checks catches it."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from provenplay.parallel import cpu_count
from tools import figures

from ._bugs import BUGS
from ._layers import LAYERS, OBJECTS
from ._report import Report

FINDING = """\
Of {bugs} planted bugs, {caught} were caught: {counts}.

{table}"""
ROOT = Path(__file__).parents[1]
LIBRARY = ROOT / "impl" / "provenplay"
THEORIES = list(dict.fromkeys(bug.theory for bug in BUGS))
CELLS = {OBJECTS: "caught", 0: "missed", None: "–"}


def planted(bug):
    """The text of the bug's file, with the bug in it."""
    text = (LIBRARY / bug.file).read_text(encoding="utf-8")
    if text.count(bug.right) != 1:
        raise ValueError(f"{bug.right!r} occurs {text.count(bug.right)} times in {bug.file}, and not once")
    return text.replace(bug.right, bug.wrong)


def statuses(theory, bug=None, layers=LAYERS):
    """How each layer ends on a copy of the library. Games without scores give CrossHair nothing to vary."""
    with TemporaryDirectory() as folder:
        copy = shutil.copytree(LIBRARY, Path(folder) / LIBRARY.name)
        if bug:
            (copy / bug.file).write_text(planted(bug), encoding="utf-8")
        return {
            layer: None
            if layer == "CrossHair" and theory in ("normal", "misere")
            else _status(layer, theory, folder)
            for layer in layers
        }


def _status(layer, theory, folder):
    environment = {**os.environ, "PYTHONPATH": folder, "PROVENPLAY_CONTRACTS": str(int(layer == "contracts"))}
    environment["PROVENPLAY_NO_NATIVE"] = "1"  # The bugs are in the Python engine.
    command = [sys.executable, "-m", "audit._layers", layer, theory]
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, check=False).returncode


def run(quick):
    """The quick slice runs only the contracts, on the last bug of each theory and on one sound copy."""
    bugs = list({bug.theory: bug for bug in BUGS}.values()) if quick else BUGS
    layers = ["contracts"] if quick else list(LAYERS)
    sound = THEORIES[-1:] if quick else THEORIES
    with ThreadPoolExecutor(cpu_count()) as pool:
        controls = pool.map(lambda theory: statuses(theory, None, layers), sound)
        rows = list(pool.map(lambda bug: statuses(bug.theory, bug, layers), bugs))
    failures = [
        f"{layer} does not pass {theory} play with no bug in it"
        for theory, row in zip(sound, controls, strict=True)
        for layer, status in row.items()
        if status
    ]
    missed = [bug for bug, row in zip(bugs, rows, strict=True) if OBJECTS not in row.values()]
    failures += [f"no layer caught: {bug.description}" for bug in missed]
    cells = [
        [bug.theory, bug.description, *(CELLS.get(status, "crashed") for status in row.values())]
        for bug, row in zip(bugs, rows, strict=True)
    ]
    summary = FINDING.format(
        bugs=len(bugs),
        caught=len(bugs) - len(missed),
        counts=", ".join(f"{sum(row[layer] == OBJECTS for row in rows)} by {layer}" for layer in layers),
        table=figures.table(["Theory", "Bug", *layers], cells, words=2 + len(layers)),
    )
    return Report(summary, failures)
