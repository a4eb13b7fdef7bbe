from provenplay_proofs import PROOF, ensures, invariant


@ensures(lambda result, votes, candidate: result == votes.count(candidate))
def votes_for(votes: list[int], candidate: int) -> int:
    found = 0
    for i in range(len(votes)):
        if PROOF:
            invariant(found == votes[:i].count(candidate))
        if votes[i] != candidate:
            continue
        found += 1
    return found
