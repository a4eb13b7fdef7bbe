"""Familiar canonical forms, integers and outcomes of normal play, run through the spec."""

import pytest

from provenplay_spec import LEFT, RIGHT, STAR, ZERO, Game, add, counterexample, neg
from provenplay_spec.normal import (
    bypass_option,
    canonical,
    canonical_form,
    delete_option,
    equals_integer,
    integer,
    integer_value,
    le_in_all_sums,
    outcome_le,
)

ONE = integer(1)
HALF = Game({ZERO}, {ONE})
UP = Game({ZERO}, {STAR})


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        (add(STAR, STAR), ZERO),
        (add(HALF, HALF), ONE),
        (add(UP, STAR), Game({ZERO, STAR}, {ZERO})),
        (Game({ZERO, ONE}, {ZERO, ONE}), Game({ONE}, {ZERO})),
        (Game({UP}, {UP}), Game({ZERO}, {UP})),
        (Game({ONE}, {integer(5)}), integer(2)),
    ],
)
def test_canonical_forms(form, expected):
    assert not canonical(form)
    assert canonical(expected)
    assert canonical_form(form) == expected
    assert canonical_form(neg(form)) == neg(expected)


def test_single_simplifications():
    g = Game({ZERO, ONE}, {ZERO, ONE})
    assert delete_option(g, LEFT, ZERO) == Game({ONE}, {ZERO, ONE})
    assert delete_option(g, RIGHT, ONE) == Game({ZERO, ONE}, {ZERO})
    assert bypass_option(Game({UP, ONE}, {UP}), LEFT, UP, STAR) == Game({ZERO, ONE}, {UP})


def test_integer_values():
    assert equals_integer(Game({integer(-5)}, {integer(-1)}))
    assert integer_value(Game({integer(-5)}, {integer(-1)})) == -2
    assert not any(equals_integer(g) for g in (STAR, HALF, UP))
    assert integer_value(HALF) == 0


def test_outcomes_are_ordered_for_left():
    assert outcome_le(STAR, UP)
    assert outcome_le(ZERO, UP)
    assert not outcome_le(STAR, ZERO)
    assert not outcome_le(ZERO, STAR)


def test_a_sum_tells_games_with_one_outcome_apart():
    verdict = le_in_all_sums(ONE, UP)
    x = counterexample(verdict)
    assert outcome_le(ONE, UP)
    assert not verdict
    assert not outcome_le(add(ONE, x), add(UP, x))
