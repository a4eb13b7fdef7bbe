"""Lemmas about `^`, `&` and `|` on integers of any size and sign."""

from provenplay_proofs import PROOF, implies, show, theorem

__all__ = [
    "and_by_halves",
    "and_or_commute",
    "or_by_halves",
    "sum_by_carries",
    "xor_associates",
    "xor_bounds",
    "xor_by_halves",
    "xor_can_be_lowered",
    "xor_cancels",
    "xor_commutes",
    "xor_needs_no_more_bits",
]


# Exclusive or


@theorem
def xor_by_halves(a: int, b: int) -> bool:
    """The last bits are added without a carry, and the other bits are those of the halves."""
    return a ^ b == 2 * ((a // 2) ^ (b // 2)) + (a + b) % 2


@theorem(automatic=False)
def _xor_digits(a: int, b: int) -> bool:
    if PROOF:
        xor_by_halves(a, b)
    return (a ^ b) // 2 == (a // 2) ^ (b // 2) and (a ^ b) % 2 == (0 if a % 2 == b % 2 else 1)


@theorem(automatic=False, trigger=lambda a, b: a ^ b)
def xor_commutes(a: int, b: int) -> bool:
    """The order of the operands does not matter."""
    if PROOF:
        xor_by_halves(a, b), xor_by_halves(b, a), xor_commutes(a // 2, b // 2)
        0 ^ -1
    return a ^ b == b ^ a


@theorem(automatic=False, trigger=lambda a, b, c: (a ^ b) ^ c)
def xor_associates(a: int, b: int, c: int) -> bool:
    """The brackets do not matter."""
    if PROOF:
        _xor_digits(a, b), _xor_digits(b, c), _xor_digits(a ^ b, c), _xor_digits(a, b ^ c)
        xor_associates(a // 2, b // 2, c // 2), xor_commutes(0, -1)
        show(((a ^ b) ^ c) % 2 == (a ^ (b ^ c)) % 2)
        show(((a ^ b) ^ c) // 2 == (a ^ (b ^ c)) // 2)
    return (a ^ b) ^ c == a ^ (b ^ c)


@theorem(automatic=False)
def xor_cancels(a: int, b: int) -> bool:
    """A second xor with the same number undoes the first."""
    if PROOF:
        xor_associates(a, b, b), xor_associates(a, a, b), xor_commutes(0, b)
    return (a ^ b) ^ b == a and a ^ (a ^ b) == b


@theorem(automatic=False)
def xor_bounds(a: int, b: int) -> bool:
    """The xor of two natural numbers lies between their difference and their sum."""
    if PROOF:
        xor_by_halves(a, b), xor_bounds(a // 2, b // 2)
    return implies(a >= 0 and b >= 0, abs(a - b) <= a ^ b <= a + b)


@theorem
def xor_needs_no_more_bits(a: int, b: int, n: int) -> bool:
    """The xor of two numbers of n bits has n bits."""
    if PROOF:
        xor_needs_no_more_bits(a // 2, b // 2, n - 1)
    return n < 0 or implies(0 <= a < 2**n and 0 <= b < 2**n, 0 <= a ^ b < 2**n)


@theorem(automatic=False)
def xor_can_be_lowered(a: int, b: int, target: int) -> bool:
    """The fact behind Nim: any natural number below a ^ b is reached by lowering a, or by lowering b."""
    if PROOF:
        _xor_digits(a, b), _xor_digits(target, a), _xor_digits(target, b)
        xor_can_be_lowered(a // 2, b // 2, target // 2)
        xor_cancels(a // 2, b // 2), xor_commutes(target // 2, a // 2)
        xor_cancels(target, b), xor_cancels(a, target), xor_commutes(a, target)
    lower_a, lower_b = target ^ b, target ^ a
    by_a = 0 <= lower_a < a and lower_a ^ b == target
    by_b = 0 <= lower_b < b and a ^ lower_b == target
    return implies(a >= 0 and b >= 0 and 0 <= target < a ^ b, by_a or by_b)


# And, or


@theorem
def and_by_halves(a: int, b: int) -> bool:
    """The last bit is the lesser of the last bits, and the other bits are those of the halves."""
    return a & b == 2 * ((a // 2) & (b // 2)) + min(a % 2, b % 2)


@theorem
def or_by_halves(a: int, b: int) -> bool:
    """The last bit is the greater of the last bits, and the other bits are those of the halves."""
    return a | b == 2 * ((a // 2) | (b // 2)) + max(a % 2, b % 2)


@theorem
def sum_by_carries(a: int, b: int) -> bool:
    """A sum is the sum without carries, plus the carries."""
    if PROOF:
        sum_by_carries(a // 2, b // 2)
    return a + b == (a ^ b) + 2 * (a & b)


@theorem(automatic=False, trigger=lambda a, b: a & b)
def and_or_commute(a: int, b: int) -> bool:
    """The order of the operands does not matter."""
    if PROOF:
        sum_by_carries(a, b), sum_by_carries(b, a), xor_commutes(a, b)
    return a & b == b & a and a | b == b | a
