"""Forms work on scores that cannot be hashed, as CrossHair's symbolic ones must not be."""

from provenplay import tempered
from provenplay._core.arena import Arena, using
from provenplay.tempered import Form


class Unhashable(int):
    __hash__ = None

    def __add__(self, other):
        return Unhashable(int(self) + int(other))

    __radd__ = __add__

    def __neg__(self):
        return Unhashable(-int(self))


class Unshared(Arena):
    def number(self, score):
        return self.append((), (), Unhashable(score), Unhashable(score))


def facts(t):
    g, h = Form([Form([0], [3])], [Form([1], [-2, 4])]), Form([-1], [2])
    total = tempered.heat(g - h, t)
    return total.left_outcome, total.right_outcome, total.even_gap, total.odd_gap, total.classes


def test_an_arena_that_hashes_no_score_gives_the_same_facts():
    with using(Unshared()):
        unshared = facts(Unhashable(2))
    assert unshared == facts(2)
