from provenplay_proofs import PROOF, ensures, invariant, visited


@ensures(lambda result, xs: result == xs[: len(result)] and all(x >= 0 for x in result))
@ensures(lambda result, xs: len(result) == len(xs) or xs[len(result)] < 0)
def until_negative(xs: list[int]) -> list[int]:
    kept = []
    for x in xs:
        if PROOF:
            invariant(kept == list(visited()))
            invariant(all(y >= 0 for y in kept))
        if x < 0:
            break
        kept.append(x)
    return kept
