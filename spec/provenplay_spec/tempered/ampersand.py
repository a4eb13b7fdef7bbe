"""G & H, a game with a given upside and downside, built as in Johnson's proof of Theorem 4.6."""

from math import floor

from ..core import Game, Games, Score
from ..games import STAR, add, followers, number, options, subtract
from .extensions import extend_one


def split_gains(g: Game) -> Game:
    """Each final score n > 0 becomes Qₙ = {* | n*}, worth n when Left moves last and 0 when Right does."""
    if options(g):
        return Game(left={split_gains(x) for x in g.left}, right={split_gains(x) for x in g.right})
    return Game(left={STAR}, right={Game(left={g}, right={g})}) if g.left_atom > 0 else number(g.left_atom)


def endings(g: Game, h: Game) -> Games:
    """The integers among the subgames of G and of H."""
    return {x for x in followers(g) | followers(h) if not options(x)}


def rounded(score: Score, ends: Games) -> int:
    """The greatest of the integers that does not exceed the score, or else the least of them."""
    least = min((floor(end.left_atom) for end in ends), default=0)
    return max((floor(end.left_atom) for end in ends if end.left_atom <= score), default=least)


def ampersand(g: Game, h: Game) -> Game:
    """G & H, for games G ≳ H of ℐ. Its scores are among theirs.

    >>> ampersand(number(1), number(0)) == Game(left={STAR}, right={add(number(1), STAR)})
    True
    """
    return extend_one(lambda score: rounded(score, endings(g, h)), add(split_gains(subtract(g, h)), h))
