"""Johnson's sections 2, 3, 5.1 and 6, run on small games."""

import pytest

from provenplay_spec import LEFT, RIGHT, STAR, ZERO, Game, add, neg, number
from provenplay_spec.tempered import (
    canonical,
    canonical_test,
    dominated,
    downside,
    ge_test,
    heat,
    in_F,
    in_I,
    in_J,
    in_K_test,
    reversible,
    sided_ge_test,
    upside,
    valued_in,
)


def game(left, right):
    """{left | right}, where a side is a game, an integer or a list of them."""

    def side(given):
        return [
            number(x) if isinstance(x, int) else x for x in (given if isinstance(given, list) else [given])
        ]

    return Game(left=side(left), right=side(right))


ONE_AND_ZERO = game(STAR, game(1, 1))


def test_values_are_the_scores_at_the_ends():
    assert valued_in(ONE_AND_ZERO, lambda score: score in (0, 1))
    assert not valued_in(ONE_AND_ZERO, lambda score: score == 0)
    assert valued_in(game(1, 2), lambda score: score > 0)


@pytest.mark.parametrize(("x", "y"), [(0, 1), (5, -3), (-2, 4)])
def test_many_forms_have_sides_one_and_zero(x, y):
    g = game(game(x, 0), game(1, y))
    assert (upside(g), downside(g)) == (number(1), ZERO)
    assert ge_test(g, ONE_AND_ZERO) and ge_test(ONE_AND_ZERO, g)
    assert not in_I(g) and not canonical_test(g)


def test_negation_exchanges_the_sides():
    assert sided_ge_test(ONE_AND_ZERO, number(1), LEFT)
    assert not sided_ge_test(ONE_AND_ZERO, number(1), RIGHT)
    assert (upside(neg(ONE_AND_ZERO)), downside(neg(ONE_AND_ZERO))) == (ZERO, number(-1))


def test_heating_moves_a_game_down_the_filtration():
    g = game(0, 3)
    assert in_F(g, 2) and not in_F(g, 1) and not in_J(g) and not in_K_test(g)
    assert in_F(heat(g, 1), 1) and in_J(heat(g, 1))
    assert in_F(game(0, 4), 2) and not in_F(game(0, 5), 2)
    assert in_K_test(ONE_AND_ZERO) and not in_F(ONE_AND_ZERO, 5)


@pytest.mark.parametrize(
    ("g", "expected"),
    [
        (number(3), True),
        (game(-2, 0), True),
        (game(game(game(0, 1), game(0, 1)), 0), True),
        (game([0, 1], 0), False),
        (game(0, [0, 1]), False),
        (add(STAR, STAR), False),
        (game(add(STAR, STAR), 0), False),
    ],
)
def test_canonical_games(g, expected):
    assert canonical_test(g) == expected


def test_the_definitions_clear_a_best_option():
    g = game([0, 1], [0, 1])
    assert not dominated(g, number(1), LEFT) and not dominated(g, ZERO, RIGHT)
    hot = game(game(3, 2), game(-2, -3))
    assert not reversible(hot, game(3, 2), LEFT) and not reversible(hot, game(-2, -3), RIGHT)
    assert canonical(game(1, 0)) and not canonical(ONE_AND_ZERO)
