"""The finite check accepts true quotients only, and points at the least position that is wrong."""

import random
from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement

import pytest

from provenplay.misere._quotients.candidate import Candidate
from provenplay.misere._quotients.search import search
from provenplay.misere._quotients.verify import is_quotient, least_failure

NIM = [[(smaller,) for smaller in range(heap)] for heap in range(3)]
KAYLES = [
    [(heap - taken - part, part) for taken in (1, 2) for part in range((heap - taken) // 2 + 1)]
    for heap in range(10)
]


def solved(moves, max_order=200):
    return search(moves, max_order)


def player(moves):
    """Whether a position is P, by playing it out."""

    @cache
    def is_p(position):
        options = [
            tuple(sorted(filter(None, position[:i] + option + position[i + 1 :]), reverse=True))
            for i, heap in enumerate(position)
            for option in moves[heap]
        ]
        return bool(options) and not any(map(is_p, options))

    return is_p


def positions(heaps, most):
    for size in range(most + 1):
        yield from combinations_with_replacement(reversed(range(heaps)), size)


def random_moves(seed):
    rng = random.Random(seed)
    moves = [[]]
    for heap in range(1, 6):
        options = [(a,) for a in range(heap)] + [(a, b) for a in range(heap) for b in range(1, a + 1)]
        moves.append(rng.sample(options, rng.randint(1, min(3, len(options)))))
    return moves


@pytest.mark.parametrize("seed", range(40))
def test_quotients_of_random_heap_games_agree_with_play(seed):
    moves = random_moves(seed)
    quotient = solved(moves, max_order=60)
    moves = moves[: len(quotient.images)]
    is_p = player(moves)
    assert is_quotient(quotient, moves)
    for position in positions(len(moves), 3):
        assert (quotient.image(position) in quotient.p_portion) == is_p(position)


def spoiled(quotient):
    """Every candidate that differs in one element of the P-portion, or in one heap's image."""
    for element in range(len(quotient.table)):
        yield replace(quotient, p_portion=quotient.p_portion ^ {element})
        for heap, image in enumerate(quotient.images):
            if heap and element != image:
                yield replace(
                    quotient, images=(*quotient.images[:heap], element, *quotient.images[heap + 1 :])
                )


def test_every_spoiled_candidate_fails_first_where_play_says_so():
    is_p = player(KAYLES)
    small = sorted(positions(len(KAYLES), 3))
    for candidate in spoiled(solved(KAYLES)):
        failure = least_failure(candidate, KAYLES)
        assert not is_quotient(candidate, KAYLES)
        assert (candidate.image(failure) in candidate.p_portion) != is_p(failure)
        for position in small:
            if position < failure:
                assert (candidate.image(position) in candidate.p_portion) == is_p(position)


def test_a_candidate_that_is_right_on_every_small_sum_is_refused():
    def product(x, y):  # counts to 41 and stays there
        return min(x + y, 41)

    counter = Candidate(
        [[product(x, y) for y in range(42)] for x in range(42)], frozenset(range(1, 42, 2)), (0, 1)
    )
    assert least_failure(counter, NIM) == (1,) * 42


def test_a_monoid_that_is_right_but_not_the_smallest_is_refused():
    modulo_four = Candidate([[(x + y) % 4 for y in range(4)] for x in range(4)], frozenset({1, 3}), (0, 1))
    assert least_failure(modulo_four, NIM) is None
    assert not is_quotient(modulo_four, NIM[:2])


def test_a_heap_without_a_move_must_be_the_identity():
    quotient = solved(NIM)
    assert least_failure(replace(quotient, images=(quotient.images[2], *quotient.images[1:])), NIM) == (0,)


def test_a_quotient_of_fewer_heaps_is_refused():
    assert not is_quotient(solved(NIM[:2]), NIM)


def test_a_table_with_one_wrong_product_is_refused():
    quotient = solved(NIM)
    elements = range(len(quotient.table))
    for x, y in combinations_with_replacement(elements, 2):
        for product in set(elements) - {quotient.table[x][y]}:
            table = [list(row) for row in quotient.table]
            table[x][y] = table[y][x] = product
            assert not is_quotient(replace(quotient, table=table), NIM)
