"""The five scoring universes, for the commands."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

from provenplay import LEFT, RIGHT, Game, InputError, Score, Verdict, scoring

from . import Theory

Scored = scoring.Form | scoring.Value


class Glue(Theory):
    forms = scoring.Form

    def read(self, text: str, names: dict[str, Game] | None = None) -> Scored:
        if self.name == "guaranteed":
            return scoring.Value.parse(text, names)
        return scoring.parse(text, self.name, names)

    def total(self, parts: Sequence[Any]) -> Any:
        if self.name != "guaranteed":
            return super().total(parts)
        try:
            return sum(map(scoring.value, parts))
        except InputError:  # A sum can be guaranteed although one of its terms is not.
            return scoring.value(super().total(parts))

    def facts(self, game: Scored) -> dict[str, object]:
        facts: dict[str, object] = {
            "left_score": Fraction(game.left_score),
            "right_score": Fraction(game.right_score),
            "lawyers_offer": {
                name: {"score": Fraction(offer.with_pass), "accept": offer.accept}
                for name, offer in (("left", game.lawyers_offer(LEFT)), ("right", game.lawyers_offer(RIGHT)))
            },
        }
        if isinstance(game, scoring.Value):
            facts["left_pass_score"] = Fraction(game.left_pass_score)
            facts["right_pass_score"] = Fraction(game.right_pass_score)
            facts["canonical"] = game
        if self.name in ("guaranteed", "ettinger", "milnor"):
            facts["invertible"] = scoring.invertible(game, self.name)
        return facts

    def form_facts(self, text: str) -> dict[str, object]:
        form = scoring.parse(text)
        return {"form": form, "classes": form.classes}

    def compare(self, g: Scored, h: Scored) -> Verdict[Game]:
        return scoring.compare(g, h, self.name)

    def census(self, day: int, scores: list[Score] | None, forms: bool) -> Iterator[Game]:
        return (scoring.forms if forms else scoring.representatives)(day, scores or (0, 1), self.name)

    def equal(self, g: Scored, h: Scored) -> bool:
        answer = scoring.equal(g, h, self.name)
        if answer is None:
            raise InputError(f"whether {g} equals {h} is not decided in the universe {self.name}")
        return answer
