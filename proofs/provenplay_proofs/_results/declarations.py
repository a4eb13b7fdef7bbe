"""Read-only views of the files and definitions that the prover has read, for those who show them.

They work out each fact when it is asked for, since names lead to one another in circles.
"""

import ast
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Literal, Self

from provenplay_spec import Game, core

from .. import _trusted
from .._trusted.kernel.evaluation import Runner
from .._trusted.language import (
    MAIN,
    PRELUDE,
    Alias,
    Class,
    Definition,
    Let,
    Module,
    Refused,
    Type,
    references,
)
from .._trusted.reader.installed import THEOREMS
from .._trusted.reader.modules import prelude
from .._trusted.reader.names import bound_in
from .._trusted.reader.sources import read_source
from .index import cited_by, docstring, hint_blocks, line_numbers


class File:
    """A file as the prover read it. Only the prover makes one, and two are equal if they have one path."""

    _module: Module
    _place: str

    @classmethod
    def _of(cls, module: Module) -> Self:
        view = cls()
        view._module, view._place = module, str(Path(module.path).absolute())
        return view

    def __eq__(self, other: object) -> bool:
        return isinstance(other, File) and self._place == other._place

    def __hash__(self) -> int:
        return hash(self._place)

    def __repr__(self) -> str:
        return f"<file {self.name}>"

    @property
    def name(self) -> str:
        """Its module's name. The file that was checked has none, and goes by its file name."""
        return Path(self.path).name if self._module.name == MAIN else self._module.name

    @property
    def path(self) -> str:
        return self._module.path

    @property
    def text(self) -> str:
        return self._module.text

    @property
    def docstring(self) -> str:
        return ast.get_docstring(ast.parse(self.text)) or ""

    @property
    def declarations(self) -> tuple["Declaration", ...]:
        """Its own, in order, without those that it imports."""
        named = map(_target, self._module.names.values())
        own = [each for each in named if isinstance(each, Class) and each.module is self._module]
        return declared(sorted([*self._module.definitions, *own], key=lambda each: each.source.lineno))

    @property
    def links(self) -> Mapping[tuple[int, int], "Declaration"]:
        """What each use of a name refers to, by its line from 1 and its column in characters from 0."""
        return {place: Declaration._of(target) for place, target in _links(self._module)}


class Declaration:
    """A top-level function, constant or class. Only the prover makes one, and its file and name identify it.

    If the prover refuses its body, it states, reaches and cites nothing.
    """

    _definition: Definition | Class
    _file: File

    @classmethod
    def _of(cls, definition: Definition | Class) -> Self:
        view = cls()
        view._definition, view._file = definition, File._of(definition.module)
        return view

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Declaration) and (self.file, self.name) == (other.file, other.name)

    def __hash__(self) -> int:
        return hash((self.file, self.name))

    def __repr__(self) -> str:
        return f"<{self.kind} {self.name}>"

    @property
    def name(self) -> str:
        return self._definition.name

    @property
    def kind(self) -> Literal["function", "constant", "theorem", "tactic", "class"]:
        return "class" if isinstance(self._definition, Class) else self._definition.kind

    @property
    def docstring(self) -> str:
        return docstring(self._definition)

    @property
    def file(self) -> File:
        return self._file

    @property
    def line(self) -> int:
        """The number of the line with its `def` or `class`, or where its value starts."""
        return self._definition.source.lineno

    @property
    def lines(self) -> range:
        """The numbers of its lines, with its decorators."""
        source = self._definition.source
        first, *_ = getattr(source, "decorator_list", None) or [source]
        return range(first.lineno, line_numbers(source).stop)

    @property
    def hint_blocks(self) -> tuple[range, ...]:
        """The numbers of the lines of each `if PROOF:` block."""
        return tuple(hint_blocks(self._definition))

    @property
    def states(self) -> tuple["Declaration", ...]:
        """What its statement and its contract name, with the classes of its values and without its hints."""
        if isinstance(definition := self._definition, Class):
            return declared(each for each in _classes([definition.type]) if each is not definition)
        try:
            body = definition.body
            named = references(body.statement, *body.requires, *body.ensures)
            named += filter(None, definition.defaults)
            for each in named:  # A contract's lambda and a default are part of the text that has them.
                named += [inner for inner in each.mentions if inner not in named] if "." in each.name else []
            return declared([*named, *_classes(_types(definition))])
        except Refused:
            return ()

    @property
    def reaches(self) -> tuple["Declaration", ...]:
        """Everything that a call of it may run, and the classes of their values."""
        if isinstance(definition := self._definition, Class):
            return self.states
        try:
            types = (kind for each in (definition, *definition.reach) for kind in _types(each))
            return declared([*definition.reach, *_classes(types)])
        except Refused:
            return ()

    @property
    def cites(self) -> tuple["Declaration", ...]:
        """The other theorems that its hints cite."""
        try:
            return () if isinstance(self._definition, Class) else declared(cited_by(self._definition))
        except Refused:
            return ()

    def games(self, arguments: Mapping[str, object]) -> dict[str, Game]:
        """The games that one of our theorems names at these arguments, as constants or as local names.

        A user's theorem gives none, since finding them runs its definitions here, without limits.
        """
        theorem = self._definition
        is_ours = theorem.module.name.startswith(f"{THEOREMS}.")
        if isinstance(theorem, Class) or theorem.kind != "theorem" or not is_ours:
            return {}
        namespace, node = {**Runner().namespace(theorem), **arguments}, theorem.body.value
        names = [each.name for each in theorem.callees if each.module.name.startswith(f"{THEOREMS}.")]
        while isinstance(node, Let) and node.subject.source:
            names.append(node.binds[0].name)
            code = compile(ast.Expression(node.subject.source), theorem.module.path, "eval")
            namespace[names[-1]], node = eval(code, namespace), node.body
        return {name: game for name in names if isinstance(game := namespace.get(name), Game)}


