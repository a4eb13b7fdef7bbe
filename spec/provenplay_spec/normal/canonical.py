"""Canonical forms in normal play: nothing is dominated and nothing is reversible."""

from ..core import Game
from ..games import options
from .order import le, partizan


def undominated(g: Game) -> bool:
    """No two options of one player are comparable."""
    left = all(a == b or not le(a, b) for a in g.left for b in g.left)
    right = all(a == b or not le(a, b) for a in g.right for b in g.right)
    return left and right


def irreversible(g: Game) -> bool:
    """No move has a reply that leaves the mover no better off than in G."""
    left = all(not le(reply, g) for option in g.left for reply in option.right)
    right = all(not le(g, reply) for option in g.right for reply in option.left)
    return left and right


def canonical(g: Game) -> bool:
    return partizan(g) and undominated(g) and irreversible(g) and all(canonical(x) for x in options(g))
