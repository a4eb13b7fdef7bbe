from provenplay_proofs import ensures, requires, theorem


@requires(lambda marks: len(marks) > 0)
@ensures(lambda result, marks: min(marks) <= result <= max(marks))
def median(marks: list[int]) -> int:
    return sorted(marks)[len(marks) // 2]


@theorem
def sorted_is_in_order(xs: list[int]) -> bool:
    ys = sorted(xs)
    return len(ys) == len(xs) and all(ys[i] <= ys[i + 1] for i in range(len(ys) - 1))


@theorem
def spread_is_not_negative(xs: tuple[int, ...]) -> bool:
    return max(xs, default=0) - min(xs, default=0) >= 0
