"""What is done in the same way with the order of any theory."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from .arena import Arena
from .limits import check_time
from .theories import Player

_Game = TypeVar("_Game")


def undominated(games: Iterable[_Game], no_worse: Callable[[_Game, _Game], bool]) -> list[_Game]:
    """The games that no other is as good as. Of several equal ones, the first is kept.

    >>> undominated([2, 3, 4, 6], lambda m, n: m % n == 0)
    [4, 6]
    """
    kept: list[_Game] = []
    for g in dict.fromkeys(games):
        check_time()
        if not any(no_worse(h, g) for h in kept):
            kept = [h for h in kept if not no_worse(g, h)] + [g]
    return kept


def unanswered(
    arena: Arena, g: int, h: int, player: Player, no_worse: Callable[[int, int], bool]
) -> int | None:
    """An option of the player in H that no move in G matches, and that no reply of the opponent undoes."""
    matches = arena.moves(g, player)
    for option in arena.moves(h, player):
        if not (
            option in matches
            or any(no_worse(match, option) for match in matches)
            or any(no_worse(g, reply) for reply in arena.moves(option, not player))
        ):
            return option
    return None
