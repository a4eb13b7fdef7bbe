"""Insertion sort returns the same items, in order."""

from provenplay_proofs import PROOF, ensures, everywhere, invariant
from provenplay_proofs.theorems.sequences import count_with_item, is_permutation, is_sorted


@ensures(lambda result: is_sorted(result))
@ensures(lambda result, xs: is_permutation(result, xs))
def insertion_sort(xs: list[int]) -> list[int]:
    items = list(xs)
    for i in range(len(items)):
        if PROOF:
            invariant(is_permutation(items, xs))
            invariant(all(items[p] <= items[q] for q in range(i) for p in range(q)))
        j = i
        while j > 0 and items[j - 1] > items[j]:
            if PROOF:
                invariant(0 <= j <= i and is_permutation(items, xs))
                # The first i + 1 items are in order, except that the one at j may be too far right.
                invariant(all(items[p] <= items[q] for q in range(i + 1) if q != j for p in range(q)))
                everywhere(count_with_item)
            items[j - 1], items[j] = items[j], items[j - 1]
            j -= 1
    return items


if __name__ == "__main__":
    print(insertion_sort([3, 1, 4, 1, 5, 9, 2, 6]))
