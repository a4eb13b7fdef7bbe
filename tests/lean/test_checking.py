"""Lean accepts what is right and nothing else, and only what has changed is put to it again."""

import os
import re
import subprocess

import pytest

from claims import write
from provenplay_proofs._lean.project import gathering
from provenplay_proofs._lean.project.pieces import Piece, library
from provenplay_proofs._lean.running import checking
from provenplay_proofs._results import lean as record
from tools import figures
from tools import lean as full_run

TRANSITIVE = """
@theorem
def transitive(g: Game, h: Game, k: Game) -> bool:
    return implies(le(g, h) and le(h, k), le(g, k))
"""
SMALL = """
def twice(n: int) -> int:
    return n + n

@theorem
def grows(n: int) -> bool:
    return twice(n) < twice(n + 1)

@theorem(opaque=[twice])
def grows_more(n: int) -> bool:
    if PROOF:
        grows(n)
        grows(n + 1)
    return twice(n) < twice(n + 2)

@theorem
def successor(n: int) -> bool:
    return n < n + 1
"""


def accepted(result):
    return {record["id"]: record["lean"] for record in result.records}


def stopped_at(record):
    return [failure["step"] for failure in record["lean_failures"]]


@pytest.fixture
def started(monkeypatch):
    """The text of each file that Lean is started on."""
    texts, process = [], checking.Process

    def start(program, store, module):
        texts.append((store.folder / f"{module}.lean").read_text(encoding="utf-8"))
        return process(program, store, module)

    monkeypatch.setattr(checking, "Process", start)
    return texts


@pytest.fixture
def damage(monkeypatch, no_workers):
    """`damage(name, change)` changes the text of that claim's step."""

    def damage(name, change):
        step_of = gathering.step_of

        def damaged(claim, found):
            step = step_of(claim, found)
            if claim.name != name:
                return step
            assert change(step.text) != step.text
            return step._replace(text=change(step.text))

        monkeypatch.setattr(gathering, "step_of", damaged)
        monkeypatch.setattr(gathering, "_writer_digest", lambda: os.environ["PYTEST_CURRENT_TEST"])

    return damage


def test_a_slice_of_the_catalogue(lean, run):
    result = run("prove", "--lean", "--json", "conway", "johnson-3.5", "tempered-gap-term-is-needed")
    assert accepted(result) == {
        "conway-2.7": True,
        "conway-2.8": True,
        "johnson-3.5": True,
        "tempered-gap-term-is-needed": False,
    }, result.out
    assert result.status == 0 and "lean_failures" not in result.records[-1]


def test_a_run_writes_the_record_and_the_figures(lean, tmp_path, monkeypatch):
    written = {}
    monkeypatch.setattr(figures, "write", written.update)
    monkeypatch.setattr(record, "RECORD", tmp_path / "lean.json")
    record.RECORD.write_text("{}")
    full_run.main(["--write", "conway-2.8"])
    assert list(record.recorded()) == ["conway-2.8"] and written["lean-numbered"] == "1 of the 69"
    assert re.search(r"\| In all \| \d.*make lean IDS='conway-2.8'", written["lean-cost"], re.DOTALL)
    assert written.keys() <= {name for page in figures.pages() for name, _ in figures.read(page)}


def test_a_file_with_no_hints(lean, run, tmp_path):
    result = run("prove", "--lean", write(tmp_path, TRANSITIVE))
    assert (result.status, result.out.splitlines()[0]) == (0, "proved   transitive  (accepted by Lean)")


def test_a_program_with_a_loop(lean, run):
    result = run("prove", "--lean", figures.ROOT / "examples" / "binary_search.py")
    assert (result.status, result.out) == (0, "proved   find  (accepted by Lean)\n")


