"""Canonical forms and sums of nodes. An arena has one engine, which holds each canonical form once."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from math import floor
from operator import attrgetter
from typing import TypeAlias

from .._core.arena import Arena, Options, current
from .._core.limits import check_time
from .._core.literals import Literal, exact, recognise
from .._core.memo import abandon
from .._core.theories import LEFT, RIGHT, Player, Score
from ._nodes import Node, scaled, undominated, unscaled

Side: TypeAlias = tuple[Node, ...]
_NUMBER = Literal()
_LARGE_NIMBER = 8
_LEFT_STOP, _RIGHT_STOP = attrgetter("left_stop"), attrgetter("right_stop")


class _Unwritten:
    """One side of a literal, worked out when it is first read."""

    def __init__(self, engine: "Engine", node: Node, player: Player) -> None:
        self._engine, self._node, self._player = engine, node, player

    def __iter__(self) -> Iterator[Node]:
        node = self._node
        assert node.small is not None
        with current:
            smalls = self._engine.writer.moves(node.small, self._player)
            options = tuple(self._engine.literal(node.left_stop, small) for small in smalls)
        setattr(node, "left" if self._player == LEFT else "right", options)
        return iter(options)


class Engine:
    """Call `simplify`, `bypass` and `add` through `run_deep`."""

    def __init__(self, arena: Arena) -> None:
        self.writer = arena.writer
        self.by_id: dict[int, Node] = {}
        """The canonical form of each tree that has been met."""
        self.best: dict[Player, dict[Options, Side]] = {LEFT: {}, RIGHT: {}}
        """What each player keeps of each set of trees that has been met."""
        self._literals: dict[tuple[Score, Literal], Node] = {}
        self._numbers: dict[tuple[Score | None, ...], Node] = {}
        self.by_options: dict[tuple[Side, Side], Node] = {}
        self._zero = self.literal(0)

    def literal(self, stop: Score, small: Literal = _NUMBER) -> Node:
        node = self._literals.get((stop, small))
        if node is None:
            stop = exact(stop)
            node = Node((), (), stop, stop, small)
            if small != _NUMBER:
                node.left, node.right = _Unwritten(self, node, LEFT), _Unwritten(self, node, RIGHT)
            self._literals[stop, small] = node
        return node

    def simplify(self, left: Iterable[Node], right: Iterable[Node]) -> Node:
        """The canonical form of {left|right}: drop dominated options, and bypass reversible ones.

        Neither changes the value, and the result is unique (normal-canonical-form).
        """
        return self.bypass(undominated(left, LEFT), undominated(right, RIGHT))

    def bypass(self, left: Side, right: Side) -> Node:
        """`simplify`, for sides that `undominated` gave."""
        g = self.by_options.get((left, right))
        if g is None:
            g = self.by_options[left, right] = self._bypass(left, right)
        return g

    def _bypass(self, left: Side, right: Side) -> Node:
        low, high = max(map(_RIGHT_STOP, left), default=None), min(map(_LEFT_STOP, right), default=None)
        if low is None or high is None or low < high or (low == high and self._fits(low, left, right)):
            return self._simplest_number(low, high, left, right)
        g = Node(left, right, low, high)
        new_left, new_right = _irreversible(g, LEFT), _irreversible(g, RIGHT)
        if new_left is not None or new_right is not None:
            left = undominated(new_left, LEFT) if new_left else left
            right = undominated(new_right, RIGHT) if new_right else right
            sides = left, right
            if sides not in self.by_options:
                self.by_options[sides] = self._named(Node(*sides, low, high))
            return self.by_options[sides]
        return self._named(g)

    def _named(self, g: Node) -> Node:
        """The literal that a canonical form spells, or else the form itself."""
        stop = g.left_stop
        if stop != g.right_stop or not all(x.small and x.left_stop == stop for x in (*g.left, *g.right)):
            return g
        small = recognise([x.small for x in g.left if x.small], [x.small for x in g.right if x.small])
        return g if small is None else self.literal(stop, small)

    def _fits(self, stop: Score, left: Side, right: Side) -> bool:
        """No left option is at least this number, and no right option is at most it."""
        number = self.literal(stop)
        return True not in [number.le(x) for x in left] + [x.le(number) for x in right]

    def _simplest_number(self, low: Score | None, high: Score | None, left: Side, right: Side) -> Node:
        """The simplest that fits (normal-simplicity). All between the stops do, and each stop may."""
        ends = [stop for stop in (low, high) if stop is not None and self._fits(stop, left, right)]
        key = (low, high, *ends)
        if key not in self._numbers:
            fitting = [unscaled(stop) for stop in ends]
            if low is None or low != high:
                fitting.append(simplest_between(*[None if x is None else unscaled(x) for x in (low, high)]))
            simplest = min(fitting, key=lambda number: (number.denominator, abs(number)))
            self._numbers[key] = self.literal(scaled(simplest))
        return self._numbers[key]

    def add(self, g: Node, h: Node) -> Node:
        """G + H. No move in a number is tried (normal-number-translation), and literals add by name."""
        total = g.sums.get(h)
        if total is not None:
            return total
        try:
            check_time()
            if g is self._zero or h is self._zero:
                total = h if g is self._zero else g
            elif g.small and h.small:
                total = self.literal(g.left_stop + h.left_stop, g.small.plus(h.small))
            else:
                add = self.add
                left = [add(x, h) for x in g.left] + [add(g, x) for x in h.left]
                right = [add(x, h) for x in g.right] + [add(g, x) for x in h.right]
                if guess := (g.small or h.small) and self._without_nimber_moves(g, h, left, right):
                    total = guess
                elif g.left and h.left:
                    total = self.simplify(left, right)
                else:  # Adding a number keeps a form canonical.
                    moved = tuple(sorted(left, key=id)), tuple(sorted(right, key=id))
                    stops = g.left_stop + h.left_stop, g.right_stop + h.right_stop
                    total = self.by_options.setdefault(moved, Node(*moved, *stops))
        except RecursionError as error:
            abandon(error, self.add, g, h)
            raise
        g.sums[h] = h.sums[g] = total
        return total

    def _without_nimber_moves(self, g: Node, h: Node, left: list[Node], right: list[Node]) -> Node | None:
        """G + *n from the moves in G alone, if the moves in a large *n are all gift horses to that game.

        They are mostly confused with each other, so sifting them would compare every pair.
        """
        g, h = (h, g) if g.small else (g, h)
        if not h.small or h.small.ups or h.small.nimber < _LARGE_NIMBER:
            return None
        guess = self.simplify([self.add(x, h) for x in g.left], [self.add(x, h) for x in g.right])
        return None if any(guess.le(x) for x in left) or any(x.le(guess) for x in right) else guess


def _irreversible(g: Node, player: Player) -> list[Node] | None:
    """The player's options once every reversible one is bypassed, or None if none is. G is no number."""
    unchecked = list(g.left if player else g.right)
    seen, kept = set(unchecked), []
    for option in unchecked:
        for reply in option.right if player else option.left:
            if reply.le(g) if player else g.le(reply):
                # If the reply is a number, its own option would be dominated.
                unchecked += [x for x in (reply.left if player else reply.right) if x not in seen]
                seen.update(reply.left if player else reply.right)
                break
        else:
            kept.append(option)
    return kept if len(kept) < len(unchecked) else None


def simplest_between(low: Score | None, high: Score | None) -> Score:
    """The simplest number strictly between two. None is no bound.

    >>> simplest_between(Fraction(3, 4), Fraction(7, 8)), simplest_between(None, -2)
    (Fraction(13, 16), -3)
    """
    if high is not None and high <= 0:
        return -simplest_between(-high, None if low is None else -low)
    if low is None or low < 0:
        return 0
    if high is None or floor(low) + 1 < high:
        return floor(low) + 1
    # Among the numerators between them, take the one that ends in the most zero bits.
    denominator = 2 * max(low.denominator, high.denominator)
    below, last = int(low * denominator), int(high * denominator) - 1
    zeros = (below ^ last).bit_length() - 1
    return exact(Fraction(last >> zeros << zeros, denominator))
