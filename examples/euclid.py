"""Euclid's algorithm finds the greatest common divisor."""

from provenplay_proofs import PROOF, decreases, ensures, implies, requires, theorem
from provenplay_proofs.theorems.divisibility import divides, divides_remainder, divisor_is_no_larger


@requires(lambda a, b: a > 0 and b >= 0)
@ensures(lambda result: result > 0)
@decreases(lambda b: b)
def gcd(a: int, b: int) -> int:
    return gcd(b, a % b) if b else a


@theorem
@requires(lambda a, b: a > 0 and b >= 0)
@decreases(lambda b: b)
def same_divisors(a: int, b: int, d: int) -> bool:
    """The divisors of the result are exactly the common divisors."""
    if PROOF:
        same_divisors(b, a % b, d)
        divides_remainder(d, a, b)
    return divides(d, gcd(a, b)) == (divides(d, a) and divides(d, b))


@theorem
@requires(lambda a, b: a > 0 and b >= 0)
def gcd_divides_both(a: int, b: int) -> bool:
    if PROOF:
        same_divisors(a, b, gcd(a, b))
    return a % gcd(a, b) == 0 and b % gcd(a, b) == 0


@theorem
@requires(lambda a, b, d: a > 0 and b >= 0 and d > 0)
def gcd_is_greatest(a: int, b: int, d: int) -> bool:
    if PROOF:
        same_divisors(a, b, d)
        divisor_is_no_larger(d, gcd(a, b))
    return implies(a % d == 0 and b % d == 0, d <= gcd(a, b))


if __name__ == "__main__":
    print(gcd(1071, 462))
