from provenplay_proofs import PROOF, ensures, invariant, old, requires, variant


@requires(lambda a, b: a > 0 and b > 0)
def gcd(a: int, b: int) -> int:
    if a == b:
        return a
    return gcd(a - b, b) if a > b else gcd(a, b - a)


@requires(lambda a, b: a > 0 and b > 0)
@ensures(lambda result, a, b: result == gcd(a, b))
def euclid(a: int, b: int) -> int:
    while a != b:
        if PROOF:
            invariant(a > 0 and b > 0)
            invariant(gcd(a, b) == gcd(old(a), old(b)))
            variant(a + b)
        if a > b:
            a -= b
        else:
            b -= a
    return a
