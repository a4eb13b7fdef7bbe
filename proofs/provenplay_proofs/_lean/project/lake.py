"""Lay pieces out as a Lake project for people to read, with a file for each Python module."""

import re
from collections import defaultdict
from collections.abc import Sequence
from hashlib import sha256
from itertools import count
from pathlib import Path

from ..printer.declarations import module_comment
from ..printer.names import ROOT
from .pieces import OPTIONS, VERSION, Piece, axioms_command, beneath, file_text, library

_FOLDERS = {"definition": "Definitions", "statement": "Statements", "step": "Proofs", "theorem": "Theorems"}


class Project:
    def __init__(self) -> None:
        self._pieces: dict[str, Piece] = {}
        self._results: list[tuple[str, Sequence[Piece]]] = []
        self.add([library("Prelude")])

    def clashes(self, pieces: Sequence[Piece]) -> list[Piece]:
        """Those whose names are taken by others, as when two of a user's files have one name."""
        taken, found = dict(self._pieces), []
        for piece in beneath(pieces):
            if taken.setdefault(piece.name, piece).digest != piece.digest:
                found.append(piece)
        return found

    def add(self, pieces: Sequence[Piece]) -> None:
        self._pieces |= {each.name: each for each in beneath(pieces)}

    def add_result(self, name: str, theorems: Sequence[Piece]) -> None:
        self.add(theorems)
        self._results.append((name, theorems))

    def files(self) -> dict[str, str]:
        """The text of each, by its path."""
        pieces = beneath(self._pieces.values())
        places = _places(pieces)
        members: dict[str, list[Piece]] = defaultdict(list)
        for piece in sorted(pieces, key=lambda each: (each.line, each.name)):
            members[places[piece.digest]].append(piece)
        files = {}
        for place, own in sorted(members.items()):
            imports = {places[needed.digest] for each in own for needed in each.needs} - {place}
            ordered = beneath(own, lambda each: places[each.digest] == place)  # noqa: B023 (used at once)
            heading = module_comment(own[0].module) if own[0].module and own[0].declaration else ""
            files[f"{place.replace('.', '/')}.lean"] = file_text(sorted(imports), ordered, heading).rstrip()
        imports = {places[each.digest] for _, theorems in self._results for each in theorems}
        lines = [f"import {each}" for each in sorted(imports)]
        for name, theorems in self._results:
            lines += ["", f"-- {_plain(name)}", *map(axioms_command, theorems)]
        return files | {
            "Axioms.lean": "\n".join(lines),
            "README.md": Path(__file__).with_name("README.md").read_text(encoding="utf-8").rstrip(),
            "lakefile.toml": _lakefile(),
            "lean-toolchain": f"leanprover/lean4:v{VERSION}",
        }


def _places(pieces: list[Piece]) -> dict[str, str]:
    """The Lean module for each piece, by its digest. The pieces come after those that they need.

    Files cannot import each other, and a definition may need a theorem to show that it terminates. So a
    Python module gets a further file whenever its earlier ones are beneath what a piece needs.
    """
    places: dict[str, str] = {}
    imports: dict[str, set[str]] = defaultdict(set)
    for piece in pieces:
        needed, first = {places[each.digest] for each in piece.needs}, _first_place(piece)
        choices = (f"{first}_{number}" if number > 1 else first for number in count(1))
        place = next(each for each in choices if each not in _reached(needed - {each}, imports))
        places[piece.digest] = place
        imports[place] |= needed - {place}
    return places


def _reached(start: set[str], imports: dict[str, set[str]]) -> set[str]:
    found = list(seen := set(start))
    for each in found:
        found += imports[each] - seen
        seen |= imports[each]
    return seen


def _first_place(piece: Piece) -> str:
    if piece.kind == "library":
        return piece.name
    words = [ROOT, _FOLDERS[piece.kind], *map(_file_name, piece.space.split("."))]
    if piece.kind == "step":
        claim = piece.name.removeprefix(f"{piece.space}.").removesuffix(".step").removesuffix(".contract")
        words.append(_file_name(claim, claim.islower()))
    return ".".join(words)


def _file_name(word: str, is_distinct: bool = True) -> str:
    """One that every system allows, and that differs from the others by more than its case."""
    if is_distinct and re.fullmatch("[A-Za-z][A-Za-z0-9_]{0,99}", word):
        return word
    return f"X{re.sub('[^A-Za-z0-9_]', '', word)[:40]}_{sha256(word.encode()).hexdigest()[:8]}"


def _plain(text: str) -> str:
    return "".join(each if each.isprintable() else "?" for each in text)


def _lakefile() -> str:
    options = "\n".join(f"{name} = {value}" for name, value in OPTIONS.items())
    return f"""\
name = "provenplay"
defaultTargets = ["{ROOT}", "Axioms"]

[leanOptions]
{options}

[[lean_lib]]
name = "{ROOT}"
globs = ["{ROOT}.+"]

[[lean_lib]]
name = "Axioms\""""
