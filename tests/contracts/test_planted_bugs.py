"""Each planted bug still fits the library's source, and the manual lists it."""

from pathlib import Path

import pytest

from audit._bugs import BUGS
from audit.planted_bugs import planted

PAGE = Path(__file__).parents[2] / "docs" / "contracts.md"


@pytest.mark.parametrize("bug", BUGS, ids=lambda bug: bug.description)
def test_the_edit_applies(bug):
    compile(planted(bug), bug.file, "exec")
    assert f"| {bug.theory} | {bug.description} |" in PAGE.read_text(encoding="utf-8")
