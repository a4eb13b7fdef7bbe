"""Run accepted definitions in CPython. Nothing else of their files is ever compiled to be run."""

import ast
from collections.abc import Callable
from fractions import Fraction
from math import floor
from typing import Any

from provenplay_spec import core
from provenplay_spec.running import Cache

from . import language as tree
from .expressions import TYPES
from .language import Alias, Definition

_OBJECTS: dict[str, object] = {**vars(core), "Fraction": Fraction, "floor": floor, "bool": bool, "int": int}


def is_finite(definition: Definition) -> bool:
    """Running it meets no quantifier, so the answer is the whole truth."""
    reached = [definition, *definition.reach]
    return not any(isinstance(node, tree.Forall) for each in reached for node in each.body.value.walk())


class Runner:
    """`runner(definition)` is that function, with a cache, or that constant's value."""

    def __init__(self) -> None:
        self.cache = Cache()
        self._compiled: dict[Definition, Any] = {}

    def __call__(self, definition: Definition) -> Any:
        found = self.compiled(definition)
        return found if definition.kind == "constant" else self.cache(found)

    def compiled(self, definition: Definition) -> Any:
        if definition not in self._compiled:
            namespace: dict[str, Any] = {"__name__": definition.module.name}
            function = self._compiled[definition] = _define(definition, namespace)
            for name in {node.id for node in ast.walk(definition.source) if isinstance(node, ast.Name)}:
                match definition.module.names.get(name):
                    case Definition() as callee if callee in definition.callees:
                        namespace[name] = self.compiled(callee)
                    case Alias(kind):
                        namespace[name] = next((_OBJECTS[key] for key in TYPES if TYPES[key] == kind), kind)
                    case str(known) if known in _OBJECTS:
                        namespace[name] = _OBJECTS[known]
            if definition.kind == "constant":
                self._compiled[definition] = self.cache(function)()
        return self._compiled[definition]


def _define(definition: Definition, namespace: dict[str, Any]) -> Callable[..., Any]:
    """Compile the body as it was written, under a bare header."""
    source = definition.source
    header = ast.parse(f"def bare({', '.join(each.name for each in definition.parameters)}): pass")
    function = header.body[0]
    assert isinstance(function, ast.FunctionDef)  # Narrows the type.
    function.body = (
        source.body
        if isinstance(source, ast.FunctionDef)
        else [ast.copy_location(ast.Return(source), source)]
    )
    made: dict[str, Callable[..., Any]] = {}
    exec(
        compile(ast.Module([function], []), definition.module.path, "exec", dont_inherit=True),
        namespace,
        made,
    )
    return made["bare"]
