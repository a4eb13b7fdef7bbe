"""Bouton's theorem for three heaps of Nim: the player to move wins unless the xor of the heaps is 0."""

from functools import cache

from provenplay_proofs import PROOF, ensures, implies, requires, theorem
from provenplay_proofs.theorems.bits import xor_can_be_lowered, xor_cancels, xor_commutes

Heaps = tuple[int, int, int]


def moves(heaps: Heaps) -> set[Heaps]:
    """A move takes any number of counters from one heap."""
    a, b, c = heaps
    return {(n, b, c) for n in range(a)} | {(a, n, c) for n in range(b)} | {(a, b, n) for n in range(c)}


@cache
def wins(heaps: Heaps) -> bool:
    """The player to move wins if some move leaves the other player lost."""
    return any(not wins(after) for after in moves(heaps))


def is_balanced(heaps: Heaps) -> bool:
    """The xor of the three heaps is 0."""
    a, b, c = heaps
    return a ^ b == c


@theorem(automatic=False)
def every_move_upsets_the_balance(heaps: Heaps, after: Heaps) -> bool:
    if PROOF:
        xor_cancels(heaps[0], heaps[1]), xor_cancels(after[0], after[1])
    return implies(is_balanced(heaps) and after in moves(heaps), not is_balanced(after))


@requires(lambda heaps: min(heaps) >= 0 and not is_balanced(heaps))
@ensures(lambda result, heaps: result in moves(heaps) and is_balanced(result))
def winning_move(heaps: Heaps) -> Heaps:
    a, b, c = heaps
    if PROOF:
        xor_can_be_lowered(a, b, c), xor_cancels(c, b), xor_cancels(a, c), xor_commutes(a, c)
        a ^ b in range(c), c ^ b in range(a), c ^ a in range(b)  # The sizes to look for among the moves.
    if a ^ b < c:
        return a, b, a ^ b
    return (c ^ b, b, c) if c ^ b < a else (a, c ^ a, c)


@theorem(automatic=False, opaque=[is_balanced, winning_move, moves])
@requires(lambda heaps: min(heaps) >= 0)
def bouton(heaps: Heaps) -> bool:
    if PROOF:
        wins(heaps), moves(heaps), bouton(winning_move(heaps))
        for after in moves(heaps):
            bouton(after), every_move_upsets_the_balance(heaps, after)
    return wins(heaps) != is_balanced(heaps)


if __name__ == "__main__":
    print(wins((3, 4, 5)), winning_move((3, 4, 5)))
