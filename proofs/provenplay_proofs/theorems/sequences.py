"""Lemmas about sums, counts and order. In a hint, a lemma about lists also takes tuples and strings."""

from typing import TypeVar

from provenplay_proofs import PROOF, everywhere, implies, show, theorem

__all__ = [
    "count_from_first",
    "count_of_concatenation",
    "count_of_prefix",
    "count_of_reversal",
    "count_of_slices",
    "count_of_sorted",
    "count_with_item",
    "count_without_item",
    "is_permutation",
    "is_sorted",
    "permutation_keeps_counts",
    "permutation_symmetric",
    "permutation_transitive",
    "sorted_is_permutation",
    "sorting_is_unique",
    "sum_bounds",
    "sum_from_first",
    "sum_of_concatenation",
    "sum_of_prefix",
    "sum_of_reversal",
    "sum_of_slices",
    "sum_with_item",
    "sum_without_member",
    "swap_is_permutation",
    "with_item",
]

T = TypeVar("T")


def is_sorted(xs: list[int]) -> bool:
    """No item is greater than a later one."""
    return all(xs[i] <= xs[j] for j in range(len(xs)) for i in range(j))


def is_permutation(xs: list[T], ys: list[T]) -> bool:
    """The lists hold the same items, each equally often."""
    return len(xs) == len(ys) and all(xs.count(y) == ys.count(y) for y in ys)


def with_item(xs: list[T], i: int, x: T) -> list[T]:
    """A copy of the list, after `xs[i] = x`."""
    changed = list(xs)
    changed[i] = x
    return changed


# Sums


@theorem(trigger=lambda xs, ys: sum(xs + ys))
def sum_of_concatenation(xs: list[int], ys: list[int]) -> bool:
    """The sum of two lists in a row is the sum of their sums."""
    if PROOF:
        sum_of_concatenation(xs, ys[:-1])
        show((xs + ys)[:-1] == xs + ys[:-1] if ys else xs + ys == xs)
    return sum(xs + ys) == sum(xs) + sum(ys)


@theorem(automatic=False)
def sum_of_slices(xs: list[int], i: int) -> bool:
    """A list may be cut anywhere, and its two parts summed apart."""
    if PROOF:
        show(xs[:i] + xs[i:] == xs)
        sum_of_concatenation(xs[:i], xs[i:])
    return sum(xs) == sum(xs[:i]) + sum(xs[i:])


@theorem
def sum_of_prefix(xs: list[int], i: int) -> bool:
    """The step of a loop that adds up a list from its start."""
    if PROOF:
        show(implies(0 <= i < len(xs), xs[: i + 1][:-1] == xs[:i]))
    return not 0 <= i < len(xs) or sum(xs[: i + 1]) == sum(xs[:i]) + xs[i]


@theorem
def sum_from_first(xs: list[int]) -> bool:
    """The step of a recursion that takes the first item off a list."""
    if PROOF:
        sum_of_slices(xs, 1), sum_of_prefix(xs, 0), sum(xs[:0])
    return not xs or sum(xs) == xs[0] + sum(xs[1:])


@theorem
def sum_of_reversal(xs: list[int]) -> bool:
    """A list has the same sum backwards."""
    if PROOF:
        sum_of_reversal(xs[1:]), sum_from_first(xs)
        show(xs[::-1][:-1] == xs[1:][::-1])
    return sum(xs[::-1]) == sum(xs)


@theorem(trigger=lambda xs, i, x: sum(with_item(xs, i, x)))
def sum_with_item(xs: list[int], i: int, x: int) -> bool:
    """`xs[i] = x` takes the old item out of the sum, and puts x in."""
    if PROOF:
        place = i + len(xs) if i < 0 else i
        sum_with_item(xs[:-1], place, x)
        if 0 <= place < len(xs):
            show(
                with_item(xs, i, x)[:-1] == (with_item(xs[:-1], place, x) if place < len(xs) - 1 else xs[:-1])
            )
    return not -len(xs) <= i < len(xs) or sum(with_item(xs, i, x)) == sum(xs) - xs[i] + x


@theorem
def sum_bounds(xs: list[int], low: int, high: int) -> bool:
    """A bound on every item gives a bound on the sum."""
    if PROOF:
        sum_bounds(xs[:-1], low, high)
    from_below = implies(all(low <= x for x in xs), low * len(xs) <= sum(xs))
    return from_below and implies(all(x <= high for x in xs), sum(xs) <= high * len(xs))


