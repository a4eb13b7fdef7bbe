"""What there is to show of a refuted claim: its games drawn, and its other values as text."""

from contextlib import suppress
from typing import NamedTuple

from markupsafe import Markup

from provenplay import InputError, pictures, theories
from provenplay_proofs import Result
from provenplay_proofs.prover import Declaration
from provenplay_spec import Game

from ..proof_reports import printed
from .chapters import Page

_MOST_NODES = 40
_LONGEST_FORMULA = 60


class Drawing(NamedTuple):
    name: str
    text: str
    latex: str
    """As the papers write it, if that differs from the text by more than its spacing."""
    theory: str
    """The name that `--theory` takes."""
    title: str
    picture: Markup

    @property
    def has_atoms(self) -> bool:
        return ">^" in self.picture and "<" in self.text


class Counterexample(NamedTuple):
    theorem: Declaration
    drawings: list[Drawing]
    values: dict[str, object]
    """The parameters that are no games, and then the expressions that make the claim fail."""


def counterexamples(page: Page) -> list[Counterexample]:
    return [
        _counterexample(theorem, result)
        for theorem, result in page.theorems.items()
        if result.counterexample is not None
    ]


def _counterexample(theorem: Declaration, result: Result) -> Counterexample:
    given = dict(result.counterexample or {})
    if not _games(given):  # A game that has two names is drawn once.
        names = {game: name for name, game in theorem.games(given).items()}
        given |= {name: game for game, name in names.items()}
    values = {**given, **result.sides}
    texts = {name: text for name, text in printed(values, result).items() if name != str(text)}
    drawn, drawings = _games(given) or _games(values), []
    for name, game in _games(values).items():
        notation = result.notation.get(name) or _theory(theorem, game)
        theory = theories.load(notation)
        form = theory.forms.from_spec(game)
        if name in drawn:
            texts.pop(name, None)
            latex = form.latex() if "<" in str(form) and len(str(form)) < _LONGEST_FORMULA else ""
            picture = Markup(pictures.tree(form, _MOST_NODES))
            drawings.append(Drawing(name, str(form), latex, notation, theory.title, picture))
        else:
            texts[name] = str(form)
    return Counterexample(theorem, drawings, texts)


def _games(values: dict[str, object]) -> dict[str, Game]:
    return {name: value for name, value in values.items() if isinstance(value, Game)}


def _theory(theorem: Declaration, game: Game) -> str:
    """For a game that one of our theorems names: that of the theorem's package, or else normal play.

    The statement must speak of that theory, and the game must belong to it. Every game is a scoring game.
    """
    reached = {each.file.name.removeprefix("provenplay_spec.").partition(".")[0] for each in theorem.reaches}
    for theory in (*theorem.file.name.split("."), "normal"):
        if theory in reached and theory in theories.names():
            with suppress(InputError):
                theories.load(theory).forms.from_spec(game)
                return theory
    return "scoring"
