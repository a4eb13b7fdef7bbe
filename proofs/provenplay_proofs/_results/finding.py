"""Find the files that may have a theorem, without running any of them.

A file that is passed over is never checked, so whatever is in doubt is taken, and left to the reader.
"""

import ast
import builtins
import os
import sys
import warnings
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Literal, TypeAlias

from provenplay_spec import core

from .._trusted.language import Refused
from .._trusted.reader.sources import read_source

Dotted: TypeAlias = tuple[str, ...]
Bindings: TypeAlias = dict[str, list[tuple[ast.AST, ast.alias | None]]]
Meaning: TypeAlias = Literal["marker", "other"]

_MARKERS = {"theorem", "ensures"}
_NOT_THE_USERS = {"__pycache__", "node_modules", "site-packages", "dist-packages"}


def theorem_files(paths: Sequence[str]) -> dict[str, str]:
    """Each file to check, with the path that led to it. With none, the paths stand, to be refused."""
    files: dict[str, tuple[str, str]] = {}
    for path in paths:
        for file in python_files(path):
            files.setdefault(os.path.abspath(file), (file, path))
    found = {file: path for file, path in files.values() if may_have_theorem(file)}
    return found or {path: path for path in paths}


def python_files(path: str, above: frozenset[str] = frozenset()) -> Iterator[str]:
    """The file itself; or those at any depth of a folder, by name, apart from hidden and installed ones."""
    if not os.path.isdir(path):
        yield path
    elif (real := os.path.realpath(path)) not in above:  # A link may lead back.
        try:
            inside = sorted(Path(path).iterdir())
        except OSError:  # The reader then refuses it, and the folders beside it are still checked.
            yield path
            return
        for inner in inside:
            if inner.name.startswith(".") or inner.name in _NOT_THE_USERS:
                continue
            is_environment = any(os.path.exists(inner / sign) for sign in ("pyvenv.cfg", "conda-meta"))
            if not is_environment and (os.path.isdir(inner) or inner.suffix.lower() == ".py"):
                yield from python_files(str(inner), above | {real})


def may_have_theorem(path: str) -> bool:
    """It uses `theorem` or `ensures` under any name, or cannot be read, or lacks a claim's decorator."""
    file = Path(path).absolute()
    try:
        if not os.path.isfile(file):  # A pipe can be read only once.
            return True
        tree, tracer = _parse(read_source(path).text), _Tracer(file.parent)
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
                is_claim = node.returns and ast.unparse(node.returns) == "bool"
                for name in map(_dotted, node.decorator_list):
                    if (
                        name
                        and (is_claim or name[-1] in _MARKERS)
                        and not any(tracer.trace(file, name, set()))
                    ):
                        return True
        return tracer.uses_marker(file, tree, set())
    except (Refused, SyntaxError, ValueError, RecursionError, MemoryError):
        return True


def _parse(text: str) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(text)


@lru_cache(maxsize=256)
def _bindings(text: str) -> Bindings:
    """What binds each name, in any scope."""
    found: Bindings = defaultdict(list)
    for node in ast.walk(_parse(text)):
        match node:
            case ast.Import(names=aliases) | ast.ImportFrom(names=aliases):
                for alias in aliases:
                    found[alias.asname or alias.name.partition(".")[0]].append((node, alias))
            case ast.FunctionDef(name, body=body) | ast.ClassDef(name, body=body):
                found[name].append((ast.Module(body, []), None))
            case ast.Assign([ast.Name(name), *_]) | ast.AnnAssign(ast.Name(name)):
                found[name].append((node, None))
    return found


def _dotted(node: ast.AST) -> Dotted:
    """The name that an expression looks up or calls, such as `("pp", "theorem")`."""
    match node:
        case ast.Name(name, ast.Load()):
            return (name,)
        case ast.Attribute(owner, name) | ast.Call(ast.Name("getattr"), [owner, ast.Constant(str(name)), *_]):
            return (*start, name) if (start := _dotted(owner)) else ()
        case ast.Call(function):
            return _dotted(function)
    return ()


class _Tracer:
    """Follows a name through the imports, to all that it may mean. A name that is missing means nothing."""

    def __init__(self, folder: Path) -> None:
        self.folders = [str(folder), *sys.path]
        self.known: dict[Path, Bindings] = {}
        PathFinder.invalidate_caches()

    def uses_marker(self, file: Path, code: ast.AST, seen: set[tuple[Path, Dotted]]) -> bool:
        names = filter(None, map(_dotted, ast.walk(code)))
        return any("marker" in self.trace(file, name, seen) for name in names)

    def bindings(self, file: Path) -> Bindings:
        if file not in self.known:
            self.known[file] = {}
            with suppress(Refused, SyntaxError, ValueError):
                self.known[file] = _bindings(read_source(str(file)).text)
        return self.known[file]

    def trace(self, file: Path, name: Dotted, seen: set[tuple[Path, Dotted]]) -> Iterator[Meaning]:
        if (file, name) in seen:
            return
        seen.add((file, name))
        first, rest, bindings = name[0], name[1:], self.bindings(file)
        if first in _MARKERS and not rest and file.samefile(core.__file__):
            yield "marker"
        elif hasattr(builtins, first):
            yield "other"
        for node, alias in [*bindings.get(first, ()), *bindings.get("*", ())]:
            if isinstance(node, ast.ImportFrom) and alias:
                folders = [str(file.joinpath(*[".."] * node.level).resolve())] if node.level else self.folders
                module = (node.module or "").split(".")
                if alias.name != "*":
                    yield from self.member(folders, module, (alias.name, *rest), seen)
                elif node.level or module[0] not in sys.stdlib_module_names:
                    yield from self.member(folders, module, name, seen)
            elif alias:
                yield from self.member(
                    self.folders, alias.name.split(".") if alias.asname else [first], rest, seen
                )
            elif (
                str(file.parent) != self.folders[0] and not {*_MARKERS, "provenplay_proofs"} & bindings.keys()
            ):
                yield "other"  # Reading the bodies of all that a file reaches would take too long.
            elif self.uses_marker(file, node, seen):  # It wraps the marker, or renames it.
                yield "marker"
            elif _MARKERS.isdisjoint(rest[-1:]):
                yield "other"

    def member(
        self, folders: Sequence[str], module: Sequence[str], name: Dotted, seen: set[tuple[Path, Dotted]]
    ) -> Iterator[Meaning]:
        if module[0] in ("provenplay_proofs", "provenplay_spec") and _MARKERS.intersection(name[-1:]):
            yield "marker"
            return
        if not name or (folders is self.folders and module[0] in sys.stdlib_module_names):
            yield "other"
            return
        for part in module:
            if not (found := PathFinder.find_spec(part or "__init__", folders)):
                break
            folders = list(found.submodule_search_locations or ()) if part else folders
        if found and found.origin and found.origin.endswith(".py"):
            yield from self.trace(Path(found.origin), name, seen)
        elif found and found.origin:
            yield "other"
        if (found or not part) and PathFinder.find_spec(name[0], folders):
            yield from self.member(folders, [name[0]], name[1:], seen)
