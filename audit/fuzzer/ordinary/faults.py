"""Plant each fault of `faults.toml` in a copy of the prover, and look for a program that notices it."""

import ast
import os
import re
import shutil
import subprocess
import sys
import tomllib
from functools import cache
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import provenplay_proofs

from ..trials import trial
from .sketches import Sketch

_SEEDS, _PROGRAMS = 100_000, 1_000
_PACKAGE = Path(provenplay_proofs.__file__).parent


@cache
def _unparsed(file):
    """Its text without layout or comments, so that a change in those moves no fault."""
    return ast.unparse(ast.parse((_PACKAGE / "_trusted" / file).read_text("utf-8")))


class Fault(NamedTuple):
    file: str
    text: str
    replacement: str
    focus: str

    def planted(self):
        """The file's text, with the fault in it."""
        source = _unparsed(self.file)
        if (found := source.count(self.text)) != 1:
            raise LookupError(f"{self.text!r} occurs {found} times in {self.file}, so update faults.toml")
        return source.replace(self.text, self.replacement)


FAULTS = {
    name: Fault(file, *parts)
    for file, faults in tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8")).items()
    for name, parts in faults.items()
}


def first_to_notice(name):
    """The first seed that disagrees with CPython under the fault, and only under it, or None."""
    fault = FAULTS[name]
    with TemporaryDirectory() as folder:
        copy = shutil.copytree(_PACKAGE, Path(folder, _PACKAGE.name))
        (copy / "_trusted" / fault.file).write_text(fault.planted(), "utf-8")
        environment = os.environ | {"PYTHONPATH": os.pathsep.join([folder, *sys.path])}
        script = f"from {__name__} import search; search({fault.focus!r})"
        found = subprocess.check_output([sys.executable, "-c", script], env=environment)
    return int(found) if found and not trial("ordinary", int(found)).failure else None


def search(focus):
    """Print the first seed that disagrees. The fuzzer's own seeds are tried, but only those that may."""

    def is_in_focus(seed):
        sketch = Sketch(seed)
        return re.search(focus, "\n".join([*sketch.bodies.values(), " ".join(sketch.parameters.values())]))

    for seed in islice(filter(is_in_focus, range(_SEEDS)), _PROGRAMS):
        if "disagreement" in trial("ordinary", seed).events:
            print(seed)
            return
