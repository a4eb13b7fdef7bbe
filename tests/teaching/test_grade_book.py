"""Each theorem gets its own mark, for one student or a class, and a grade book gets them as plain text."""

import csv
import io
from codecs import BOM_UTF8
from pathlib import Path

import pytest

from provenplay_cli.course import exercises as course

pytestmark = pytest.mark.usefixtures("short_searches")

HANDOUT = """\
from provenplay_proofs import *
def twice(n: int) -> int:
    return twice(n - 1) + 2 if n > 0 else 0
@theorem
def doubles(n: int) -> bool:
    return implies(n >= 0, twice(n) == 2 * n)
YOUR_NUMBER = 0
@theorem
def squares() -> bool:
    return YOUR_NUMBER * YOUR_NUMBER == 49
"""
HINT = "    if PROOF:\n        doubles(n - 1)\n"
ANSWER = HANDOUT.replace("    return implies", HINT + "    return implies").replace("= 0\n", "= 7\n")
ANSWERS = {
    "right": (ANSWER, "passed passed", "proved"),
    "untouched": (HANDOUT, "unfinished refuted", "unknown"),
    "no hint": (ANSWER.replace(HINT, ""), "unfinished passed", "unknown"),
    "weakened": (ANSWER.replace("n >= 0", "n == 0"), "changed passed", "unknown"),
    "redefined": (ANSWER.replace("twice(n - 1) + 2", "2 * n"), "changed passed", "unknown"),
    "wrong": (ANSWER.replace("= 7", "= 6"), "passed refuted", "refuted"),
    "computed": (ANSWER.replace("= 7", "= len([1]) + 6"), "passed disallowed", "unknown"),
    "renamed": (ANSWER.replace("def squares", "def mine"), "passed missing", "unknown"),
    "one bad hint": (ANSWER.replace("doubles(n - 1)", "print(n)"), "unreadable passed", "refused"),
    "not Python": (ANSWER + "def (", "unreadable unreadable", "refused"),
    "binary": ("\0\1", "unreadable unreadable", "refused"),
    "empty": ("", "missing missing", "unknown"),
}
FIRST, SECOND = course.exercises()[:2]
RELEASED = Path(__file__).parents[1] / "released" / "version-1" / "course"


def table(text):
    return list(csv.DictReader(io.StringIO(text)))


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("handout.py").write_text(HANDOUT)


def against(run, *arguments):
    return run("prove", "--no-hint-search", "--against", "handout.py", *arguments)


def test_each_theorem_has_its_own_mark_and_a_broken_file_stops_no_other(run):
    for name, (text, _, _) in ANSWERS.items():
        Path(f"{name}.py").write_text(text)
    found = {
        record["id"]: (" ".join(row["mark"] for row in record["theorems"]), record["status"])
        for record in against(run, *(f"{name}.py" for name in ANSWERS), "absent.py", "--json").records
    }
    assert found.pop("absent.py") == ("missing missing", "refused")
    assert found == {f"{name}.py": (marks, status) for name, (_, marks, status) in ANSWERS.items()}


