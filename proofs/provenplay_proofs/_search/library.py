"""Find theorems of ours that would close a claim, if its file imported them. This is only ever advice."""

from textwrap import indent

from .._index import PUBLIC_MODULES, public_theorems
from .._trusted.language import Definition, references
from .._trusted.modules import Program
from . import hints
from .classes import reached, theories_of

_MOST_LEMMAS = 10
_MOST_HINTS = 8


def advice(program: Program, claim: Definition) -> str | None:
    """The imports and the hints to add. The lemmas join the claim's module, so the program is spent."""
    theories = [each for each in PUBLIC_MODULES if each in {"games", *theories_of(claim)}]
    lines = {lemma: line for line, lemma in public_theorems(program, theories) if _may_help(lemma, claim)}
    lemmas = sorted(lines, key=lambda lemma: _distance(lemma, claim))[:_MOST_LEMMAS]
    claim.module.names |= {lemma.name: lemma for lemma in lemmas}
    found = hints.find_citations(claim, [lemma.name for lemma in lemmas])
    imports = [lines[lemma] for lemma in lemmas if hints.mentions(found or "", lemma.name)]
    if not found or not imports or len(found.splitlines()) > _MOST_HINTS:
        return None
    text = "\n".join([*imports, "if PROOF:", indent(found, "    ")])
    return f"it follows from our theorems, with these imports and hints:\n{indent(text, '  ')}"


def _may_help(lemma: Definition, claim: Definition) -> bool:
    """It can be imported, and is about no recursion that the claim is not about."""
    recursions = {each for each in reached(lemma) if each.group}
    importable = lemma.options.expect == "proved" and lemma.name not in claim.module.names
    return importable and bool(recursions) and recursions <= set(reached(claim))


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
    return {each for each in found if each.group or each.kind == "constant"}
