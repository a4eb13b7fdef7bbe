from provenplay_proofs import PROOF, ensures, invariant, old, requires, theorem


@requires(lambda k: k >= 0)
@ensures(lambda result, k: result == 1 << k)
def doubling(k: int) -> int:
    value = 1
    for i in range(k):
        if PROOF:
            invariant(value == 1 << i)
        value <<= 1
    return value


@requires(lambda n: n >= 0)
@ensures(lambda result, n: 0 <= result <= n)
def ones(n: int) -> int:
    found = 0
    while n > 0:
        if PROOF:
            invariant(n >= 0 and found >= 0 and found + n <= old(n))
        found += n & 1
        n >>= 1
    return found


@theorem
def shifting_multiplies(a: int, k: int) -> bool:
    return k < 0 or a << k == a * 2**k
