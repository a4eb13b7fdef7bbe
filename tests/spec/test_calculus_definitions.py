"""Numbers, nimbers and stops, on the usual examples and against the library."""

from fractions import Fraction

import pytest
from hypothesis import given

from provenplay import normal
from provenplay.strategies.normal import forms
from provenplay_spec import normal as spec
from provenplay_spec.running import Cache


def tree(text):
    return normal.Form.parse(text).to_spec()


@pytest.mark.parametrize(
    ("numerator", "halvings"), [(0, 0), (3, 0), (-2, 0), (1, 1), (4, 2), (-5, 3), (11, 2)]
)
def test_dyadic_rationals(numerator, halvings):
    value = Fraction(numerator, 2**halvings)
    assert spec.dyadic(numerator, halvings) == tree(str(value))
    assert spec.number_value(tree(str(value))) == value


def test_a_form_may_equal_a_number_without_being_one():
    games = [tree(text) for text in ("{0|2}", "{-1|*}", "*", "{1|0}", "{{0,1|}|*}")]
    assert [spec.is_number(game) for game in games] == [True, False, False, False, False]
    assert [spec.equals_number(game) for game in games] == [True, True, False, False, False]


@pytest.mark.parametrize(
    ("text", "stops"),
    [("{3,1||2|1}", (3, 2)), ("{{4|2}|-1,0}", (2, -1)), ("{|*}", (0, 0)), ("{1/2|1}", (Fraction(3, 4),) * 2)],
)
def test_stops(text, stops):
    assert (spec.left_stop(tree(text)), spec.right_stop(tree(text))) == stops


def test_nimbers():
    assert [spec.nimber(n) for n in range(4)] == [tree(text) for text in ("0", "*", "*2", "*3")]


@given(forms())
def test_the_library_has_the_same_stops(form):
    cached, value = Cache(), form.value
    assert (value.left_stop, value.right_stop) == (
        cached(spec.left_stop)(form.to_spec()),
        cached(spec.right_stop)(form.to_spec()),
    )
