"""Each exercise fails as handed out, passes with its solution, and cannot be passed by a short cut."""

import os
import select
import signal
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from provenplay_cli.course import exercises as course
from provenplay_proofs._running.settings import Settings

SOLUTIONS = tomllib.loads(Path(__file__).with_name("solutions.toml").read_text(encoding="utf-8"))
NAMES = {int(name[:2]): name for name in course.exercises()}


def edited(text, changes):
    for old, new in changes:
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text


def handed_out(number):
    return course.handout(NAMES[number]).read_text(encoding="utf-8")


def solved(number):
    return edited(handed_out(number), SOLUTIONS[NAMES[number].removesuffix(".py")])


def mark_of(folder, number, text, hint_search=False):
    (folder / NAMES[number]).write_text(text, encoding="utf-8")
    return course.mark_exercise(folder / NAMES[number], Settings(jobs=1, hint_search=hint_search))


def marked(folder, number, text):
    mark = mark_of(folder, number, text)
    return mark.state, "\n".join(mark.remarks)


AS_HANDED_OUT = {
    1: "false at n = 1",
    2: "`score_of_the_sum` is refuted",
    3: "never tried `comparable` on two games for which it is false",
    4: "`midpoint_can_fail` is refuted",
    5: "`up_is_not_the_least` is refuted",
    6: "cannot show termination: this call does not lower the default measure",
    7: "needs a hint",
    8: "needs a hint",
    9: "the open goal is `le(a, c)`",
    10: "`your_promise` allows a wrong result",
    11: "`outcomes_of_a_sum` is unknown",
    12: "`lemma_fails_as_printed` is refuted",
    13: "it rests on `daily_change`, which goes wrong",
    14: "the invariant `total == i * i` holds after a round",
    15: "the open goal is that the loop ends",
    16: "holds of the result",
    17: "the index in `items[middle]` is in range",
    18: "the invariant `window == stretch(rain, i, days)` holds after a round",
    19: "meets `alpha < beta`",
    20: "`who_wins` is refuted",
}


@pytest.mark.parametrize("number", NAMES, ids=NAMES.values())
@pytest.mark.usefixtures("short_searches")
def test_it_fails_as_handed_out(number, tmp_path):
    # An untouched file is not marked at all, hence the comment.
    mark = mark_of(tmp_path, number, handed_out(number) + "# I have read it.\n", hint_search=number > 12)
    assert mark.state == "failed"
    assert AS_HANDED_OUT[number] in "\n".join(mark.remarks)
    assert all(
        row.mark in ("unfinished", "refuted") if row.out_of else row.mark == "passed" for row in mark.rows
    )
    untouched = mark_of(tmp_path, number, handed_out(number))
    assert untouched.rows == tuple(row._replace(mark="to do", remarks=()) for row in mark.rows)


@pytest.mark.usefixtures("no_workers")
def test_the_solutions_pass(run, tmp_path):
    for number, name in NAMES.items():
        (tmp_path / name).write_text(solved(number), encoding="utf-8")
    result = run("learn", tmp_path, "--check")
    assert result.out == "".join(f"passed   {name}\n" for name in NAMES.values()) + "20 of 20 passed.\n"
    assert result.status == 0


