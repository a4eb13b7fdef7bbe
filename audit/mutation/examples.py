"""Run the papers' worked examples against a mutated copy of the spec."""

import multiprocessing
import os
import resource
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import is_hypothesis_test

import provenplay_spec
from provenplay import scoring

from .mutants import SPEC, TRUSTED

EXAMPLES = Path(__file__).parents[2] / "tests" / "spec"
SECONDS = 60
_FAILED = 100  # Not pytest's 1, which is also the status of a crash.
_OPTIONS = "-x --noconftest --assert=plain --disable-plugin-autoload -p no:cacheprovider --tb=no"


def examples_pass(mutant=None):
    """Whether they pass, with the true spec if no mutant is given. None if they did not run to a verdict."""
    scoring.parse("0")  # The examples use the notation, and its parser is slow to build.
    with TemporaryDirectory() as folder:
        [original] = provenplay_spec.__path__
        copy = shutil.copytree(original, Path(folder, SPEC), ignore=shutil.ignore_patterns("__pycache__"))
        if mutant:
            path = copy / Path(mutant.definition.module.path).relative_to(original)
            path.write_text(mutant.module_text, encoding="utf-8")
        process = multiprocessing.get_context("fork").Process(
            target=_run, args=[folder, mutant.definition.name if mutant else ""]
        )
        process.start()
        process.join()
    return {0: True, _FAILED: False}.get(process.exitcode)


class _OnlyExamples:
    """A pytest plugin. A property test is no worked example."""

    def pytest_collection_modifyitems(self, items):
        items[:] = [item for item in items if not is_hypothesis_test(getattr(item, "obj", None))]


def _run(folder, word):
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    sys.path.insert(0, folder)
    for name in [
        name for name in sys.modules if name.startswith((SPEC, "tests.spec")) and name not in TRUSTED
    ]:
        del sys.modules[name]
    files = sorted(
        EXAMPLES.glob("test_*.py"), key=lambda path: (-path.read_bytes().count(word.encode()), path)
    )
    for some in (files[:1], files[1:]):  # The file that names the definition most often is likeliest to fail.
        if status := pytest.main([*_OPTIONS.split(), *map(str, some)], [_OnlyExamples()]):
            sys.exit(_FAILED if status == pytest.ExitCode.TESTS_FAILED else status)
