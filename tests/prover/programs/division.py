from provenplay_proofs import PROOF, ensures, invariant, old, requires, theorem


@requires(lambda a, b: a >= 0 and b > 0)
@ensures(lambda result, a, b: a == result[0] * b + result[1] and 0 <= result[1] < b)
def divide(a: int, b: int) -> tuple[int, int]:
    quotient = 0
    while a >= b:
        if PROOF:
            invariant(a >= 0 and old(a) == quotient * b + a)
        a -= b
        quotient += 1
    return quotient, a


@theorem
def small_numbers_are_their_own_remainder(a: int, b: int) -> bool:
    if not 0 <= a < b:
        return True
    quotient, rest = divide(a, b)
    return quotient == 0 and rest == a