@theorem
def sum_without_member(members: set[int], x: int) -> bool:
    """A set can be added up in any order."""
    if PROOF:
        least = min(members)
        sum_without_member(members - {least}, x), sum_without_member(members - {x}, least)
        show(members - {least} - {x} == members - {x} - {least})
    return x not in members or sum(members) == x + sum(members - {x})


# Counts


@theorem(trigger=lambda xs, ys, x: (xs + ys).count(x))
def count_of_concatenation(xs: list[T], ys: list[T], x: T) -> bool:
    """An item is in two lists in a row as often as in both together."""
    if PROOF:
        count_of_concatenation(xs, ys[:-1], x)
        show((xs + ys)[:-1] == xs + ys[:-1] if ys else xs + ys == xs)
    return (xs + ys).count(x) == xs.count(x) + ys.count(x)


@theorem(automatic=False)
def count_of_slices(xs: list[T], i: int, x: T) -> bool:
    """A list may be cut anywhere, and its two parts counted apart."""
    if PROOF:
        show(xs[:i] + xs[i:] == xs)
        count_of_concatenation(xs[:i], xs[i:], x)
    return xs.count(x) == xs[:i].count(x) + xs[i:].count(x)


@theorem
def count_of_prefix(xs: list[T], i: int, x: T) -> bool:
    """The step of a loop that counts from the start of a list."""
    if PROOF:
        show(implies(0 <= i < len(xs), xs[: i + 1][:-1] == xs[:i]))
    return not 0 <= i < len(xs) or xs[: i + 1].count(x) == xs[:i].count(x) + (xs[i] == x)


@theorem(automatic=False, trigger=lambda xs, x: xs[1:].count(x))
def count_from_first(xs: list[T], x: T) -> bool:
    """The step of a recursion that takes the first item off a list."""
    if PROOF:
        count_of_slices(xs, 1, x)
    return not xs or xs.count(x) == (xs[0] == x) + xs[1:].count(x)


@theorem
def count_of_reversal(xs: list[T], x: T) -> bool:
    """A list has the same counts backwards."""
    if PROOF:
        count_of_reversal(xs[1:], x), count_from_first(xs, x)
        show(xs[::-1][:-1] == xs[1:][::-1])
    return xs[::-1].count(x) == xs.count(x)


@theorem(trigger=lambda xs, i, new, x: with_item(xs, i, new).count(x))
def count_with_item(xs: list[T], i: int, new: T, x: T) -> bool:
    """`xs[i] = new` takes the old item out of the counts, and puts the new one in."""
    if PROOF:
        place = i + len(xs) if i < 0 else i
        count_with_item(xs[:-1], place, new, x)
        if 0 <= place < len(xs):
            show(
                with_item(xs, i, new)[:-1]
                == (with_item(xs[:-1], place, new) if place < len(xs) - 1 else xs[:-1])
            )
    if not -len(xs) <= i < len(xs):
        return True
    return with_item(xs, i, new).count(x) == xs.count(x) - (xs[i] == x) + (new == x)


@theorem(automatic=False)
def count_without_item(xs: list[T], i: int, x: T) -> bool:
    """`del xs[i]` takes one item out of the counts."""
    if PROOF:
        (
            count_of_concatenation(xs[:i], xs[i + 1 :], x),
            count_of_slices(xs, i + 1, x),
            count_of_prefix(xs, i, x),
        )
    return not 0 <= i < len(xs) or (xs[:i] + xs[i + 1 :]).count(x) == xs.count(x) - (xs[i] == x)


# Permutations


@theorem(automatic=False)
def _without_a_common_item(xs: list[T], ys: list[T], i: int) -> bool:
    if PROOF:
        for y in ys[1:]:
            count_without_item(xs, i, y), count_from_first(ys, y)
    if not ys or not 0 <= i < len(xs):
        return True
    return implies(is_permutation(xs, ys) and xs[i] == ys[0], is_permutation(xs[:i] + xs[i + 1 :], ys[1:]))


@theorem(automatic=False)
def _has_the_first_item(xs: list[T], ys: list[T]) -> bool:
    return not is_permutation(xs, ys) or (len(xs) == len(ys) and (not ys or ys[0] in xs))


