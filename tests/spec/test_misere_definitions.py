"""The misère definitions give the values of Renault's examples."""

from itertools import product

import pytest

from provenplay_spec import LEFT, RIGHT, STAR, ZERO, Game, Undetermined, add, misere, neg, number, subtract
from provenplay_spec.misere import ONE, TWO, A
from provenplay_spec.normal import integer, partizan
from provenplay_spec.running import Cache

cached = Cache()
OUTCOMES = {
    "L": misere.is_left_win,
    "R": misere.is_right_win,
    "N": misere.is_next_win,
    "P": misere.is_previous_win,
}
LATE_ONE = Game(right={ONE})


def outcome(g):
    return "".join(name for name, holds in OUTCOMES.items() if cached(holds)(g))


def test_outcomes_of_day_one():
    assert [outcome(g) for g in (ZERO, ONE, neg(ONE), STAR)] == ["N", "R", "L", "P"]
    assert not misere.wins_first(ONE, LEFT) and misere.wins_first(ONE, RIGHT)


def test_ends():
    assert misere.is_end(A, LEFT) and not misere.is_end(A, RIGHT)
    assert not misere.is_dead_end(A, LEFT)
    assert misere.is_dead_end(TWO, RIGHT) and not misere.is_dead_end(TWO, LEFT)


@pytest.mark.parametrize(
    ("g", "dead_ending", "dicot"),
    [
        (ZERO, True, True),
        (STAR, True, True),
        (TWO, True, False),
        (Game({ONE}, {ZERO}), True, False),
        (A, False, False),
        (neg(A), False, False),
        (Game({A}, {ZERO}), False, False),
        (number(1), False, False),
    ],
)
def test_classes(g, dead_ending, dicot):
    assert (misere.dead_ending(g), misere.dicot(g)) == (dead_ending, dicot)


@pytest.mark.parametrize(
    ("counts", "expected"),
    [((0, 2, 2, 1), "L"), ((0, 2, 1, 0), "N"), ((2, 0, 0, 0), "N"), ((2, 0, 1, 0), "R"), ((0, 0, 0, 1), "L")],
)
def test_sums_in_the_proofs_of_propositions_5_and_6(counts, expected):
    assert outcome(cached(misere.combination)(*counts)) == expected


def test_generators_of_figure_3():
    assert Game(right={integer(2)}) == A
    units = [misere.combination(*(int(i == j) for i in range(4))) for j in range(4)]
    assert units == [A, neg(A), ONE, neg(ONE)]
    assert misere.copies(3, ONE) == integer(3)


def test_quantified_definitions_find_their_witnesses():
    assert not misere.within(partizan, misere.dicot)
    assert not misere.is_partizan_universe(lambda g: g == ONE)
    assert not misere.has_no_previous_win(misere.dicot)
    assert misere.sum_of_sets(lambda g: g == ONE, lambda g: g == STAR)(add(ONE, STAR))
    assert not misere.strong_in(partizan, add(STAR, STAR), LEFT)
    assert not misere.gives_outcomes(misere.has_weight, lambda g: -misere.weight(g))
    assert not misere.additive(misere.has_weight, lambda g: abs(misere.weight(g)))
    assert not misere.meets_four_conditions(partizan, misere.weight)
    assert not misere.keeps_outcomes(partizan, lambda n: integer(-n))
    assert not misere.keeps_sums(partizan, lambda n: integer(n + 1))


def test_adjoints_and_perfect_murders():
    assert misere.adjoint(ZERO) == STAR
    assert misere.adjoint(ONE) == Game({ZERO}, {STAR})
    assert misere.perfect_murder(0, LEFT) == ZERO
    assert misere.perfect_murder(2, LEFT) == Game(right={ZERO, neg(ONE)})
    assert misere.perfect_murder(2, RIGHT) == Game(left={ZERO, ONE})


@pytest.mark.parametrize(
    ("test", "stars_cancel", "ones_cancel"),
    [
        (misere.ge_test, False, False),
        (misere.dicot_ge_test, True, True),
        (misere.dead_ending_ge_test, False, True),
    ],
)
def test_what_equals_zero_depends_on_the_universe(test, stars_cancel, ones_cancel):
    for g, cancels in ((STAR, stars_cancel), (ONE, ones_cancel)):
        assert test(subtract(g, g), ZERO) == test(ZERO, subtract(g, g)) == cancels


def test_outcomes_in_the_integer_quotient():
    for m, n in product(range(-2, 3), repeat=2):
        assert misere.has_outcome_of(integer(m), n) == ((m > 0, m < 0) == (n > 0, n < 0))


@pytest.mark.parametrize(
    ("g", "weight"),
    [
        (ZERO, 0),
        (TWO, 2),
        (neg(TWO), -2),
        (LATE_ONE, 0),
        (subtract(TWO, ONE), 1),
        (STAR, None),
        (A, None),
        (neg(A), None),
        (Game({neg(TWO)}, {ONE}), None),
        (Game({ZERO, A}), None),
    ],
)
def test_weights(g, weight):
    assert (misere.weight(g) if misere.has_weight(g) else None) == weight


def test_weight_test():
    assert misere.integer_quotient_test({ZERO, LATE_ONE})
    assert not misere.integer_quotient_test({ZERO})
    assert not misere.integer_quotient_test({ONE, STAR})


def test_a_previous_win_outside_the_set_does_not_count():
    with pytest.raises(Undetermined):
        misere.has_no_previous_win(lambda g: g in (ZERO, ONE))


def test_cancelling_concerns_only_games_of_the_universe(monkeypatch):
    def same_outcome(_, g, h):
        """Equivalence modulo the universe {0}, in a form that a run can confirm."""
        return misere.outcome_no_less(g, h) and misere.outcome_no_less(h, g)

    monkeypatch.setitem(misere.cancellative.__globals__, "equivalent_in", same_outcome)
    assert same_outcome(None, add(TWO, ONE), TWO) and not same_outcome(None, ONE, ZERO)
    with pytest.raises(Undetermined):
        misere.cancellative(lambda g: g == ZERO, TWO)