def test_a_grade_book_has_a_line_for_each_theorem_or_student(run, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    Path("=ada.py").write_text(ANSWERS["wrong"][0])
    result = against(run, "=ada.py", "--csv")
    assert result.status == 1
    assert [list(row.values())[:6] for row in table(result.out)] == [
        ["'=ada.py", "handout.py", "doubles", "passed", "1", "1"],
        ["'=ada.py", "handout.py", "squares", "refuted", "0", "1"],
    ]
    assert against(run, "=ada.py", "--csv", "--by-student").out.splitlines() == [
        "student,points,out_of,handout.py:doubles,handout.py:squares",
        "'=ada.py,1,2,1,0",
    ]


def test_a_folder_that_cannot_be_read_stops_no_other(run, monkeypatch):
    def listing(path, usual=Path.iterdir):
        if path.name == "ada":
            raise PermissionError(13, "Permission denied")
        return usual(path)

    Path("class/ada").mkdir(parents=True)
    Path("class/bob.py").write_text(ANSWER)
    monkeypatch.setattr(Path, "iterdir", listing)
    assert [each["status"] for each in against(run, "class", "--json").records] == ["refused", "proved"]


def hand_in(folder, name=FIRST, old=b"YOUR_START = 1", new=b"YOUR_START = 13"):
    list(course.hand_out(Path(folder)))
    Path(folder, name).write_bytes(course.handout(name).read_bytes().replace(old, new))


def test_a_class_is_marked_whatever_its_students_hand_in(run):
    hand_in("class/ada/unpacked/course")
    hand_in("class/bob", new=b"\xff(")
    hand_in("class/cleo", SECOND, b"YOUR_SCORE = 0", b"YOUR_SCORE = 2")
    Path("class/cleo", FIRST).unlink()
    Path("class/cleo", FIRST).mkdir()
    Path("class/dan").mkdir()
    Path("class/__MACOSX").mkdir()
    Path("class/marks.csv").touch()
    rows = table(run("learn", "class", "--check", "--csv").out)
    assert [(row["student"], row["mark"]) for row in rows if row["theorem"].startswith("square_wins")] == [
        ("class/ada/unpacked/course", "passed"),
        ("class/bob", "unreadable"),
        ("class/cleo", "missing"),
        ("class/dan", "missing"),
    ]
    totals = table(run("learn", "class", "--check", "--csv", "--by-student").out)
    assert [(row["points"], row["out_of"]) for row in totals] == [(each, "22") for each in "1010"]
    result = run("learn", "class/cleo", "class/dan", "class/marks.csv", "--check")
    assert result.status == 1
    assert "0 of 20 passed. Points: 1 of 22.\n\nclass/dan:\nmissing  01" in result.out


def test_no_name_becomes_a_formula_or_a_number(run):
    names = ["=1+1", "+a", "@a", " -a", "007", "3-4", "-5", 'a;=1,"b', "a\n=1", "Zoë"]
    for name in names:
        Path(name).mkdir()
        Path(name, FIRST).write_bytes(course.handout(FIRST).read_bytes())
    out = run("learn", "--check", "--csv", "--by-student", "--", *names).out
    kept = [*(f"'{name}" for name in names[:7]), "a;'=1,\"b", "a =1", "Zoë"]
    assert [row["student"] for row in table(out)] == kept


def test_a_released_folder_keeps_its_twelve_exercises_until_it_is_updated(run):
    folder = Path("old")
    folder.mkdir()
    for path in RELEASED.iterdir():
        if not path.name.startswith(("04", "06", "07")):  # Marking these too would only take longer.
            (folder / path.stem).write_bytes(path.read_bytes())
    restored = run("learn", folder).out
    assert (restored.count("wrote"), "provenplay learn old --update" in restored) == (3, True)
    before = {path: path.read_bytes() for path in folder.iterdir()}
    out = run("learn", folder, "--check").out
    assert (out.count("to do"), "1 of 12 passed." in out) == (11, True)
    hand_in("new")
    old, new = table(run("learn", folder, "new", "--check", "--csv", "--by-student").out)
    last = "20_from_rules_to_a_theorem.py:who_wins"
    assert (old["out_of"], old[last], new["out_of"], new[last]) == ("13", "", "22", "0")
    assert run("learn", folder, "--update").out.count("wrote") == 9
    assert {path: path.read_bytes() for path in before} == before
    assert "1 of 20 passed." in run("learn", folder, "--check").out


def test_an_editor_that_only_saves_a_file_leaves_it_to_do(run):
    hand_in("course", old=b"\n", new=b" \r\n")
    Path("course", FIRST).write_bytes(BOM_UTF8 + Path("course", FIRST).read_bytes())
    assert {record["state"] for record in run("learn", "course", "--check", "--json").records} == {"to do"}


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("learn course --csv", "needs --check"),
        ("learn course --check --update", "choose one"),
        ("learn course --check --csv --json", "choose one"),
        ("learn course --check --by-student", "needs --csv"),
        ("learn . typo --check", "typo holds no exercises"),
        ("prove handout.py --csv", "needs --against"),
        ("prove --against absent.py handout.py --csv", "absent.py: cannot be read"),
    ],
)
def test_bad_requests_are_refused(run, command, cause):
    status, out, err = run(*command.split())
    assert (status, out, cause in err) == (2, "", True)
