from provenplay_proofs import PROOF, ensures, invariant


@ensures(lambda result, xs, key: -1 <= result < len(xs))
@ensures(lambda result, xs, key: key not in xs if result == -1 else xs[result] == key)
def find(xs: list[int], key: int) -> int:
    i = 0
    while i < len(xs):
        if PROOF:
            invariant(0 <= i <= len(xs))
            invariant(all(xs[k] != key for k in range(i)))
        if xs[i] == key:
            return i
        i += 1
    return -1
