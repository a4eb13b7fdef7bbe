"""Normal play, for the commands."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

from provenplay import Game, InputError, Score, Verdict, normal

from . import Theory


class Glue(Theory):
    forms = normal.Form

    def read(self, text: str, names: dict[str, Game] | None = None) -> normal.Value:
        return normal.Value.parse(text, names)

    def total(self, parts: Sequence[Any]) -> Any:
        return sum(map(normal.Value.of, parts))

    def show(self, form: normal.Form) -> str:
        """A canonical form goes by the name of its value."""
        return str(form.value if form.value.form == form else form)

    def facts(self, game: normal.Value) -> dict[str, object]:
        stops = {"left_stop": Fraction(game.left_stop), "right_stop": Fraction(game.right_stop)}
        return {"canonical": game, "outcome": game.outcome, **stops}

    def form_facts(self, text: str) -> dict[str, object]:
        form = normal.Form.parse(text)
        return {"form": form, "classes": form.classes}

    def compare(self, g: normal.Value, h: normal.Value) -> Verdict[Game]:
        return normal.compare(g, h)

    def census(self, day: int, scores: list[Score] | None, forms: bool) -> Iterator[Game]:
        if scores is not None:
            raise InputError("normal play has no scores: leave out --scores, or choose a theory with -t")
        return normal.forms(day) if forms else normal.values(day)

    def equal(self, g: Game, h: normal.Value) -> bool:
        return normal.Value.of(g) == h
