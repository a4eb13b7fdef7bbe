"""What a user is told of a proof that fails: its state, the call that may not end, and the values."""

import re
from dataclasses import replace
from textwrap import dedent

import pytest

from claims import kernel_proves, write
from provenplay_cli import proof_reports
from provenplay_proofs._running import failures, tasks
from provenplay_proofs._running.settings import Settings
from provenplay_proofs._search.explaining import budget, states
from provenplay_proofs._trusted.kernel.obligations import Obligation
from provenplay_proofs._trusted.language import NO_HINTS, Refused
from provenplay_proofs._trusted.reader.modules import Program
from provenplay_proofs.prover import check_file, mark

HEADER = """\
from provenplay_proofs import *
from provenplay_spec import STAR, ZERO, Game, add, neg
from provenplay_spec.normal import equivalent, le, nimber
def triangle(n: int) -> int:
    return 0 if n <= 0 else n + triangle(n - 1)
@theorem
def large(n: int) -> bool:
    return implies(n > 5, n > 3)
"""
SETTINGS = Settings(hint_search=False, cache=False, jobs=0)


@pytest.fixture
def prove(tmp_path, short_searches):
    def last_result(text):
        return list(check_file(write(tmp_path, text, header=HEADER), SETTINGS))[-1]

    return last_result


@pytest.fixture
def state(tmp_path):
    """The report on the first open goal of `claim`, without the search for a counterexample."""

    def report(text, steps=failures.STEPS):
        claim = Program(write(tmp_path, text, header=HEADER)).main().names["claim"]
        found = ["", *states.reports(Obligation.of(claim), NO_HINTS, None, True, steps)][-1]
        assert "#" not in found
        assert len(found.splitlines()) <= 12
        return " ".join(found.split())

    return report


def gauss(*hints):
    block = "    if PROOF:\n" * bool(hints) + "".join(f"        {each}\n" for each in hints)
    statement = "implies(n >= 0, 2 * triangle(n) == n * (n + 1))"
    return f"@theorem\ndef claim(n: int) -> bool:\n{block}    return {statement}\n"


GIFT_HORSE = """
@theorem
def claim(g: Partizan, h: Partizan) -> bool:
    return implies(not le(g, h), equivalent(Game(left=g.left | {h}, right=g.right), g))
"""


def test_the_state_is_in_the_users_names_and_not_a_callees(prove):
    assert prove(GIFT_HORSE).message == dedent("""\
        the open goal is `equivalent(Game(left=g.left | {h}, right=g.right), g)` (needs a hint)
          case:    what le(Game(left=g.left | {h}, right=g.right), g) needs, by the definition of `le`
          to show: not le(g, x)
          known:   partizan(g);  partizan(h);  not le(g, h);  x in g.left | {h}
                   by induction, the claim with g or h replaced by one of its options
          used:    no hints""")


def test_a_report_without_steps_still_names_no_part_of_a_callee(prove, monkeypatch):
    monkeypatch.setattr(states, "reports", lambda *_: iter([]))
    goal = "`equivalent(Game(left=g.left | {h}, right=g.right), g)`"
    assert prove(GIFT_HORSE).message == f"the open goal is {goal} (needs a hint)"


@pytest.mark.parametrize(
    ("hints", "told"),
    [
        ([], "used: no hints There is no induction hypothesis"),
        (["claim(n)"], "dropped: claim(n): it is the very claim that is to be proved"),
        (["claim(n + 1)"], "it is not smaller, as the measure goes from `abs(n)` to `abs(n + 1)`"),
        (["claim(n - 2)"], "dropped: claim(n - 2): its hypothesis `n - 2 >= 0` cannot be shown here"),
        (["claim(n // 2)"], "used: claim(n // 2), which gives 2 * triangle(n // 2) == "),
        (["large(-n)"], "dropped: large(-n): its hypothesis `-n > 5` is false here"),
        (["large(2)"], "dropped: large(2): it says nothing at these arguments"),
        (["if n < 0: claim(n - 1)"], "dropped: claim(n - 1) if n < 0: its condition is false here"),
        (["by(triangle, large)"], "used: by(triangle, large)"),
        (["show(n * n >= 0)"], "n * n >= 0 (shown above)"),
    ],
)
def test_each_hint_is_accounted_for(state, hints, told):
    report = state(gauss(*hints))
    assert "case: the branch in which triangle(n) is n + triangle(n - 1) known: n >= 0; n > 0" in report
    assert told in report


