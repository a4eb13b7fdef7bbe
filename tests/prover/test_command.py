"""`provenplay prove`, as a CI job uses it."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import provenplay_spec
from claims import write
from provenplay_proofs import check
from provenplay_proofs._running.session import Session
from provenplay_proofs._running.settings import Settings
from provenplay_proofs._trusted.reader.modules import Program

HEADLINES = ["conway", "johnson-3.1", "johnson-3.5", "johnson-3.6", "johnson-3.7", "lns-4"]
TRUE = "@theorem\ndef successor(n: int) -> bool:\n    return n < n + 1\n"
FALSE = "@theorem\ndef total(g: Game, h: Game) -> bool:\n    return le(g, h) or le(h, g)\n"
VACUOUS = "@theorem\ndef empty(p: bool) -> bool:\n    return implies(p and not p, False)\n"
REFUSED = "@theorem\ndef halves(n: int) -> bool:\n    return n / 2 < n  # <&\x1b[31m\n"
SLOW = """
@theorem(effort=100)
def cubes(a: int, b: int, c: int) -> bool:
    return a * b <= 0 or a**3 + b**3 != c**3
"""


def statuses(result):
    return {record["id"]: record["status"] for record in result.records}


def test_the_headline_results_are_proved(run):
    result = run("prove", *HEADLINES, "--json")
    assert (result.status, list(statuses(result).values())) == (0, ["proved"] * 7)
    assert list(result.records[0]) == ["id", "status", "uses", "seconds", "solver", "spec"]
    assert "johnson-3.6" in result.records[5]["uses"]


@pytest.mark.parametrize(
    ("file", "right", "wrong", "broken", "intact"),
    [
        ("games.py", "max((right_score", "min((right_score", "johnson-3.3", "conway-2.8"),
        ("normal/order.py", "return all(not le(h", "return any(not le(h", "conway-2.8", "johnson-3.5"),
    ],
)
def test_an_edit_to_the_spec_changes_what_is_proved(file, right, wrong, broken, intact, tmp_path):
    copy = shutil.copytree(Path(provenplay_spec.__file__).parent, tmp_path / "provenplay_spec")
    (copy / file).write_text((copy / file).read_text().replace(right, wrong))
    command = [sys.executable, "-m", "provenplay_cli", "prove", broken, intact, "--json"]
    done = subprocess.run(command, env={**os.environ, "PYTHONPATH": str(tmp_path)}, capture_output=True)
    first, second = (json.loads(line)["status"] for line in done.stdout.splitlines())
    assert (done.returncode, first, second) == (1, "refuted", "proved")


@pytest.mark.usefixtures("short_searches")
def test_bounded_is_enough_under_bounded(run):
    result = run("prove", "--bounded", "2,2", "johnson-3.6", "lns-4", "--json")
    assert (result.status, statuses(result)) == (0, {"johnson-3.6": "bounded", "lns-4": "bounded"})
    assert result.records[0]["bound"] == "depth 2, width 2"


@pytest.mark.usefixtures("short_searches")
def test_a_counterexample_can_be_typed_back(run):
    [record] = run("prove", "erratum-lns-definition-11", "--json").records
    game, score = record["counterexample"]["g"], record["counterexample"]["score"]
    assert record["status"] == "refuted"
    assert run("compare", "-t", record["notation"]["g"], game, score).out.startswith(">")


@pytest.mark.parametrize(
    ("text", "flags", "status"),
    [
        (TRUE, [], 0),
        (TRUE + FALSE, [], 1),
        (FALSE + REFUSED, [], 2),
        ("", [], 2),
        (VACUOUS, [], 0),
        (VACUOUS, ["--strict"], 1),
        (TRUE, ["--bounded", "2"], 2),
    ],
)
@pytest.mark.usefixtures("short_searches")
def test_exit_status(text, flags, status, run, tmp_path):
    assert run("prove", write(tmp_path, text), *flags).status == status


def test_an_id_that_selects_nothing_is_bad_input(run):
    result = run("prove", "conway", "johnsen-3.6")
    assert (result.status, result.out) == (2, "")
    assert "johnson-3.6" in result.err


def test_a_time_limit_keeps_what_is_done(run, tmp_path):
    result = run(
        "prove", write(tmp_path, TRUE + SLOW), "--timeout", 6, "--json", "--junit", tmp_path / "r.xml"
    )
    assert (result.status, statuses(result)) == (3, {"successor": "proved"})
    assert ElementTree.parse(tmp_path / "r.xml").find("testsuite").get("errors") == "1"


def test_reports_for_ci(run, tmp_path, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    path = write(tmp_path, TRUE + FALSE + REFUSED)
    result = run("prove", path, "--junit", tmp_path / "report.xml", "--jobs", 1)
    suite = ElementTree.parse(tmp_path / "report.xml").find("testsuite")
    assert [suite.get(key) for key in ("tests", "failures", "errors")] == ["3", "1", "1"]
    assert "g = 0, h = *" in suite.find("testcase[@name='total']/failure").text
    assert re.findall(r"^::error file=(.*?),line=(\d+)", result.out, re.MULTILINE) == [
        (path, "11"),
        (path, "15"),
    ]
    assert "\x1b" not in result.out


@pytest.mark.usefixtures("short_searches")
def test_among_several_files_a_failure_says_where_it_is(run, tmp_path):
    first, second = write(tmp_path, TRUE, "first.py"), write(tmp_path, FALSE, "second.py")
    result = run("prove", first, second, "--junit", tmp_path / "new" / "report.xml")
    assert result.out.startswith(f"proved   successor\nrefuted  total  ({second}:8)\n")
    assert (tmp_path / "new" / "report.xml").exists()


def test_check_gives_the_same_results(run, tmp_path):
    path = write(tmp_path, TRUE + FALSE)
    printed = [
        (record["id"], record["status"], record["spec"]) for record in run("prove", path, "--json").records
    ]
    assert printed == [(result.id, result.status, result.spec) for result in check(path)]


def test_listed_theorems_can_be_imported(run):
    by_id, by_definition = (run("prove", "--list", word, "--json").records for word in ("conway-2.7", "le"))
    [transitive] = [record for record in by_id if record["name"] == "le_transitive"]
    assert transitive in by_definition
    assert "PROOF" not in transitive["statement"]
    namespace = {}
    exec(transitive["import"], namespace)
    assert namespace["le_transitive"](*[provenplay_spec.STAR] * 3)


HANDOUT = """
def double(n: int) -> int:
    return double(n - 1) + 2 if n > 0 else 0
