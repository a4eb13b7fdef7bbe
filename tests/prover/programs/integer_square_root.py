from provenplay_proofs import PROOF, ensures, invariant, requires, variant


@requires(lambda n: n >= 0)
@ensures(lambda result, n: result * result <= n < (result + 1) * (result + 1))
def isqrt(n: int) -> int:
    root = 0
    while (root + 1) * (root + 1) <= n:
        if PROOF:
            invariant(root >= 0 and root * root <= n)
            variant(n - root * root)
        root += 1
    return root


@requires(lambda n: n >= 0)
@ensures(lambda result, n: result**2 <= n < (result + 1) ** 2)
def isqrt_by_halving(n: int) -> int:
    low, high = 0, n + 1
    while high - low > 1:
        if PROOF:
            invariant(0 <= low < high)
            invariant(low**2 <= n < high**2)
        middle = (low + high) // 2
        if middle**2 <= n:
            low = middle
        else:
            high = middle
    return low
