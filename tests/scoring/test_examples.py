"""Known answers: from the scoring paper (LNS), and from its authors' Scoring Games Calculator."""

import pickle
from fractions import Fraction
from functools import reduce

import pytest

import provenplay
from provenplay import InputError, TheoryError, normal, scoring, tempered
from provenplay.scoring import parse

CALCULATOR_FORMS = [
    ("<-2,-3|-2,-3>", "<-2|-3>"),
    ("<<0,1|0>,<^-3|-1>|<0|^1>>", "<^0|<0|^1>>"),
    ("<^-3|0,<-2|-2>>", "<^-3|0,<-2|^-2>>"),
    ("<<0|-1,0>|<-1|^-1>,<1|0>>", "-1"),
    ("<<-1,0|^0>,<1|-1,1>|^1>", "<<0|^0>|^1>"),
    ("<^-1|<<-1,1|-1,<^-1|^0>>,<-1|-1>|<^-1|-1>,<^-1|^0>>>", "<^-1|-1>"),
    ("<<0|<-1|-1>>|1,<<0,1|-1,0>,<0,1|^1>|-1,<-1|^1>>>", "<-1|1>"),
    ("<^-1|<-1,0|<^-1|^0>>,<<0,1|<^-1|^1>>,<0|-1>|1,<1|<^-1|^1>,<^0|^1>>>>", "<^-1|<0|^0>,<^-1|^1>>"),
]


@pytest.mark.parametrize(("text", "canonical"), CALCULATOR_FORMS)
def test_canonical_forms_match_the_calculator(text, canonical):
    assert scoring.value(parse(text)).form == parse(canonical)


@pytest.mark.parametrize(
    ("text", "canonical", "invertible"),
    [
        ("<1|-1>", "<1|-1>", True),
        ("<-1|1>", "<-1|1>", False),
        ("<^0|^1>", "<^0|^1>", False),
        ("<<0|0>|1>", "<<0|0>|1>", False),
        ("<<-1,0|0>|^0>", "0", True),
        ("<2,<2|0>|^2>", "<2|^2>", True),
        ("<<3|1>|<2|0>>", "<^1|^2>", False),
    ],
)
def test_canonical_forms_and_inverses(text, canonical, invertible):
    g = scoring.value(parse(text))
    assert (str(g), g.invertible, g - g == 0) == (canonical, invertible, invertible)


@pytest.mark.parametrize(
    ("g", "h", "relations"),
    [
        ("<<1|0>|<0|-1>>", "0", {"guaranteed": "=", "ettinger": "=", "milnor": "=", "stewart": "||"}),
        ("<0|0>", "0", {"guaranteed": "||", "ettinger": "||", "milnor": "="}),
        ("<<-1|0>|<0|1>>", "0", {"guaranteed": "||", "ettinger": "="}),
        ("<<1|1>|<1|1>>", "0", {"guaranteed": ">", "ettinger": ">", "scoring": "||"}),
        ("hat(1)", "0", {"guaranteed": ">", "stewart": "||"}),
        ("1", "0", {"guaranteed": ">", "stewart": "unknown"}),
        ("<^1|^0>", "<^1|^0>", {"scoring": "="}),
    ],
)
def test_the_order_depends_on_the_universe(g, h, relations):
    assert {name: scoring.compare(parse(g), parse(h), name).relation for name in relations} == relations


@pytest.mark.parametrize("universe", ["guaranteed", "ettinger", "milnor", "stewart", "scoring"])
def test_each_verdict_on_small_forms_is_consistent(universe):
    """`compare` raises if play does not bear out a witness."""
    games = list(scoring.forms(1, universe=universe))[:30]
    for g in games:
        for h in games:
            verdict = scoring.compare(g, h, universe)
            refuted = verdict.witness_not_ge is not None or verdict.witness_not_le is not None
            assert refuted == (scoring.equal(g, h, universe) is False)


def test_a_false_witness_is_never_given_out(monkeypatch):
    monkeypatch.setattr("provenplay.scoring._witnesses._trap", lambda arena, *_: arena.number(0))
    with pytest.raises(AssertionError, match="does not bear out"):
        scoring.compare(scoring.hat(1), 0)


def test_ettingers_game_without_an_inverse():
    g = parse("<<1|-1>|<1|1>>")
    assert (g - g).left_score == -2
    assert not scoring.invertible(g, "ettinger")
    assert scoring.invertible(parse("<-1|1>"), "ettinger")


def test_right_protection_needs_a_score_at_most_r():
    assert not parse("1").right_protected(0) and parse("1").right_protected(2)


def test_outside_guaranteed_games_right_may_do_best_with_no_waiting_move():
    g = parse("<<5|^0>|^0>")
    assert (g - scoring.hat(1)).left_score == 5 and g.left_pass_score == 0


def test_scores_are_exact():
    assert parse("0.1 + 0.2") == parse("3/10")
    assert parse("<1/3|^0.5> + 2/3").left_score == 1
    assert scoring.value(parse("<0.375|^6/8>")).right_score == Fraction(3, 4)


def test_values_mix_with_numbers_and_not_with_other_theories():
    zero = scoring.value(parse("<<1|0>|<0|-1>>"))
    assert zero + Fraction(1, 3) == Fraction(1, 3) and hash(zero + 2) == hash(2)
    with pytest.raises(TheoryError, match=r"scoring\.hat"):
        scoring.compare(normal.parse("*"), 0)


