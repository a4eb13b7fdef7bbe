from provenplay_proofs import PROOF, ensures, invariant, visited
from provenplay_proofs.theorems.sequences import sum_without_member


@ensures(lambda result, members: result == sum(members))
def add_up(members: frozenset[int]) -> int:
    total = 0
    for x in members:
        if PROOF:
            invariant(total == sum(set(visited())))
            sum_without_member(set(visited()) | {x}, x)
        total += x
    return total
