"""From a ruleset's positions to the forms or values of any theory."""

from typing import Any

from .._core.arena import Arena
from .._core.errors import CycleError, InputError, shortened
from .._core.game import Game
from .._core.memo import Memo, memoised
from .._core.theories import LEFT, RIGHT
from ._interface import Ruleset


class _Walk(Memo):
    """The positions of one ruleset that have been evaluated as one class."""

    def __init__(self, arena: Arena, cls: type[Game], ruleset: Ruleset[Any]) -> None:
        super().__init__()
        self.arena, self.cls, self.ruleset = arena, cls, ruleset
        self.sums: dict[object, int] = {}
        self.zero = cls._from_tree(arena, arena.number(0))

    def cycle(self, *arguments: Any) -> CycleError:
        position = shortened(self.ruleset.show(arguments[0]))
        return CycleError(f"play can return to the position {position}, so the game is not short")


def evaluate(arena: Arena, cls: type[Game], ruleset: Ruleset[Any], position: object) -> int:
    walks = arena.tables[evaluate]
    if (cls, ruleset) not in walks:
        walks[cls, ruleset] = _Walk(arena, cls, ruleset)
    return _sum(walks[cls, ruleset], position)


def _sum(walk: _Walk, position: object) -> int:
    total = walk.sums.get(position)
    if total is None:
        for component in walk.ruleset.components(position):
            g = _component(walk, component)
            total = g if total is None else walk.cls._add(walk.arena, total, g)
        total = walk.sums[position] = walk.zero if total is None else total
    return total


@memoised
def _component(walk: _Walk, position: object) -> int:
    ruleset, cls = walk.ruleset, walk.cls
    left = [_sum(walk, option) for option in ruleset.moves(position, LEFT)]
    right = [_sum(walk, option) for option in ruleset.moves(position, RIGHT)]
    left_atom = 0 if left or cls._theory.partizan else ruleset.score(position, LEFT)
    right_atom = 0 if right or cls._theory.partizan else ruleset.score(position, RIGHT)
    try:
        return cls._node(walk.arena, left, right, left_atom, right_atom)
    except InputError as error:
        raise InputError(f"at the position {shortened(ruleset.show(position))}: {error.cause}") from None
