"""The seventy Boolean games, and the census."""

from fractions import Fraction
from itertools import islice, product

import pytest
from hypothesis import given

from provenplay import InputError, normal, tempered
from provenplay._core.census import census
from provenplay.strategies.tempered import booleans
from provenplay.tempered import boolean, parse


def description(g):
    return boolean.u_plus(g), boolean.u_minus(g), g.parity


def test_the_census_finds_exactly_the_seventy():
    seventy = boolean.values()
    assert len(set(seventy)) == 70 and set(tempered.values(100)) == set(seventy)
    assert sum(g.invertible for g in seventy) == 16


@pytest.mark.parametrize(
    ("text", "u_plus", "u_minus"),
    [
        ("*", "0", "0"),
        ("{*|1*}", "1", "0"),
        ("{0|1}", "1/2", "1/2"),
        ("{1|0}", "1/2*", "1/2*"),
        ("{{0|1||0|1}|0}", "1/4", "1/4"),
        ("{{1|{0|1||0|1}}|*}", "3/8", "3/8"),
        ("{1*|{0|{*|1*}}}", "3/4", "1/2*"),
        ("{7|0||1|-9}", "1", "0"),
    ],
)
def test_u_values(text, u_plus, u_minus):
    assert (str(boolean.u_plus(parse(text))), str(boolean.u_minus(parse(text)))) == (u_plus, u_minus)


def test_the_description_of_a_game_gives_it_back_with_its_outcomes():
    for g in boolean.values():
        assert boolean.game(*description(g)) == g == g.form.value
        assert boolean.outcomes(*description(g)) == (g.form.left_outcome, g.form.right_outcome)


def test_the_cup_and_cap_tables_are_those_of_play():
    for x, y in product(boolean.u_values(), repeat=2):
        g, h = boolean.game(x, x, 0).form, boolean.game(y, y, 1).form
        assert boolean.cup(x, y) == boolean.u_plus(tempered.either(g, h))
        assert boolean.cap(x, y) == boolean.u_plus(tempered.both(g, h))


@given(booleans(), booleans())
def test_u_values_decide_order_and_combine_side_by_side(g, h):
    sides = (boolean.u_plus, boolean.u_minus)
    assert (g.value <= h.value) == (g.parity == h.parity and all(u(g) <= u(h) for u in sides))
    assert all(u(tempered.either(g, h)) == boolean.cup(u(g), u(h)) for u in sides)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: boolean.u_plus(parse("1 & -1")), "has no u-values"),
        (lambda: boolean.cup(Fraction(1, 8), 0), "1/8 is none of the u-values"),
        (lambda: boolean.game(Fraction(1, 2), normal.parse("1/2*"), 0), "1/2 is not at least"),
        (lambda: boolean.outcomes(1, 0, 2), "a parity is 0 or 1"),
        (lambda: tempered.values(1, [Fraction(1, 2)]), "1/2 is no integer"),
        (lambda: tempered.values(-1), "a day is 0 or more"),
    ],
)
def test_refusals(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


def test_forms_are_counted_by_their_sets_of_options():
    assert sum(1 for _ in tempered.forms(1, [0, 1, 2])) == 3 + 7**2
    assert sum(1 for _ in tempered.forms(3, [0])) == 2 + (2**2 - 1) ** 2


@pytest.mark.parametrize(("day", "scores"), [(2, [-1, 0, 2]), (3, [0, 1])])
def test_the_census_of_values_misses_none_and_repeats_none(day, scores):
    listed = list(tempered.representatives(day, scores))
    assert len({g.value for g in listed}) == len(listed)
    assert [g.birthday for g in listed] == sorted(g.birthday for g in listed) and listed[-1].birthday == day
    expected = set(census(tempered.Value, day, scores, le=lambda g, h: g.parity != h.parity or g <= h))
    assert {g.value for g in listed} == expected


def test_the_census_is_lazy():
    assert len(list(islice(tempered.values(50, range(3)), 300))) == 300
    assert len(list(islice(tempered.forms(50), 300))) == 300
