from provenplay_proofs import PROOF, ensures, invariant, theorem


@ensures(lambda result, xs: result == list(reversed(xs)))
def reverse(xs: list[int]) -> list[int]:
    ys = xs[:]
    n = len(ys)
    for i in range(n // 2):
        if PROOF:
            invariant(len(ys) == n)
            invariant(all(ys[k] == xs[n - 1 - k] and ys[n - 1 - k] == xs[k] for k in range(i)))
            invariant(all(ys[k] == xs[k] for k in range(i, n - i)))
        ys[i], ys[n - 1 - i] = ys[n - 1 - i], ys[i]
    return ys


@theorem
def two_ways_to_reverse(xs: list[int]) -> bool:
    return xs[::-1] == list(reversed(xs))
