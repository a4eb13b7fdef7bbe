"""The laws of sum and negation. They are identities of trees, so they hold in every theory.

The numbers are those of Johnson's Lemma 3.1.
"""

from .core import Game
from .games import ZERO, add, neg


def commutative_law(g: Game, h: Game) -> bool:
    """(1)"""
    return add(g, h) == add(h, g)


def associative_law(g: Game, h: Game, k: Game) -> bool:
    """(2)"""
    return add(add(g, h), k) == add(g, add(h, k))


def negated_sum_law(g: Game, h: Game) -> bool:
    """(3)"""
    return neg(add(g, h)) == add(neg(g), neg(h))


def double_negation_law(g: Game) -> bool:
    """(4)"""
    return neg(neg(g)) == g


def identity_law(g: Game) -> bool:
    """(5)"""
    return add(g, ZERO) == g