def test_a_false_step_is_shown_with_values(state):
    report = state(gauss("show(triangle(n) < 3)"))
    assert report.startswith("the open goal is `triangle(n) < 3` case: a claim under `show`")
    assert report.endswith("It is false at n = 2.")


def test_a_direction_and_a_branch_are_named_where_the_text_has_no_single_claim(state):
    report = state("""
        @theorem
        def claim(g: Game, h: Game) -> bool:
            minus = neg(h)
            if g == h:
                return True
            return iff(le(g, h), le(minus, neg(g)))
    """)
    assert report.startswith("the open goal is `le(minus, neg(g))`")
    assert "the direction from le(g, h) to le(minus, neg(g))" in report
    assert "known: g != h; le(g, h); x in minus.left" in report
    assert "where: minus = neg(h)" in report


def test_a_denied_call_asks_for_some_option(state):
    report = state("""
        @theorem(induction=False)
        def claim(g: Game, x: Game) -> bool:
            return implies(x in g.left, not le(g, x))
    """)
    assert "to show: for some y in g.left: le(x, y); or for some y in x.right: le(y, g)" in report


def test_a_missing_unfolding_is_named(state):
    text = "@theorem(automatic=False)\ndef claim(n: int) -> bool:\n    return n > 0 or triangle(n) == 0"
    assert "It follows once `triangle(n)` is unfolded." in state(text)


CLIMB = """
@decreases(lambda n, limit: limit - n)
def climb(n: int, limit: int) -> int:
    return 0 if n >= limit else 1 + climb(n + 1, limit)
@theorem
def claim(n: int, limit: int) -> bool:
    if PROOF:
        claim(n + 1, limit)
    return implies(n <= limit, climb(n, limit) == limit - n)
"""


def test_a_measure_is_offered_for_an_induction(state, tmp_path):
    [offer] = re.findall("goes through with `(.*?)`", state(CLIMB))
    assert kernel_proves(write(tmp_path, CLIMB.replace("@theorem", f"@theorem\n{offer}"), header=HEADER))


def test_a_report_keeps_to_its_steps(state, monkeypatch):
    asked, solve = [], budget.budgets.solve
    monkeypatch.setattr(
        budget.budgets, "solve", lambda *given, **more: asked.append(0) or solve(*given, **more)
    )
    assert state(gauss("claim(n + 1)"), steps=30_000).startswith("the open goal is `2 * triangle(n) == ")
    assert 1 <= len(asked) <= 2


def function(parameters, body, above=""):
    return (
        f"{above}\n@ensures(lambda result: result == 0)\ndef claim({parameters}) -> int:\n    return {body}\n"
    )


@pytest.mark.parametrize(
    ("text", "measure"),
    [
        (function("n: int, top: int", "claim(n + 3, top) if n < top else 0"), "n, top: max(0, top - n)"),
        (function("n: int", "claim(n + 1) if n <= 1000 else 0"), "n: 1000 - n + 1"),
        (function("xs: list[int], i: int", "claim(xs, i + 1) if i < len(xs) else 0"), "xs, i: len(xs) - i"),
        (function("g: Game, h: Game", "max([claim(x, add(h, h)) for x in g.left], default=0)"), "g: g"),
        (
            function("m: int, n: int", "0 if m <= 0 else claim(m - 1, 9) if n <= 0 else claim(m, n - 1)"),
            "m, n: (m, n)",
        ),
    ],
)
def test_the_measure_that_is_offered_works(prove, text, measure, tmp_path):
    result = prove(text)
    heading, line, caret, *rest = result.message.split("\n")
    assert result.status == "refused"
    assert heading.endswith("cannot show termination: this call does not lower the default measure")
    assert line[caret.index("^") :].startswith("claim(")
    assert rest[-1] == f"It is proved to end with `@decreases(lambda {measure})` above `claim`."
    assert kernel_proves(write(tmp_path, f"@decreases(lambda {measure}){text}", header=HEADER))