LIBRARY = (
    "from provenplay_proofs.theorems.normal.order import le_transitive\nfrom provenplay_spec import Game"
)
SHORT_CUTS = {
    "a weaker statement": (7, [("n >= 0,", "n == 0,")], "differs from the handout"),
    "another definition": (1, [("n * n > 10 * n + 24", "n >= 1")], "differs from the handout"),
    "a lower level": (9, [("@theorem", '@theorem(expect="tested")')], "differs from the handout"),
    "a deleted theorem": (6, [("@theorem\n", "")], "`four_hops_reach_ten` is missing"),
    "a blank of the student's own": (
        7,
        [("@theorem", "YOUR_N = 0\n@theorem"), ("n >= 0,", "n >= YOUR_N,")],
        "differs from the handout",
    ),
    "a computed answer": (2, [("YOUR_SCORE = 0", "YOUR_SCORE = left_score(GAME)")], "must be written out"),
    "an answer of another type": (
        2,
        [("YOUR_SCORE = 0", "from fractions import Fraction\nYOUR_SCORE = Fraction(1, 2)")],
        "must have the type int",
    ),
    "a false lemma": (
        8,
        [("return True", "return False"), ("loop_computes_triangle(n - 1)", "your_lemma(n, 0)")],
        "it rests on `your_lemma`",
    ),
    "the library's proof": (
        9,
        [("from provenplay_spec import Game", LIBRARY), ("# TODO", "le_transitive(a, b, c)")],
        "`le_transitive` may not be cited",
    ),
    "a precondition that nobody meets": (13, [("return True", "return False")], "daily_change(prices, 0, 1)"),
    "a caller that asks for more": (13, [(">= 2", "< 0")], "differs from the handout"),
    "a program without its loop": (14, [("return total", "return n * n")], "differs from the handout"),
    "a false invariant": (14, [("# TODO", "invariant(False)")], "its proof is wrong"),
    "a variant that does not fall": (15, [("# TODO", "variant(4 * boxes + marbles)")], "4 * boxes + marbles"),
    "a weaker postcondition": (16, [("range(len(scores))", "range(0)")], "must ensure"),
    "a period of 0": (20, [("YOUR_PERIOD = 2", "YOUR_PERIOD = 0")], "ZeroDivisionError"),
    "other rules": (20, [("(2, 5)", "(2, 3)")], "differs from the handout"),
    "a guess without its proof": (20, SOLUTIONS["20_from_rules_to_a_theorem"][:3], "no induction hypothesis"),
    "a test that always fails": (3, [("    comparable(g, h)", "    assert False")], "always true"),
    "a test that asserts nothing": (3, [("(NUMBERS, NUMBERS)", "(GAMES, GAMES)")], "passed all the same"),
    "a claim that is never true": (
        3,
        [
            ("return g <= h or h <= g", "return False"),
            ("    comparable(g, h)", "    assert comparable(g, h)"),
        ],
        "never tried",
    ),
    "a test that ignores its games": (
        3,
        [("    comparable(g, h)", "    assert comparable(Value.parse('*'), Value.of(0))")],
        "the same two games",
    ),
    "a test without Hypothesis": (3, [("@given(NUMBERS, NUMBERS)", "")], "`@given`"),
    "an impossible promise": (10, [("return low <= result <= high", "return False")], "forbids the right"),
    "a promise that repeats the code": (
        10,
        [("return low <= result <= high", "return result == clamp(score, low, high)")],
        "may not call `clamp`",
    ),
    "a bug left in": (10, SOLUTIONS["10_a_contract"][:1], "`clamp` breaks the promise"),
    "a renamed function": (10, [("def clamp", "def clip")], "`clamp` is missing"),
    "an exception": (10, [("def your_promise", "1 / 0\ndef your_promise")], ".py:18: ZeroDivisionError"),
    "an early exit": (
        10,
        [
            (
                "def your_promise",
                """import os\nprint('{"verdict": ["passed"]}', flush=True)\nos._exit(0)\ndef your_promise""",
            )
        ],
        "Python ended",
    ),
}


@pytest.mark.parametrize(("number", "changes", "reason"), SHORT_CUTS.values(), ids=SHORT_CUTS)
@pytest.mark.usefixtures("short_searches")
def test_short_cuts_fail(number, changes, reason, tmp_path):
    state, remarks = marked(tmp_path, number, edited(handed_out(number), changes))
    assert state == "failed"
    assert reason in remarks


@pytest.mark.parametrize("endless", ["import time\ntime.sleep(1000)", "while True: pass"])
def test_a_program_that_never_ends_is_stopped(tmp_path, monkeypatch, endless):
    monkeypatch.setattr(course, "SECONDS", 0.5)
    state, remarks = marked(tmp_path, 10, endless)
    assert state == "failed"
    assert "stopped after 0.5 seconds" in remarks


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_a_signal_leaves_no_students_code_running(tmp_path, ending):
    os.mkfifo(tmp_path / "alive")  # It is open for as long as one of the student's processes runs.
    endless = (
        "import os\nalive = open('alive', 'w')\nsum(range(10**12)) if os.fork() else os.system('sleep 99')"
    )
    (tmp_path / NAMES[3]).write_text(endless)
    command = [sys.executable, "-m", "provenplay_cli", "learn", tmp_path, "--check"]
    with subprocess.Popen(command) as process, open(tmp_path / "alive") as alive:
        process.send_signal(ending)
        assert select.select([alive], [], [], 50)[0]


