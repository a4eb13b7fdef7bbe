"""The Lean names of types, modules and definitions."""

import re
from pathlib import PurePath

from ..._trusted.kernel.terms import sort_of
from ..._trusted.language import BOOL, GAME, INT, MAIN, PRELUDE, SCORE, Definition, Module, Type
from ..._trusted.reader.installed import SPEC, THEOREMS
from .phrases import Unsupported

ROOT = "Provenplay"

_KEYWORDS = """
abbrev at attribute axiom by calc class def deriving do else end example exists export extends forall
from fun have haveI if import in include inductive infix infixl infixr instance let letI local macro
match matches mutual namespace nofun nomatch noncomputable notation omit opaque open partial postfix
prefix private protected replay scoped section show sorry structure suffices syntax then theorem this
universe unless unsafe until using variable where with Prop Sort Type
"""
_IN_PRELUDE = "abs counterexample default insert max min range sum tabulate False FSet Game Int List Rat True"
RESERVED = frozenset(f"{_KEYWORDS} {_IN_PRELUDE}".split())


def type_text(kind: Type, is_part: bool = False) -> str:
    kind = sort_of(kind)
    parts = [type_text(each, is_part=True) for each in kind.parts]
    if simple := {BOOL: "Prop", INT: "Int", SCORE: "Rat", GAME: "Game"}.get(kind):
        return simple
    match kind.name:
        case "set" | "list":
            text = f"{'FSet' if kind.name == 'set' else 'List'} {parts[0]}"
        case "Callable" if parts[1:]:
            text = " → ".join(parts)
        case "tuple" if parts[1:]:
            text = " × ".join(parts)
        case _:
            raise Unsupported(f"the type `{kind}`")
    return f"({text})" if is_part else text


def word(spelling: str) -> str:
    """A Python name, as one that Lean reads."""
    if spelling in RESERVED:
        return f"{spelling}'"
    return spelling if re.fullmatch("[A-Za-z_][A-Za-z0-9_]*", spelling) else f"«{spelling}»"


def namespace(module: Module) -> str:
    """Such as `Spec.Normal.Order`, inside `ROOT`."""
    if module.name == PRELUDE:
        return "Python"
    path = PurePath(module.path).stem if module.name == MAIN else module.name
    for package, title in ((SPEC, "spec"), (THEOREMS, "theorems"), ("", "own")):
        if path.startswith(f"{package}.") or not package:
            parts = [title, *path.removeprefix(f"{package}.").split(".")]
            break
    return ".".join(word(re.sub("[^A-Za-z0-9]", "", each.title()) or "Module") for each in parts)


def is_anonymous(definition: Definition) -> bool:
    """It is the lambda of a contract, or a default argument, and is written out where it is used."""
    named = definition.generic or definition
    return named.module.names.get(named.name) is not named


def short(definition: Definition) -> str:
    """A generic function has a definition for each type at which it is used."""
    types = "".join(f"_{re.sub('[^A-Za-z0-9]+', '_', str(each)).strip('_')}" for each in definition.types)
    return word(definition.name + types)


def qualified(definition: Definition) -> str:
    return f"{namespace(definition.module)}.{short(definition)}"


def function_name(definition: Definition) -> str:
    """Theorems may be called too, and their own names are taken."""
    return qualified(definition) + (".holds" if definition.kind == "theorem" else "")


def theorem_name(claim: Definition) -> str:
    return qualified(claim) + ("" if claim.kind == "theorem" else ".contract")
