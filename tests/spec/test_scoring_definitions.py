"""The worked examples of Larsson, Nowakowski and Santos, and a few more, run through the spec."""

from fractions import Fraction

import pytest

from provenplay import scoring
from provenplay_proofs.theorems.scoring.errata import INSECURE_BOARD
from provenplay_spec import LEFT, RIGHT, ZERO, Undetermined, add, birthday, counterexample, followers, neg
from provenplay_spec import scoring as spec


def game(text):
    return scoring.parse(text).to_spec()


@pytest.mark.parametrize(
    ("text", "classes"),
    [
        ("1/2", "stable guaranteed ettinger milnor stewart"),
        ("<1|-1>", "stable guaranteed ettinger milnor stewart"),
        ("<-3|3>", "stable guaranteed ettinger stewart"),
        ("<<1|2>|0>", "stable guaranteed ettinger stewart"),
        ("<0|^0>", "stable guaranteed stewart"),
        ("<^0|^1>", "stable guaranteed"),
        ("<<^0|^1>|0>", "stable guaranteed"),
        ("<^2|<<-5|5>|-5>>", "stable stewart"),
        ("<^9|-5>", "stewart"),
        ("<^1|^0>", ""),
    ],
)
def test_classes(text, classes):
    names = ["stable", "guaranteed", "ettinger", "milnor", "stewart"]
    for g in (game(text), neg(game(text))):
        assert [name for name in names if getattr(spec, name)(g)] == classes.split()
        assert spec.any_game(g)


@pytest.mark.parametrize(("text", "day"), [("<^1|^2>", 0), ("<1|^2>", 1), ("<-4|<-3|5>>", 2)])
def test_birthdays(text, day):
    assert birthday(game(text)) == day


def scored_in_integers(g):
    return spec.guaranteed(g) and all(h.left_atom % 1 == h.right_atom % 1 == 0 for h in followers(g))


@pytest.mark.parametrize(
    ("universe", "granted", "missing"),
    [
        (scored_in_integers, ["is_universe"], Fraction(1, 2)),
        (spec.ettinger, ["is_universe", "contains_numbers"], spec.waiting_moves(-1)),
    ],
)
def test_a_natural_universe_holds_all_numbers_and_normal_play(universe, granted, missing, monkeypatch):
    for condition in granted:  # These are true, but no run can confirm a quantifier.
        monkeypatch.setitem(spec.natural.__globals__, condition, lambda _: True)
    assert counterexample(spec.natural(universe)) == missing


def test_hat_makes_every_atom_zero():
    assert spec.hat(game("<<3|^1>|^2>")) == spec.waiting_moves(2)


def test_two_waiting_moves_are_much_better_than_one():
    g = game("<-4|<-3|5>>")
    assert [spec.left_score(add(g, spec.waiting_moves(n))) for n in (1, 2)] == [-3, 5]


@pytest.mark.parametrize(
    ("text", "scores"), [("<-3|3>", (-3, 3)), ("<<-1|0>|<0|1>>", (-1, 1)), ("<1|-1>", (1, -1))]
)
def test_pass_allowed_scores(text, scores):
    assert (spec.left_pass_score(game(text)), spec.right_pass_score(game(text))) == scores


@pytest.mark.parametrize(
    ("text", "safe", "protected"),
    [("<<1|0>|<0|-1>>", True, True), ("<<-1|0>|<0|1>>", True, False), ("<0|0>", False, False)],
)
def test_safety_and_protection(text, safe, protected):
    g = game(text)
    assert spec.left_safe(g, 0) == spec.right_safe(g, 0) == safe
    assert spec.left_protected(g, 0) == spec.right_protected(g, 0) == protected
    assert not spec.left_safe(g, Fraction(1, 2))
    assert not spec.right_safe(g, Fraction(-1, 2))


@pytest.mark.parametrize(("text", "score", "gain"), [("<-1|1>", 1, 2), ("<1|-1>", 1, 0), ("<^0|-1>", -1, -1)])
def test_lawyers_offer(text, score, gain):
    g = game(text)
    assert spec.score_with_offer(g, LEFT) == -spec.score_with_offer(neg(g), RIGHT) == score
    assert spec.offer_gain(g, LEFT) == spec.offer_gain(neg(g), RIGHT) == gain


@pytest.mark.parametrize(
    ("test", "g", "h", "expected"),
    [
        (spec.ge_test, "<<1|0>|<0|-1>>", "0", (True, True)),
        (spec.ge_test, "<<-1|0>|<0|1>>", "0", (False, False)),
        (spec.ge_test, "<0|^0>", "0", (True, False)),
        (spec.ge_test, "<^0|^1>", "0", (True, False)),
        (spec.ettinger_ge_test, "<<-1|0>|<0|1>>", "0", (True, True)),
        (spec.ettinger_ge_test, "<<1|1>|<1|1>>", "0", (True, False)),
        (spec.ettinger_ge_test, "<0|0>", "0", (False, False)),
        (spec.milnor_ge_test, "<0|0>", "0", (True, True)),
        (spec.milnor_ge_test, "<2|1>", "1", (True, False)),
        (spec.milnor_ge_test, "<1|-1>", "0", (False, False)),
    ],
)
def test_finite_comparisons(test, g, h, expected):
    assert (test(game(g), game(h)), test(game(h), game(g))) == expected


def test_running_an_order_finds_a_witness_or_nothing():
    assert spec.guaranteed(counterexample(spec.equivalent(game("<0|0>"), ZERO)))
    with pytest.raises(Undetermined):
        spec.equivalent_in(spec.milnor, game("<0|0>"), ZERO)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        pytest.param("<1,2|0>", "<2|0>", id="delete a dominated option"),
        pytest.param("<<5|<1|0>>|3>", "<1|3>", id="bypass"),
        pytest.param("<2,<2|0>|^2>", "<2|^2>", id="delete an option that Left does not need"),
        pytest.param("<<1|0>|^1>", "<^0|^1>", id="give way to an atom"),
        pytest.param("<<1|0>|<1|-1>>", "<<^0|0>|<1|-1>>", id="wait"),
    ],
)
def test_reductions(before, after):
    g, h = game(before), game(after)
    assert spec.left_reduces_to(g, h)
    assert not spec.left_reduces_to(g, ZERO)
    assert not spec.reduced(g)
    assert not spec.reduced(neg(g))
    assert spec.left_reduced(h)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("<^0|^1>", True),
        ("<<0|0>|1>", True),
        ("<<^0|0>|<1|-1>>", False),
        ("<<^0|0>|<0|<1|-1>>>", True),
        ("<<^0|<^0|0>>|<0|<1|-1>>>", False),
        ("<<1,2|0>|-5>", False),
        ("<^1|^0>", False),
    ],
)
def test_reduced_forms(text, expected):
    assert spec.reduced(game(text)) == expected


def test_the_diskonnect_erratum_is_about_a_real_board():
    assert game('diskonnect("x..o/.x.x/.o.o", "opponent")') == INSECURE_BOARD
