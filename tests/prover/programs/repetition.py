from provenplay_proofs import ensures, theorem


@ensures(lambda result, text, width: len(result) == max(width, len(text)))
@ensures(lambda result, text: result[len(result) - len(text) :] == text)
def pad_left(text: str, width: int, fill: bool = False) -> str:
    return ("0" if fill else " ") * (width - len(text)) + text


@theorem
def zeros(n: int) -> bool:
    row = [0] * n
    return len(row) == max(n, 0) and all(x == 0 for x in row) and 1 not in row


@theorem
def twice(xs: tuple[int, ...]) -> bool:
    return 2 * xs == xs + xs
