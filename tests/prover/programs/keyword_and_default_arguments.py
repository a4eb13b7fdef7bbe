from provenplay_proofs import ensures, implies, requires, theorem


@requires(lambda low, high: low <= high)
@ensures(lambda result, low, high: low <= result <= high)
@ensures(lambda result, x, low, high: implies(low <= x <= high, result == x))
def clamp(x: int, low: int = 0, *, high: int = 100) -> int:
    return max(low, min(x, high))


@theorem
def clamping_twice(x: int) -> bool:
    return clamp(clamp(x), high=100, low=0) == clamp(x=x)


@theorem
def a_digit(x: int) -> bool:
    return 0 <= clamp(x, high=9) < 10
