"""Finite tests for the order modulo all games, dicots and dead-ending games.

These are not in Renault's paper. They follow work of Siegel, of Dorbec, Renault, Siegel and Sopena,
and of Larsson, Milley, Nowakowski, Renault and Santos. The three differ only in their test of strength.
"""

from collections.abc import Callable
from typing import TypeAlias

from ..core import Game, Games, forall, implies
from ..games import LEFT, RIGHT, ZERO, Player, Universe, add, birthday
from .outcomes import wins_first
from .universes import is_end

Strength: TypeAlias = Callable[[Game, Player], bool]


def adjoint(g: Game) -> Game:
    """A dicot whose sum with G is a P-position."""
    return Game(
        left={adjoint(option) for option in g.right} if g.right else {ZERO},
        right={adjoint(option) for option in g.left} if g.left else {ZERO},
    )


def game_for(player: Player, mine: Games, theirs: Games) -> Game:
    """The game with these options for the player, and those for the opponent."""
    return Game(left=mine if player == LEFT else theirs, right=theirs if player == LEFT else mine)


def perfect_murder(length: int, player: Player) -> Game:
    """The player's dead end in which the opponent has up to `length` moves, and may end it with any."""
    return game_for(player, set(), {ZERO, perfect_murder(length - 1, player)}) if length > 0 else ZERO


def strong_in(universe: Universe, g: Game, player: Player) -> bool:
    """The player, moving first, wins G + X for every X of the universe in which they have no move."""
    return forall(lambda x: implies(universe(x) and is_end(x, player), wins_first(add(g, x), player)))


def dead_ending_strength_test(g: Game, player: Player) -> bool:
    """Among dead-ending games only two ends need be tried: 0, and one perfect murder."""
    return wins_first(g, player) and wins_first(add(g, perfect_murder(birthday(g) - 1, player)), player)


def ge_by_options(strong: Strength, g: Game, h: Game) -> bool:
    """Each Left move in H and each Right move in G has an answer, and opposite an end is a strong game."""
    left = all(
        any(ge_by_options(strong, match, option) for match in g.left)
        or any(ge_by_options(strong, g, reply) for reply in option.right)
        for option in h.left
    )
    right = all(
        any(ge_by_options(strong, option, match) for match in h.right)
        or any(ge_by_options(strong, reply, h) for reply in option.left)
        for option in g.right
    )
    ends = implies(is_end(h, LEFT), strong(g, LEFT)) and implies(is_end(g, RIGHT), strong(h, RIGHT))
    return left and right and ends


def ge_test(g: Game, h: Game) -> bool:
    """Decides G ≥ H modulo all games, where only an end is strong."""
    return ge_by_options(is_end, g, h)


def dicot_ge_test(g: Game, h: Game) -> bool:
    """Decides G ≥ H modulo dicots, where the only end is 0."""
    return ge_by_options(wins_first, g, h)


def dead_ending_ge_test(g: Game, h: Game) -> bool:
    """Decides G ≥ H modulo dead-ending games."""
    return ge_by_options(dead_ending_strength_test, g, h)
