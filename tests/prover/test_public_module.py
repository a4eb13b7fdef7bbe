"""What `provenplay_proofs.prover` gives to tools, and what it keeps to itself."""

import subprocess
import sys
from pathlib import Path

import pytest

from claims import write
from provenplay_proofs import Result, catalogue, prover
from provenplay_proofs._results.index import statement_text
from provenplay_proofs._trusted.reader.modules import Program

SETTINGS = prover.Settings(jobs=0, hint_search=False)
SOURCE = '''\
from provenplay_proofs import PROOF, theorem

LIMIT = 3


def double(n: int) -> int:
    return 2 * n


def beyond(n: int) -> int:
    return double(n) + LIMIT


@theorem
def doubles(größe: int) -> bool:
    return größe + größe == double(größe)


@theorem
def grows(n: int) -> bool:
    """It grows."""
    if PROOF:
        doubles(n)
    return beyond(n) > n + n


def refused(n: int) -> int:
    return double(n) / 2
'''


@pytest.fixture
def path(tmp_path):
    (tmp_path / "claims.py").write_text(SOURCE, encoding="utf-8")
    return str(tmp_path / "claims.py")


def names(declarations):
    return [each.name for each in declarations]


def test_importing_it_loads_no_solver_and_not_the_library():
    code = "import sys, provenplay_proofs.prover; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"z3", "crosshair", "provenplay"}.intersection(loaded.split())


def test_a_declaration_says_where_it_is_and_what_it_names(path):
    doubles, grows = prover.theorems_in(path)
    assert (grows.kind, grows.docstring, grows.file.name) == ("theorem", "It grows.", "claims.py")
    assert (grows.line, grows.lines, grows.hint_blocks) == (20, range(19, 25), (range(22, 24),))
    assert (names(grows.states), grows.cites) == (["beyond"], (doubles,))
    assert names(grows.reaches) == ["beyond", "double", "LIMIT"]
    with pytest.raises(AttributeError):
        grows.name = "shrinks"


def test_a_refused_body_names_nothing(path):
    refused = prover.theorems_in(path)[0].file.declarations[-1]
    assert (refused.name, refused.states, refused.reaches, refused.cites) == ("refused", (), (), ())


def test_a_link_counts_characters_and_skips_local_names(path):
    links = prover.theorems_in(path)[0].file.links
    found = {column: target.name for (line, column), target in links.items() if line == 16}
    assert found == {SOURCE.split("\n")[15].index("double"): "double"}


def test_an_outline_comes_from_the_one_reading_that_was_checked(path, monkeypatch):
    readings, read = [], Path.read_bytes
    monkeypatch.setattr(Path, "read_bytes", lambda file: readings.append(str(file)) or read(file))
    doubles, grows, refused = prover.outline_file(path, SETTINGS)
    assert readings.count(path) == 1
    assert [each.result.status for each in (doubles, grows, refused)] == ["proved", "proved", "refused"]
    assert (names(grows.parts[""]), refused.parts, refused.theorems) == (["grows"], {}, {})
    assert [*doubles.theorems, *grows.theorems] == list(prover.theorems_in(path))


def test_an_outline_holds_plain_results():
    [entry] = catalogue.select("conway-2.7")
    [outline] = prover.outline_entries([entry], SETTINGS)
    assert {type(each) for each in (outline.result, *outline.theorems.values())} == {Result}
    assert prover.theorems_of([entry.id, "no-such-id"]) == {entry.id: tuple(outline.theorems)}
    assert (list(outline.parts), entry.chapter) == (list(entry.parts), "Normal play")


def test_a_users_theorem_is_never_run_to_show_its_games(tmp_path):
    path = tmp_path / "endless.py"
    path.write_text(
        "from provenplay_proofs import theorem\n"
        "def endless(n: int) -> int:\n    return endless(n + 1)\n"
        "@theorem\ndef claim() -> bool:\n    n = endless(0)\n    return n > 0\n"
    )
    [claim] = prover.theorems_in(str(path))
    assert claim.games({}) == {}


def test_a_statement_is_shown_with_its_preconditions(tmp_path):
    shown = "@requires(lambda xs: len(xs) > 0)\ndef claim(xs: list[int]) -> bool:\n    return xs[0] in xs"
    text = "@theorem\n@decreases(lambda xs: 0)\n" + shown.replace(
        ":\n ", ":\n    if PROOF:\n        len(xs)\n "
    )
    assert statement_text(Program(write(tmp_path, text)).main().names["claim"]) == shown
