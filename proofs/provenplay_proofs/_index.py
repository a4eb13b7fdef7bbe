"""The theorems that users may cite, and the text of a statement."""

import ast
from dataclasses import dataclass

from ._checking import catalogue_name
from ._session import THEOREMS
from ._trusted.language import Definition, references
from ._trusted.modules import Program
from .catalogue import entries

PUBLIC_MODULES = ("games", "normal", "tempered", "scoring", "misere")


@dataclass(frozen=True)
class Citable:
    name: str
    import_line: str
    statement: str
    ids: tuple[str, ...]
    """The catalogue entries that it is part of."""
    mentions: tuple[str, ...]
    """The definitions that its statement names."""


def citable_theorems() -> list[Citable]:
    program, catalogue, found = Program(), entries(), []
    for theory in PUBLIC_MODULES:
        module = program.load(f"{THEOREMS}.{theory}")
        for name in (module and module.exported) or []:
            theorem = module.names[name] if module else None
            if isinstance(theorem, Definition) and theorem.kind == "theorem":
                ids = tuple(entry.id for entry in catalogue if catalogue_name(theorem) in entry.theorems)
                used = references(theorem.body.statement)
                names = [written for written, meaning in theorem.module.names.items() if meaning in used]
                mentions = tuple(dict.fromkeys([*names, *(each.name for each in used)]))
                found.append(
                    Citable(
                        name,
                        f"from {THEOREMS}.{theory} import {name}",
                        statement_text(theorem),
                        ids,
                        mentions,
                    )
                )
    return found


def statement_text(definition: Definition) -> str:
    """A function's source, without its decorators and hints."""
    source, lines = definition.source, definition.module.text.split("\n")
    hidden: set[int] = set()
    for statement in source.body if isinstance(source, ast.FunctionDef) else []:
        match statement:
            case ast.If(ast.Name(name)) if definition.module.names.get(name) == "PROOF":
                hidden.update(_line_numbers(statement))
    return "\n".join(lines[number - 1] for number in _line_numbers(source) if number not in hidden)


def _line_numbers(node: ast.stmt | ast.expr) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)
