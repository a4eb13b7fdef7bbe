"""The one symbolic evaluator. `logic.Logic` completes it for all games, the bounded engine for small trees.

A collection that is gone through is a list of members, each with the binders under which it belongs.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any, NamedTuple, TypeAlias

from .. import language as tree
from ..language import SEQUENCES, STREAMS, Definition, Node, Variable
from . import terms
from .terms import FALSE, ONE, TRUE, ZERO, Term, conjoin, negate

Value: TypeAlias = Any
"""A `Term`, or whatever else an engine uses for games, sets and functions."""


class Binder(NamedTuple):
    """For all `variables` (often none) such that `guard`."""

    guard: Term
    variables: tuple[Term, ...] = ()
    triggers: tuple[Term, ...] = ()


Scope: TypeAlias = tuple[Binder, ...]
Members: TypeAlias = list[tuple[Scope, Value]]


def for_all(scope: Sequence[Binder], claim: Term) -> Term:
    for guard, variables, triggers in reversed(scope):
        claim = terms.disjoin(negate(guard), claim)
        if variables:
            claim = terms.quantify(variables, triggers, claim)
    return claim


def for_some(scope: Sequence[Binder], claim: Term) -> Term:
    return negate(for_all(scope, negate(claim)))


class Running(NamedTuple):
    """Python runs this part of the owner's text, whenever the guards on the path hold."""

    owner: Definition
    path: tuple[Term, ...] = ()
    is_built_in: bool = False
    """The text is really the prelude's, and stands for an operation in the owner's."""


@dataclass(frozen=True)
class Context:
    """The variables' values, the binders passed on the way here, and whether to unfold recursive calls."""

    values: Mapping[str, Value]
    scope: Scope = ()
    unfold: bool = False
    running: Running | None = None
    """Set where obligations are being collected."""
    in_contract: bool = False

    def binding(self, variables: Sequence[Variable], values: Sequence[Value]) -> "Context":
        named = {variable.name: value for variable, value in zip(variables, values, strict=True)}
        return Context({**self.values, **named}, self.scope, self.unfold, self.running, self.in_contract)

    def inside(self, *binders: Binder) -> "Context":
        return Context(self.values, self.scope + binders, self.unfold, self.running, self.in_contract)

    def assuming(self, test: Term) -> "Context":
        """The context of one arm of a conditional. Only obligations need to know the test."""
        if not self.running:
            return self
        return replace(self, running=self.running._replace(path=(*self.running.path, test)))


