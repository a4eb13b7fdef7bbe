"""Gaps, which measure how much it can hurt to move, and the classes ℐ and 𝒥 (Johnson, 2.8 and 3.3).

An integer has no odd subgame, so its odd gap is −∞. That is no `Score`: here `has_gap` is false,
and each statement about gaps treats that case exactly.
"""

from ..core import Game, Score
from ..games import followers
from ..games import left_score as left_outcome
from ..games import right_score as right_outcome
from .games import EVEN, ODD, Parity, odd, well_tempered


def has_gap(g: Game, parity: Parity) -> bool:
    """gapᵢ(G) > −∞."""
    return any(odd(h) == parity for h in followers(g))


def gap(g: Game, parity: Parity) -> Score:
    """gapᵢ(G), where `has_gap` holds (Definition 2.8)."""
    return max((right_outcome(h) - left_outcome(h) for h in followers(g) if odd(h) == parity), default=0)


def gap_at_most(g: Game, parity: Parity, bound: Score) -> bool:
    """gapᵢ(G) ≤ bound, which −∞ always is."""
    return not has_gap(g, parity) or gap(g, parity) <= bound


def in_I(g: Game) -> bool:
    """ℐ: nobody minds moving in an even subgame."""
    return well_tempered(g) and gap(g, EVEN) == 0


def in_J(g: Game) -> bool:
    """𝒥: the games of ℐ whose odd gap is at most 2."""
    return in_I(g) and gap_at_most(g, ODD, 2)


def in_F(g: Game, n: int) -> bool:
    """ℱₙ: the games of ℐ whose odd gap is at most 2n (section 5.4)."""
    return in_I(g) and gap_at_most(g, ODD, 2 * n)
