"""Exporting, running and recording, as far as they can be tested without Lean."""

import json
import os
import re
import subprocess
import sys
import time
from graphlib import TopologicalSorter

import psutil
import pytest

from claims import write
from provenplay_proofs import catalogue
from provenplay_proofs._lean.printer.phrases import Unsupported
from provenplay_proofs._lean.project import gathering
from provenplay_proofs._lean.project.lake import Project
from provenplay_proofs._lean.project.pieces import Piece
from provenplay_proofs._lean.running import processes
from provenplay_proofs._results import lean as record
from provenplay_proofs._trusted.kernel.ledger import Ledger
from provenplay_proofs._trusted.reader.modules import Program
from provenplay_proofs.prover import LeanResult, accepted_by_lean
from tools import lean as full_run
from tools import results

pytestmark = pytest.mark.usefixtures("no_workers")

TRUE = "@theorem\ndef successor(n: int) -> bool:\n    return n < n + 1\n"
CITING = "@theorem\ndef later(n: int) -> bool:\n    if PROOF:\n        successor(n)\n    return n < n + 2\n"
FALSE = "@theorem\ndef positive(n: int) -> bool:\n    return 0 < n\n"


def listed(folder):
    return re.findall(r"#print axioms Provenplay\.(.*)", (folder / "Axioms.lean").read_text(encoding="utf-8"))


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    """`stand_in(code)` makes a `lean` that runs this Python. It gives the file in which each notes its id."""

    def stand_in(code, version="4.33.0"):
        (program := tmp_path / "lean").write_text(
            f"#!{sys.executable}\nimport os, sys, time\n"
            f"if '--short-version' in sys.argv:\n    print({version!r})\n    sys.exit()\n"
            f"with open({str(tmp_path / 'ids')!r}, 'a') as ids:\n    print(os.getpid(), file=ids)\n{code}\n"
        )
        program.chmod(0o755)
        monkeypatch.setenv("PATH", str(tmp_path))
        return tmp_path / "ids"

    return stand_in


