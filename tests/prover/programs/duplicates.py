from provenplay_proofs import PROOF, ensures, invariant


@ensures(lambda result, xs: result == any(xs[i] == xs[j] for j in range(len(xs)) for i in range(j)))
def has_duplicate(xs: list[int]) -> bool:
    seen: set[int] = set()
    for k in range(len(xs)):
        if PROOF:
            invariant(seen == {xs[i] for i in range(k)})
            invariant(all(xs[i] != xs[j] for j in range(k) for i in range(j)))
        if xs[k] in seen:
            return True
        seen = seen | {xs[k]}
    return False
