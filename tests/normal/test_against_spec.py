"""Forms, values and their order agree with the spec."""

from hypothesis import given, settings

import provenplay_spec as spec
from provenplay import normal
from provenplay.strategies.normal import forms, literals, values
from provenplay_spec.normal import (
    canonical,
    equivalent,
    le,
    left_stop,
    left_wins_first,
    right_stop,
    right_wins_first,
)
from provenplay_spec.running import Cache

games = forms() | literals() | values(depth=1).map(normal.Form.of)


@given(forms(2), forms(2))
def test_forms_add_and_negate_as_the_spec_does(g, h):
    assert (g + h).to_spec() == spec.add(g.to_spec(), h.to_spec())
    assert (-g).to_spec() == spec.neg(g.to_spec())


@given(games)
def test_birthday_and_conversion(g):
    assert g.birthday == Cache()(spec.birthday)(g.to_spec())
    assert normal.Form.from_spec(g.to_spec()) == g


@settings(max_examples=150)
@given(games)
def test_a_value_is_an_equivalent_canonical_form(g):
    cached = Cache()
    assert cached(canonical)(g.value.to_spec())
    assert cached(equivalent)(g.value.to_spec(), g.to_spec())


@settings(max_examples=150)
@given(games, games)
def test_order(g, h):
    assert (g.value <= h.value) == Cache()(le)(g.to_spec(), h.to_spec())


@given(games, games)
def test_the_sum_of_values_is_the_value_of_the_sum(g, h):
    assert g.value + h.value == (g + h).value


@given(games)
def test_stops(g):
    cached = Cache()
    assert g.value.left_stop == cached(left_stop)(g.to_spec())
    assert g.value.right_stop == cached(right_stop)(g.to_spec())


@given(games)
def test_outcome(g):
    wins = left_wins_first(g.to_spec()), right_wins_first(g.to_spec())
    assert g.value.outcome == {(1, 0): "L", (0, 1): "R", (1, 1): "N", (0, 0): "P"}[wins]


@given(forms(), forms())
def test_witnesses_win_in_the_spec(g, h):
    verdict, right_wins = normal.compare(g, h), Cache()(right_wins_first)
    assert (verdict.witness_not_ge is None) == (verdict.relation in ("=", ">"))
    assert (verdict.witness_not_le is None) == (verdict.relation in ("=", "<"))
    for worse, better, x in ((g, h, verdict.witness_not_ge), (h, g, verdict.witness_not_le)):
        if x is not None:
            assert right_wins((worse + x.form).to_spec())
            assert not right_wins((better + x.form).to_spec())
