"""What "Edit and prove" opens: for each theorem of the blueprint, files that prove it on their own."""

import ast
from collections.abc import Iterator
from copy import copy
from importlib.util import resolve_name
from itertools import accumulate
from pathlib import Path
from textwrap import fill
from typing import TypedDict
from urllib.parse import quote

from provenplay_proofs.prover import Declaration, File

from ..inserting import text_of

_WIDTH = 88


class Opening(TypedDict):
    folder: str
    name: str
    line: int


class Openings:
    """A theorem gets its opening when a page links to it."""

    def __init__(self) -> None:
        self.theorems: dict[str, Opening] = {}
        self.folders: dict[str, dict[str, str]] = {}
        self._keys: dict[Declaration, str] = {}
        self._folders: dict[File, str] = {}

    def address(self, theorem: Declaration) -> str:
        if theorem not in self._keys:
            self._keys[theorem] = self._add(theorem)
        return f"playground/index.html#theorem={quote(self._keys[theorem])}"

    def _add(self, theorem: Declaration) -> str:
        file = theorem.file
        if _is_ours(file):
            key = f"{file.name.split('.', 2)[-1]}.{theorem.name}"
            folder, name, line = key, f"{theorem.name}.py", 1
            self.folders[folder] = {name: alone(theorem)}
        else:
            if file not in self._folders:
                folder = Path(file.path).stem
                while folder in self.folders:
                    folder += "_"
                self._folders[file], self.folders[folder] = folder, _with_siblings(file)
            folder, name, line = self._folders[file], Path(file.path).name, theorem.line
            key = f"{folder}.{theorem.name}"
        self.theorems[key] = {"folder": folder, "name": name, "line": line}
        return key


def _is_ours(file: File) -> bool:
    return file.name.startswith(("provenplay_proofs.", "provenplay_spec."))


def alone(theorem: Declaration) -> str:
    """One of our theorems, in a file that imports whatever it took from the rest of its module."""
    file = theorem.file
    statements = ast.parse(file.text).body
    defaults = [
        each for each in statements if isinstance(each, ast.Expr) and isinstance(each.value, ast.Call)
    ]
    defaults = [each for each in defaults if each.lineno < theorem.line]
    text = "\n".join(file.text.split("\n")[theorem.lines.start - 1 : theorem.lines.stop - 1])
    nodes = (node for tree in (ast.parse(text), *defaults) for node in ast.walk(tree))
    used = {node.id for node in nodes if isinstance(node, ast.Name)} - {theorem.name}
    package = file.name if Path(file.path).stem == "__init__" else file.name.rpartition(".")[0]
    imports = [line for each in statements if (line := _needed_import(each, used, package))]
    if own := sorted(used.intersection(map(_defined, statements))):
        imports.append(_import_line(file.name, own))
    about = f"A copy of a theorem of {file.name}. The lemmas that it cites are proved along with it."
    header = [f'"""{fill(about, _WIDTH - 3)}\n"""', "\n".join(imports), *map(ast.unparse, defaults)]
    return "\n\n".join(header) + f"\n\n\n{text}\n"


def _needed_import(statement: ast.stmt, used: set[str], package: str) -> str | None:
    if not isinstance(statement, ast.Import | ast.ImportFrom):
        return None
    needed = copy(statement)
    needed.names = [each for each in needed.names if (each.asname or each.name).split(".")[0] in {*used, "*"}]
    if not needed.names:
        return None
    if isinstance(needed, ast.Import):
        return ast.unparse(needed)
    origin = resolve_name("." * needed.level + (needed.module or ""), package)
    return _import_line(origin, list(map(ast.unparse, needed.names)))


def _import_line(origin: str, names: list[str]) -> str:
    line = f"from {origin} import {', '.join(names)}"
    if len(line) <= _WIDTH or len(names) == 1:
        return line
    return f"from {origin} import (\n" + "".join(f"    {name},\n" for name in names) + ")"


def _defined(statement: ast.stmt) -> str | None:
    match statement:
        case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Assign([ast.Name(name)]):
            return name
        case ast.AnnAssign(ast.Name(name)):
            return name
    return None


def _with_siblings(file: File) -> dict[str, str]:
    """A user's file and those that it imports, by their paths from its folder. No other file is published."""
    root, pending = Path(file.path).parent, [Path(file.path).name]
    found = {pending[0]: file.text}
    for importer in pending:
        for module in _imported(found[importer], ".".join(Path(importer).parent.parts)):
            for name in (f"{module}/__init__.py", f"{module}.py"):
                if name not in found and (root / name).is_file():
                    found[name] = text_of((root / name).read_bytes())
                    pending.append(name)
    return found


def _imported(text: str, package: str) -> Iterator[str]:
    """The path of each module that the top level may import, with its parents and without `.py`."""
    for statement in ast.parse(text).body:
        if isinstance(statement, ast.ImportFrom):
            origin = resolve_name("." * statement.level + (statement.module or ""), package) + "."
        elif isinstance(statement, ast.Import):
            origin = ""
        else:
            continue
        for alias in statement.names:
            yield from accumulate((origin + alias.name).split("."), "{}/{}".format)