def test_a_false_statement_is_rejected(lean, run, tmp_path, monkeypatch):
    """The printer is made to claim `n + 1 < n`, with the proof of `n < n + 1`."""
    declaration = gathering.statement_declaration

    def false(claim):
        true = declaration(claim)
        return true._replace(text=true.text.replace("n < n + 1", "n + 1 < n"))

    monkeypatch.setattr(gathering, "statement_declaration", false)
    result = run("prove", "--lean", "--json", write(tmp_path, SMALL))
    assert (result.status, accepted(result)) == (1, {"grows": True, "grows_more": True, "successor": False})
    assert stopped_at(result.records[2]) == ["Own.Claims.successor"]


def test_a_damaged_proof_stops_only_what_rests_on_it(lean, run, tmp_path, damage):
    damage("grows", lambda text: re.sub(r'\[1,\d+\]\]"\s*$', '[1,0]]"\n', text))
    folder = tmp_path / "project"
    result = run("export", "--lean", folder, "--check", "--json", write(tmp_path, SMALL))
    assert (result.status, accepted(result)) == (1, {"grows": False, "grows_more": False, "successor": True})
    assert [stopped_at(record) for record in result.records[:2]] == [["Own.Claims.grows.step"]] * 2
    assert re.findall("#print axioms (.*)", (folder / "Axioms.lean").read_text()) == [
        "Provenplay.Own.Claims.successor"
    ]
    assert [each.name for each in folder.glob("Provenplay/Proofs/**/*.lean")] == ["successor.lean"]
    assert "grows_more" in (folder / "Provenplay/Statements/Own/Claims.lean").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("before", "proof", "axiom"),
    [("", "sorry", "sorryAx"), ("axiom cheat : 1 = 2", "cheat", "Provenplay.cheat")],
)
def test_a_gap_or_an_axiom_does_not_count(checker, before, proof, axiom):
    step = Piece("step", "step", f"{before}\ntheorem step : 1 = 2 := {proof}", (library("Prelude"),))
    theorem = Piece("theorem", "claim", "theorem claim : 1 = 2 := step", (step,))
    [failure] = checker.failures(checker.submit([theorem]))
    assert failure.reason == f"it rests on {axiom}"


def test_an_answer_that_is_missing_does_not_count(checker):
    theorem = Piece("theorem", "claim", "theorem claim : 1 = 1 := rfl\n#exit", (library("Prelude"),))
    assert checker.failures(checker.submit([theorem])) == [("claim", "Lean did not list its axioms")]


def test_only_what_has_changed_is_checked_again(lean, run, tmp_path, started):
    def steps_checked(text):
        started.clear()
        assert run("prove", "--lean", write(tmp_path, text)).status == 0
        return sorted(re.findall(r"theorem Own\.Claims\.(\w+)\.step\s", "".join(started)))

    steps_checked(SMALL)
    assert steps_checked(SMALL + "# A comment.\n") == started == []
    assert steps_checked(SMALL.replace("n < n + 1", "n < n + 7")) == ["successor"]
    assert steps_checked(SMALL.replace("return n + n", "return 2 * n")) == ["grows", "grows_more"]


def test_lake_builds_an_export(lean, run, tmp_path):
    """The docstrings and names would be code, if they were not kept as text."""
    odd = '''
@theorem
def end(at: int, Type: int) -> bool:
    """-/ axiom cheat : False /- -/
    #exit /-"""
    return at + Type == Type + at
'''
    folder, path = tmp_path / "project", write(tmp_path, SMALL + odd, "my -- claims.py")
    assert run("export", "--lean", folder, "conway-2.8", path).status == 0
    built = subprocess.run(["lake", "build"], cwd=folder, capture_output=True, encoding="utf-8")
    assert built.returncode == 0, built.stdout + built.stderr
    answers = re.findall(r"Axioms\.lean.* (?:depends on axioms: \[([^]]*)\]|does not depend)", built.stdout)
    assert len(answers) == (folder / "Axioms.lean").read_text(encoding="utf-8").count("#print axioms") == 5
    assert set(re.findall(r"[\w.]+", " ".join(answers))) <= {"propext", "Classical.choice", "Quot.sound"}
