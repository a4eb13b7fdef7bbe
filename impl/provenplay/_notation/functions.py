"""The functions of the expression language.

A theory lists plain Python functions as `listed`. Their annotations say how each argument is read and what
comes back.
"""

import inspect
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache
from types import UnionType
from typing import Any, TypeVar, Union, get_args, get_origin, get_type_hints

from .. import theories
from .._core.errors import InputError, shortened, unknown
from .._core.game import Game
from .._core.positions import Position
from .._core.theories import Convention
from ..theories._trees import TreeTheory
from . import arguments
from .misreadings import LOOPY_FUNCTIONS, only_loopy

_RESERVED = """
    adjoint amazons as_scoring atomic_weight both celestial_clobber clamped_sum clobber cool copies crosses
    diskonnect domineering downside either even hat heat hex input_setting knot konane left_stop mean
    mercenary_clobber miny misere_hex norton octal overheat phi0 phi1 psi psi_minus psi_plus rebel_hex reduced
    right_stop scoring_konane temperature tiny toads_and_frogs triangles_and_squares upside
"""
"""The first release's functions. The list never grows, since an expression may define any other name."""
_CGSUITE_NAMES = {
    "canonicalform": "value",
    "gamevalue": "value",
    "impartialvariant": "impartial",
    "nortonproduct": "norton",
    "outcomeclass": "outcome",
    "pow": "power",
    "powto": "powersum",
    "reducedcanonicalform": "reduced",
    "uptimalexpansion": "uptimal",
}
_CGSUITE_ADVICE = {
    "dawsonskayles": 'write octal("0.07", n)',
    "genus": "give the game alone to eval -t misere-impartial",
    "kayles": 'write octal("0.77", n)',
    "miserecanonicalform": "give the game alone to eval -t misere-impartial",
    "plot": "use draw --thermograph",
    "sensibleleftoptions": "use eval --moves, or :moves in the REPL",
    "sensiblerightoptions": "use eval --moves, or :moves in the REPL",
    "takeandbreak": 'write octal("0.77", n), with your code',
}
"""What CGSuite's tutorials call, and we do in another way."""
_SPEC_ADVICE = {
    "add": "write G + H",
    "subtract": "write G - H",
    "neg": "write -G",
    "integer": "write the number alone, such as 3",
    "number": "write the number alone, such as 3",
    "nimber": "write * before the number, such as *3",
    "equivalent": "compare the two games, as G vs H",
    "le": "compare the two games, as G vs H",
    "lt": "compare the two games, as G vs H",
    "ge": "compare the two games, as G vs H",
}
"""What theorems call, and so what a reader copies from a counterexample."""


class Function:
    """A Python function, as an expression sees it."""

    def __init__(self, function: Callable[..., Any], home: type[Game]) -> None:
        self.run, self.name = function, function.__name__
        self._hints = {"self": home, **get_type_hints(function)}
        parameters = inspect.signature(function).parameters.values()
        self._parameters = [each for each in parameters if each.kind != each.KEYWORD_ONLY]
        games: list[Any] = [kind for kind in self._kinds("return") if hasattr(kind, "_theory")]
        self.theory: Convention = games[0]._theory if games else home._theory
        """The theory of the result."""
        self.gives_a_game = any(
            kind in (int, Fraction) or issubclass(kind, Game | Position) for kind in self._kinds("return")
        )
        """Otherwise it answers a question, as `is_number` does."""

    def _kinds(self, name: str) -> tuple[type, ...]:
        hint = self._hints[name]
        members = get_args(hint) if get_origin(hint) in (Union, UnionType) else [hint]
        kinds = [Game if isinstance(kind, TypeVar) else get_origin(kind) or kind for kind in members]
        return tuple(kind for kind in kinds if isinstance(kind, type))

    def kinds(self, count: int) -> list[tuple[type, ...]]:
        """The types that each of so many arguments may have."""
        names = [each.name for each in self._parameters if each.kind != each.VAR_POSITIONAL]
        least = sum(each.default is each.empty for each in self._parameters[: len(names)])
        if len(names) < len(self._parameters):
            names += [self._parameters[-1].name] * (count - len(names))
        if not least <= count <= len(names):
            usage = ", ".join(each.name for each in self._parameters).replace("self", "g")
            usage += "..." if any(each.kind == each.VAR_POSITIONAL for each in self._parameters) else ""
            raise InputError(f"{self.name}({usage}) cannot take {count} argument{'s' * (count != 1)}")
        return [self._kinds(name) for name in names[:count]]


def _listed(first: str, wanted: str = "") -> Iterator[Function]:
    """All functions, or those of one name. Other theories are loaded only once `first` is exhausted."""
    from .. import rulesets  # Many expressions call no function.

    boards = [getattr(rulesets, name) for name in rulesets.__all__ if name.islower()]
    for name in dict.fromkeys([first, *theories.names()]):
        theory = theories.load(name)
        if isinstance(theory, TreeTheory) and theory.games._theory.name == name:
            for listed in theory.listed if theory.scored else (*theory.listed, *boards):
                function: Any = listed.fget if isinstance(listed, property) else listed
                if wanted in ("", function.__name__.replace("_", "")):
                    yield Function(function, theory.games)


def find(name: str, theory: Convention) -> Function:
    """The function of this name whose result lies in the theory. A bridge may be listed by either end."""
    elsewhere = []
    key = name.replace("_", "") or name  # CGSuite's LeftStop is left_stop.
    for function in _listed(theory.name, _CGSUITE_NAMES.get(key, key)):
        if function.theory == theory:
            return function
        if not function.gives_a_game:
            raise InputError(f"{name} is a question of {function.theory.title}, not of {theory.title}")
        elsewhere.append(function.theory.title)
    if titles := " or ".join(dict.fromkeys(elsewhere)):
        raise InputError(f"{name} gives a game of {titles}, not of {theory.title}")
    if theory.partizan and key in LOOPY_FUNCTIONS.split():
        raise InputError(only_loopy(f"'{name}'"))
    if advice := _CGSUITE_ADVICE.get(key) or _SPEC_ADVICE.get(key):
        raise InputError(f"unknown function '{shortened(name)}': {advice}")
    raise InputError(unknown("function", name, names(theory)))


def names(theory: Convention) -> list[str]:
    """The names of the functions whose result lies in the theory."""
    built_in = ["copies", "tiny", "miny"] if theory.partizan else ["copies"]
    listed = [each.name for each in _listed(theory.name) if each.theory == theory]
    return sorted({*listed, *built_in, *arguments.names()})


@cache
def is_built_in(name: str) -> bool:
    """Some theory has a function that is spelt just so."""
    listed = _listed("normal", name.replace("_", "") or name)
    return name in ("copies", "tiny", "miny") or any(each.name == name for each in listed)


def is_reserved(name: str, theory: Convention) -> bool:
    """The name is a function of the theory that no definition may shadow."""
    return name in _RESERVED.split() and name in names(theory)
