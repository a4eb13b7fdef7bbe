"""Waiting moves, pass-allowed scores and protection (LNS, Definitions 7, 10 and 11).

Definition 11 is corrected: right-protection needs a pass-allowed score at most r, not at least r.
"""

from ..core import Game, Score
from ..games import add, birthday, left_score, right_score
from ..normal.order import integer


def waiting_moves(n: int) -> Game:
    """n-hat: n moves for Left, or −n for Right, that score nothing (Definition 7)."""
    return integer(n)


def left_pass_score(g: Game) -> Score:
    """Ls when Right may pass: the least Ls(G − n-hat) over all n ≥ 0 (Definition 10).

    Right has no use for more passes than Left has moves, so the search stops at the birthday.
    """
    return min((left_score(add(g, waiting_moves(-n))) for n in range(birthday(g) + 1)), default=0)


def right_pass_score(g: Game) -> Score:
    """Rs when Left may pass: the greatest Rs(G + n-hat) over all n ≥ 0."""
    return max((right_score(add(g, waiting_moves(n))) for n in range(birthday(g) + 1)), default=0)


def left_protected(g: Game, score: Score) -> bool:
    """G is left-`score`-protected: Left can answer every move and still secure the score."""
    return left_pass_score(g) >= score and all(
        any(left_protected(reply, score) for reply in option.left) for option in g.right
    )


def right_protected(g: Game, score: Score) -> bool:
    return right_pass_score(g) <= score and all(
        any(right_protected(reply, score) for reply in option.right) for option in g.left
    )
