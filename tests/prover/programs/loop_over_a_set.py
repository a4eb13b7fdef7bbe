from provenplay_proofs import PROOF, ensures, invariant, visited


@ensures(lambda result, scores: all(score <= result for score in scores))
@ensures(lambda result, scores: result == 0 or result in scores)
def high_score(scores: frozenset[int]) -> int:
    best = 0
    for score in scores:
        if PROOF:
            invariant(all(seen <= best for seen in visited()))
            invariant(best == 0 or best in scores)
        best = max(best, score)
    return best
