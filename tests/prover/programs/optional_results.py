from provenplay_proofs import theorem


def safe_divide(a: int, b: int) -> int | None:
    if b == 0:
        return None
    return a // b


def or_else(value: int | None, fallback: int) -> int:
    return fallback if value is None else value


@theorem
def dividing_by_one(a: int) -> bool:
    return safe_divide(a, 1) == a


@theorem
def dividing_by_zero_falls_back(a: int, fallback: int) -> bool:
    return or_else(safe_divide(a, 0), fallback) == fallback