class Evaluator(ABC):
    def value(self, node: Node, context: Context) -> Value:
        found = self._value(node, context)
        return terms.widen(found, node.type) if isinstance(found, Term) else found

    def values(self, nodes: Sequence[Node], context: Context) -> list[Value]:
        return [self.value(node, context) for node in nodes]

    def _value(self, node: Node, context: Context) -> Value:
        match node:
            case tree.Constant() if node.type != tree.CHARACTER:
                return terms.literal(node.value)
            case Variable():
                return context.values[node.name]
            case tree.Partial():
                return self.special(node, context)
            case tree.Primitive():
                return self.primitive(node.operator, self.values(node.operands, context), context)
            case tree.Conditional():
                test = self.value(node.test, context)
                if test is TRUE or test is FALSE:
                    return self.value(node.yes if test is TRUE else node.no, context)
                yes = self.value(node.yes, context.assuming(test))
                return self.choose(test, yes, self.value(node.no, context.assuming(negate(test))))
            case tree.Let():
                return self.value(node.body, context.binding(node.binds, [self.value(node.subject, context)]))
            case tree.Call():
                return self.call(node.definition, self.arguments_of(node, context), context)
            case tree.Every(parts=[items]):
                return conjoin(*(self.every(scope, claim) for scope, claim in self.members(items, context)))
            case tree.Contains(parts=[item, items]):
                return self.contains(self.value(item, context), self.members(items, context), context)
            case tree.Maximum(parts=[items, default]) | tree.Minimum(parts=[items, default]):
                return self.extremum(
                    node, self.members(items, context), self.value(default, context), context
                )
            case tree.Construct(parts=parts):
                sides = [self.members(side, context) for side in parts[:2]]
                return self.construct(node, sides, self.values(parts[2:], context), context)
            case tree.Listed() | tree.Joined() | tree.Loop() if node.type.name not in SEQUENCES + STREAMS:
                return self.collect(node, self.members(node, context), context)
        return self.special(node, context)

    def members(self, node: Node, context: Context) -> Members:
        """The members of a collection, each with the binders that it adds to the context."""
        found: Members = []
        match node:
            case tree.Listed():
                found = [((), self.value(part, context)) for part in node.parts]
            case tree.Joined():
                found = [member for part in node.parts for member in self.members(part, context)]
            case tree.Range():
                found = self.indices(
                    self.value(node.parts[0], context), self.value(node.parts[1], context), context
                )
            case tree.Let():
                found = self.members(
                    node.body, context.binding(node.binds, [self.value(node.subject, context)])
                )
            case tree.Conditional():
                test = self.value(node.test, context)
                for guard, arm in ((test, node.yes), (negate(test), node.no)):
                    if guard is not FALSE:
                        found += self._within(() if guard is TRUE else (Binder(guard),), arm, context)
            case tree.Loop():
                for scope, member in self.members(node.subject, context):
                    found += self._within(scope, node.body, context.binding(node.binds, [member]))
            case tree.Table():
                for scope, index in self.indices(ZERO, self.value(node.subject, context), context):
                    inner = context.binding(node.binds, [index]).inside(*scope)
                    found.append((scope, self.value(node.body, inner)))
            case tree.Call(definition=definition) if self.inlines(definition):
                inner = self.entering(definition, self.arguments_of(node, context), context)
                found = self.members(definition.body.value, inner)
            case _:
                found = self.elements(self.value(node, context), context)
        return found

    def _within(self, scope: Scope, node: Node, context: Context) -> Members:
        return [(scope + inner, member) for inner, member in self.members(node, context.inside(*scope))]

    def entering(self, definition: Definition, arguments: Sequence[Value], context: Context) -> Context:
        return replace(context, values={}, running=None).binding(definition.parameters, arguments)

    def arguments_of(self, call: tree.Call, context: Context) -> list[Value]:
        return self.values(call.arguments, context)

    def every(self, scope: Scope, claim: Term) -> Term:
        return for_all(scope, claim)

    def is_empty(self, members: Members) -> Term:
        return conjoin(*(self.every(scope, FALSE) for scope, _ in members))

    def primitive(self, operator: str, operands: Sequence[Value], context: Context) -> Value:
        match operator, operands:
            case "not", [a]:
                return negate(a)
            case "implies", [a, b]:
                return terms.imply(a, b)
            case "==", [a, b]:
                return self.equal(a, b, context)
            case ">" | ">=", [a, b]:
                return self.binary(operator.replace(">", "<"), b, a)
            case "max" | "min", _:
                return reduce(lambda a, b: self.pick(operator == "max", a, b), operands)
            case "abs", [a]:
                return self.pick(True, a, self.binary("-", ZERO, a))
            case "**", [a, exponent]:
                return reduce(lambda product, _: self.binary("*", product, a), range(exponent.data), ONE)
            case _, [a, b]:
                return self.binary(operator, a, b)
        return self.observe(operator, operands[0], context)

    def binary(self, operator: str, a: Value, b: Value) -> Value:
        return terms.binary(operator, a, b)

    def choose(self, test: Term, yes: Value, no: Value) -> Value:
        return terms.choose(test, yes, no)

    def pick(self, larger: bool, a: Value, b: Value) -> Value:
        return self.choose(self.binary("<=", b, a) if larger else self.binary("<=", a, b), a, b)

    def contains(self, item: Value, members: Members, context: Context) -> Term:
        return terms.disjoin(
            *(for_some(scope, self.equal(item, x, context.inside(*scope))) for scope, x in members)
        )

    def inlines(self, definition: Definition) -> bool:
        return not definition.group

    @abstractmethod
    def call(self, definition: Definition, arguments: Sequence[Value], context: Context) -> Value: ...

    @abstractmethod
    def equal(self, a: Value, b: Value, context: Context) -> Term: ...

    @abstractmethod
    def observe(self, operator: str, operand: Value, context: Context) -> Value:
        """A field of a game, `floor`, `len`, or another function of one value."""

    @abstractmethod
    def elements(self, collection: Value, context: Context) -> Members: ...

    @abstractmethod
    def indices(self, start: Value, stop: Value, context: Context) -> Members: ...

    @abstractmethod
    def collect(self, node: Node, members: Members, context: Context) -> Value: ...

    @abstractmethod
    def construct(
        self, node: Node, sides: Sequence[Members], atoms: Sequence[Value], context: Context
    ) -> Value: ...

    @abstractmethod
    def extremum(self, node: Node, members: Members, default: Value, context: Context) -> Value: ...

    @abstractmethod
    def special(self, node: Node, context: Context) -> Value:
        """Sequences, dictionaries, data, sums, functions, quantifiers and hints."""
