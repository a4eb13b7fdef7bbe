"""Quotients of impartial games, of octal games and of partizan games, against published figures."""

import pickle
import re
from collections import Counter
from itertools import combinations_with_replacement

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from provenplay import InputError, LimitReached, TimeLimitReached, misere, time_limit
from provenplay.strategies.misere import impartial

# Each game's (largest heap, order, size of the P-portion), as Siegel's MisereSolver gives them.
MISERE_SOLVER = {
    "0.07": [(9, 6, 2), (13, 12, 3), (24, 24, 5)],
    "0.15": [
        *[(13, 6, 2), (17, 8, 2), (19, 16, 4), (22, 20, 5)],
        *[(26, 30, 8), (28, 36, 9), (29, 40, 11), (100, 42, 12)],
    ],
    "0.34": [(9, 6, 2), (30, 12, 3)],
    "0.75": [(4, 6, 2), (100, 8, 2)],
    "0.77": [(4, 6, 2), (8, 12, 3), (11, 18, 6), (24, 24, 8), (26, 32, 9), (100, 40, 9)],
    "0.123": [(7, 6, 2), (8, 12, 3), (100, 20, 5)],
}


@pytest.mark.parametrize("code", MISERE_SOLVER)
def test_octal_games(code):
    for heaps, order, p_size in MISERE_SOLVER[code]:
        quotient = misere.octal_quotient(code, heaps)
        assert (quotient.order, quotient.p_size, quotient.verified, quotient.is_qz) == (
            order,
            p_size,
            True,
            False,
        )
        assert list(quotient.images) == list(range(heaps + 1))


@pytest.mark.parametrize("code", ["0.77", "0.07", "4.7", "4.0", "0.004", "0.0"])
def test_the_quotient_gives_the_outcomes_of_the_ruleset_s_trees(code):
    quotient = misere.octal_quotient(code, 8)
    heaps = [misere.parse(f'octal("{code}", {heap})') for heap in range(9)]
    for a, b, c in combinations_with_replacement(range(9), 3):
        assert quotient.outcome(a, b, c) == misere.outcome(heaps[a] + heaps[b], heaps[c])
    assert quotient.weight_test.obstacle == misere.weight_test(*heaps).obstacle


@settings(max_examples=30)
@given(impartial(), impartial(), st.data())
def test_the_quotient_gives_the_outcomes_of_sums_of_followers(g, h, data):
    quotient = misere.quotient(g, h, max_order=100)
    quotient = quotient.partial or quotient
    summands = data.draw(st.lists(st.sampled_from(list(quotient.images)), max_size=4))
    assert quotient.outcome(*summands) == sum(summands, misere.Form()).outcome


@pytest.mark.parametrize(
    ("heap", "order", "p_size"), [(0, 1, 0), (1, 2, 1), (3, 6, 2), (4, 10, 2), (8, 18, 2)]
)
def test_nim(heap, order, p_size):
    quotient = misere.quotient(misere.parse(f"*{heap}"))
    assert (quotient.order, quotient.p_size, quotient.verified) == (order, p_size, True)


def test_renault_s_closing_example():
    star_two, sharp = misere.parse("*2"), misere.parse("{*2|*2}")
    first, second = (misere.Form(options, options) for options in ([0, sharp], [0, star_two, sharp]))
    one, other, both = misere.quotient(first), misere.quotient(second), misere.quotient(first, second)
    assert one.presentation == other.presentation == "<a, b, c | a^2 = 1, b^3 = b, b^2c = c, c^3 = ac^2>"
    assert (one.order, other.order) == (14, 14)
    assert set(one.p_portion) == {"a", "b^2", "bc", "c^2"}
    # Writing ab for b keeps the relations and matches the P-portions: an isomorphism, which moves *2.
    assert set(other.p_portion) == {"a", "b^2", "abc", "c^2"}
    assert one.images[star_two] == other.images[star_two] == "b"
    assert (both.order, both.p_size, both.verified) == (30, 7, True)


