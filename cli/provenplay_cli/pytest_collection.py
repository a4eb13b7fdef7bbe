"""The pytest plugin, once it is on: a file of theorems is read by the prover, and never imported."""

import re
import warnings
from collections.abc import Generator, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest

from provenplay_proofs import Result, check
from provenplay_proofs._checking import defined_in, read_file
from provenplay_proofs._trusted.language import Refused

from . import proof_reports

_THEOREM = re.compile(rb"^@theorem\b", re.MULTILINE)
_IMPORT = re.compile(rb"^\W*from provenplay_(proofs|spec)\b", re.MULTILINE)


@pytest.hookimpl(wrapper=True)
def pytest_collect_file(
    file_path: Path, parent: pytest.Collector
) -> Generator[None, list[pytest.Collector], list[pytest.Collector]]:
    others = yield
    text = file_path.read_bytes() if file_path.suffix == ".py" else b""
    if _THEOREM.search(text) and _IMPORT.search(text):
        return [TheoremFile.from_parent(parent, path=file_path)]
    return others


class TheoremFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        lines = {}
        with suppress(Refused):  # The file's one test then fails with the refusal.
            lines = {
                each.name: each.source.lineno
                for each in defined_in(read_file(str(self.path)))
                if each.kind == "theorem"
            }
        for name, line in (lines or {"file": 1}).items():
            yield TheoremItem.from_parent(self, name=name, line=line)

    @cached_property
    def results(self) -> list[Result]:
        return check(self.path)


class TheoremItem(pytest.Item):
    def __init__(self, *, line: int, **options: Any) -> None:
        super().__init__(**options)
        self.line = line

    def runtest(self) -> None:
        file = self.getparent(TheoremFile)
        results = file.results if file else []
        tests = {item.name for item in self.session.items if item.parent is file}
        mine = [
            each
            for each in results
            if each.id == self.name or (each.status == "refused" and each.id not in tests)
        ]
        if not mine or not all(each.passed for each in mine):
            pytest.fail(
                "\n".join(map(proof_reports.text, mine)) or "the theorem was not checked", pytrace=False
            )
        for result in mine:
            if result.warning:
                warnings.warn(f"{result.id}: {result.warning}", stacklevel=1)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.line - 1, f"theorem {self.name}"
