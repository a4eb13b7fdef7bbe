"""Between an arena's trees and the spec's `Game`."""

import provenplay_spec as spec

from .arena import Arena
from .trees import bottom_up


def to_spec(arena: Arena, g: int) -> spec.Game:
    games: dict[int, spec.Game] = {}
    for h in bottom_up([g], arena.options):
        left, right = ([games[option] for option in side[h]] for side in (arena.left, arena.right))
        games[h] = spec.Game(left, right, arena.left_atom[h], arena.right_atom[h])
    return games[g]


def from_spec(arena: Arena, game: spec.Game) -> int:
    if not isinstance(game, spec.Game):
        raise TypeError(f"expected a provenplay_spec.Game, not {type(game).__name__}")
    # Games are told apart by identity, since the spec's == walks whole trees.
    games = {id(game): game}

    def below(key: int) -> dict[int, spec.Game]:
        options = {id(option): option for option in (*games[key].left, *games[key].right)}
        games.update(options)
        return options

    ids: dict[int, int] = {}
    for key in bottom_up([id(game)], below):
        h = games[key]
        left, right = ([ids[id(option)] for option in side] for side in (h.left, h.right))
        ids[key] = arena.node(left, right, h.left_atom, h.right_atom)
    return ids[id(game)]
