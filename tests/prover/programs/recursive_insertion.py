from provenplay_proofs import PROOF, ensures, everywhere
from provenplay_proofs.theorems.sequences import (
    count_from_first,
    count_of_concatenation,
    is_permutation,
    permutation_keeps_counts,
)


@ensures(lambda result, xs, x: is_permutation(result, xs + [x]))
def insert(xs: list[int], x: int) -> list[int]:
    if PROOF:
        everywhere(count_of_concatenation, count_from_first)
    if not xs or x <= xs[0]:
        return [x] + xs
    rest = insert(xs[1:], x)
    if PROOF:
        permutation_keeps_counts(rest, xs[1:] + [x], xs[0])
    return [xs[0]] + rest
