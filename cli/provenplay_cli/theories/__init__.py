"""What the commands need from each theory. Each module here is loaded only when it is asked for."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from typing import Any, ClassVar

from provenplay import Form, Game, InputError, Player, Score, Verdict
from provenplay._core.errors import chosen

THEORIES = {
    "normal": "normal",
    "tempered": "tempered",
    "guaranteed": "scoring",
    "ettinger": "scoring",
    "milnor": "scoring",
    "stewart": "scoring",
    "scoring": "scoring",
    "misere": "misere",
    "misere-dicot": "misere",
    "misere-dead-ending": "misere",
}
"""Each name that `-t` takes, and the module whose class `Glue` serves it."""


class Theory:
    """One theory as the commands see it. In a record, a game prints plain and a `Fraction` as a string."""

    forms: ClassVar[type[Form]]

    def __init__(self, name: str) -> None:
        self.name = name

    def read(self, text: str, names: dict[str, Game] | None = None) -> Any:
        """The game of an expression. One outside the theory raises `InputError`."""
        raise NotImplementedError

    def total(self, parts: Sequence[Any]) -> Any:
        """The sum of some forms and positions, as `read` would give it."""
        return sum(map(self.forms.of, parts))

    def result(self, game: Game, first: Player) -> Score:
        """The score of best play. Where play has no score, it is 1 if Left wins and -1 if Right does."""
        return game._result(first)

    def show(self, form: Any) -> str:
        """A form, for people."""
        return str(form)

    def summary(self, game: Any) -> str:
        """What `eval` prints for people."""
        return str(game)

    def facts(self, game: Any) -> dict[str, object]:
        """The keys of `eval --json` after `input`, `theory` and `value`, which is `str(game)`."""
        raise NotImplementedError

    def form_facts(self, text: str) -> dict[str, object]:
        """The keys that `eval --form` adds."""
        raise NotImplementedError

    def compare(self, g: Any, h: Any) -> Verdict[Game]:
        raise NotImplementedError

    def compare_modulo(self, g: Any, h: Any, generators: list[Any], summands: int | None) -> Verdict[Game]:
        """`compare --modulo`."""
        raise InputError("--modulo and --summands need -t misere")

    def census(self, day: int, scores: list[Score] | None, forms: bool) -> Iterator[Game]:
        """`list`: one game of each class born by the day, or every form. `scores` is `--scores`."""
        raise InputError(f"the games of the theory {self.name} cannot be listed")

    def equal(self, g: Any, h: Any) -> bool:
        """`list --equal`: whether a game of the census equals one that was read."""
        relation = self.compare(g, h).relation
        if relation == "unknown":
            raise InputError(f"equality is not decided in the theory {self.name}")
        return relation == "="


def load(name: str) -> Theory:
    key = chosen("theory", name, THEORIES)
    theory: Theory = import_module(f"{__name__}.{THEORIES[key]}").Glue(key)
    return theory
