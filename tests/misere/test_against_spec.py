"""Outcomes, order, witnesses and weights agree with the spec, and with sums that the spec plays out."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import provenplay_spec as spec
from provenplay import LEFT, RIGHT, misere
from provenplay.strategies import misere as draw
from provenplay_spec.misere import left_wins_first, outcome_no_less, right_wins_first
from provenplay_spec.running import Cache

MEMBERS = {"all": draw.forms, "dicot": draw.dicots, "dead-ending": draw.dead_ending}
cached = Cache()
literals = st.sampled_from(["2", "-3", "1/2", "-3/4", "*", "*2", "*3", "^", "v*", "1*"]).map(misere.parse)
games = draw.forms() | draw.dicots() | draw.dead_ending() | literals


def played(*summands):
    """The outcome of a sum, by the spec alone."""
    total = spec.ZERO
    for g in summands:
        total = cached(spec.add)(total, g.to_spec())
    wins = cached(left_wins_first)(total), cached(right_wins_first)(total)
    return {(True, False): "L", (False, True): "R", (True, True): "N", (False, False): "P"}[wins]


def no_worse(g, h, x):
    return cached(outcome_no_less)(*[cached(spec.add)(game.to_spec(), x.to_spec()) for game in (g, h)])


def check_verdict(g, h, universe, pool):
    verdict = misere.compare(g, h, universe)
    assert (verdict.witness_not_ge is None) == (verdict.relation in ("=", ">"))
    assert (verdict.witness_not_le is None) == (verdict.relation in ("=", "<"))
    for first, second, x in ((g, h, verdict.witness_not_ge), (h, g, verdict.witness_not_le)):
        if x is None:
            assert all(no_worse(first, second, x) for x in pool)
        else:
            assert universe == "all" or universe in x.classes
            assert not no_worse(first, second, x)


@given(games, games)
def test_outcomes_of_games_and_of_sums(g, h):
    assert g.outcome == played(g)
    assert misere.outcome(g, h) == (g + h).outcome == played(g, h)


def test_outcomes_of_integers_and_nimbers_need_no_play_but_agree_with_it():
    for m, n in product(range(-3, 4), repeat=2):
        assert misere.outcome(m, n) == played(misere.Form.of(m), misere.Form.of(n))
    for nimber in (misere.parse(f"*{n}") for n in range(5)):
        assert nimber.outcome == played(nimber)


@given(games)
def test_a_game_plus_its_adjoint_is_a_p_position(g):
    assert "dicot" in misere.adjoint(g).classes
    assert played(g, misere.adjoint(g)) == "P"


@pytest.mark.parametrize("universe", MEMBERS)
@given(data=st.data())
def test_verdicts_are_borne_out_by_play(universe, data):
    """Random pairs are mostly incomparable, so G also meets games that differ from it in one place."""
    g, h = data.draw(games), data.draw(draw.forms(2))
    pool = data.draw(st.lists(MEMBERS[universe](), min_size=3, max_size=3))
    for other in (h, misere.Form([*g.left, h], g.right), misere.Form([misere.Form([h], [g])], g.right)):
        check_verdict(g, other, universe, pool)


@pytest.mark.parametrize("universe", MEMBERS)
def test_no_witness_of_one_pair_refutes_another_pair(universe):
    """An inequality is tried against the games that were built to break its neighbours."""
    sample = list(misere.forms(2))[::6]
    verdicts = {(g, h): misere.compare(g, h, universe) for g, h in product(sample, repeat=2)}
    pool = {verdict.witness_not_ge for verdict in verdicts.values()} - {None}
    outcomes = {g: [played(g, x) for x in pool] for g in sample}
    for (g, h), verdict in verdicts.items():
        pairs = zip(outcomes[g], outcomes[h], strict=True)
        assert all(a in (b, "L") or b == "R" for a, b in pairs) == (verdict.witness_not_ge is None)


@given(draw.dicots(), draw.dead_ending(), draw.impartial(), draw.dead_ends(LEFT), draw.dead_ends(RIGHT))
def test_strategies_draw_their_classes(dicot, dead_ending, impartial, left_end, right_end):
    assert "dicot" in dicot.classes
    assert "dead-ending" in dead_ending.classes
    assert "impartial" in impartial.classes
    assert not any(follower.left for follower in spec.followers(left_end.to_spec()))
    assert not any(follower.right for follower in spec.followers(right_end.to_spec()))


@given(draw.weighted(), draw.weighted(2))
def test_weights_add_and_give_the_outcome(g, h):
    total = g.weight + h.weight
    assert (g + h).weight == total
    assert (-g).weight == -g.weight
    assert played(g, h) == ("N" if total == 0 else "L" if total < 0 else "R")


@settings(max_examples=100)
@given(games | draw.weighted())
def test_a_form_has_a_weight_exactly_when_its_followers_play_like_integers(g):
    def plays_like_an_integer(follower):
        reach = follower.birthday + 1
        row = "".join(played(follower, misere.Form.of(k)) for k in range(-reach, reach + 1))
        return row.lstrip("L").rstrip("R") == "N"

    followers = map(misere.Form.from_spec, spec.followers(g.to_spec()))
    assert (g.weight is not None) == all(map(plays_like_an_integer, followers))
    test = misere.weight_test(g)
    assert test.is_qz == (g.weight is not None and g != misere.Form())
    if g.weight is None:
        assert test.obstacle.to_spec() in spec.followers(g.to_spec())
        assert not plays_like_an_integer(test.obstacle)
        assert all(
            played(test.obstacle, misere.Form.of(k)) == outcome for k, outcome in test.outcomes.items()
        )
