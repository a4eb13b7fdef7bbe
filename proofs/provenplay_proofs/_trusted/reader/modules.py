"""Find modules and read their top level, without running any of it.

Only imports, types, constants and `def` are accepted, and each name is bound once. So importing
an accepted file could not change what `Game`, `==` or any definition means.
"""

import ast
import sys
import warnings
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib.machinery import PathFinder
from importlib.util import resolve_name
from itertools import accumulate
from pathlib import Path
from types import MappingProxyType
from typing import NoReturn

from provenplay_spec import core

from ..language import MAIN, MOST_BITS, PRELUDE, Alias, Meaning, Module, Options, Refused
from . import classes, installed, mends
from .annotations import is_type, plain_type, read_alias, require_supported
from .bodies import read_constant
from .headers import read_defaults, read_function
from .names import MODULE, RESERVED, unqualified
from .sources import Source, read_source

_UNREADABLE = "an unreadable name"  # A submodule, or a part of the prover.
_KNOWN = {
    "__future__": "annotations",
    "collections.abc": "Callable",
    "dataclasses": "dataclass",
    "enum": "Enum auto",
    "fractions": "Fraction",
    "functools": "cache lru_cache",
    "sys": "",
    "math": "floor",
    "typing": "Annotated Callable NamedTuple Optional TypeAlias TypeVar Union",
    core.__name__: "Game Games Score Undetermined PROOF implies iff forall exists counterexample example "
    "theorem defaults decreases tactic use show everywhere by induction "
    "requires ensures invariant variant old visited",
}


@cache
def prelude() -> Module:
    """It is the same for every program, and is read when one first needs it."""
    program = Program()
    program._sources[PRELUDE] = read_source(str(Path(__file__).with_name("prelude.py")))
    return program.load(PRELUDE) or _refuse_stand_in(PRELUDE, PRELUDE)


