"""Repeated squaring computes a power in as many rounds as the exponent has bits."""

from provenplay_proofs import PROOF, ensures, invariant, old, requires, variant
from provenplay_proofs.theorems.divisibility import power_by_squaring


@requires(lambda exponent: exponent >= 0)
@ensures(lambda result, base, exponent: result == base**exponent)
def power(base: int, exponent: int) -> int:
    product = 1
    while exponent > 0:
        if PROOF:
            invariant(exponent >= 0 and product * base**exponent == old(base) ** old(exponent))
            variant(exponent)
            power_by_squaring(base, exponent)
        if exponent % 2 == 1:
            product *= base
        base, exponent = base * base, exponent // 2
    return product


if __name__ == "__main__":
    print(power(3, 13))
