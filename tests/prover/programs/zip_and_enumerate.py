from provenplay_proofs import ensures, theorem


@ensures(lambda result, xs, ys: len(result) == min(len(xs), len(ys)))
@ensures(lambda result, xs, ys: all(z == xs[i] + ys[i] for i, z in enumerate(result)))
def add_vectors(xs: list[int], ys: list[int]) -> list[int]:
    return [x + y for x, y in zip(xs, ys)]


@theorem
def neighbours(xs: list[int]) -> bool:
    by_zip = all(a <= b for a, b in zip(xs, xs[1:]))
    by_index = all(xs[i] <= xs[i + 1] for i in range(len(xs) - 1))
    return by_zip == by_index