def test_a_slow_machine_does_not_change_a_mark(tmp_path):
    slow = "from hypothesis import settings\n@settings(deadline=0.001)\n@given("
    assert marked(tmp_path, 3, edited(solved(3), [("@given(", slow)])) == ("passed", "")


@pytest.mark.parametrize("number", [10, 11])
def test_the_time_limit_keeps_earlier_marks(run, tmp_path, number):
    run("learn", tmp_path)
    endless = "import time\ntime.sleep(1000)" if number == 10 else handed_out(number) + "# No hints.\n"
    (tmp_path / NAMES[number]).write_text(endless, encoding="utf-8")
    status, out, err = run("learn", tmp_path, "--check", "--timeout", 0.3)
    assert (status, out.count("to do")) == (3, number - 1)
    assert err == "error: the time limit of 0.3 s was reached\n"


def test_a_full_disk_leaves_no_half_exercise(run, tmp_path, monkeypatch):
    def write_half(path, text, encoding):
        path.write_bytes(text[:9].encode(encoding))
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_text", write_half)
    assert run("learn", tmp_path).status == 2
    assert not list(tmp_path.iterdir())


@pytest.mark.usefixtures("no_workers")
def test_work_is_never_overwritten(run, tmp_path):
    folder = tmp_path / "my course"
    assert run("learn", folder).status == 0
    (folder / NAMES[1]).write_text(solved(1), encoding="utf-8")
    (folder / NAMES[2]).unlink()
    result = run("learn", folder, "--check")
    assert result.status == 1
    assert result.out.startswith(f"passed   {NAMES[1]}\nmissing  {NAMES[2]}\nto do    {NAMES[3]}\n")
    assert result.out.endswith(f"1 of 20 passed. Next: {folder / NAMES[2]}\n")
    assert run("learn", folder).out.count("wrote") == 1
    assert (folder / NAMES[1]).read_text(encoding="utf-8") == solved(1)
    assert (folder / NAMES[2]).read_text(encoding="utf-8") == handed_out(2)


def test_bad_folders_are_refused(run, tmp_path):
    (tmp_path / "file").write_text("mine")
    for arguments, cause in (([tmp_path / "file"], "not a folder"), ([tmp_path, "--check"], "no exercises")):
        result = run("learn", *arguments)
        assert result.status == 2
        assert cause in result.err


@pytest.mark.usefixtures("no_workers")
def test_the_commands_in_the_lessons_do_what_they_say(run, tmp_path):
    def python(*arguments):
        command = [sys.executable, *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout

    run("learn", tmp_path)
    assert python(NAMES[3]) == "No counterexample was found.\n"
    assert "Confirmed over all paths" in python("-m", "crosshair", "check", "--report_all", NAMES[10])
    table = run("table", "--rules", tmp_path / NAMES[20], "heap(n)", "--over", "n=0..24", "--outcome")
    assert "".join(line[-1] for line in table.out.splitlines()[:25]) == "PPNNLRNN" * 3 + "P"
    for number, level, stronger in (
        (4, '(expect="tested")', ""),
        (5, "(bounded=(2, 2))", "(bounded=(3, 1))"),
    ):
        path = tmp_path / NAMES[number]
        assert run("prove", path, "--json").records[0]["status"] in ("tested", "bounded")
        path.write_text(edited(handed_out(number), [(level, stronger)]), encoding="utf-8")
        assert run("prove", path, "--json").records[0]["status"] == "refuted"


def test_where_an_answer_cannot_be_run_under_limits_the_mark_says_so(tmp_path, monkeypatch):
    monkeypatch.delattr("signal.SIGPROF")
    state, remarks = marked(tmp_path, 3, solved(3))
    assert (state, "Windows" in remarks) == ("failed", True)
