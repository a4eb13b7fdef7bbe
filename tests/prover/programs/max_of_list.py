from provenplay_proofs import PROOF, ensures, invariant, requires


@requires(lambda xs: len(xs) > 0)
@ensures(lambda result, xs: result in xs and all(x <= result for x in xs))
def largest(xs: list[int]) -> int:
    """The largest element of a non-empty list."""
    best = xs[0]
    for i in range(1, len(xs)):
        if PROOF:
            invariant(best in xs)
            invariant(all(xs[j] <= best for j in range(i)))
        if xs[i] > best:
            best = xs[i]
    return best