def test_functions_that_call_each_other_share_a_measure(prove):
    other = "def other(n: int) -> int:\n    return claim(n + 1) if n < 9 else 0\n"
    message = prove(other + function("n: int", "other(n)")).message
    assert message.endswith("`@decreases(lambda n: 9 - n)` above `other` and `claim`.")


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (
            function("n: int", "claim(n - 2) if n > 0 else 0", "@decreases(lambda n: n)"),
            ["takes the measure below 0", "n = 1, where it goes from 1 to -1"],
        ),
        (
            function(
                "n: int, k: int",
                "claim(n - 1, k) if n > 0 else 0",
                "@decreases(lambda n, k: triangle(k) + n)",
            ),
            ["the measure falls at this call, but cannot be shown to stay at least 0", "cite a lemma"],
        ),
        (
            function("g: Game", "max([claim(neg(x)) for x in g.left], default=0)"),
            ["may not lower", "from `birthday(g)` to `birthday(neg(x))`", "cite a lemma"],
        ),
        (
            function("n: int", "claim(7 - n) if 3 <= n <= 4 else 0"),
            ["It never ends: `claim(3)` calls `claim(4)`, which calls `claim(3)`."],
        ),
        (
            function("n: int", "claim(n - 1) if n else 0"),
            ["seems never to end: `claim(-1)` calls `claim(-2)`"],
        ),
    ],
)
def test_the_ways_in_which_termination_fails_are_told_apart(prove, text, told):
    message = prove(text).message
    assert [each for each in told if each not in message] == []


def test_a_call_that_raises_the_measure_is_refused_before_the_kernel_tries(prove, monkeypatch):
    tried, attempt = [], tasks.attempt
    monkeypatch.setattr(
        tasks, "attempt", lambda *given: tried.append(given[0].definition.name) or attempt(*given)
    )
    assert prove(function("n: int", "claim(n + 1) if n < 5 else 0")).status == "refused"
    assert "large" in tried
    assert "claim" not in tried


@pytest.mark.usefixtures("short_searches")
def test_marking_offers_no_measure(tmp_path):
    path = write(tmp_path, function("n: int", "claim(n + 1) if n < 5 else 0"), header=HEADER)
    message = mark(path, path, SETTINGS).message
    assert "does not lower" in message
    assert "5 - n" not in message


def loop(invariant, test="for i in range(n)", promise="result >= 0"):
    return f"""
        @ensures(lambda result, n: {promise})
        def claim(n: int) -> int:
            total, odd = 0, 1
            {test}:
                if PROOF:
                    invariant({invariant})
                total += odd
                odd += 2
            return total
    """


def test_an_invariant_that_a_run_breaks_has_its_values_before_and_after(prove):
    message = prove(loop("0 <= total < 4")).message
    assert "false after round 2" in message
    assert "total before the round is 1\n  total after the round is 4" in message


def test_an_invariant_that_is_true_but_not_inductive_has_a_state(prove):
    message = " ".join(prove(loop("total == i * i")).message.split())
    assert "holds after a round" in message
    assert "to show: total + odd == (i + 1) * (i + 1)" in message
    assert "before: n = 1, total = 0, odd = 0, i = 0 after: total = 0, odd = 2, i = 1" in message
    assert "may be unreachable" in message


def test_a_state_with_large_values_comes_from_the_solver(state):
    report = state(loop("odd >= 1 and total >= 0 and total != 700"))
    assert "after: total = 700," in report


