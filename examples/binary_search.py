"""Binary search finds an item of a sorted list, or rightly says that it is not there."""

from provenplay_proofs import PROOF, ensures, invariant, requires, variant
from provenplay_proofs.theorems.sequences import is_sorted


@requires(lambda xs: is_sorted(xs))
@ensures(lambda result, xs, wanted: wanted not in xs if result is None else xs[result] == wanted)
def find(xs: list[int], wanted: int) -> int | None:
    low, high = 0, len(xs)
    while low < high:
        if PROOF:
            invariant(0 <= low <= high <= len(xs))
            invariant(all(xs[i] < wanted for i in range(low)))
            invariant(all(xs[i] > wanted for i in range(high, len(xs))))
            variant(high - low)
        middle = (low + high) // 2
        if xs[middle] < wanted:
            low = middle + 1
        elif xs[middle] > wanted:
            high = middle
        else:
            return middle
    return None


if __name__ == "__main__":
    primes = [2, 3, 5, 7, 11, 13]
    print(find(primes, 11), find(primes, 9))
