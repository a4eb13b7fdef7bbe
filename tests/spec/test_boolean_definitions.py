"""The worked examples of Johnson's sections 7 and 8.4, run through the spec."""

from functools import reduce

import pytest

from provenplay_spec import STAR, ZERO, Game, add, number
from provenplay_spec import tempered as spec
from provenplay_spec.normal import equivalent, integer
from provenplay_spec.running import Cache
from provenplay_spec.tempered import (
    EVEN,
    FIVE_EIGHTHS,
    HALF,
    HALF_STAR,
    ODD,
    ONE,
    QUARTER,
    THREE_EIGHTHS,
    THREE_QUARTERS,
)

run = Cache()


def pair(left, right):
    return Game(left={left}, right={right})


WIN = number(1)
ZUGZWANG = pair(ZERO, WIN)
FIGURE_21 = pair(pair(ZUGZWANG, ZUGZWANG), ZERO)


def test_the_u_values_are_the_games_that_their_names_say():
    eighths = {ZERO: 0, QUARTER: 2, THREE_EIGHTHS: 3, HALF: 4, FIVE_EIGHTHS: 5, THREE_QUARTERS: 6, ONE: 8}
    for u, n in eighths.items():
        assert run(equivalent)(reduce(run(add), [u] * 8), integer(n))
    assert equivalent(HALF_STAR, add(HALF, STAR))
    assert spec.u_values() == {*eighths, HALF_STAR}


def test_a_boolean_game_is_well_tempered_and_scores_zero_or_one():
    assert all(map(spec.is_boolean, [ZERO, WIN, FIGURE_21]))
    assert not any(map(spec.is_boolean, [number(2), pair(number(-1), WIN), pair(ZERO, STAR)]))


@pytest.mark.parametrize(
    ("g", "upper", "lower"),
    [
        (ZERO, ZERO, ZERO),
        (STAR, ZERO, ZERO),
        (WIN, ONE, ONE),
        (ZUGZWANG, HALF, HALF),
        (pair(WIN, ZERO), HALF_STAR, HALF_STAR),
        (pair(STAR, pair(WIN, WIN)), ONE, ZERO),
        (FIGURE_21, QUARTER, QUARTER),
    ],
)
def test_u_values(g, upper, lower):
    assert (run(spec.u_plus)(g), run(spec.u_minus)(g)) == (upper, lower)
    named = run(spec.boolean_game)(upper, lower, spec.odd(g))
    assert run(spec.ge_test)(g, named) and run(spec.ge_test)(named, g)


def test_psi_values():
    assert equivalent(spec.psi_value(ONE, EVEN), ONE) and equivalent(spec.psi_value(ZERO, ODD), STAR)
    assert equivalent(spec.psi_value(HALF, ODD), HALF)
    assert [len(run(spec.psi_values)(parity)) for parity in (EVEN, ODD)] == [8, 8]


def test_four_weak_connections_add_up():
    assert reduce(run(spec.cup), [QUARTER] * 3) == THREE_QUARTERS
    assert reduce(run(spec.cup), [QUARTER] * 4) == ONE
    assert reduce(run(spec.cap), [THREE_QUARTERS] * 3) == QUARTER
    assert reduce(run(spec.cap), [THREE_QUARTERS] * 4) == ZERO


def test_thirty_five_games_have_each_parity():
    assert sorted(map(run(spec.odd), run(spec.boolean_games)())) == [EVEN] * 35 + [ODD] * 35
