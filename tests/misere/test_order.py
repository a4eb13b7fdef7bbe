"""Known facts of the order modulo a universe, and the censuses."""

import pickle
from itertools import islice, product

import pytest

from provenplay import InputError, LimitReached, TheoryError, misere, normal

UNIVERSES = ("all", "dicot", "dead-ending")


@pytest.mark.parametrize(
    ("first", "second", "relations"),
    [
        ("* + *", "0", ["||", "=", "||"]),
        ("1 - 1", "0", ["||", "=", "="]),
        ("{0,*|*}", "{0|*}", [">", ">", ">"]),
        ("1", "0", ["||", "||", "||"]),
        ("{|2}", "{|2}", ["=", "=", "="]),
    ],
)
def test_relations_in_each_universe(first, second, relations):
    g, h = misere.parse(first), misere.parse(second)
    assert [misere.compare(g, h, universe).relation for universe in UNIVERSES] == relations


def test_nothing_is_simplified_by_the_rules_of_normal_play():
    assert str(misere.parse("* + *")) == "{*|*}"
    assert str(misere.parse("{-1,0|}")) == "{-1,0|}"
    assert misere.parse("-{0|*}") == misere.parse("{*|0}")
    assert misere.parse("adjoint(0)") == misere.parse("*")


def test_mistakes_are_named():
    with pytest.raises(InputError, match="did you mean 'dicot'"):
        misere.compare(0, 1, "dicots")
    with pytest.raises(TheoryError, match="do not mix"):
        misere.compare(normal.parse("*"), 0)
    with pytest.raises(TheoryError, match=r"misere\.compare"):
        sorted([misere.parse("*"), misere.parse("0")])


@pytest.mark.parametrize("universe", UNIVERSES)
def test_invertible_means_that_the_difference_equals_zero(universe):
    for g in misere.forms(2):
        assert misere.invertible(g, universe) == (misere.compare(g - g, 0, universe).relation == "=")


def test_a_dead_ending_game_is_invertible_when_it_equals_one_without_a_p_follower():
    """Milley and Renault's criterion, which strengthens Renault's Theorem 3."""

    def has_p_follower(g):
        return g.outcome == "P" or any(map(has_p_follower, g.left + g.right))

    games = list(misere.forms(2, "dead-ending"))
    p_free = [g for g in games if not has_p_follower(g)]
    for g in games:
        equals_one = any(misere.compare(g, h, "dead-ending").relation == "=" for h in p_free)
        assert misere.invertible(g, "dead-ending") == equals_one


@pytest.mark.parametrize(
    ("universe", "counts"), [("all", [1, 4, 256]), ("dicot", [1, 2, 9, 1268]), ("dead-ending", [1, 4, 196])]
)
def test_published_numbers_of_classes(universe, counts):
    classes = list(misere.representatives(len(counts) - 1, universe))
    assert [sum(g.birthday <= day for g in classes) for day in range(len(counts))] == counts


@pytest.mark.parametrize("universe", UNIVERSES)
def test_a_census_is_lazy_and_smallest_first(universe):
    for census in (misere.forms, misere.representatives):
        birthdays = [g.birthday for g in islice(census(50, universe), 300)]
        assert birthdays == sorted(birthdays)
        assert birthdays[-1] == 3


A = misere.parse("{|2}")


@pytest.mark.parametrize("text", ["1", "-1", "1 - 1", "{|2} - {|2}", "{|2} - 1"])
def test_only_zero_is_equivalent_to_zero_in_the_closure_of_a(text):
    """Proposition 5."""
    verdict = misere.compare_modulo(misere.parse(text), 0, [A])
    assert verdict.witness_not_ge is not None or verdict.witness_not_le is not None


def test_one_cannot_be_cancelled_in_the_closure_of_a():
    """Proposition 6: the paper's own witness is found, and none is left once a is added."""
    g, h = misere.parse("1 + 1 - 1"), misere.parse("1")
    assert misere.compare_modulo(g, h, [A], summands=2).witness_not_le == -A - A
    assert misere.compare_modulo(g, h, [A], summands=1).witness_not_le is None
    verdict = misere.compare_modulo(g + A, h + A, [A], summands=4)
    assert (verdict.relation, verdict.witness_not_ge, verdict.witness_not_le) == ("unknown", None, None)
    assert "up to 4" in verdict.bound


def test_a_search_settles_only_identical_or_incomparable_games():
    assert misere.compare_modulo(A, A, [1]).relation == "="
    assert misere.compare_modulo(misere.parse("*"), 0, [1]).relation == "||"
    assert misere.compare_modulo(-1, 1, [1]).relation == "unknown"
    with pytest.raises(InputError, match="summands"):
        misere.compare_modulo(0, 1, [1], summands=-1)


def nested(core):
    return misere.parse("{" * 3000 + core + "|0}" * 3000)


def test_a_game_three_thousand_deep():
    g = nested("*2")
    assert g.birthday == 3002
    assert g.outcome == "L"
    assert all(misere.compare(g, g, universe).relation == "=" for universe in UNIVERSES)
    assert misere.parse(str(g)) == pickle.loads(pickle.dumps(g)) == g
    assert misere.outcome(g, misere.adjoint(g)) == "P"


def test_huge_literals_are_not_written_out():
    assert [misere.parse(text).outcome for text in ("{10000000000000|}", "-9223372036854775807 - 1")] == [
        "R",
        "L",
    ]
    assert misere.parse("*1000000000").outcome == "N"
    assert misere.quotient(10**13).outcome(10**13, 10**13, 1 - 2 * 10**13) == "R"


def test_two_nimbers_have_the_outcome_of_their_sum():
    for g, h in product([misere.parse(f"*{n}") for n in range(6)], repeat=2):
        assert misere.outcome(g, h) == (g + h).outcome


@pytest.mark.parametrize("universe", UNIVERSES)
@pytest.mark.parametrize("shape", ["*N", "{*N|0}", "{*N|*N}"])
def test_large_nimbers_are_compared_by_name(shape, universe):
    g, h = (misere.parse(shape.replace("N", size)) for size in ("300", "299"))
    verdict = misere.compare(g, h, universe)
    assert verdict.relation == "||"
    assert misere.outcome(g, verdict.witness_not_ge) != misere.outcome(h, verdict.witness_not_ge)


def test_a_difference_that_is_too_large_to_build_is_refused():
    with pytest.raises(LimitReached, match="tree of this sum"):
        misere.invertible(misere.parse("*300"), "dicot")