@theorem(automatic=False, opaque=[is_permutation])
def permutation_keeps_counts(xs: list[T], ys: list[T], x: T) -> bool:
    """The counts agree for any x, so each list holds exactly the items of the other."""
    if PROOF:
        i = xs.index(ys[0])
        _has_the_first_item(xs, ys), _without_a_common_item(xs, ys, i)
        permutation_keeps_counts(xs[:i] + xs[i + 1 :], ys[1:], x)
        count_without_item(xs, i, x), count_from_first(ys, x)
    return implies(is_permutation(xs, ys), xs.count(x) == ys.count(x))


@theorem(automatic=False)
def permutation_symmetric(xs: list[T], ys: list[T]) -> bool:
    """It does not matter which list is named first."""
    if PROOF:
        [permutation_keeps_counts(xs, ys, x) for x in xs]
    return implies(is_permutation(xs, ys), is_permutation(ys, xs))


@theorem(automatic=False)
def permutation_transitive(xs: list[T], ys: list[T], zs: list[T]) -> bool:
    """A permutation of a permutation is a permutation."""
    return implies(is_permutation(xs, ys) and is_permutation(ys, zs), is_permutation(xs, zs))


@theorem(automatic=False)
def swap_is_permutation(xs: list[T], i: int, j: int) -> bool:
    """`xs[i], xs[j] = xs[j], xs[i]` only changes the order."""
    if PROOF:
        everywhere(count_with_item)
    if not (0 <= i < len(xs) and 0 <= j < len(xs)):
        return True
    return is_permutation(with_item(with_item(xs, i, xs[j]), j, xs[i]), xs)


@theorem
def _sorting_step(xs: list[int]) -> bool:
    i = xs.index(min(xs)) if xs else 0
    return not xs or sorted(xs) == [xs[i]] + sorted(xs[:i] + xs[i + 1 :])  # noqa: RUF005


@theorem(automatic=False, trigger=lambda xs, x: sorted(xs).count(x))
def count_of_sorted(xs: list[int], x: int) -> bool:
    """Sorting changes no count."""
    if PROOF:
        i = xs.index(min(xs))
        rest = xs[:i] + xs[i + 1 :]
        _sorting_step(xs), count_of_sorted(rest, x), count_without_item(xs, i, x)
        count_of_concatenation([xs[i]], sorted(rest), x)
    return sorted(xs).count(x) == xs.count(x)


@theorem(automatic=False)
def sorted_is_permutation(xs: list[int]) -> bool:
    """`sorted` only changes the order."""
    if PROOF:
        everywhere(count_of_sorted)
    return is_permutation(sorted(xs), xs)


@theorem(automatic=False)
def _same_first(xs: list[int], ys: list[int]) -> bool:
    if PROOF:
        permutation_keeps_counts(xs, ys, xs[0]), permutation_keeps_counts(xs, ys, ys[0])
    return implies(
        is_sorted(xs) and is_sorted(ys) and is_permutation(xs, ys), not xs or not ys or xs[0] == ys[0]
    )


@theorem(automatic=False, opaque=[is_permutation])
def _same_rest(xs: list[T], ys: list[T]) -> bool:
    if PROOF:
        _without_a_common_item(xs, ys, 0)
        show(xs[:0] + xs[1:] == xs[1:])
    return (
        not xs or not ys or implies(xs[0] == ys[0] and is_permutation(xs, ys), is_permutation(xs[1:], ys[1:]))
    )


@theorem
def _rest_is_sorted(xs: list[int]) -> bool:
    return implies(is_sorted(xs), is_sorted(xs[1:]))


@theorem(automatic=False, opaque=[is_permutation, is_sorted])
def _equal_when_sorted(xs: list[int], ys: list[int]) -> bool:
    if PROOF:
        _same_first(xs, ys), _same_rest(xs, ys), _rest_is_sorted(xs), _rest_is_sorted(ys)
        _has_the_first_item(xs, ys), _equal_when_sorted(xs[1:], ys[1:])
    return implies(is_sorted(xs) and is_sorted(ys) and is_permutation(xs, ys), xs == ys)


@theorem(automatic=False, opaque=[is_permutation])
def sorting_is_unique(xs: list[int], ys: list[int]) -> bool:
    """`sorted(xs)` is the only sorted permutation of xs, so every right way to sort agrees with it."""
    if PROOF:
        sorted_is_permutation(xs), permutation_symmetric(sorted(xs), xs)
        permutation_transitive(ys, xs, sorted(xs)), _equal_when_sorted(ys, sorted(xs))
    return implies(is_sorted(ys) and is_permutation(ys, xs), ys == sorted(xs))
