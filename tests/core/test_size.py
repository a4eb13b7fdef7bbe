"""Large numbers, deep games, the stated limits and the time budget."""

import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import pytest

from provenplay import InputError, LimitReached, TimeLimitReached, normal, release, time_limit
from provenplay._core import memo
from provenplay._core.memo import Memo, memoised
from provenplay.normal import Form, Value, parse
from provenplay.rulesets import Ruleset


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("{2|0} - {2|0}", "0"),
        ("{2|0} + -{2|0}", "0"),
        ("-{2|0}", "{0|-2}"),
        ("9223372036854775807 + 1", "9223372036854775808"),
        ("-9223372036854775808 - 1", "-9223372036854775809"),
        ("1/4294967296", "1/4294967296"),
        ("{0|1/4294967296}", "1/8589934592"),
        ("{1/4294967296|0} + {1/4294967296|0}", "1/4294967296"),
        ("{6/8|7/8}", "13/16"),
        ("5000", "5000"),
        ("{5000|0}", "{5000|0}"),
        ("{10000000000000|}", "10000000000001"),
        ("{-10000000000000|10000000000000}", "0"),
        ("{5000|0} + {0|-5000}", "0"),
        ("*300 + *299", "*7"),
        ("*1000000000000 + *", "*1000000000001"),
        ("^1000 + v999", "^"),
        ("{0|^1000000000000}", "^1000000000001*"),
        ("copies(1000000000001, {2|0})", "{1000000000002|1000000000000}"),
        pytest.param("9" * 5000 + " + 1", "1" + "0" * 5000, id="5000 digits"),
    ],
)
def test_large_values_are_exact(text, printed):
    assert str(parse(text)) == printed


def test_large_literals_are_not_chains():
    g = Form.parse("{10000000000000|1/1099511627776} ")
    assert g.birthday == 10**13 + 1
    assert g.right[0].right[0] == Form.of(Fraction(1, 2**39))
    assert normal.compare(g, parse("^1000000000")).relation == ">"


DEEP = "{0|" * 3000 + "-1" + "}" * 3000


@pytest.mark.parametrize("cls", [Form, Value])
def test_a_game_3000_deep(cls):
    limit = sys.getrecursionlimit()
    g = cls.parse(DEEP)
    assert g.birthday == 3001
    assert normal.compare(g, g).relation == "="
    assert normal.compare(g, 0).relation == ">"
    assert cls.parse(str(g)) == (-g).copies(-1) == cls.from_spec(g.to_spec())
    stored = pickle.dumps(g)
    release()
    assert {pickle.loads(stored)} == {g}
    assert (g - 1).birthday == 3002
    assert sys.getrecursionlimit() == limit


def test_the_calculus_3000_deep():
    g = parse(DEEP)
    assert (g.mean, g.temperature, normal.reduced(g), normal.cool(g, 1)) == (0, 0, 0, 0)
    assert g < parse(DEEP.replace("-1", "-1/2"))


@pytest.mark.parametrize(
    "text",
    ["(" * 3000 + "1" + ")" * 3000, "-" * 3000 + " 1", "0+" * 3000 + "1", "mean(" * 3000 + "1" + ")" * 3000],
    ids=["parentheses", "signs", "sum", "calls"],
)
def test_a_deep_expression(text):
    assert parse(text) == 1


@pytest.mark.parametrize("limit", [120, 10**6])
def test_depth_is_safe_under_any_recursion_limit(limit):
    program = (
        "import sys; from provenplay import normal; normal.parse('^<2>');"
        f"sys.setrecursionlimit({limit}); g = normal.parse('{{0|' * 2000 + '-1' + '}}' * 2000);"
        "print((g - 1).birthday, g.temperature)"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=False)
    assert (done.stdout, done.stderr) == ("2002 0\n", "")


def test_an_exponential_tree_is_printed_with_definitions():
    g = Form.parse("{0|1,2}")
    for _ in range(200):
        g = Form([g], [g])
    assert str(g).startswith("g1 = {0|1,2}; g2 = {g1|g1}; ")
    assert str(g).endswith("; {g200|g200}")
    assert Form.parse(str(g)) == g
    total = parse("".join(f"+-{2**n}" for n in range(12)))
    assert "g1 = " in str(total)
    assert parse(str(total)) == total


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{" * 2_000_000, "nested"),
        (" " * 10_000_001, "characters"),
        ("1" * 100_001, "digits"),
        ("^<100001>", "power"),
    ],
    ids=["nesting", "length", "digits", "power"],
)
def test_past_a_limit_the_text_is_refused(text, cause):
    with pytest.raises(LimitReached, match=cause):
        parse(text)


def test_endless_play_reaches_the_depth_limit(monkeypatch):
    class Endless(Ruleset):
        def moves(self, position, player):
            return [position + 1]

    monkeypatch.setattr(memo, "MAX_DEPTH", 5000)
    with pytest.raises(LimitReached, match="deeper"):
        Value.from_ruleset(Endless(), 0)


def test_a_runaway_recursion_that_is_not_depth_of_play_still_raises():
    def runaway():
        return runaway()

    @memoised
    def count_down(memo, n):
        return count_down(memo, n - 1) if n else runaway()

    with pytest.raises(RecursionError):
        count_down(Memo(), 200)


def test_the_library_works_after_the_time_limit():
    with pytest.raises(TimeLimitReached, match=r"0\.05 s"), time_limit(0.05), time_limit(1000):
        parse("domineering(8, 8)")
    assert parse("domineering(3, 3) + domineering(2, 2)") == 0
    with pytest.raises(InputError, match="0 or more"), time_limit(float("nan")):
        pass


# Python drops an interrupt that lands in a generator's clean-up, and pytest would report that.
@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
def test_an_interrupt_at_any_point_leaves_the_tables_sound_and_unlocked():
    text = "domineering(2, 3) + {^|*2,{1|0}}"
    expected = str(parse(text))

    def interrupt_after(chances):
        def watch(frame, event, argument):
            nonlocal chances
            # Python looks for signals as a function starts, and when a built-in returns.
            if event in ("call", "c_return") and "provenplay" in frame.f_code.co_filename:
                chances -= 1
                if chances < 0:
                    raise KeyboardInterrupt

        return watch

    def in_another_thread():
        with time_limit(5):
            return str(parse(text))

    interrupts = 0
    with ThreadPoolExecutor(1) as pool:
        for chances in range(1500):
            release()
            sys.setprofile(interrupt_after(chances))
            try:
                parse(text)
            except KeyboardInterrupt:
                interrupts += 1
            finally:
                sys.setprofile(None)
            assert pool.submit(in_another_thread).result() == expected
    assert interrupts > 500
