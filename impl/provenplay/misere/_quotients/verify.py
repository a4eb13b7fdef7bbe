"""The finite check that a candidate is the misère quotient (after Plambeck and Siegel).

By induction on play, a candidate gives the true outcome of every position exactly when

1. it calls the empty position N, and takes a heap without a move for that position,
2. no position that it calls P has a move to one that it calls P, and
3. every other position, except the empty one, has such a move.

There are infinitely many positions, but only finitely many ways for one to behave in these rules.
A set of elements is an integer here, with bit z set when z is a member.
"""

from collections.abc import Callable
from functools import cache, reduce
from operator import itemgetter, or_

from ..._core.limits import check_time
from .candidate import IDENTITY, Candidate, Moves, Position, Table


def is_quotient(candidate: Candidate, moves: Moves) -> bool:
    """The candidate is a monoid that gives every outcome rightly, and no smaller one does."""
    table = candidate.table
    elements = range(len(table))
    return (
        len(candidate.images) == len(moves)
        and list(table[IDENTITY]) == list(elements)
        and all(table[x][y] == table[y][x] for x in elements for y in range(x))
        and len(candidate.least_positions) == len(table)
        # As the images generate the table, this is associativity.
        and all(
            list(table[table[image][x]]) == [table[image][product] for product in table[x]]
            for image in set(candidate.images)
            for x in elements
        )
        and len({tuple(product in candidate.p_portion for product in row) for row in table}) == len(table)
        and least_failure(candidate, moves) is None
    )


def least_failure(candidate: Candidate, moves: Moves) -> Position | None:
    """The least position that breaks a rule. Every lesser one is given its true outcome."""
    if IDENTITY in candidate.p_portion:
        return ()
    check = Check(candidate)
    heaps = [(heap, x, candidate.option_images(moves[heap])) for heap, x in enumerate(candidate.images)]
    least = min(filter(None, (check.p_to_p(*heap) for heap in heaps)), default=None)
    for heap, image, options in heaps:
        if failure := check.admit(heap, image, options, below=least):
            return failure
    return least


class Check:
    """Rules 2 and 3 for a heap, given its image and the images of its options.

    A position X is *stuck* beside z when X + z is called N, and no move in X leads to P. Rule 3 fails
    when a position is stuck beside the identity. X + Y is stuck beside z when X is stuck beside
    Y + z and Y beside X + z. So a position can be passed over if a lesser one has the same image and
    is stuck wherever it is, and only finitely many are left.
    """

    def __init__(self, candidate: Candidate) -> None:
        self._candidate = candidate
        self._divide = _division(candidate.table)
        self._p = sum(1 << element for element in candidate.p_portion)
        self._n = (1 << len(candidate.table)) - 1 - self._p
        self._kept: list[tuple[Position, int, int]] = [((), IDENTITY, self._n)]
        # The empty position is exempt from rule 3, so it must stand in for no other.
        self._stuck_sets: dict[int, list[int]] = {}

    def p_to_p(self, heap: int, image: int, options: set[int]) -> Position | None:
        """The least position that breaks rule 2 by a move in this heap."""
        if beside := self._divide(self._p, image) & self._moves_to_p(options):
            for z, rest in self._candidate.least_positions.items():
                if beside >> z & 1:
                    return tuple(sorted((heap, *rest), reverse=True))
        return None

    def admit(
        self, heap: int, image: int, options: set[int], below: Position | None = None
    ) -> Position | None:
        """Admit the next heap, or return the least position with it that breaks rule 3.

        Given `below`, look no further than that position.
        """
        if not options:
            return None if image == IDENTITY else (heap,)
        heap_stuck = self._divide(self._n, image) & ~self._moves_to_p(options)
        if _covered(heap_stuck, self._stuck_sets.get(image, [])):
            return None
        kept = list(self._kept)
        stuck_sets = {element: list(sets) for element, sets in self._stuck_sets.items()}
        for rest, rest_image, rest_stuck in kept:  # which grows, in the order of positions
            position = (heap, *rest)
            if below and position >= below:
                return None
            stuck = self._divide(rest_stuck, image) & self._divide(heap_stuck, rest_image)
            if stuck >> IDENTITY & 1:
                return position
            element = self._candidate.table[image][rest_image]
            if not _covered(stuck, stuck_sets.setdefault(element, [])):
                kept.append((position, element, stuck))
                stuck_sets[element].append(stuck)
        self._kept, self._stuck_sets = kept, stuck_sets
        return None

    def _moves_to_p(self, options: set[int]) -> int:
        """The elements beside which a move to one of the options leads to P."""
        return reduce(or_, (self._divide(self._p, option) for option in options), 0)


def _covered(elements: int, others: list[int]) -> bool:
    return not elements or any(elements & other == elements for other in others)


def _division(table: Table) -> Callable[[int, int], int]:
    """The function from a set and an element x to the set of all z with x·z in that set."""
    pickers = [itemgetter(*reversed(row)) for row in table]

    @cache
    def divide(elements: int, x: int) -> int:
        check_time()
        bits = f"{elements:0{len(table)}b}"[::-1]
        return int("".join(pickers[x](bits)), 2)

    return divide
