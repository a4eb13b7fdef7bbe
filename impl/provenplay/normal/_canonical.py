"""Normal play on the arena's ids. Any partizan tree may be given, and each game returned is canonical."""

from collections.abc import Iterable

from .._core.arena import Arena
from .._core.memo import run_deep
from .._core.theories import Score
from .._core.trees import bottom_up
from . import _nodes
from ._engine import Engine
from ._nodes import Node, scaled, unscaled


def canonical(arena: Arena, tree: int) -> int:
    """The one form equal to the tree in which no option is dominated or reversible."""
    return _id(arena, node(arena, tree))


def simplify(arena: Arena, left: Iterable[int], right: Iterable[int]) -> int:
    """The canonical form of {left|right}."""
    engine = arena.part(Engine)
    known = engine.by_id
    sides = [frozenset([known.get(g) or node(arena, g) for g in side]) for side in (left, right)]
    return _id(arena, run_deep(engine.simplify, *sides))


def add(arena: Arena, g: int, h: int) -> int:
    first, second = node(arena, g), node(arena, h)
    return _id(arena, first.sums.get(second) or run_deep(arena.part(Engine).add, first, second))


def le(arena: Arena, g: int, h: int) -> bool:
    return run_deep(_nodes.le, node(arena, g), node(arena, h))


def stops(arena: Arena, g: int) -> tuple[Score, Score]:
    """The numbers that best play reaches, when Left starts and when Right does."""
    game = node(arena, g)
    return unscaled(game.left_stop), unscaled(game.right_stop)


def number(arena: Arena, g: int) -> Score | None:
    """The number that a canonical form is, if it is one."""
    literal = arena.literals.get(g)
    return literal.number if literal and literal.is_number else None


def node(arena: Arena, tree: int) -> Node:
    """The engine's canonical form of a tree."""
    engine = arena.part(Engine)
    known, names = engine.by_id, arena.literals
    if tree not in known:
        for g in bottom_up([tree], lambda g: () if g in known or g in names else arena.options(g)):
            if g in known:
                continue
            if g in names:
                known[g] = engine.literal(scaled(names[g].number), names[g]._replace(number=0))
            else:
                sides = [frozenset([known[x] for x in side[g]]) for side in (arena.left, arena.right)]
                known[g] = run_deep(engine.simplify, *sides)
    return known[tree]


def _id(arena: Arena, root: Node) -> int:
    """Enter a node in the arena. The many that arise only inside a sum are never entered."""
    if root.id < 0:
        known = arena.part(Engine).by_id
        for g in bottom_up([root], lambda g: () if g.small else [x for x in (*g.left, *g.right) if x.id < 0]):
            if g.small:
                tree = arena.literal(g.small._replace(number=unscaled(g.left_stop)))
            else:
                tree = arena.node([x.id for x in g.left], [x.id for x in g.right])
            known[tree] = g
            g.id = tree
    return root.id
