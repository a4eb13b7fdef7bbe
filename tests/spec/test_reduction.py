"""The worked examples of Johnson's section 5, run through the spec."""

import pytest

from provenplay_spec import LEFT, RIGHT, STAR, ZERO, Game, add, number
from provenplay_spec.normal import equivalent, integer
from provenplay_spec.tempered import (
    ONE_STAR,
    braces,
    extreme_between,
    heat,
    in_J,
    in_K_test,
    overheat_by,
    phi0,
    phi1,
    psi,
    psi_minus,
    psi_plus,
)


def pair(left, right):
    return Game(left={left}, right={right})


def switch(left, right):
    return pair(number(left), number(right))


@pytest.mark.parametrize(
    ("left", "right", "largest", "smallest"), [(-2, 2, 1, -1), (1, 5, 4, 2), (-4, -1, -2, -3), (0, 2, 1, 1)]
)
def test_braces_pick_the_extreme_integers(left, right, largest, smallest):
    g = pair(integer(left), integer(right))
    assert braces(g, LEFT) == integer(largest)
    assert braces(g, RIGHT) == integer(smallest)


@pytest.mark.parametrize("n", [-3, 0, 2])
def test_each_brace_needs_options_on_one_side_only(n):
    assert braces(Game(right={integer(n)}), LEFT) == integer(n - 1)
    assert braces(Game(left={integer(n)}), RIGHT) == integer(n + 1)


def test_an_integer_confused_with_the_options_lies_between_them():
    assert braces(pair(STAR, STAR), LEFT) == ZERO


@pytest.mark.parametrize("g", [STAR, pair(ZERO, integer(1)), pair(integer(1), integer(-1))])
def test_braces_are_ordinary_when_no_integer_fits(g):
    assert braces(g, LEFT) == braces(g, RIGHT) == g
    assert extreme_between(g, LEFT) == extreme_between(g, RIGHT) == 0


def test_one_side_is_enough_to_bound_the_integers():
    assert braces(Game(left={integer(1)}), RIGHT) == integer(2)
    assert braces(Game(right={integer(-1)}), LEFT) == integer(-2)


def test_psi_reads_scores_as_free_moves():
    assert psi(number(1)) == Game(left={ZERO})
    assert psi(switch(-1, 1)) == pair(integer(-1), integer(1))
    assert equivalent(psi(add(switch(-2, 2), number(3))), integer(2))


def test_the_sided_maps_give_the_sides():
    g = pair(STAR, switch(1, 1))
    assert in_K_test(g)
    assert not in_J(g)
    assert (psi_plus(g), psi_minus(g)) == (integer(1), ZERO)


def test_phi_on_the_examples_of_the_paper():
    assert phi0(pair(integer(1), add(integer(3), STAR))) == number(2)
    assert phi0(pair(integer(1), pair(integer(-3), integer(-3)))) == pair(switch(0, 2), switch(-3, -3))
    assert phi1(ZERO) == switch(-1, 1)
    assert phi1(STAR) == STAR


def test_overheating_pays_for_each_move():
    assert equivalent(overheat_by(STAR, ONE_STAR), pair(ONE_STAR, add(integer(-1), STAR)))
    assert equivalent(overheat_by(integer(1), ONE_STAR), integer(1))
    assert equivalent(overheat_by(integer(1), integer(1)), integer(2))


def test_heating_an_odd_game_adds_a_star():
    g = switch(-1, 1)
    assert equivalent(overheat_by(psi(g), ONE_STAR), ZERO)
    assert equivalent(psi(heat(g, 1)), STAR)
