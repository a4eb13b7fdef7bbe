"""What every part of the type checker needs: names, variables, conversions and the prelude.

An annotation is an obligation, never an assumption. An operator is accepted only on types for which
CPython defines it, and wherever it may still raise, the tree says so.
"""

import ast
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import NoReturn

from .. import language as tree
from ..language import (
    BOOL,
    GAME,
    INT,
    NONE,
    SCORE,
    SEQUENCES,
    SETS,
    STREAMS,
    Definition,
    Meaning,
    Module,
    Node,
    Type,
    Variable,
)
from . import build, mends
from .annotations import require_supported
from .build import FALSE, ONE, TRUE, ZERO, Steps, negation
from .names import BUILTINS, bound_in, look_up
from .relations import TUPLES, joined, unify, widens

Scope = Mapping[str, Node]
"""What each local name stands for. That is a variable, unless the name may have no value."""

HIDDEN = tree.Arbitrary(NONE)
"""In a scope, a name that may not be used here."""

_MOST_EXPRESSIONS = 50_000
_DEEPEST_TYPE = 12


class Checker(ABC):
    """Checks the text of one function."""

    def __init__(self, module: Module, function: ast.AST, types: Mapping[Type, Type] | None = None) -> None:
        self.module, self.types = module, types or {}
        self.locals = bound_in(function)
        self.naturals: set[Node] = set()
        """Variables that are known not to be negative. It only chooses which obligation an index makes."""
        self._expressions = self._variables = 0

    def refuse(self, node: ast.AST, problem: str, mend: str) -> NoReturn:
        self.module.refuse(node, problem, mend)

    def expression(self, node: ast.expr, scope: Scope, wanted: Type | None = None) -> Node:
        """`wanted` gives a type to what has none of its own, such as `[]` or a lambda."""
        self._expressions += 1
        if self._expressions > _MOST_EXPRESSIONS:
            self.refuse(node, "this function has too many paths", "Split it into smaller functions.")
        return self._expression(node, scope, wanted).written_as(node)

    @abstractmethod
    def _expression(self, node: ast.expr, scope: Scope, wanted: Type | None) -> Node: ...

    @abstractmethod
    def sequence(self, members: Node, *, any_order: bool = False) -> Node:
        """The list of a collection's members."""

    # Names

    def known(self, node: ast.AST) -> Meaning | None:
        """What a name means outside the function. It means nothing if the function binds it anywhere."""
        return (
            look_up(self.module, node.id)
            if isinstance(node, ast.Name) and node.id not in self.locals
            else None
        )

    def meaning(self, node: ast.Name) -> Meaning:
        if node.id in self.locals:
            problem = f"`{node.id}` is a variable of this function, and has no value here"
            self.refuse(node, problem, "Assign it first, or rename the variable.")
        if (meaning := self.known(node)) is None:
            names = [*self.module.names, *BUILTINS, *sorted(self.locals), "True", "False"]
            mend = mends.for_name(
                node.id, self.module, names, "Import it, or define it above with a top-level `def`."
            )
            self.refuse(node, mends.undefined(node.id), mend)
        return meaning

    def fresh(self, kind: Type, name: str = "") -> Variable:
        self._variables += 1
        return Variable(kind, f"{name}#{self._variables}")

    def bind(self, name: str, kind: Type, scope: Scope) -> tuple[Variable, Scope]:
        """No variable is bound again inside its own scope."""
        variable = self.fresh(kind, name) if name in scope else Variable(kind, name)
        self.naturals.discard(variable)
        return variable, {**scope, name: variable}

    def keep(self, value: Node, steps: Steps) -> Node:
        """The value, to be used several times and evaluated once."""
        if isinstance(value, Variable | tree.Constant):
            return value
        steps.append((variable := self.fresh(value.type), value))
        if self.is_natural(value):
            self.naturals.add(variable)
        return variable

    def sharing(self, values: Sequence[Node], use: Callable[..., Node]) -> Node:
        steps: Steps = []
        kept = [self.keep(value, steps) for value in values]
        return build.after(steps, use(*kept))

    def is_natural(self, node: Node) -> bool:
        match node:
            case tree.Constant():
                return node.value >= 0
            case tree.Primitive(operator="+" | "*"):
                return all(map(self.is_natural, node.operands))
            case tree.Primitive():
                return node.operator in ("len", "abs")
        return isinstance(node, Variable) and node in self.naturals

    # Conversions

    def by_cases(self, value: Node, kind: Type, use: Callable[[Node], Node | None]) -> Node | None:
        """For a union, `use` of whichever alternative it is. Those for which that gives None raise."""

        def choose(whole: Node) -> Node:
            arms = [
                (case, use(tree.Field(part, (whole,), case, 0))) for case, part in enumerate(whole.type.parts)
            ]
            *others, (_, found) = [(case, arm) for case, arm in arms if arm] or [(0, HIDDEN)]
            for case, arm in reversed(others):
                found = tree.Conditional(kind, tree.Is(BOOL, (whole,), case), arm, found)
            return found

        if value.type.name != "union":
            return use(value)
        found = self.sharing([value], choose)
        return None if HIDDEN in (found, getattr(found, "body", None)) else found

    def present(self, value: Node) -> Node:
        """Where `None` would raise, an `X | None` stands for its `X`."""
        if value.type.name == "union" and value.type.parts[1:] == (NONE,):
            return tree.Field(value.type.parts[0], (value,), 0, 0, source=value.source)
        return value

    def fit(self, value: Node, wanted: Type) -> Node | None:
        """The value as one of the wanted type. That it is in a fitting alternative is an obligation."""
        kind = value.type
        if kind == wanted or (kind, wanted) == (INT, SCORE):
            return value
        if kind.name == "union":
            return self.by_cases(value, wanted, lambda each: self.fit(each, wanted))
        if wanted.name == "union":
            fits = ((case, self.fit(value, part)) for case, part in enumerate(wanted.parts))
            return next((tree.Make(wanted, (found,), case) for case, found in fits if found), None)
        if kind.declared and any(field.name in ("count", "index") for field in kind.declared.fields):
            return None  # It lacks a method that every plain tuple has.
        if kind.kind in TUPLES and wanted.name in ("tuple", "sequence"):
            steps: Steps = []
            fields = value.parts if isinstance(value, tree.Make) else build.fields(self.keep(value, steps))
            types = wanted.parts if wanted.name == "tuple" else wanted.parts * len(fields)
            parts = tuple(filter(None, map(self.fit, fields, types)))
            if len(parts) == len(fields) == len(types):
                made = tree.Make(wanted, parts, 0) if wanted.name == "tuple" else tree.Listed(wanted, parts)
                return build.after(steps, made)
            return None
        return build.retyped(value, wanted) if kind.name in SETS and widens(kind, wanted) else None

    def fitted(self, node: ast.expr, value: Node, wanted: Type) -> Node:
        found = self.fit(value, wanted) or self.mismatch(node, value.type, wanted)
        return found if found is value or not value.source else found.written_as(value.source)

    def mismatch(self, node: ast.expr, found: Type, wanted: object) -> NoReturn:
        text = ast.unparse(node)
        mend = mends.for_type(text, str(found), str(wanted))
        self.refuse(node, f"`{text}` has type {found}, where {wanted} is expected", mend)

    def common(self, node: ast.expr, types: Sequence[Type]) -> Type:
        if not (kind := joined(types)):
            mend = mends.NO_OPERATORS if GAME in types else "Make them the same type."
            self.refuse(node, f"this mixes {' and '.join(dict.fromkeys(map(str, types)))}", mend)
        return kind

    # What a place accepts

    def value(self, node: ast.expr, scope: Scope, wanted: Type | None = None) -> Node:
        """A value that can be named and passed on."""
        found = self.stored(node, self.expression(node, scope, wanted))
        return self.fitted(node, found, wanted) if wanted else found

    def suggested(self, node: ast.expr, scope: Scope, suggestion: Type | None) -> Node:
        return self.stored(node, self.expression(node, scope, suggestion))

    def stored(self, node: ast.expr, found: Node) -> Node:
        if found.type.name in STREAMS:
            self.refuse(
                node,
                f"a {found.type.name} cannot be stored",
                "Write it where it is used, or put `list(...)` round it.",
            )
        return (
            self.sequence(found).written_as(node)
            if found.type.name == "list" and isinstance(found, tree.Loop)
            else found
        )

    def alike(self, nodes: Sequence[ast.expr], scope: Scope, wanted: Type | None = None) -> list[Node]:
        """Values that belong together. One such as `[]` takes its type from the others."""
        found: dict[int, Node] = {}
        for index in sorted(range(len(nodes)), key=lambda index: self.looseness(nodes[index])):
            suggestion = wanted or next((each.type for each in found.values()), None)
            found[index] = self.suggested(nodes[index], scope, suggestion)
        return [found[index] for index in range(len(nodes))]

    def looseness(self, node: ast.expr) -> int:
        """2 if it has no type of its own, 1 if it may take a wider one, and otherwise 0."""
        match node:
            case ast.Call(function, [], []) if self.known(function) == "visited":
                return 1
            case ast.Call(function, [], []):
                return 2 * (self.known(function) in ("list", "set", "frozenset", "dict", "tuple"))
            case ast.List([]) | ast.Dict([]) | ast.Lambda():
                return 2
            case ast.List(items) | ast.Set(items) | ast.Tuple(items):
                return max([1, *map(self.looseness, items)])
        return 0

    def as_number(self, node: ast.expr, found: Node) -> Node:
        """An operand of arithmetic, where Python takes a truth value as 0 or 1."""
        found = self.present(found)
        if found.type == BOOL:
            return tree.Conditional(INT, found, ONE, ZERO)
        return found if found.type in (INT, SCORE) else self.mismatch(node, found.type, "a number")

    def number(self, node: ast.expr, scope: Scope) -> Node:
        return self.as_number(node, self.expression(node, scope))

    def integer(self, node: ast.expr, scope: Scope) -> Node:
        return self.fitted(node, self.number(node, scope), INT)

    def truth(self, node: ast.expr, scope: Scope) -> Node:
        """The test of an `if`, a `not` or a `bool`."""
        if isinstance(node, ast.BoolOp):
            join = build.conjunction if isinstance(node.op, ast.And) else build.disjunction
            return join([self.truth(each, scope) for each in node.values])
        return self.as_truth(node, self.expression(node, scope))

    def as_truth(self, node: ast.expr, found: Node) -> Node:
        if found.type == GAME or found.type.name == "generator":
            self.mismatch(node, found.type, BOOL)
        truth = self.by_cases(found, BOOL, lambda value: self._is_true(node, value))
        return truth or self.mismatch(node, found.type, BOOL)

    def _is_true(self, node: ast.expr, value: Node) -> Node:
        kind = value.type
        if kind in (INT, SCORE):
            return negation(build.test(value, "==", ZERO))
        if kind.name in (*SETS, "range") or isinstance(value, tree.Loop):
            return self.has_members(value)
        if kind.name in (*SEQUENCES, "dict"):
            return build.test(ZERO, "<", build.length(value))
        if kind.kind in (*TUPLES, "None", "dataclass", "Enum", "Game"):
            is_true = kind.kind not in (*TUPLES, "None") or kind.cases[0]
            return build.after([(self.fresh(kind), value)], TRUE if is_true else FALSE)
        return value if kind == BOOL else self.mismatch(node, kind, BOOL)

    def has_members(self, members: Node) -> Node:
        each = Variable(members.type.parts[0], "")
        return negation(
            tree.Every(BOOL, (tree.Loop(members.type, (each,), members, tree.Listed(BOOL, (FALSE,))),))
        )

    # Generic functions, and the prelude

    def instantiated(self, node: ast.expr, callee: Definition, found: Mapping[Type, Type]) -> Definition:
        if missing := [each for each in callee.type_variables if each not in found]:
            mend = "Give the argument a name with an annotation, such as `nothing: list[int] = []`."
            self.refuse(node, f"nothing here says what `{missing[0]}` is in `{callee.name}`", mend)
        types = tuple(found[each] for each in callee.type_variables)
        if any(str(kind).count("[") > _DEEPEST_TYPE for kind in types):
            self.refuse(node, "the types of this call grow without end", "Call it at the same types.")
        instance = callee.instance(types)
        for kind in [instance.result, *(each.type for each in instance.parameters)] if types else []:
            require_supported(self.module, node, kind)
        return instance

    def prelude(self, node: ast.expr, name: str, *given: Node, result: Type | None = None) -> Node:
        """A call of the prelude, which has one function for lists, tuples and strings alike."""
        callee = self.module.prelude().names[name]
        assert isinstance(callee, Definition)  # Narrows the type.
        found: dict[Type, Type] = {}
        arguments = []
        for parameter, value in zip(callee.parameters, given, strict=True):
            is_list = parameter.type.name == "list" and value.type.name in SEQUENCES
            arguments.append(build.retyped(value, Type("list", value.type.parts)) if is_list else value)
            unify(parameter.type, value.type, own := dict[Type, Type]())
            found = own | found  # The first argument decides.
        callee = self.instantiated(node, callee, found)
        pairs = zip(arguments, callee.parameters, strict=True)
        fitted = tuple(self.fitted(value.source or node, value, each.type) for value, each in pairs)
        return build.retyped(tree.Call(callee.result, callee, fitted, source=node), result or callee.result)
