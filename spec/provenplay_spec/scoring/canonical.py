"""Reduced forms of guaranteed games, which LNS leave to a later paper.

Each reduction is written for Left. Right's is the same reduction of the conjugate. A Left option is
reversible through a Right reply B if G ≥ B.
"""

from ..core import Game, Games, Score
from ..games import add, birthday, neg, number, options
from .comparison import ge_test
from .universes import guaranteed
from .waiting import left_pass_score, waiting_moves


def replace_option(g: Game, option: Game, replacements: Games, atom: Score) -> Game:
    """G with other Left options in place of this one. It has the atom if none remains."""
    return Game(
        left={other for other in g.left if other != option} | replacements,
        right=g.right,
        left_atom=atom,
        right_atom=g.right_atom,
    )


def dominated(g: Game, option: Game) -> bool:
    """Another Left option is at least as good, so this one can be deleted."""
    return any(other != option and ge_test(other, option) for other in g.left)


def bypass(g: Game, option: Game, reply: Game) -> Game:
    """G with the Left side of the reply, options or atom, in place of a reversible option."""
    return replace_option(g, option, reply.left, reply.left_atom)


def can_bypass(g: Game, option: Game, reply: Game) -> bool:
    """Always, if Left can move after the reply. If not, she may need the option to reach her score."""
    bypassed = bypass(g, option, reply)
    return bool(reply.left) or (guaranteed(bypassed) and left_pass_score(bypassed) == left_pass_score(g))


def behind_by(score: Score, n: int) -> Game:
    """score − n-hat."""
    return add(waiting_moves(-n), number(score))


def waits_needed(g: Game) -> int:
    """The least n ≥ 0 with G ≥ l − n-hat, where l is the pass-allowed Left-score."""
    score = left_pass_score(g)
    return min((n for n in range(birthday(g) + 1) if ge_test(g, behind_by(score, n))), default=0)


def waiting_option(g: Game) -> Game:
    """What replaces a reversible option that cannot be bypassed: l − (n + 1)-hat, for that l and n."""
    return behind_by(left_pass_score(g), waits_needed(g) + 1)


def left_reduces_to(g: Game, h: Game) -> bool:
    """One reduction of Left's side turns G into H."""
    return any(dominated(g, option) and h == replace_option(g, option, set(), 0) for option in g.left) or any(
        h == bypass(g, option, reply)
        if can_bypass(g, option, reply)
        else h == replace_option(g, option, {waiting_option(g)}, 0)
        for option in g.left
        for reply in option.right
        if ge_test(g, reply)
    )


def left_reduced(g: Game) -> bool:
    """No reduction changes Left's side of G."""
    return all(not dominated(g, option) for option in g.left) and all(
        not can_bypass(g, option, reply) and option == waiting_option(g)
        for option in g.left
        for reply in option.right
        if ge_test(g, reply)
    )


def reduced(g: Game) -> bool:
    """G is in canonical form: it is guaranteed, and no reduction changes any follower."""
    return (
        guaranteed(g)
        and left_reduced(g)
        and left_reduced(neg(g))
        and all(reduced(option) for option in options(g))
    )