def test_only_what_is_proved_is_exported_as_proved(run, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    result = run("export", "--lean", tmp_path / "out", write(tmp_path, TRUE + FALSE), "--json")
    assert [(each["status"], each["exported"]) for each in result.records] == [
        ("proved", True),
        ("refuted", False),
    ]
    assert (result.status, listed(tmp_path / "out")) == (1, ["Own.Claims.successor"])
    assert "lean" not in result.records[0] and b"positive" not in b"".join(
        contents(tmp_path / "out").values()
    )


@pytest.mark.parametrize(
    ("error", "reason"),
    [(Unsupported("a miracle"), "cannot write a miracle"), (KeyError("bug"), "KeyError: 'bug'")],
)
def test_a_step_that_fails_is_named_and_its_statement_stays(run, tmp_path, monkeypatch, error, reason):
    def step_of(claim, found, usual=gathering.step_of):
        if claim.name == "successor":
            raise error
        return usual(claim, found)

    monkeypatch.setattr(gathering, "step_of", step_of)
    other = TRUE.replace("successor", "other")
    result = run("export", "--lean", tmp_path / "out", write(tmp_path, TRUE + other))
    assert re.match(
        rf"proved +successor +\(left out\)\s+stopped at \S+successor.step: .*{reason}", result.out
    )
    assert (result.status, listed(tmp_path / "out")) == (1, ["Own.Claims.other"])
    assert b"successor" in (tmp_path / "out/Provenplay/Statements/Own/Claims.lean").read_bytes()


def test_a_second_export_replaces_the_first_and_nothing_else(run, tmp_path):
    folder = tmp_path / "out"
    run("export", "--lean", folder, write(tmp_path, TRUE))
    (mine := folder / "Provenplay/Mine.lean").write_text("-- Mine")
    assert run("export", "--lean", folder, write(tmp_path, TRUE, "other.py")).status == 0
    assert listed(folder) == ["Own.Other.successor"] and mine.read_text() == "-- Mine"
    assert [path for path in contents(folder) if "Claims" in str(path.relative_to(folder))] == []


@pytest.mark.parametrize("name", ["README.md", "lean-toolchain", "Provenplay/Statements/Own/Claims.lean"])
def test_an_edited_file_stops_the_export(run, tmp_path, name):
    folder, path = tmp_path / "out", write(tmp_path, TRUE)
    run("export", "--lean", folder, path)
    (folder / name).write_bytes(b"Mine\n" + (folder / name).read_bytes())
    before, result = contents(folder), run("export", "--lean", folder, path)
    assert (result.status, contents(folder)) == (2, before)
    assert f"{name} was not written by `provenplay export`" in result.err


def test_one_name_never_stands_for_two_claims(run, tmp_path):
    for name, text in {"a": TRUE, "b": TRUE.replace("+ 1", "+ 2")}.items():
        (tmp_path / name).mkdir()
        write(tmp_path / name, text)
    first, second = run(
        "export", "--lean", tmp_path / "out", tmp_path / "a", tmp_path / "b", "--json"
    ).records
    assert (first["exported"], second["exported"]) == (True, False)
    assert "rename one of the files" in second["lean_failures"][0]["reason"]


def test_a_module_is_split_where_a_definition_needs_one_of_its_theorems(tmp_path):
    module, piece, project = Program(write(tmp_path, TRUE)).main(), None, Project()
    for number, kind in enumerate(["definition", "statement", "theorem"] * 2):
        piece = Piece(kind, f"piece{number}", f"-- {number}", (piece,) if piece else (), module)
    project.add([piece])
    imports = {
        name.removesuffix(".lean").replace("/", "."): re.findall("^import (.*)", text, re.MULTILINE)
        for name, text in project.files().items()
        if "Own" in name
    }
    assert list(TopologicalSorter(imports).static_order()) == [
        f"Provenplay.{folder}.Own.Claims{level}"
        for level in ("", "_2")
        for folder in ("Definitions", "Statements", "Theorems")
    ]


def test_a_step_is_written_once(run, tmp_path, monkeypatch):
    written, usual = [], gathering.step_of
    monkeypatch.setattr(
        gathering, "step_of", lambda claim, found: written.append(claim.name) or usual(claim, found)
    )
    monkeypatch.delenv("PROVENPLAY_NO_CACHE")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    for text, *flags in [[TRUE], [TRUE + CITING], [TRUE, "--no-cache"]]:
        assert run("export", "--lean", tmp_path / "out", write(tmp_path, text), *flags).status == 0
    assert written == ["successor", "later", "successor"]


@pytest.mark.parametrize(("version", "problem"), [(None, "not installed"), ("4.1.0", "is version 4.1.0")])
def test_without_our_lean_it_says_how_to_install_it(run, stand_in, version, problem):
    program = stand_in("", version).with_name("lean")
    if not version:
        program.unlink()
    result = run("prove", "--lean", "conway")
    assert (result.status, result.out) == (2, "")
    assert problem in result.err and "conda-forge lean4=4.33.0" in result.err


@pytest.mark.parametrize("flag", ["--list", "--contracts", "--write", "--bounded=2,2"])
def test_flags_that_do_not_go_with_lean(run, flag):
    result = run("prove", "--lean", "conway", flag)
    assert result.status == 2 and "--lean cannot be used with" in result.err


@pytest.mark.parametrize(
    ("code", "limit", "reason"),
    [
        ("while True: pass", "SECONDS", "reached the limit"),
        ("time.sleep(600)", "MEMORY", "ran out of memory"),
        ("sys.exit('broken')", None, "ended with status 1: broken"),
        ("pass", None, "ended with status 0"),
        ("open(sys.argv[-2], 'w')", None, "did not list its axioms"),
    ],
)
def test_a_lean_that_gives_no_answer_accepts_nothing(
    run, tmp_path, stand_in, monkeypatch, code, limit, reason
):
    stand_in(code)
    if limit:
        monkeypatch.setattr(processes, limit, 0)
    result = run("prove", "--lean", "--json", "--junit", tmp_path / "report.xml", write(tmp_path, TRUE))
    [found] = result.records
    assert (result.status, found["status"], found["lean"]) == (1, "proved", False)
    assert reason in found["lean_failures"][0]["reason"]
    assert 'failure message="proved, but not accepted by Lean"' in (tmp_path / "report.xml").read_text()


def test_a_time_limit_ends_lean_too(run, tmp_path, stand_in):
    ids = stand_in("time.sleep(600)")
    ids.touch()
    assert run("prove", "--lean", "--timeout", "1", write(tmp_path, TRUE)).status == 3
    assert not any(psutil.pid_exists(int(each)) for each in ids.read_text().split())


@pytest.mark.parametrize("signal", [2, 9] if sys.platform == "linux" else [2])
def test_no_lean_outlives_the_command(tmp_path, stand_in, signal):
    ids = stand_in("time.sleep(600)")
    command = [
        sys.executable,
        "-m",
        "provenplay_cli",
        "prove",
        "--lean",
        "--jobs",
        "0",
        write(tmp_path, TRUE),
    ]
    with subprocess.Popen(command, env=os.environ | {"TMPDIR": str(tmp_path)}) as ours:
        while not (ids.exists() and ids.read_text().endswith("\n")):
            assert ours.poll() is None
            time.sleep(0.05)
        child = psutil.Process(int(ids.read_text().split()[0]))
        ours.send_signal(signal)
    for _ in range(600):
        try:
            if child.status() == psutil.STATUS_ZOMBIE:
                return
        except psutil.NoSuchProcess:
            return
        time.sleep(0.1)
    child.kill()
    pytest.fail("it is still running")


def test_the_digest_follows_statements_definitions_and_hints_but_not_comments(tmp_path):
    def digest(text):
        return record.content_digest([Program(write(tmp_path, text)).main().names["later"]], Ledger())

    text = "def one() -> int:\n    return 1\n" + TRUE.replace("+ 1", "+ one()") + CITING
    edits = [("return 1", "return 2"), ("n + 2", "n + 3"), ("  successor(n)", "  successor(n + 1)")]
    assert digest(text) == digest(f"# A comment.\n{text}{FALSE}")
    assert len({digest(text), *(digest(text.replace(*edit)) for edit in edits)}) == 4


def test_a_mark_comes_from_the_record_and_only_while_its_digest_fits(run, tmp_path, monkeypatch):
    monkeypatch.setattr(record, "RECORD", tmp_path / "lean.json")
    record.RECORD.write_text(json.dumps({"johnson-3.5": "rejected since"}))
    entries, program = catalogue.select("conway"), Program()
    module = program.load("provenplay_proofs.theorems.normal.order")
    digest = record.content_digest([module.names["matched_options_are_equivalent"]], Ledger())
    for name, is_accepted in {"conway-2.7": True, "conway-2.8": True, "johnson-3.5": False}.items():
        full_run.save(LeanResult(id=name, status="proved", lean=is_accepted, digest=digest))
    assert list(record.recorded()) == ["conway-2.7", "conway-2.8"]
    assert accepted_by_lean(entries) == {"conway-2.8"}

    page = results.results_page(entries, {entry.id: {"status": "proved"} for entry in entries})
    assert [line.split("`")[1] for line in page if line.endswith("| accepted |")] == ["conway-2.8"]
    run("blueprint", tmp_path / "site", "conway")
    marked = [
        each.stem for each in tmp_path.glob("site/results/*") if b"Lean has accepted" in each.read_bytes()
    ]
    assert marked == ["conway-2.8"]


def test_a_file_that_is_refused_leaves_the_earlier_export(run, tmp_path):
    path, axioms = (
        write(tmp_path, "@theorem\ndef same(n: int) -> bool:\n    return n == n\n"),
        tmp_path / "out/Axioms.lean",
    )
    assert run("export", "--lean", axioms.parent, path).status == 0
    before = axioms.read_bytes()
    result = run("export", "--lean", axioms.parent, write(tmp_path, "def broken(:\n"))
    assert (result.status, axioms.read_bytes()) == (2, before) and "lake build" not in result.out
