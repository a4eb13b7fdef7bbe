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
from .._trusted.language import MAIN, Alias, Definition, Let, Module, Refused, references
from .._trusted.reader.installed import THEOREMS
from .._trusted.reader.modules import prelude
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
        return declared(self._module.definitions)

    @property
    def links(self) -> Mapping[tuple[int, int], "Declaration"]:
        """What each use of a name refers to, by its line from 1 and its column in characters from 0."""
        return {place: Declaration._of(target) for place, target in _links(self._module)}


class Declaration:
    """A top-level function or constant. Only the prover makes one, and its file and name identify it.

    If the prover refuses its body, it states, reaches and cites nothing.
    """

    _definition: Definition
    _file: File

    @classmethod
    def _of(cls, definition: Definition) -> Self:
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
    def kind(self) -> Literal["function", "constant", "theorem", "tactic"]:
        return self._definition.kind

    @property
    def docstring(self) -> str:
        return docstring(self._definition)

    @property
    def file(self) -> File:
        return self._file

    @property
    def line(self) -> int:
        """The number of the line with its `def`, or where its value starts."""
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
        """What its statement names, with the classes of its parameters and without its hints."""
        try:
            return declared(references(self._definition.body.statement))
        except Refused:
            return ()

    @property
    def reaches(self) -> tuple["Declaration", ...]:
        """Everything that a call of it may run."""
        try:
            return declared(self._definition.reach)
        except Refused:
            return ()

    @property
    def cites(self) -> tuple["Declaration", ...]:
        """The other theorems that its hints cite."""
        try:
            return declared(cited_by(self._definition))
        except Refused:
            return ()

    def games(self, arguments: Mapping[str, object]) -> dict[str, Game]:
        """The games that one of our theorems names at these arguments, as constants or as local names.

        A user's theorem gives none, since finding them runs its definitions here, without limits.
        """
        theorem = self._definition
        if theorem.kind != "theorem" or not theorem.module.name.startswith(f"{THEOREMS}."):
            return {}
        namespace, node = {**Runner().namespace(theorem), **arguments}, theorem.body.value
        names = [each.name for each in theorem.callees if each.module is theorem.module]
        while isinstance(node, Let) and node.subject.source:
            names.append(node.binds[0].name)
            code = compile(ast.Expression(node.subject.source), theorem.module.path, "eval")
            namespace[names[-1]], node = eval(code, namespace), node.body
        return {name: game for name in names if isinstance(game := namespace.get(name), Game)}


def declared(definitions: Iterable[Definition]) -> tuple[Declaration, ...]:
    return tuple(map(Declaration._of, definitions))


def trusted_files() -> list[File]:
    """The files in which a fault could make a false claim `proved`, package by package.

    They are plain Python, which the prover does not read, so they have no declarations or links.
    """
    paths, root = {core.__name__: core.__file__}, Path(*_trusted.__path__)
    for path in sorted(root.rglob("[a-z]*.py"), key=lambda path: (path.parent, path.name)):
        paths[".".join([_trusted.__name__, *path.relative_to(root).with_suffix("").parts])] = str(path)
    return [File._of(Module(name, path, read_source(path).text, prelude)) for name, path in paths.items()]


def _links(module: Module) -> Iterator[tuple[tuple[int, int], Definition]]:
    lines = module.text.encode().split(b"\n")  # The syntax tree counts columns in bytes.
    for statement in ast.parse(module.text).body:
        nodes = list(ast.walk(statement))
        names = [node for node in nodes if isinstance(node, ast.Name)]
        local = {node.arg for node in nodes if isinstance(node, ast.arg)}
        local |= {node.id for node in names if isinstance(node.ctx, ast.Store)}
        for node in names:
            meaning = None if node.id in local else module.names.get(node.id)
            target = meaning.hypothesis if isinstance(meaning, Alias) else meaning
            if isinstance(target, Definition):
                yield (node.lineno, len(lines[node.lineno - 1][: node.col_offset].decode())), target