class Program:
    """The modules of one check. Each is read once, when it is first needed, and never changes afterwards.

    `path` names the file being checked, whose siblings it may import. A `text` is read in that file's place.
    """

    def __init__(self, path: str | None = None, text: str | None = None) -> None:
        self._path = path
        self._folder = None if path is None else str(Path(path).absolute().parent)
        self._sources: dict[str, Source] = {MAIN: Source(path, text)} if path and text is not None else {}
        self._modules: dict[str, Module] = {}
        self._names: dict[str, dict[str, Meaning]] = {}
        self._exported: dict[str, list[str]] = {}
        self._unfinished: set[str] = set()
        self._postponing: set[str] = set()  # These modules do not evaluate their annotations.
        self._defaults: dict[Module, Options] = {}
        self._imports: dict[str, set[str]] = {}
        PathFinder.invalidate_caches()

    def with_text(self, label: str, text: str) -> "Program":
        """A program whose file is this text, with no siblings. It shares the modules that have been read."""
        if self._path is not None:
            raise ValueError("this program has a file already")
        other = Program()
        other._sources = {**self._sources, MAIN: Source(label, text)}
        other._modules, other._names, other._exported = {**self._modules}, {**self._names}, {**self._exported}
        return other

    @property
    def sources(self) -> Mapping[str, Source]:
        """The files that have been read so far, by their modules' names."""
        return MappingProxyType(self._sources)

    def main(self) -> Module:
        """The file being checked."""
        if not (module := self.load(MAIN)):
            raise LookupError("this program has no file of its own")
        return module

    def exports(self, module: Module) -> list[str]:
        """The names that `*` imports."""
        return list(
            self._exported.get(
                module.name, (each for each in module.names if not each.startswith("_") and "." not in each)
            )
        )

    def load(self, name: str) -> Module | None:
        """The module, or None if there is none. Its parents are read first, as Python would run them."""
        parent_name, _, child = name.rpartition(".")
        if name not in self._modules and name in _KNOWN:
            self._new(name, Source(name, ""))
            self._names[name].update({each: each for each in _KNOWN[name].split()})
        parent = self.load(parent_name) if parent_name and name not in self._modules else None
        if name not in self._modules and (source := self._locate(name)):
            module = self._new(name, source)
            try:
                self._unfinished.add(name)
                self._read(module)
                if parent:
                    self._bind(parent, ast.Pass(), child, _UNREADABLE)
            except Refused:
                del self._modules[name]
                raise
            finally:
                self._unfinished.remove(name)
        return self._modules.get(name)

    def _new(self, name: str, source: Source) -> Module:
        self._names[name] = {}
        self._exported.pop(name, None)
        module = self._modules[name] = Module(
            name, source.path, source.text, prelude, MappingProxyType(self._names[name])
        )
        return module

    def _locate(self, name: str) -> Source | None:
        parent, _, child = name.rpartition(".")
        if name == MAIN and name not in self._sources and self._path is not None:
            self._sources[name] = read_source(self._path)
        if name not in self._sources and name != MAIN and (parent in self._sources or not parent):
            folders = (
                self._sources[parent].submodules if parent else [*filter(None, [self._folder]), *sys.path]
            )
            found = None if name in sys.stdlib_module_names else PathFinder.find_spec(child, list(folders))
            if found and (found.origin or ".py").endswith(".py"):  # Compiled code cannot be read.
                inside = tuple(found.submodule_search_locations or ())
                source = read_source(found.origin, inside) if found.origin else Source(name, "", inside)
                self._sources[name] = source
        return self._sources.get(name)

    def _read(self, module: Module) -> None:
        if module.name == installed.PROVER:
            # This package runs the prover, so it is known by name. It passes on the spec's markers.
            if Path(module.path).resolve() != installed.path_of(module.name).resolve():
                _refuse_stand_in(module.path, module.name)
            spec = self.load(installed.SPEC)
            exported = self._exported[module.name] = installed.exports(module.name)
            names = spec.names if spec else {}
            self._names[module.name].update({name: names.get(name, _UNREADABLE) for name in exported})
            return
        if module.name == installed.SPEC:
            found = self._locate(core.__name__)
            if not found or found.text != read_source(core.__file__).text:
                _refuse_stand_in(found.path if found else core.__name__, core.__name__)
        statements = _parse(module).body
        for index, statement in enumerate(statements):
            try:
                if isinstance(statement, ast.ImportFrom):
                    self._import(module, statement, statements[index + 1 :])
                elif not _is_script(statement):
                    self._statement(module, unqualified(module, statement))
            except RecursionError:
                module.refuse(statement, "this is nested too deeply", "Split it into smaller parts.")
        for meaning in list(module.names.values()):
            if (
                isinstance(meaning, Alias)
                and meaning.type.declared
                and meaning.type.declared.module is module
            ):
                classes.finish(meaning.type.declared)
        for child in _submodules(self._sources[module.name]):
            if f"{module.name}.{child}" not in self._modules:  # Any program may import it, and so bind it.
                self._bind(module, ast.Pass(), child, _UNREADABLE)

    def _statement(self, module: Module, statement: ast.stmt) -> None:
        match statement:
            case ast.Expr(ast.Constant(str())):
                pass
            case ast.Assign() if (exported := installed.listed_in_all(statement)) is not None:
                self._exported[module.name] = exported
            case ast.Expr(ast.Call(ast.Name(marker), [], keywords)) if module.names.get(marker) == "defaults":
                self._defaults[module] = read_defaults(module, keywords)
            case ast.FunctionDef(name):
                usual = self._defaults.get(module, Options())
                self._bind(module, statement, name, read_function(module, statement, usual))
            case ast.ClassDef(name):
                declared = classes.read_class(module, statement, module.name in self._postponing)
                self._bind(module, statement, name, Alias(declared.type))
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name(maker), [ast.Constant(same)], [])) if (
                module.names.get(maker) == "TypeVar" and same == name
            ):
                declared = classes.type_variable(module, statement, name)
                self._bind(module, statement, name, Alias(declared.type))
            case ast.Assign([ast.Name(name)], value) if is_type(module, value):
                self._bind(module, statement, name, read_alias(module, value))
            case ast.AnnAssign(ast.Name(name), ast.Name(marker), ast.expr() as value) if (
                module.names.get(marker) == "TypeAlias"
            ):
                self._bind(module, statement, name, read_alias(module, value))
            case ast.Assign([ast.Name(name)], value):
                self._bind(module, statement, name, read_constant(module, name, value))
            case ast.AnnAssign(ast.Name(name), annotation, ast.expr() as value):
                kind = require_supported(module, annotation, plain_type(module, annotation))
                self._bind(module, statement, name, read_constant(module, name, value, kind))
            case ast.Import(aliases):
                for alias in aliases:
                    path = _with_parents(alias.name)
                    named = {alias.asname: alias.name} if alias.asname else dict(zip(path, path, strict=True))
                    for written, meant in named.items():
                        self._import_module(module, statement, written, meant)
            case _:
                problem = "this cannot stand at the top level of a checked file"
                module.refuse(statement, problem, mends.for_syntax(statement, mends.TOP_LEVEL))

    def _import_module(self, module: Module, statement: ast.stmt, written: str, meant: str) -> None:
        """Bind the module's name, and each of its own names after that and a dot."""
        request = ast.copy_location(ast.ImportFrom(meant, [], 0), statement)
        origin = None if meant == "collections" else self._origin(module, request)
        self._imports.setdefault(module.name, set()).update(_with_parents(meant))
        if origin and (open_end := self._circle(origin, True)):
            problem = f"this import is circular: `{open_end}` is still being read"
            module.refuse(statement, problem, "Move what is shared to a third file.")
        self._bind(module, statement, written, MODULE + meant)
        for name, meaning in origin.names.items() if origin else ():
            if "." not in name and meaning != _UNREADABLE and not str(meaning).startswith(MODULE):
                self._bind(module, statement, f"{written}.{name}", meaning)

    def _import(self, module: Module, statement: ast.ImportFrom, later: Sequence[ast.stmt]) -> None:
        origin = self._origin(module, statement)
        if origin.name == "__future__":
            self._postponing.add(module.name)
        self._imports.setdefault(module.name, set()).update(_with_parents(origin.name))
        for alias in statement.names:
            starred = alias.name == "*"
            if (
                origin.name in self._sources
                and alias.name in _submodules(self._sources[origin.name])
                and origin.names.get(alias.name, _UNREADABLE) == _UNREADABLE
            ):
                self._import_module(
                    module, statement, alias.asname or alias.name, f"{origin.name}.{alias.name}"
                )
                continue
            if (starred or alias.name not in origin.names) and (open_end := self._circle(origin, starred)):
                # Which names the origin has so far depends on where Python entered the circle.
                problem = f"this import is circular: `{open_end}` is still being read"
                module.refuse(alias, problem, "Move what is shared to a third file.")
            if starred and origin.name in _KNOWN:
                problem = "this `*` also binds names that the prover cannot see"
                module.refuse(alias, problem, f"Name what you need: {', '.join(origin.names)}.")
            # A name that the file binds later is left without a meaning until then, so it never has two.
            replaced = set(_named_by(later)) - module.names.keys() if starred else set()
            for wanted in self.exports(origin) if starred else [alias.name]:
                if wanted not in origin.names or (origin.names[wanted] == _UNREADABLE and not starred):
                    self._refuse_name(module, alias, origin, wanted)
                if wanted not in replaced and str(meaning := origin.names[wanted]).startswith(MODULE):
                    self._import_module(
                        module, statement, alias.asname or wanted, str(meaning).removeprefix(MODULE)
                    )
                elif wanted not in replaced:
                    self._bind(module, alias, alias.asname or wanted, origin.names[wanted])

    def _origin(self, module: Module, statement: ast.ImportFrom) -> Module:
        """The module from which the statement imports."""
        package = module.name if self._sources[module.name].submodules else module.name.rpartition(".")[0]
        try:
            name = resolve_name("." * statement.level + (statement.module or ""), package)
        except ImportError:
            mend = "Leave out the dots, and import from the files and packages beside it."
            module.refuse(statement, "the file is read as a script would be, outside any package", mend)
        root = name.partition(".")[0]
        beside = (
            root in sys.stdlib_module_names and self._folder and PathFinder.find_spec(root, [self._folder])
        )
        if beside and beside.origin:  # A folder that is no package hides nothing.
            problem = f"a file beside this one hides the standard `{root}`"
            module.refuse(statement, problem, "Rename that file.")
        if root == MAIN or self._is_main(root):
            problem = f"`{root}` cannot be imported, as it is the file being checked"
            module.refuse(statement, problem, "Move what is shared to a third file.")
        try:
            self.load(root)  # Python runs the package, even for a module in it that is known by name.
            origin = self.load(name)
        except Refused as inner:
            if root in installed.FOLDERS or Path(inner.path).is_relative_to(self._folder or "."):
                raise
            origin = None
        if not origin:
            problem = f"module `{name}` is missing, or is not one that the prover can read"
            module.refuse(statement, problem, mends.for_module(name))
        return origin

    def _circle(self, origin: Module, through_others: bool) -> str | None:
        """A module that is still being read, and is the origin or is reached by its imports.

        The origin's own packages do not count, since Python always enters them before it.
        """
        reached = [origin.name]
        entered = self._unfinished.intersection(_with_parents(origin.name)[:-1])
        for name in reached if through_others else ():
            reached += sorted(self._imports.get(name, set()).difference(reached, entered))
        return next((name for name in reached if name in self._unfinished), None)

    def _is_main(self, name: str) -> bool:
        if not self._path or Path(self._path).name != f"{name}.py":
            return False
        found = self._locate(name)
        return found is not None and not found.submodules  # A package of the same name comes first.

    def _refuse_name(self, module: Module, alias: ast.alias, origin: Module, name: str) -> NoReturn:
        public = [each for each in origin.names if not each.startswith("_")]
        mend = mends.for_name(name, module, public, "Check the spelling, or define it in this file.")
        module.refuse(alias, f"`{origin.name}` has no `{name}` that the prover can read", mend)

    def _bind(self, module: Module, node: ast.AST, name: str, meaning: Meaning) -> None:
        if name in RESERVED or name in module.builtins_used or name.startswith("__"):
            module.refuse(node, f"`{name}` is one of Python's own names", "Choose another name.")
        if module.names.get(name, _UNREADABLE) not in (meaning, _UNREADABLE):
            module.refuse(
                node, f"`{name}` is already defined", "Each name is bound once: rename one of the two."
            )
        self._names[module.name][name] = meaning


