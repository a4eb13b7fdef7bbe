"""The printer's declarations, each with what it mentions."""
# mypy: ignore-errors

from typing import NamedTuple

try:
    from ..printer.declarations import (
        Declaration,
        group_declaration,
        group_of,
        in_module,
        statement_declaration,
    )
    from ..termination import ending, needed_to_terminate
except ImportError:
    from ..printer import declarations
    from ..printer.translation import meaning, statement

    class Declaration(NamedTuple):
        text: str
        mentions: tuple

    def _called(*phrases):
        return tuple(dict.fromkeys(p.about for each in phrases for p in each.walk() if p.operator == "call"))

    def group_of(item):
        return tuple(item.group or [item])

    def group_declaration(group, _):
        called = tuple(each for each in _called(*map(meaning, group)) if each not in group)
        return Declaration(declarations.definitions_text(group), called)

    def statement_declaration(claim):
        return Declaration(declarations.statement_text(claim), _called(statement(claim)))

    def in_module(_, found):
        return "\n\n".join(
            ["noncomputable section\nnamespace Provenplay", *(d.text for d in found), "end Provenplay\nend"]
        )

    def needed_to_terminate(_):
        return []

    ending = None

__all__ = [
    "Declaration",
    "ending",
    "group_declaration",
    "group_of",
    "in_module",
    "needed_to_terminate",
    "statement_declaration",
]