def declared(definitions: Iterable[Definition | Class]) -> tuple[Declaration, ...]:
    """Once each, and without those that the reader made: built-in operations, contracts and defaults."""
    written = (each for each in definitions if each.module.name != PRELUDE and "." not in each.name)
    generic = ((each.generic or each) if isinstance(each, Definition) else each for each in written)
    return tuple(dict.fromkeys(map(Declaration._of, generic)))


def _types(definition: Definition) -> Iterable[Type]:
    return dict.fromkeys(
        node.type for node in (*definition.parameters, *definition.body.value.walk("stated"))
    )


def _classes(types: Iterable[Type]) -> list[Class]:
    held = (each for kind in types for each in (kind, *kind.inner()))
    return [each.declared for each in held if each.declared and each.kind != "TypeVar"]


def _target(meaning: object) -> Definition | Class | None:
    """The text that a name stands for."""
    if isinstance(meaning, Alias):
        return meaning.hypothesis or (None if meaning.type.kind == "TypeVar" else meaning.type.declared)
    return meaning if isinstance(meaning, Definition) else None


def trusted_files() -> list[File]:
    """The files in which a fault could make a false claim `proved`, package by package.

    They are plain Python, which the prover does not read, so they have no declarations or links.
    """
    paths, root = {core.__name__: core.__file__}, Path(*_trusted.__path__)
    for path in sorted(root.rglob("[a-z]*.py"), key=lambda path: (path.parent, path.name)):
        paths[".".join([_trusted.__name__, *path.relative_to(root).with_suffix("").parts])] = str(path)
    return [File._of(Module(name, path, read_source(path).text, prelude)) for name, path in paths.items()]


def _links(module: Module) -> Iterator[tuple[tuple[int, int], Definition | Class]]:
    lines = module.text.encode().split(b"\n")  # The syntax tree counts columns in bytes.
    for statement in ast.parse(module.text).body:
        local = bound_in(statement)
        for node in ast.walk(statement):
            match node:
                case ast.Name(name):
                    line, column = node.lineno, node.col_offset
                case ast.Attribute(_, last, end_lineno=int(line), end_col_offset=int(end)):
                    name, column = ast.unparse(node), end - len(last.encode())
                case _:
                    continue
            if name.partition(".")[0] not in local and (target := _target(module.names.get(name))):
                yield (line, len(lines[line - 1][:column].decode(errors="ignore"))), target
