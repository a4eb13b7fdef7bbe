"""Finite tests that compare any two games of a universe. LNS compare a game only with a number.

The test for guaranteed games is that of the scoring games calculator by the paper's authors.
"""

from collections.abc import Callable
from typing import TypeAlias

from ..core import Game
from ..games import right_score, scores_no_less, subtract
from .waiting import left_pass_score, right_pass_score

Relation: TypeAlias = Callable[[Game, Game], bool]


def pass_scores_no_less(g: Game, h: Game) -> bool:
    """Both pass-allowed scores of G are at least those of H."""
    return left_pass_score(g) >= left_pass_score(h) and right_pass_score(g) >= right_pass_score(h)


def maintains(lead: Relation, g: Game, h: Game) -> bool:
    """G has a lead over H, and Left can keep it, as the second player of G − H does in normal play."""
    return (
        lead(g, h)
        and all(
            any(maintains(lead, match, option) for match in g.left)
            or any(maintains(lead, g, reply) for reply in option.right)
            for option in h.left
        )
        and all(
            any(maintains(lead, option, match) for match in h.right)
            or any(maintains(lead, reply, h) for reply in option.left)
            for option in g.right
        )
    )


def ge_test(g: Game, h: Game) -> bool:
    """G ≥ H among guaranteed games, for guaranteed G and H.

    >>> from provenplay_spec.scoring import waiting_moves
    >>> ge_test(waiting_moves(2), waiting_moves(1)), ge_test(waiting_moves(1), waiting_moves(2))
    (True, False)
    """
    return maintains(pass_scores_no_less, g, h)


def ettinger_ge_test(g: Game, h: Game) -> bool:
    """G ≥ H among Ettinger's dicots, for two of them."""
    return maintains(scores_no_less, g, h)


def milnor_ge_test(g: Game, h: Game) -> bool:
    """G ≥ H among Milnor's games, for two of them."""
    return right_score(subtract(g, h)) >= 0