def test_bridges_keep_the_tree():
    assert scoring.hat(2) == parse("hat(2)") == parse("<<0|^0>|^0>")
    assert parse("hat({*|*})") == parse("<<0|0>|<0|0>>")
    assert parse("as_scoring({1*|{0|2}})") == parse("<<1|1>|<0|2>>")
    assert scoring.as_scoring(tempered.parse("*")) == parse("<0|0>")


@pytest.mark.parametrize(
    ("universe", "text", "message"),
    [
        ("guaranteed", "<0|<1|^0>>", r"the follower <1\|\^0> holds a score above its Right atom"),
        ("guaranteed", "<^0|<-5,1|1>>", "holds a score below its Left atom"),
        ("ettinger", "<0|<0|^0>>", r"the follower <0\|\^0> has a move for only one player"),
        ("ettinger", "<^0|^1>", "has two different atoms"),
        ("milnor", "<5|<0|1>>", r"the follower <0\|1> is a zugzwang"),
        ("stewart", "<<^1|^0>|^3>", r"the follower <\^1\|\^0> has two different atoms"),
    ],
)
def test_a_game_outside_the_universe_is_refused(universe, text, message):
    with pytest.raises(InputError, match=message):
        parse(text, universe)
    with pytest.raises(InputError, match=message):
        scoring.compare(parse(text), parse(text), universe)


def test_a_sum_may_be_guaranteed_although_a_term_is_not():
    assert str(scoring.Value.parse("<^1|^0> + <^0|^5>")) == "<^1|^5>"


def test_other_bad_requests():
    with pytest.raises(InputError, match="did you mean 'milnor'"):
        scoring.compare(0, 0, "milner")
    with pytest.raises(InputError, match="not decided"):
        scoring.invertible(0, "stewart")
    with pytest.raises(TypeError, match="Fraction"):
        parse("0").left_protected(0.5)


@pytest.mark.parametrize(
    ("scores", "forms", "classes"), [((0, 1), 68, 20), ((-1, 0, 1), 4117, 77)], ids=["two", "three"]
)
def test_guaranteed_games_born_by_day_one(scores, forms, classes):
    listed = list(scoring.forms(1, scores))
    assert len(listed) == forms and len(list(scoring.values(1, scores))) == classes
    assert {g.value for g in listed} == set(scoring.values(1, scores))


def test_games_without_scores_have_the_classes_of_normal_play():
    assert set(scoring.representatives(2, [0])) == {scoring.hat(g) for g in normal.values(2)}


@pytest.mark.parametrize("universe", ["ettinger", "milnor"])
def test_each_form_equals_exactly_one_class(universe):
    for day, scores in ((1, (-1, 0, 1)), (2, (0,))):
        classes = list(scoring.representatives(day, scores, universe))
        for g in scoring.forms(day, scores, universe):
            assert sum(scoring.equal(g, h, universe) for h in classes) == 1


def test_a_census_is_lazy():
    assert next(g for g in scoring.forms(50) if g.birthday == 2).lies_in("guaranteed")


def test_a_game_3000_deep():
    text = "<1|" * 3000 + "0" + ">" * 3000
    g = parse(text)
    for universe in ("guaranteed", "ettinger", "milnor", "stewart", "scoring"):
        assert scoring.compare(g, g, universe).relation == "="
    assert parse(str(g)) == g and g.left_pass_score == 1
    value = g.value
    assert value.birthday == 3000 and value > 0 and value.invertible
    saved = pickle.dumps([g, value])
    provenplay.release()
    assert pickle.loads(saved) == [g, value]


def test_many_waiting_moves_are_never_written_out():
    g = scoring.Value.parse("hat(10000000000000) + hat(*) - hat(9999999999995)")
    assert (str(g), g.left_pass_score) == ("hat(5*)", 0)
    assert str(parse("<hat(3),3|hat(2)>")) == "<3,hat(3)|<<0|^0>|^0>>"
    assert scoring.Value.parse("1 + hat(1000) - hat(1000)") == 1


@pytest.mark.parametrize(("universe", "relation"), [("ettinger", "||"), ("milnor", "=")])
def test_a_long_sum_of_dicots(universe, relation):
    g = parse(" + ".join(f"<{i}|-{i}>" for i in range(1, 7)))
    assert scoring.compare(g, g + parse("<0|0>"), universe).relation == relation


@pytest.mark.parametrize("universe", ["guaranteed", "ettinger", "stewart", "scoring"])
@pytest.mark.parametrize("shape", ["hat(*N)", "<hat(*N)|1>"])
def test_nimbers_are_told_apart_by_a_witness_of_about_their_size(shape, universe):
    g, h = (parse(shape.replace("N", size)) for size in ("20", "19"))
    verdict = scoring.compare(g, h, universe)
    x = verdict.witness_not_ge
    assert verdict.relation == "||" and len(x.plain()) < 10_000
    assert (g + x).left_score < (h + x).left_score or (g + x).right_score < (h + x).right_score


def test_a_deep_game_with_moves_to_spare_is_not_played_out_in_every_order():
    g = reduce(lambda g, _: scoring.Form([g], [g]), range(1000), parse("<1|0>"))
    assert not scoring.invertible(g, "ettinger")
    assert scoring.compare(g, 0, "ettinger").relation == "||"