@theorem
def doubles(n: int) -> bool:
    return implies(n >= 0, double(n) == 2 * n)
"""
SOLUTION = HANDOUT.replace("    return implies", "    if PROOF:\n        doubles(n - 1)\n    return implies")


@pytest.mark.usefixtures("short_searches")
def test_answers_are_marked_against_a_handout(run, tmp_path):
    answers = {
        "solved": (SOLUTION, "proved"),
        "renamed_and_with_a_lemma": (re.sub(r"\bn\b", "k", SOLUTION) + FALSE, "proved"),
        "untouched": (HANDOUT, "unknown"),
        "weakened": (SOLUTION.replace("n >= 0", "n == 0"), "unknown"),
        "redefined": (SOLUTION.replace("double(n - 1) + 2 if n > 0 else 0", "2 * n"), "unknown"),
        "only_tested": (HANDOUT.replace("@theorem", '@theorem(expect="tested")'), "unknown"),
        "missing": (TRUE, "unknown"),
    }
    paths = [write(tmp_path, text, f"{name}.py") for name, (text, _) in answers.items()]
    result = run(
        "prove", "--against", write(tmp_path, HANDOUT, "handout.py"), *paths, "--no-hint-search", "--json"
    )
    assert result.status == 1
    assert statuses(result) == dict(zip(paths, (status for _, status in answers.values()), strict=True))


@pytest.mark.usefixtures("short_searches")
def test_a_false_lemma_in_an_answer_is_refuted(run, tmp_path):
    answer = write(tmp_path, FALSE + SOLUTION.replace("doubles(n - 1)", "doubles(n - 1), total(ZERO, ZERO)"))
    result = run("prove", "--against", write(tmp_path, HANDOUT, "handout.py"), answer, "--no-hint-search")
    assert result.status == 1
    assert "unfinished  doubles\n           it rests on `total`, which is refuted" in result.out
    assert "`total` is refuted:\n             false at g = 0, h = *" in result.out


@pytest.mark.usefixtures("short_searches")
def test_an_open_goal_beneath_a_theorem_is_named(run, tmp_path):
    corollary = (
        "@theorem\ndef ten(p: bool) -> bool:\n    if PROOF:\n        doubles(5)\n    return double(5) == 10\n"
    )
    result = run("prove", write(tmp_path, HANDOUT + corollary), "--no-hint-search")
    assert "it rests on `doubles`, where the open goal is `double(n) == 2 * n`" in result.out


@pytest.mark.usefixtures("short_searches")
def test_a_record_says_where_its_theorem_is(run, tmp_path):
    path = write(tmp_path, TRUE)
    [record] = run("prove", path, "--json").records
    assert record["path"] == str(path)
    assert Path(path).read_text().splitlines()[record["line"] - 1].startswith("def successor")


@pytest.mark.usefixtures("short_searches")
def test_each_side_of_a_bridge_is_in_its_own_notation(run):
    [record] = run("prove", "tempered-psi-is-not-additive", "--json").records
    assert (record["notation"]["g"], record["notation"]["psi(add(g, h))"]) == ("tempered", "normal")


def test_a_misspelt_group_is_named(run):
    assert "did you mean 'johnson'?" in run("prove", "jonson").err


def test_the_deadline_stops_the_reading_of_the_catalogue():
    with Session(Program(), Settings(deadline=0)) as session, pytest.raises(TimeoutError):
        session.start([session.theorem("games.add_commutes")])


def pytest_in(folder, *flags):
    code = "import sys, pytest; pytest.main(sys.argv[1:]); print('provenplay_proofs' in sys.modules)"
    command = [sys.executable, "-c", code, "-q", "-p", "no:cacheprovider", *flags]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout


def test_the_pytest_plugin(tmp_path):
    write(tmp_path, TRUE + FALSE)
    write(tmp_path, "def test_plain():\n    assert 1 + 1 == 2", "test_plain.py", header="")
    off = pytest_in(tmp_path)
    assert "1 passed" in off
    assert off.endswith("False\n")
    for flags in (["--provenplay"], ["-o", "provenplay=true"]):
        on = pytest_in(tmp_path, *flags)
        assert "1 failed, 2 passed" in on
        assert "false at g = 0, h = *" in on


def test_under_pytest_a_refusal_fails_only_what_it_concerns(tmp_path):
    write(tmp_path, TRUE + REFUSED)
    assert "1 passed" in pytest_in(tmp_path, "--provenplay", "claims.py::successor")
    write(tmp_path, TRUE + REFUSED.removeprefix("@theorem\n"))
    assert "Failed: refused  halves" in pytest_in(tmp_path, "--provenplay")
