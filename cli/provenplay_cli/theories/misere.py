"""Misère play, for the commands. The theory's name says which universe orders the games."""

from collections.abc import Iterator

from provenplay import Game, InputError, Score, Verdict, misere
from provenplay._core import trees
from provenplay._core.arena import Arena

from . import Theory

_MOST_FOLLOWERS = 64
"""`eval` decides invertibility only up to this size, as G − G has the square of it."""


class Glue(Theory):
    forms = misere.Form

    def read(self, text: str, names: dict[str, Game] | None = None) -> misere.Form:
        return misere.Form.parse(text, names)

    def summary(self, game: misere.Form) -> str:
        return f"{game}\n  outcome: {game.outcome}"

    def facts(self, game: misere.Form) -> dict[str, object]:
        affordable = self.name == "misere" or _is_small(game)
        invertible = misere.invertible(game, self.name) if affordable else None
        return {"outcome": game.outcome, "invertible": invertible}

    def form_facts(self, text: str) -> dict[str, object]:
        form = self.read(text)
        return {"form": form, "classes": form.classes}

    def compare(self, g: misere.Form, h: misere.Form) -> Verdict[Game]:
        return misere.compare(g, h, self.name)

    def compare_modulo(
        self, g: misere.Form, h: misere.Form, generators: list[misere.Form], summands: int | None
    ) -> Verdict[Game]:
        if self.name != "misere":
            raise InputError(f"--modulo and -t {self.name} each name a universe: use --modulo with -t misere")
        return misere.compare_modulo(g, h, generators, summands)

    def census(self, day: int, scores: list[Score] | None, forms: bool) -> Iterator[Game]:
        if scores is not None:
            raise InputError("misère play has no scores: leave out --scores")
        return (misere.forms if forms else misere.representatives)(day, self.name)


def _is_small(game: misere.Form) -> bool:
    def within_limit(arena: Arena, g: int) -> bool:
        return len(trees.bottom_up([g], arena.options)) <= _MOST_FOLLOWERS

    return game.birthday < _MOST_FOLLOWERS and game._ask(within_limit)
