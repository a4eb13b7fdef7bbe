"""Well-tempered play, for the commands."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

from provenplay import Game, Score, Verdict, tempered
from provenplay.tempered import boolean

from . import Theory


class Glue(Theory):
    forms = tempered.Form

    def read(self, text: str, names: dict[str, Game] | None = None) -> tempered.Value:
        return tempered.Value.parse(text, names)

    def total(self, parts: Sequence[Any]) -> Any:
        return sum(map(tempered.Value.of, parts))

    def facts(self, game: tempered.Value) -> dict[str, object]:
        facts: dict[str, object] = {
            "parity": game.parity,
            "left_outcome": Fraction(game.left_outcome),
            "right_outcome": Fraction(game.right_outcome),
            "upside": game.upside,
            "downside": game.downside,
            "invertible": game.invertible,
        }
        if boolean.is_boolean(game):
            facts.update(u_plus=str(boolean.u_plus(game)), u_minus=str(boolean.u_minus(game)))
        return facts

    def form_facts(self, text: str) -> dict[str, object]:
        form = tempered.Form.parse(text)
        return {
            "form": form,
            "classes": form.classes,
            "even_gap": Fraction(form.even_gap),
            "odd_gap": "-inf" if form.odd_gap is None else Fraction(form.odd_gap),
        }

    def compare(self, g: tempered.Value, h: tempered.Value) -> Verdict[Game]:
        return tempered.compare(g, h)

    def census(self, day: int, scores: list[Score] | None, forms: bool) -> Iterator[Game]:
        listing = tempered.forms if forms else tempered.representatives
        return listing(day) if scores is None else listing(day, scores)

    def equal(self, g: Game, h: tempered.Value) -> bool:
        return tempered.Value.of(g) == h
