"""Normal play, for the commands."""

from collections.abc import Iterator
from fractions import Fraction

from provenplay import Game, InputError, Score, Verdict, normal
from provenplay._core import classes

from . import Theory


class Glue(Theory):
    def read(self, text: str, names: dict[str, Game] | None = None) -> normal.Value:
        return normal.Value.parse(text, names)

    def facts(self, game: normal.Value) -> dict[str, object]:
        stops = {"left_stop": Fraction(game.left_stop), "right_stop": Fraction(game.right_stop)}
        return {"canonical": game, "outcome": game.outcome, **stops}

    def form_facts(self, text: str) -> dict[str, object]:
        form = normal.Form.parse(text)
        return {"form": form, "classes": form._ask(classes.partizan_classes)}

    def compare(self, g: normal.Value, h: normal.Value) -> Verdict[Game]:
        return normal.compare(g, h)

    def census(self, day: int, scores: list[Score] | None, forms: bool) -> Iterator[Game]:
        if scores is not None:
            raise InputError("normal play has no scores: leave out --scores, or choose a theory with -t")
        return normal.forms(day) if forms else normal.values(day)

    def equal(self, g: Game, h: normal.Value) -> bool:
        return normal.Value.of(g) == h
