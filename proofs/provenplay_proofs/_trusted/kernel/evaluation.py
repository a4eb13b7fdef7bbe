"""Run accepted definitions in CPython. Nothing else of their files is ever compiled to be run."""

import ast
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from copy import deepcopy
from fractions import Fraction
from functools import partial
from math import floor, inf
from typing import Any, NamedTuple, Optional, Union

from provenplay_spec import core

from ..language import (
    BOOL,
    GAME,
    INT,
    MUTABLE,
    RAISING,
    SCORE,
    SETS,
    TYPES,
    Alias,
    Assert,
    Definition,
    Repeat,
    references,
)
from .objects import class_of, detached, key_of

_OBJECTS: dict[str, object] = {
    **vars(core),
    "Fraction": Fraction,
    "floor": floor,
    "bool": bool,
    "int": int,
    "str": str,
    "Callable": Callable,
    "Optional": Optional,
    "Union": Union,
}
_ROUND = "<round>"
_MISSING = object()
_DEEPEST = 40
_MOST_RESTARTS = 3
_CALLS_BETWEEN_LOOKS = 500_000


class OutOfCalls(Exception):
    """A runner has spent its budget."""


class Unmet(AssertionError):
    """A function was called with arguments that fail its precondition."""


RAISED = (ArithmeticError, AssertionError, AttributeError, LookupError, NameError, TypeError, ValueError)
"""What accepted text may raise."""


class _Call(NamedTuple):
    body: Callable[..., object]
    arguments: tuple[object, ...]
    key: Hashable
    results: dict[Hashable, object]


class _TooDeep(Exception):
    """It unwinds the stack, and collects the unfinished calls from the deepest outwards."""

    def __init__(self, call: _Call) -> None:
        self.calls = [call]


class Runner:
    """`runner(definition)` is that constant's value, or that function, remembering its results.

    How deep CPython can recurse differs between its versions. So a deep recursion is abandoned, and its
    calls are run again from the deepest outwards. They are pure, and each then finds the next one's result.

    `any` stops at a point that depends on the order of a set. With `every_member`, such a generator is run
    to its end, so that it raises if it does in any order.
    """

    def __init__(
        self,
        most_calls: float = inf,
        on_progress: Callable[[], None] = lambda: None,
        every_member: bool = False,
    ) -> None:
        self._every_member = every_member
        self._most_calls, self._on_progress = most_calls, on_progress
        self._next_look = min(most_calls, _CALLS_BETWEEN_LOOKS)
        self.calls = 0
        """A measure of the work done that is the same on every machine."""
        self._meanings: dict[Definition, Any] = {}
        self._namespaces: dict[Definition, dict[str, Any]] = {}
        self._games: dict[core.Game, core.Game] = {}
        self._depth = 0
        self._lasting: tuple[object, ...] = ()

    def __call__(self, definition: Definition) -> Any:
        if definition not in self._meanings:
            namespace = self._namespaces[definition] = {
                "__name__": definition.module.name,
                _ROUND: self._count,
            }
            function = self._meanings[definition] = self._remembering(definition, namespace)
            # The instances of a generic function have one text, so any of them will do.
            callees = {each.generic or each: each for each in definition.callees}
            for name in _names(definition):
                match definition.module.names.get(name):
                    case Definition() as callee if callee in callees:
                        namespace[name] = self(callees[callee])
                    case Alias(kind) if kind.declared:
                        namespace[name] = class_of(kind.declared)
                    case Alias(kind):
                        namespace[name] = next((_OBJECTS[key] for key in TYPES if TYPES[key] == kind), kind)
                    case "Game":
                        namespace[name] = self._game
                    case "forall" | "exists" as quantifier:
                        namespace[name] = partial(self._quantify, getattr(core, quantifier))
                    case str(known) if known in _OBJECTS:
                        namespace[name] = _OBJECTS[known]
            if definition.kind == "constant":
                del self._meanings[definition]  # It may raise.
                self._meanings[definition] = function()
        return self._meanings[definition]

    def namespace(self, definition: Definition) -> Mapping[str, Any]:
        """What the global names in its text stand for."""
        self(definition)
        return self._namespaces[definition]

    def _game(self, *sides: Any, **named: Any) -> core.Game:
        """Equal games are one object, so that comparing them never recurses."""
        game = core.Game(*sides, **named)
        return self._games.setdefault(game, game)

    def _quantify(self, quantifier: Callable[..., bool], body: Callable[..., bool], *types: object) -> bool:
        return quantifier(body, *[core.Game if kind == self._game else kind for kind in types])

    def _remembering(self, definition: Definition, namespace: dict[str, Any]) -> Callable[..., object]:
        body = self._guarded(definition, _define(definition, namespace, self._every_member))
        parameters = definition.parameters
        results: dict[Hashable, object] = {}
        functions = [index for index, each in enumerate(parameters) if each.type.name == "Callable"]
        is_simple = not definition.types and all(each.type in (BOOL, INT, SCORE, GAME) for each in parameters)
        may_keep = not is_simple and (definition.types or definition.result.holds(*MUTABLE, "Callable"))

        def function(*arguments: object, **named: object) -> object:
            self._count()
            if len(arguments) < len(parameters):
                arguments = self._in_order(definition, arguments, named)
            arguments = detached(arguments) if may_keep else arguments
            call = _Call(body, arguments, arguments if is_simple else key_of(arguments), results)
            if (found := results.get(call.key, _MISSING)) is not _MISSING:
                pass
            # Running the caller again would make a new lambda, so such a call is never abandoned.
            elif not self._depth or any(arguments[each] not in self._lasting for each in functions):
                found = self._run_to_the_end(call)
            elif self._depth >= _DEEPEST:
                raise _TooDeep(call)
            else:
                self._depth += 1
                try:
                    found = results[call.key] = body(*arguments)
                except _TooDeep as abandoned:
                    abandoned.calls.append(call)
                    raise
                finally:
                    self._depth -= 1
            return found.copy() if isinstance(found, list | set | dict) else found

        return function

    def _in_order(
        self, definition: Definition, arguments: tuple[object, ...], named: Mapping[str, object]
    ) -> tuple[object, ...]:
        """All the arguments of a call, with those that are given by name and the defaults."""
        for index in range(len(arguments), len(definition.parameters)):
            name, default = definition.parameters[index].name, definition.defaults[index]
            arguments += (self(default) if default and name not in named else named[name],)
        return arguments

    def _guarded(self, definition: Definition, body: Callable[..., object]) -> Callable[..., object]:
        def guarded(*arguments: object) -> object:
            values = dict(zip([each.name for each in definition.parameters], arguments, strict=True))
            for clause in definition.body.requires:
                if not self.meets(clause.definition, values):
                    raise Unmet(f"`{definition.name}` requires `{ast.unparse(clause.definition.source)}`")
            return body(*arguments)

        return guarded if definition.requires else body

    def meets(self, clause: Definition, values: Mapping[str, object]) -> bool:
        """Whether a precondition or a postcondition holds of these parameters and this result."""
        return bool(self(clause)(*(values[each.name] for each in clause.parameters)))

    def _count(self) -> None:
        """A call, or a round of a loop."""
        self.calls += 1
        if self.calls > self._next_look:
            self._look_at_the_budget()

    def _look_at_the_budget(self) -> None:
        if self.calls > self._most_calls:
            raise OutOfCalls
        self._on_progress()
        self._next_look = min(self._most_calls, self.calls + _CALLS_BETWEEN_LOOKS)

    def _run_to_the_end(self, first: _Call) -> object:
        outer, pending = (self._depth, self._lasting), [(first, 0)]
        self._lasting = first.arguments
        try:
            while pending:
                call, restarts = pending.pop()
                # A loop over many deep calls would start again for each. At depth 0, each runs to its end.
                self._depth = 1 if restarts < _MOST_RESTARTS else 0
                try:
                    found = call.results[call.key] = call.body(*call.arguments)
                except _TooDeep as abandoned:
                    pending += [(call, restarts + 1), *((each, 0) for each in reversed(abandoned.calls))]
            return found
        finally:
            self._depth, self._lasting = outer