def _is_script(statement: ast.stmt) -> bool:
    """Importing the file skips this, and what is proved is about the file as it is imported."""
    return (
        isinstance(statement, ast.If)
        and ast.unparse(statement.test) == "__name__ == '__main__'"
        and not statement.orelse
    )


def _with_parents(name: str) -> list[str]:
    return list(accumulate(name.split("."), "{}.{}".format))


def _submodules(package: Source) -> list[str]:
    paths = [path for folder in package.submodules for path in Path(folder).glob("*")]
    names = {path.stem for path in paths if path.suffix == ".py" or path.is_dir()}
    return sorted(name for name in names if not name.startswith("__") and name not in RESERVED)


def _named_by(statements: Sequence[ast.stmt]) -> Iterator[str]:
    """The names that these statements define, and those that they import before doing anything else."""
    for statement in statements:
        match statement:
            case (
                ast.FunctionDef(name)
                | ast.ClassDef(name)
                | ast.Assign([ast.Name(name)])
                | ast.AnnAssign(ast.Name(name))
            ):
                yield name
    for statement in statements:
        if not isinstance(statement, ast.ImportFrom):
            return
        yield from (alias.asname or alias.name for alias in statement.names)


def _refuse_stand_in(path: str, name: str) -> NoReturn:
    raise Refused(f"{path}:1: this stands in for the trusted module {name}.\nRemove it.", path)


def _parse(module: Module) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):
            if not installed.holds(module.path):  # Compiling finds errors that parsing misses.
                compile(module.text, module.path, "exec", dont_inherit=True)
            parsed = ast.parse(module.text)
    except SyntaxError as error:
        line = min(error.lineno or 1, module.text.count("\n") + 1)
        place = ast.Pass(lineno=line, col_offset=max(0, (error.offset or 1) - 1))
        module.refuse(place, f"this is not valid Python: {error.msg}", "Correct the syntax.")
    except (ValueError, RecursionError, MemoryError):
        module.refuse(
            ast.Pass(), "Python cannot compile this file", "Check that it is text, and not too nested."
        )
    # No digit holds more than four bits, so only a file with a very long line need be searched.
    for node in ast.walk(parsed) if max(map(len, module.text.split("\n"))) > MOST_BITS // 4 else ():
        if isinstance(node, ast.Constant) and isinstance(node.value, int) and node.value >> MOST_BITS:
            module.refuse(node, "this number is too long", "Write it as a product or a power.")
    return parsed
