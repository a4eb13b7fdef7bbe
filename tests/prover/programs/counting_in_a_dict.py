from provenplay_proofs import PROOF, ensures, invariant, visited


@ensures(lambda result, words: all(word in result and result[word] == words.count(word) for word in words))
def tally(words: list[str]) -> dict[str, int]:
    counts: dict[str, int] = {}
    for word in words:
        if PROOF:
            invariant(all(seen in counts for seen in visited()))
            invariant(all(counts[key] == visited().count(key) for key in counts))
        if word in counts:
            counts[word] += 1
        else:
            counts[word] = 1
    return counts
