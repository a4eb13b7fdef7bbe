"""The arena and the spec's games, changed only so that no score is ever hashed."""

from collections.abc import Callable, Iterable
from typing import Any

from provenplay import Form, Score, scoring, tempered
from provenplay._contracts.rebinding import rebound
from provenplay._core.arena import Arena
from provenplay._core.trees import bottom_up


class SymbolicArena(Arena):
    """Equal scores get different ids here, so ids cannot say whether two trees are the same."""

    def number(self, score: Score) -> int:
        return self.append((), (), score, score)


class Tree:
    """The spec's `Game`, but equal only to itself. No definition used here minds a repeated option."""

    def __init__(
        self,
        left: Iterable["Tree"] = (),
        right: Iterable["Tree"] = (),
        left_atom: Score = 0,
        right_atom: Score = 0,
    ) -> None:
        self.left, self.right = {*left}, {*right}
        self.left_atom, self.right_atom = 0 if self.left else left_atom, 0 if self.right else right_atom

    def __hash__(self) -> int:
        return 0  # An address would change the order of a set from one path to the next.


def tree(form: Form) -> Tree:
    def convert(arena: Arena, g: int) -> Tree:
        trees: dict[int, Tree] = {}
        for h in bottom_up([g], arena.options):
            left, right = ([trees[option] for option in side[h]] for side in (arena.left, arena.right))
            trees[h] = Tree(left, right, arena.left_atom[h], arena.right_atom[h])
        return trees[g]

    return form._ask(convert)


def in_spec(definition: Callable[..., Any]) -> Callable[..., Any]:
    """The spec's definition, to be called on trees or forms."""
    copy = rebound(
        definition, {"Game": Tree, "floor": lambda n: n}
    )  # Scores are integers, and floor would fix one.
    return lambda *arguments: copy(*[tree(each) if isinstance(each, Form) else each for each in arguments])


def same_tree(first: Form | Tree, second: Form | Tree) -> bool:
    """The atoms agree, and each option is the same tree as some option of the other game."""
    known: dict[tuple[int, int], bool] = {}

    def same(g: Tree, h: Tree) -> bool:
        if (id(g), id(h)) not in known:
            known[id(g), id(h)] = all(
                [
                    matched(g.left, h.left) if g.left or h.left else g.left_atom == h.left_atom,
                    matched(g.right, h.right) if g.right or h.right else g.right_atom == h.right_atom,
                ]
            )
        return known[id(g), id(h)]

    def matched(mine: set[Tree], theirs: set[Tree]) -> bool:
        table = [[same(g, h) for h in theirs] for g in mine]
        return bool(mine and theirs) and all(any(line) for line in [*table, *zip(*table, strict=True)])

    return same(*[tree(game) if isinstance(game, Form) else game for game in (first, second)])


class _Walked(Form):
    __slots__ = ()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Form | Tree) and same_tree(self, other)


class Tempered(_Walked, tempered.Form):
    """A well-tempered form whose `==` walks the trees."""

    __slots__ = ()


class Scoring(_Walked, scoring.Form):
    """A scoring form whose `==` walks the trees."""

    __slots__ = ()
