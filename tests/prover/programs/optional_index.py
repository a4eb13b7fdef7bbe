from provenplay_proofs import PROOF, ensures, invariant, theorem, visited


@ensures(lambda result, words, word: (result is None) == (word not in words))
@ensures(lambda result, words, word: result is None or words[result] == word)
def position(words: tuple[str, ...], word: str) -> int | None:
    for i, candidate in enumerate(words):
        if PROOF:
            invariant(word not in words[: len(visited())])
        if candidate == word:
            return i
    return None


@theorem
def the_last_word_is_found(words: tuple[str, ...], word: str) -> bool:
    return position(words + (word,), word) is not None
