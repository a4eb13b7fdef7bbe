"""What the notation can name beyond numbers, ups and nimbers: powers of up, and shifted tinies."""

from typing import TypeVar

from .._core.arena import ZERO, Arena
from .._core.errors import InputError, LimitReached
from .._core.game import Game
from .._core.limits import MAX_NESTING, check_time
from .._core.literals import Literal
from .._core.theories import Score
from . import _canonical
from ._games import Value

_Game = TypeVar("_Game", bound=Game)


def power_of_up(shift: Literal, sign: int, exponent: int, cumulative: bool) -> Value:
    """The literal plus or minus ↑ⁿ, which is {0|*−↑[n−1]}, or ↑[n], which is {↑[n−1]|*}."""
    if exponent < 1:
        raise InputError("a power of up starts at 1")
    if exponent > MAX_NESTING:
        raise LimitReached(f"a power of up is higher than the limit of {MAX_NESTING:,}")

    def power(arena: Arena) -> int:
        star, total = arena.literal(Literal(nimber=1)), ZERO
        for _ in range(exponent if cumulative else exponent - 1):
            check_time()
            total = arena.node([total], [star])
        if cumulative:
            return total
        return _canonical.simplify(arena, {ZERO}, {_canonical.add(arena, star, Value._neg(arena, total))})

    return Value._make(power).copies(sign) + Value._of_literal(shift)


def moved(game: _Game, number: Score) -> _Game:
    """The canonical form of game + number, in any partizan theory. The number 0 leaves a form as it is."""
    if not number:
        return game
    return game._make(game._from_tree, Value._make(Value._from_tree, game) + number)
