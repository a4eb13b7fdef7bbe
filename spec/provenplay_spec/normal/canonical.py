"""Canonical forms in normal play: nothing is dominated and nothing is reversible."""

from ..core import Game, Games
from ..games import LEFT, RIGHT, Player, moves, options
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


def le_for(player: Player, g: Game, h: Game) -> bool:
    """The player likes H at least as well as G."""
    return le(g, h) if player == LEFT else le(h, g)


def with_moves(g: Game, player: Player, games: Games) -> Game:
    """G with other options for one player."""
    return Game(left=games if player == LEFT else g.left, right=g.right if player == LEFT else games)


def delete_option(g: Game, player: Player, option: Game) -> Game:
    return with_moves(g, player, {x for x in moves(g, player) if x != option})


def bypass_option(g: Game, player: Player, option: Game, reply: Game) -> Game:
    """G with an option replaced by the player's moves from a reply to it."""
    return with_moves(g, player, {x for x in moves(g, player) if x != option} | moves(reply, player))


def bypassed(g: Game, player: Player, option: Game) -> Games:
    """What an option of G becomes when it is bypassed for as long as it is reversible."""
    reversing = {reply for reply in moves(option, not player) if le_for(player, reply, g)}
    if not reversing:
        return {option}
    return {x for reply in reversing for onward in moves(reply, player) for x in bypassed(g, player, onward)}


def best(games: Games, player: Player) -> Games:
    """The games to which the player strictly prefers no other."""
    return {a for a in games if all(le_for(player, b, a) for b in games if le_for(player, a, b))}


def simplified_moves(g: Game, player: Player) -> Games:
    """One player's options, each put in canonical form and then bypassed."""
    return {x for option in moves(g, player) for x in bypassed(g, player, canonical_form(option))}


def canonical_form(g: Game) -> Game:
    """The one canonical game that is equivalent to G.

    >>> from provenplay_spec import STAR, ZERO, add
    >>> canonical_form(add(STAR, STAR)) == ZERO
    True
    """
    return Game(left=best(simplified_moves(g, LEFT), LEFT), right=best(simplified_moves(g, RIGHT), RIGHT))
