"""Well-tempered play, for the commands."""

from fractions import Fraction

from provenplay import Game, Verdict, tempered

from . import Theory


class Glue(Theory):
    def read(self, text: str, names: dict[str, Game] | None = None) -> tempered.Value:
        return tempered.Value.parse(text, names)

    def facts(self, game: tempered.Value) -> dict[str, object]:
        return {
            "parity": game.parity,
            "left_outcome": Fraction(game.left_outcome),
            "right_outcome": Fraction(game.right_outcome),
            "upside": game.upside,
            "downside": game.downside,
            "invertible": game.invertible,
        }

    def form_facts(self, text: str) -> dict[str, object]:
        form = tempered.Form.parse(text)
        return {
            "form": form,
            "classes": list(form.classes),
            "even_gap": Fraction(form.even_gap),
            "odd_gap": "-inf" if form.odd_gap is None else Fraction(form.odd_gap),
        }

    def compare(self, g: tempered.Value, h: tempered.Value) -> Verdict[Game]:
        return tempered.compare(g, h)