def _names(definition: Definition) -> Iterable[str]:
    return dict.fromkeys(node.id for node in ast.walk(definition.source) if isinstance(node, ast.Name))


def _risky_generators(definition: Definition) -> Iterator[tuple[int, int]]:
    """Where those stand that go through a set, and hold something that may raise."""
    for node in definition.body.value.walk("executed"):
        if isinstance(node.source, ast.GeneratorExp):
            names = {part.type.name for part in node.walk()}
            calls = any(each.may_raise for each in references(node))
            if names & {*SETS} and (calls or "Callable" in names or node.forms & RAISING):
                yield node.source.lineno, node.source.col_offset


def _define(
    definition: Definition, namespace: dict[str, Any], every_member: bool = False
) -> Callable[..., Any]:
    """Compile the body as it was written, under a bare header. Each round of a loop is counted."""
    source = definition.source
    header = ast.parse(f"def bare({', '.join(each.name for each in definition.parameters)}): pass")
    function = header.body[0]
    assert isinstance(function, ast.FunctionDef)  # Narrows the type.
    function.body = (
        source.body
        if isinstance(source, ast.FunctionDef)
        else [ast.copy_location(ast.Return(source), source)]
    )
    risky = set(_risky_generators(definition)) if every_member else set()
    if risky or definition.body.value.forms & {Assert, Repeat}:
        function = deepcopy(function)
        for statement in ast.walk(function):
            if isinstance(statement, ast.While | ast.For):
                count = ast.Expr(ast.Call(ast.Name(_ROUND, ast.Load()), [], []))
                statement.body.insert(0, ast.fix_missing_locations(ast.copy_location(count, statement)))
            elif isinstance(statement, ast.Assert) and not isinstance(statement.msg, ast.Constant):
                statement.msg = None  # The reader has not checked it.
            elif (
                isinstance(statement, ast.GeneratorExp) and (statement.lineno, statement.col_offset) in risky
            ):
                statement.__class__ = ast.ListComp  # type: ignore[assignment]
    made: dict[str, Callable[..., Any]] = {}
    exec(
        compile(ast.Module([function], []), definition.module.path, "exec", dont_inherit=True, optimize=0),
        namespace,
        made,
    )
    return made["bare"]
