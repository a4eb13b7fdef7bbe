"""The forms of scoring play."""

from typing import ClassVar, NamedTuple

from .._core import form, trees
from .._core.arena import Arena
from .._core.game import Game
from .._core.theories import LEFT, RIGHT, SCORING, Player, Score
from . import _scores, _universes
from ._universes import ALL, CLASSES, UNIVERSES, Universe


class Offer(NamedTuple):
    """The Lawyer's offer to the player who starts: one pass, which must be used before the game can end."""

    without_pass: Score
    with_pass: Score
    accept: bool
    """The pass does the player no harm."""


class _Scored(Game):
    """What equal games have in common, and so forms and values both show."""

    __slots__ = ()
    _theory = SCORING

    @property
    def left_score(self) -> Score:
        """The result of best play when Left starts."""
        return self._ask(trees.left_score)

    @property
    def right_score(self) -> Score:
        return self._ask(trees.right_score)

    @property
    def left_pass_score(self) -> Score:
        """The Left-score when Right may pass (LNS, Definition 10)."""
        return self._ask(lambda arena, g: _scores.pass_score(arena, g, LEFT))

    @property
    def right_pass_score(self) -> Score:
        """The Right-score when Left may pass."""
        return self._ask(lambda arena, g: _scores.pass_score(arena, g, RIGHT))

    def left_protected(self, score: Score) -> bool:
        """LNS, Definition 11. A guaranteed G is at least the score exactly when this holds (lns-4)."""
        level = self._ask(lambda arena, g: _scores.protection(arena, g, LEFT))
        return level is not None and level >= score

    def right_protected(self, score: Score) -> bool:
        """A guaranteed G is at most the score exactly when this holds (lns-4)."""
        level = self._ask(lambda arena, g: _scores.protection(arena, g, RIGHT))
        return level is not None and level <= score

    def lawyers_offer(self, player: Player = LEFT) -> Offer:
        """What one waiting move is worth to the player who starts."""

        def result(arena: Arena, g: int, passes: int) -> Score:
            return _scores.play(arena, g, _scores.waiting_moves(arena, player, passes), player)

        before = self._ask(lambda arena, g: result(arena, g, 0))
        after = self._ask(lambda arena, g: result(arena, g, 1))
        return Offer(before, after, after >= before if player == LEFT else after <= before)


class Form(_Scored, form.Form):
    """A game tree with a score wherever a player cannot move. `-g` is its conjugate."""

    __slots__ = ()
    _universe: ClassVar[Universe] = ALL

    @classmethod
    def _check(cls, arena: Arena, g: int) -> None:
        if cls._universe is not ALL:
            _universes.require(arena, cls._universe, g)

    def offender(self, universe: str) -> "Form | None":
        """A follower that keeps the game out of a universe or a class, or None if it lies there."""
        wanted = _universes.named(universe, UNIVERSES | CLASSES)

        def find(arena: Arena, g: int) -> Form | None:
            follower = _universes.offender(arena, wanted, g)
            return None if follower is None else Form._wrap(arena, follower)

        return self._ask(find)

    def lies_in(self, universe: str) -> bool:
        """Whether the game lies in a universe, or in one of the `classes`."""
        return self.offender(universe) is None

    @property
    def classes(self) -> list[str]:
        """Which of `stable`, `guaranteed`, `dicot` (Ettinger's universe) and `milnor` the tree is."""
        return [name for name in CLASSES if self.lies_in(name)]


def parse(text: str) -> Form:
    return Form.parse(text)