@pytest.mark.parametrize(("code", "heaps"), [("0.77", 30), ("0.15", 30), ("0.123", 12)])
def test_the_relations_define_the_monoid(code, heaps):
    """Rewriting by the printed relations leaves exactly as many words as the order."""
    quotient = misere.octal_quotient(code, heaps)
    letters, relations = (part.strip().split(", ") for part in quotient.presentation[1:-1].split("|"))
    rules = [tuple(map(powers, relation.split(" = "))) for relation in relations]
    words = [Counter()]
    for word in words:
        for letter in letters:
            longer = word + Counter(letter)
            while rule := next((rule for rule in rules if rule[0] <= longer), None):
                longer = longer - rule[0] + rule[1]
            if longer not in words and len(words) <= quotient.order:
                words.append(longer)
    assert len(words) == quotient.order
    assert all(powers(word) in words for word in (*quotient.p_portion, *quotient.images.values()))


def powers(word):
    return Counter({letter: int(power or 1) for letter, power in re.findall(r"([a-z])\^?(\d*)", word)})


def test_a_limit_gives_no_order_but_keeps_what_was_verified():
    quotient = misere.octal_quotient("0.07", 40, max_order=100)
    assert (quotient.order, quotient.p_size, quotient.presentation) == (None, None, None)
    assert (quotient.verified, quotient.is_qz) == (False, False)
    assert "heap 25" in quotient.bound
    assert (quotient.partial.order, quotient.partial.verified, max(quotient.partial.images)) == (24, True, 24)
    with pytest.raises(LimitReached):
        quotient.outcome(3)


def test_inputs_past_the_limits_are_not_started():
    for quotient in (misere.octal_quotient("0.77", 10**12), misere.quotient(misere.parse("*1000000000"))):
        assert not quotient.verified
        assert "limit of 10,000" in quotient.bound


def test_the_search_keeps_to_the_time_limit():
    with pytest.raises(TimeLimitReached), time_limit(0.05):
        misere.octal_quotient("0.26", 100, max_order=10**6)


def test_a_summand_from_outside_is_refused():
    for quotient, stranger in (
        (misere.octal_quotient("0.77", 5), 6),
        (misere.octal_quotient("0.77", 5), -1),
        (misere.quotient(misere.parse("*2")), misere.parse("*3")),
        (misere.quotient(1), misere.parse("*")),
    ):
        with pytest.raises(InputError, match="this quotient"):
            quotient.outcome(stranger)


def test_a_quotient_can_be_pickled():
    nim = pickle.loads(pickle.dumps(misere.quotient(misere.parse("*2"))))
    assert nim.outcome(0, *[misere.parse("*2")] * 1000) == "P"


@pytest.mark.parametrize(("text", "weight"), [("1", 1), ("{|1}", 0), ("-1/2", -1), ("2*", 3)])
def test_generators_with_the_quotient_of_the_integers(text, weight):
    g = misere.parse(text)
    quotient = misere.quotient(g)
    assert (quotient.order, quotient.p_size, quotient.verified, quotient.is_qz) == ("infinite", 0, True, True)
    assert quotient.weight_test.weights[g] == weight
    assert [quotient.outcome(g, g, k - 2 * weight) for k in (-1, 0, 1)] == ["L", "N", "R"]


@pytest.mark.parametrize(
    ("text", "obstacle", "outcomes"),
    [("{|2}", "{|2}", "LLLNNRRRR"), ("{{-2|1}|5}", "{-2|1}", "LLLLNNRRR"), ("{1|^}", "*", "LNPNR")],
)
def test_generators_with_an_obstacle(text, obstacle, outcomes):
    test = misere.weight_test(1, misere.parse(text))
    assert (test.is_qz, str(test.obstacle), "".join(test.outcomes.values())) == (False, obstacle, outcomes)


def test_fifty_five_forms_born_by_day_two_have_a_weight():
    weighted = [g for g in misere.forms(2) if g.weight is not None]
    assert (len(weighted), sum("dead-ending" in g.classes for g in weighted)) == (55, 47)


def test_other_partizan_games_get_classes_and_no_order():
    quotient = misere.quotient(misere.parse("{0|*}"), summands=3)
    assert (quotient.order, quotient.verified, quotient.is_qz) == (None, False, False)
    sums = {sum(summands, misere.Form()): outcome for summands, outcome in quotient.classes.items()}
    assert all(g.outcome == outcome for g, outcome in sums.items())
    assert sums[misere.parse("*")] == "P"
    assert misere.parse("* + *") not in sums  # It equals 0 among dicots.
    assert all(misere.compare(g, h, "dicot").relation != "=" for g in sums for h in sums if g != h)
