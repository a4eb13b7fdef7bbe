from provenplay_proofs import ensures, requires


@ensures(lambda result, xs: len(result) == len(xs) and all(y >= 0 for y in result))
def magnitudes(xs: list[int]) -> list[int]:
    return [abs(x) for x in xs]


@ensures(lambda result, xs: len(result) <= len(xs))
@ensures(lambda result, xs: all(y % 2 == 0 and y in xs for y in result))
def evens(xs: list[int]) -> list[int]:
    return [x for x in xs if x % 2 == 0]


@requires(lambda n: n >= 0)
@ensures(lambda result, n: len(result) == n and all(result[i][i] == 1 for i in range(n)))
def identity(n: int) -> list[list[int]]:
    return [[1 if i == j else 0 for j in range(n)] for i in range(n)]
