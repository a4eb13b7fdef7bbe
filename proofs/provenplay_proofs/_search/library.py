"""Find theorems of ours that would close a claim, if its file imported them. This is only ever advice."""

from collections.abc import Iterable, Iterator, Sequence
from textwrap import indent
from typing import NamedTuple

from .._theories import THEORIES
from .._trusted.language import PRELUDE, Definition, references
from .._trusted.reader.installed import LEMMAS, THEOREMS
from .._trusted.reader.modules import Program
from . import hints
from .classes import reached, theories_of

PUBLIC_MODULES = ("games", *THEORIES, *LEMMAS)

_MOST_LEMMAS = 10
_MOST_HINTS = 8


class Public(NamedTuple):
    """A theorem that users may cite."""

    import_line: str
    theorem: Definition


def public_theorems(program: Program, theories: Iterable[str]) -> Iterator[Public]:
    for module in filter(None, (program.load(f"{THEOREMS}.{theory}") for theory in theories)):
        for name in program.exports(module):
            if isinstance(theorem := module.names[name], Definition) and theorem.kind == "theorem":
                yield Public(f"from {module.name} import {name}", theorem)


def candidates(program: Program, claim: Definition) -> tuple[Public, ...]:
    """The few that are most like the claim."""
    about = {"games", *theories_of(claim), *(LEMMAS if PRELUDE in theories_of(claim) else ())}
    theories = [each for each in PUBLIC_MODULES if each in about]
    lemmas = [each for each in public_theorems(program, theories) if _may_help(each.theorem, claim)]
    return tuple(sorted(lemmas, key=lambda each: _distance(each.theorem, claim))[:_MOST_LEMMAS])


def advice(claim: Definition, lemmas: Sequence[Public]) -> str | None:
    """The imports and the hints to add."""
    found = hints.find_citations(claim, {each.theorem.name: each.theorem for each in lemmas})
    imports = [line for line, lemma in lemmas if hints.mentions(found or "", lemma.name)]
    if not found or not imports or len(found.splitlines()) > _MOST_HINTS:
        return None
    text = "\n".join([*imports, "if PROOF:", indent(found, "    ")])
    return f"it follows from our theorems, with these imports and hints:\n{indent(text, '  ')}"


def _may_help(lemma: Definition, claim: Definition) -> bool:
    """It can be imported, and is about no recursion that the claim is not about."""
    recursions = {each.generic or each for each in reached(lemma) if each.group}
    importable = lemma.options.expect == "proved" and lemma.name not in claim.module.names
    return importable and bool(recursions) and recursions <= {each.generic or each for each in reached(claim)}


def _distance(lemma: Definition, claim: Definition) -> tuple[float, int]:
    """The share of the recursions and constants of either that only one has; then the simpler lemma."""
    first, second = _subjects(lemma), _subjects(claim)
    return len(first ^ second) / max(1, len(first | second)), len(lemma.parameters)


def _subjects(theorem: Definition) -> set[Definition]:
    """What its statement is about, apart from classes, once abbreviations are written out."""
    found = references(theorem.body.value)
    for each in found:
        if not each.group and each.kind != "constant":
            found += [callee for callee in each.callees if callee not in found]
    return {each.generic or each for each in found if each.group or each.kind == "constant"}
