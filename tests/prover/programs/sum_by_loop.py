from provenplay_proofs import PROOF, ensures, invariant, visited


@ensures(lambda result, xs: result == sum(xs))
def total(xs: list[int]) -> int:
    answer = 0
    for x in xs:
        if PROOF:
            invariant(answer == sum(visited()))
        answer += x
    return answer
