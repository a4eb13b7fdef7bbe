from provenplay_proofs import PROOF, ensures, invariant


@ensures(
    lambda result, word: result == all(word[k] == word[len(word) - 1 - k] for k in range(len(word) // 2))
)
def is_palindrome(word: str) -> bool:
    i, j = 0, len(word) - 1
    while i < j:
        if PROOF:
            invariant(0 <= i <= len(word) // 2 and i + j == len(word) - 1)
            invariant(all(word[k] == word[len(word) - 1 - k] for k in range(i)))
        if word[i] != word[j]:
            return False
        i += 1
        j -= 1
    return True