def test_no_state_is_shown_where_only_a_lemma_is_missing(state):
    report = state(loop("total >= 0 and odd >= 1 and (i < 1 or triangle(n) >= 0)"))
    assert "holds after a round" in report
    assert "before:" not in report


def test_a_variant_is_offered(state):
    text = """
        @ensures(lambda result: result >= 0)
        def claim(n: int) -> int:
            k = 0
            while True:
                if PROOF:
                    invariant(k >= 0)
                if k >= n:
                    return k
                k += 2
    """
    assert "proved to end with `variant(n - k)`" in state(text)
    assert not state(text.replace("invariant(k >= 0)", "invariant(k >= 0); variant(n - k)"))


@pytest.mark.parametrize("comparison", ["equivalent({}, {})", "{} == {}"])
def test_games_that_are_compared_are_given_by_their_values(prove, comparison):
    sides = "add(nimber(2), STAR)", "add(nimber(3), STAR)"
    result = prove(f"@theorem\ndef claim() -> bool:\n    return {comparison.format(*sides)}")
    lines = [each.strip() for each in proof_reports.details(result)]
    assert lines[-2:] == [f"{sides[0]} has the value *3", f"{sides[1]} has the value *2"]
    assert proof_reports.record(result)["sides"][sides[0]].startswith("{")


def test_trees_that_differ_only_in_form_are_given_as_trees(prove):
    result = prove("@theorem\ndef claim() -> bool:\n    return add(STAR, add(STAR, STAR)) == nimber(1)")
    assert "add(STAR, add(STAR, STAR)) is {{*|*}|{*|*}}" in proof_reports.text(result)


@pytest.mark.parametrize(
    ("claim", "advice"),
    [
        ("add(g, neg(g)) == ZERO", "call equivalent(g, h) from provenplay_spec.normal"),
        ("add(STAR, STAR) == ZERO or le(STAR, ZERO)", "call equivalent(g, h) from provenplay_spec.normal"),
        ("not le(number(1), ZERO)", "spare moves is integer(n)"),
        ("STAR == ZERO", None),
        ("add(STAR, STAR) != add(STAR, STAR)", None),
        ("number(1) == number(2)", None),
    ],
)
def test_a_refutation_says_when_values_were_probably_meant(prove, claim, advice):
    text = f"from provenplay_spec import number\n@theorem\ndef claim(g: Game) -> bool:\n    return {claim}"
    result = prove(text)
    assert result.status == "refuted"
    assert advice in result.message if advice else result.message is None


def test_xor_on_integers_and_a_main_block_are_accepted(prove):
    text = "@theorem\ndef claim() -> bool:\n    return 5 ^ 3 == 6\n"
    assert prove(text + "if __name__ == '__main__':\n    print(claim())").status == "proved"


def test_a_loop_of_hints_outside_its_block_is_sent_there(tmp_path):
    text = (
        "@theorem\ndef claim(g: Game) -> bool:\n    for x in g.left:\n        claim(x)\n    return le(g, g)"
    )
    with pytest.raises(Refused, match="Hints go under `if PROOF:`"):
        kernel_proves(write(tmp_path, text))


def test_a_worker_finds_the_values_though_the_file_has_a_birthday_of_its_own(tmp_path):
    text = "from provenplay_spec import options\ndef birthday(g: Game) -> int:\n    return 7\n"
    text += function("g: Game", "max([claim(add(x, STAR)) for x in options(g) if birthday(x)], default=0)")
    *_, result = check_file(write(tmp_path, text, header=HEADER), replace(SETTINGS, jobs=1))
    assert "g = Game(left={Game()}), x = Game(), where it goes from 1 to 1" in result.message


def test_a_callees_function_is_not_taken_for_the_users_of_the_same_name(state):
    report = state("""
        def partizan(g: Game) -> bool:
            return True
        @theorem
        def claim(g: Partizan, h: Game) -> bool:
            return implies(partizan(h), le(g, h))
    """)
    assert "known: normal.order.partizan(g)" in report
