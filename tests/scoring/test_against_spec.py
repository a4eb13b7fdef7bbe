"""Each public operation of scoring play agrees with the spec."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import provenplay_spec as spec
from provenplay import LEFT, RIGHT, InputError, normal, scoring
from provenplay.strategies import normal as normal_strategies
from provenplay.strategies.scoring import forms, numbers
from provenplay_spec import scoring as definitions
from provenplay_spec.running import Cache

MEMBERSHIP = {
    "stable": definitions.stable,
    "guaranteed": definitions.guaranteed,
    "ettinger": definitions.ettinger,
    "milnor": definitions.milnor,
    "stewart": definitions.stewart,
    "scoring": definitions.any_game,
}
FINITE_TESTS = {
    "guaranteed": definitions.ge_test,
    "ettinger": definitions.ettinger_ge_test,
    "milnor": definitions.milnor_ge_test,
}
UNIVERSES = [*FINITE_TESTS, "stewart", "scoring"]

close_scores = st.integers(0, 1)
any_form = st.one_of([forms(universe, depth=2) for universe in MEMBERSHIP])
guaranteed = forms() | forms(scores=close_scores)


def close_games(universe, depth=2):
    """Games whose scores seldom tell them apart, so that a comparison has to look deeper."""
    return forms(universe, depth, scores=close_scores)


def does_worse(g, h, x):
    cached = Cache()
    sums = [cached(spec.add)(game.to_spec(), x.to_spec()) for game in (g, h)]
    return not cached(spec.scores_no_less)(*sums)


@given(any_form, any_form)
def test_forms_add_and_conjugate(g, h):
    assert (g + h).to_spec() == Cache()(spec.add)(g.to_spec(), h.to_spec())
    assert (-g).to_spec() == spec.neg(g.to_spec())


@settings(max_examples=100)
@given(any_form | guaranteed)
def test_the_four_scores(g):
    cached = Cache()
    for name in ("left_score", "right_score", "left_pass_score", "right_pass_score"):
        assert getattr(g, name) == cached(getattr(definitions, name))(g.to_spec())


@given(any_form | guaranteed)
def test_protection(g):
    cached = Cache()
    for score in range(-2, 3):
        assert g.left_protected(score) == cached(definitions.left_protected)(g.to_spec(), score)
        assert g.right_protected(score) == cached(definitions.right_protected)(g.to_spec(), score)


@given(guaranteed, numbers())
def test_protection_is_comparison_with_a_number(g, score):
    cached = Cache()(definitions.ge_test)
    assert g.left_protected(score) == (g.value >= score) == cached(g.to_spec(), spec.number(score))
    assert g.right_protected(score) == (g.value <= score) == cached(spec.number(score), g.to_spec())


@settings(max_examples=100)
@given(any_form)
def test_membership_and_the_follower_that_breaks_the_rule(g):
    for universe, member in MEMBERSHIP.items():
        assert g.lies_in(universe) == member(g.to_spec())
        if (follower := g.offender(universe)) is not None:
            assert follower.to_spec() in spec.followers(g.to_spec())
            assert not member(follower.to_spec())
            assert all(map(member, spec.options(follower.to_spec())))


@given(any_form, st.sampled_from([LEFT, RIGHT]))
def test_the_lawyers_offer(g, player):
    offer = g.lawyers_offer(player)
    assert offer.without_pass == (spec.left_score if player == LEFT else spec.right_score)(g.to_spec())
    assert offer.with_pass == definitions.score_with_offer(g.to_spec(), player)
    assert offer.accept == (definitions.offer_gain(g.to_spec(), player) >= 0)


@pytest.mark.parametrize("universe", FINITE_TESTS)
@given(data=st.data())
def test_order(universe, data):
    g, h = data.draw(close_games(universe, 3)), data.draw(close_games(universe))
    test = Cache()(FINITE_TESTS[universe])
    ge, le = test(g.to_spec(), h.to_spec()), test(h.to_spec(), g.to_spec())
    verdict = scoring.compare(g, h, universe)
    assert verdict.relation == {(1, 1): "=", (1, 0): ">", (0, 1): "<", (0, 0): "||"}[ge, le]
    assert (verdict.witness_not_ge is None, verdict.witness_not_le is None) == (ge, le)
    assert scoring.equal(g, h, universe) == (ge and le)


@pytest.mark.parametrize("universe", UNIVERSES)
@given(data=st.data())
def test_witnesses_lie_in_the_universe_and_work_in_the_spec(universe, data):
    g, h = data.draw(close_games(universe)), data.draw(close_games(universe))
    verdict = scoring.compare(g, h, universe)
    for worse, better, x in ((g, h, verdict.witness_not_ge), (h, g, verdict.witness_not_le)):
        if x is not None:
            assert MEMBERSHIP[universe](x.to_spec())
            assert does_worse(worse, better, x)


@pytest.mark.parametrize("universe", UNIVERSES)
@settings(max_examples=30)
@given(data=st.data())
def test_without_a_witness_no_sampled_game_is_one(universe, data):
    g, h = data.draw(close_games(universe, 1)), data.draw(close_games(universe, 1))
    x = data.draw(forms(universe, 2))
    verdict = scoring.compare(g, h, universe)
    assert verdict.witness_not_ge is not None or not does_worse(g, h, x)
    assert verdict.witness_not_le is not None or not does_worse(h, g, x)


@settings(max_examples=100)
@given(guaranteed)
def test_a_value_is_an_equal_reduced_form(g):
    cached = Cache()
    form, canonical = g.to_spec(), scoring.value(g).to_spec()
    assert cached(definitions.reduced)(canonical)
    assert cached(definitions.ge_test)(form, canonical) and cached(definitions.ge_test)(canonical, form)


@given(close_games("guaranteed"), forms(depth=2))
def test_values_add_and_conjugate_as_their_forms_do(g, h):
    assert g.value + h.value == (g + h).value
    assert -g.value == (-g).value
    assert scoring.Value.parse(f"{g} - {h}") == (g - h).value


@given(any_form, close_games("scoring", 1))
def test_a_value_is_read_exactly_when_the_written_form_is_guaranteed(g, h):
    for text, form in ((str(g), g), (f"{g} + {h}", g + h), (f"<^0|{g} - {h}>", scoring.Form([], [g - h]))):
        if Cache()(definitions.guaranteed)(form.to_spec()):
            assert scoring.Value.parse(text) == form.value
        else:
            with pytest.raises(InputError, match="not guaranteed"):
                scoring.Value.parse(text)


@pytest.mark.parametrize("universe", FINITE_TESTS)
@given(data=st.data())
def test_invertibility(universe, data):
    g, cached = data.draw(forms(universe, 2) | close_games(universe)), Cache()
    total = cached(spec.subtract)(g.to_spec(), g.to_spec())
    assert scoring.invertible(g, universe) == cached(FINITE_TESTS[universe])(total, spec.ZERO)


@given(normal_strategies.forms(), normal_strategies.literals())
def test_hat_embeds_normal_play(g, h):
    assert scoring.hat(g).to_spec() == definitions.hat(g.to_spec())
    assert scoring.hat(g).value.form == scoring.hat(g.value)
    assert scoring.compare(scoring.hat(g), scoring.hat(h)).relation == normal.compare(g, h).relation


@settings(max_examples=25)
@given(normal_strategies.literals(2), normal_strategies.literals(2))
def test_named_games_of_normal_play_need_no_reduction(g, h):
    cached, first, second = Cache(), scoring.hat(g).value, scoring.hat(h).value
    assert cached(definitions.reduced)(first.to_spec())
    assert (first >= second) == cached(definitions.ge_test)(g.to_spec(), h.to_spec())
    assert (first + 1) + second == (scoring.hat(g + h) + 1).value
    assert scoring.parse(str(scoring.hat(g + h))) == scoring.hat(g + h)
