"""A piece is the Lean text of one thing, with the pieces that Lean must have read before it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from hashlib import sha256
from itertools import groupby
from pathlib import Path
from typing import Literal, TypeAlias

from ..._trusted.language import Module
from ..printer.declarations import Declaration, in_module
from ..printer.names import ROOT, namespace

VERSION = "4.33.0"
OPTIONS = {"autoImplicit": "false", "linter.unusedVariables": "false", "linter.unusedSimpArgs": "false"}
"""With the first, a name that is unknown is an error, and not a new variable of the statement."""

Kind: TypeAlias = Literal["library", "definition", "statement", "step", "theorem"]

_LIBRARY = Path(__file__).parents[1] / "library"
_IMPORT = re.compile(rf"^import {ROOT}\.(\w+)\n", re.MULTILINE)


@dataclass(frozen=True, eq=False, repr=False)
class Piece:
    kind: Kind
    name: str
    text: str = ""
    needs: tuple[Piece, ...] = ()
    module: Module | None = None
    declaration: Declaration | None = None
    """For a definition or a statement, whose `text` is that of this."""
    line: int = 0
    fault: str | None = None
    """Why it has no text."""
    seconds: float = 0.0
    """The CPU time that it took to write."""

    @property
    def space(self) -> str:
        """The namespace of the Python module from which it comes."""
        return namespace(self.module) if self.module else ""

    @cached_property
    def digest(self) -> str:
        """Of its text and all that it rests on."""
        parts = [self.kind, self.name, self.text, self.fault or "", *(each.digest for each in self.needs)]
        return sha256("\0".join(parts).encode(errors="replace")).hexdigest()


def beneath(pieces: Iterable[Piece], keep: Callable[[Piece], bool] = lambda _: True) -> list[Piece]:
    """The pieces, each after those that it needs, and each once. What is not kept is not looked into."""
    found: dict[str, Piece] = {}

    def visit(piece: Piece) -> None:
        if piece.digest not in found and keep(piece):
            for each in piece.needs:
                visit(each)
            found[piece.digest] = piece

    for piece in pieces:
        visit(piece)
    return list(found.values())


@cache
def library(name: str) -> Piece:
    needs, text = hoisted((_LIBRARY / f"{name}.lean").read_text(encoding="utf-8"))
    return Piece("library", f"{ROOT}.{name}", text, needs)


def hoisted(text: str) -> tuple[tuple[Piece, ...], str]:
    """The parts of our library that the first lines import, and the rest of the text."""
    end = re.match(r"(import .*\n)*", text).end()  # type: ignore[union-attr]
    return tuple(map(library, _IMPORT.findall(text[:end]))), _IMPORT.sub("", text[:end]) + text[end:]


def file_text(imports: Iterable[str], pieces: Sequence[Piece], heading: str = "") -> str:
    """A file that holds these pieces, which are in order. Neighbours from one module share its heading."""
    head = "".join(f"import {each}\n" for each in dict.fromkeys(imports))
    if pieces and pieces[0].kind == "library":
        return head + pieces[0].text
    parts = [heading] if heading else []
    for space, neighbours in groupby(pieces, lambda each: each.space if each.declaration else None):
        these = list(neighbours)
        if space and (module := these[0].module):
            parts.append(in_module(module, [each.declaration for each in these if each.declaration]))
        else:
            texts = [each.text.strip() for each in these]
            parts += [f"noncomputable section\nnamespace {ROOT}", *texts, f"end {ROOT}\nend"]
    return head + "".join(f"\n{each.strip()}\n" for each in parts)


def axioms_command(theorem: Piece) -> str:
    return f"#print axioms {ROOT}.{theorem.name}"
