from provenplay_proofs import implies, theorem


@theorem
def cut_anywhere(xs: list[int], k: int) -> bool:
    return xs[:k] + xs[k:] == xs


@theorem
def slices_are_clamped(text: str, k: int) -> bool:
    return implies(k >= len(text), text[:k] == text and text[k:] == "" and text[-k - 1 :] == text)


@theorem
def negative_indices(xs: tuple[int, ...], k: int) -> bool:
    return not 1 <= k <= len(xs) or xs[-k] == xs[len(xs) - k]


@theorem
def last_of_append(xs: list[bool], x: bool) -> bool:
    return (xs + [x])[-1] == x and (xs + [x])[:-1] == xs
