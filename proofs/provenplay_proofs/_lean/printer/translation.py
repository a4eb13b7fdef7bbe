"""What each typed tree means, as a Lean term."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce

from ..._trusted import language as tree
from ..._trusted.kernel.terms import sort_of
from ..._trusted.language import BOOL, CHARACTER, GAME, INT, SCORE, Definition, Node, Type, Variable
from .names import is_anonymous
from .phrases import (
    FALSE,
    TRUE,
    Loop,
    Name,
    Phrase,
    Unsupported,
    connected,
    denied,
    function,
    literal,
    phrase,
    variable,
    widened,
)

_ASSERTION = "the assertion {} holds"
"""How the reader words an `assert` statement. In a theorem, that is a part of what is claimed."""
_RENAMED = {"==": "equal", "signed item": "item"}


@dataclass(frozen=True)
class Scope:
    """What each variable stands for."""

    meanings: Mapping[str, Phrase]
    owner: Definition | None = None
    loops: tuple[Loop, ...] = ()
    """Those that are going round, by their depths."""

    def declaring(self, variables: Sequence[Variable], unnamed: str = "") -> tuple[tuple[Name, ...], Scope]:
        names = tuple(Name(each.name.partition("#")[0] or unnamed, sort_of(each.type)) for each in variables)
        return names, self.binding(variables, list(map(variable, names)))

    def binding(self, variables: Sequence[Variable], values: Sequence[Phrase]) -> Scope:
        added = {each.name: x for each, x in zip(variables, values, strict=True)}
        return replace(self, meanings={**self.meanings, **added})

    def letting(
        self,
        variables: Sequence[Variable],
        values: Sequence[Phrase],
        body: Callable[[Scope], Phrase],
        spelling: str = "",
    ) -> Phrase:
        if not variables:
            return body(self)
        if values[0].operator == "variable":
            return self.binding(variables[:1], values[:1]).letting(variables[1:], values[1:], body)
        names = (Name(spelling or variables[0].name.partition("#")[0], sort_of(variables[0].type)),)
        rest = self.binding(variables[:1], [variable(names[0])]).letting(variables[1:], values[1:], body)
        return phrase("let", rest.type, values[0], rest, about=names) if names[0] in rest.free else rest

    def value(self, node: Node, wanted: Type | None = None) -> Phrase:
        wanted = sort_of(wanted or node.type)
        if node.varies:
            raise Unsupported("a value that may depend on the order of a set")
        match node:
            case tree.Conditional():
                return _choice(
                    self.value(node.test), self.value(node.yes, wanted), self.value(node.no, wanted)
                )
            case tree.Let():
                return self._let(node, lambda inner: inner.value(node.body, wanted))
            case tree.Assert() if node.claim == _ASSERTION and self.owner and self.owner.kind == "theorem":
                return _choice(self.value(node.test), self.value(node.body), FALSE)
            case tree.Assert() | tree.Noted():
                return self.value(node.body, wanted)
            case tree.Repeat() if self.owner:
                return self._round(Loop(self.owner, node, self.loops[: node.depth]), node.start)
            case tree.Again():
                return self._round(self.loops[node.depth], node.parts)
            case tree.Listed() if wanted.name == "list":
                return phrase("list", wanted, *(self.value(each, wanted.parts[0]) for each in node.parts))
            case tree.Listed() | tree.Joined() | tree.Loop() | tree.Range() if wanted.name == "set":
                return self.members(node, wanted.parts[0])
        return widened(self._value(node), wanted)

    def _round(self, loop: Loop, values: Sequence[Node]) -> Phrase:
        own = (self.value(x, each.type) for x, each in zip(values, loop.node.binds, strict=True))
        return phrase("loop", loop.owner.result, *map(self.value, loop.fixed), *own, about=loop)

    def _let(self, node: tree.Binding, body: Callable[[Scope], Phrase]) -> Phrase:
        named = _as_written(node.binds[0], node.body).name.partition("#")[0]
        value = self.value(node.subject, node.binds[0].type)
        return self.letting(node.binds, [value], body, named)

    def _arguments(self, call: tree.Call) -> list[Phrase]:
        return [
            self.value(x, each.type)
            for x, each in zip(call.arguments, call.definition.parameters, strict=True)
        ]

    def _entering(self, call: tree.Call, body: Callable[[Scope], Phrase]) -> Phrase:
        return Scope({}).letting(call.definition.parameters, self._arguments(call), body)

    def _function(self, binds: Sequence[Variable], body: Node, result: Type, unnamed: str = "") -> Phrase:
        names, inner = self.declaring(binds, unnamed)
        return function(names, inner.value(body, result))

    def _value(self, node: Node) -> Phrase:
        kind = node.type
        match node:
            case tree.Constant() if kind in (BOOL, INT, SCORE):
                return literal(node.value, kind)
            case tree.Constant() if kind == CHARACTER:
                return phrase("chr", kind, literal(node.value, INT))
            case Variable():
                return self.meanings[node.name]
            case tree.Arbitrary():
                return phrase("default", kind)
            case tree.Primitive():
                return self._primitive(node)
            case tree.Call(definition=definition) if is_anonymous(definition):
                return self._entering(node, lambda inner: inner.value(definition.body.value, kind))
            case tree.Call():
                return phrase("call", kind, *self._arguments(node), about=node.definition)
            case tree.Apply(parts=[head, *given]):
                arguments = map(self.value, given, head.type.parts)
                return phrase("apply", kind, self.value(head), *arguments)
            case tree.Lambda():
                return self._function(node.binds, node.body, kind.parts[-1])
            case tree.Forall():
                names, inner = self.declaring(node.binds)
                return phrase("all", BOOL, inner.value(node.body), about=names)
            case tree.Witness(parts=[claim, tree.Constant(value=place)]):
                return self._witness(claim, place)
            case tree.Every(parts=[claims]):
                return self._every(claims)
            case tree.Contains(parts=[item, items]):
                common = SCORE if SCORE in (item.type, *items.type.parts) else item.type
                return phrase("member", BOOL, self.value(item, common), self._source(items, common))
            case tree.Maximum(parts=[items, default]) | tree.Minimum(parts=[items, default]):
                operator = "greatest" if isinstance(node, tree.Maximum) else "least"
                return phrase(operator, kind, self.members(items, kind), self.value(default, kind))
            case tree.Construct(parts=parts):
                sides = [self.members(each, GAME) for each in parts[:2]]
                return phrase("game", GAME, *sides, *(self.value(each, SCORE) for each in parts[2:]))
            case tree.Sum(subject=tree.Range(parts=ends)):
                return phrase(
                    "sum", kind, *map(self.value, ends), self._function(node.binds, node.body, kind)
                )
            case tree.Table():
                item_at = self._function(node.binds, node.body, kind.parts[0], "i")
                return phrase("tabulate", kind, self.value(node.subject), item_at)
            case tree.Keyed():
                value_at = self._function(node.binds, node.body, kind.parts[1])
                return phrase("keyed", kind, self.members(node.subject, kind.parts[0]), value_at)
            case tree.Make():
                fields = map(self.value, node.parts, kind.cases[node.case])
                return phrase("make", kind, *fields, about=node.case)
            case tree.Is(parts=[whole]):
                return phrase("is", BOOL, self.value(whole), about=node.case)
            case tree.Field(parts=[whole]):
                found = whole.type.cases[node.case][node.index]
                return phrase("field", found, self.value(whole), about=(node.case, node.index))
        raise Unsupported(f"this kind of value of the type `{kind}`")

    def _primitive(self, node: tree.Primitive) -> Phrase:
        operator, kinds = node.operator, [each.type for each in node.operands]
        common = SCORE if (SCORE in kinds or operator == "/") and operator not in ("lookup", "**") else None
        parts = [self.value(each, common) for each in node.operands]
        match operator, parts:
            case "not", [claim]:
                # The denial that the reader puts in `any(...)` must stay, for `denied` to find.
                return phrase("not", BOOL, claim) if _is_unnamed(node.operands[0]) else denied(claim)
            case "same", [whole] if whole.operator == "variable":
                return whole
            case "==", _ if kinds[0] == BOOL:
                return phrase("iff", BOOL, *parts)
            case "lookup", [entries, _]:
                key = self.value(node.operands[1], entries.type.parts[0])
                return phrase("lookup", entries.type.parts[1], entries, key)
            case "len", [entries] if entries.type.name == "dict":
                return phrase("len", INT, phrase("keys", Type("set", entries.type.parts[:1]), entries))
            case "floor", [whole] if whole.type == INT:
                return whole
            case "-", [first, second] if first == literal(0, first.type):
                is_number = second.operator == "literal"
                return (
                    literal(-second.about, first.type)
                    if is_number
                    else phrase("negative", first.type, second)
                )
            case "max" | "min" | "+" | "-" | "*" | "/", _:
                return reduce(lambda a, b: phrase(operator, a.type, a, b), parts)
            case "**", [base, exponent]:
                return phrase("power", base.type, base, about=exponent.about)
        return phrase(_RENAMED.get(operator, operator), node.type, *parts)

    # Collections

    def members(self, node: Node, kind: Type) -> Phrase:
        """The set of the members of any collection, each as a value of this type."""
        sets = Type("set", (kind,))
        match node:
            case tree.Listed():
                return phrase("set", sets, *(self.value(each, kind) for each in node.parts))
            case tree.Joined():
                parts = [self.members(each, kind) for each in node.parts] or [phrase("set", sets)]
                return reduce(lambda a, b: phrase("union", sets, a, b), parts)
            case tree.Let():
                return self._let(node, lambda inner: inner.members(node.body, kind))
            case tree.Conditional():
                return _choice(
                    self.value(node.test), self.members(node.yes, kind), self.members(node.no, kind)
                )
            case tree.Loop():
                [name], inner = self.declaring(node.binds)
                return _comprehension(
                    name, self.members(node.subject, name.type), inner.members(node.body, kind)
                )
            case tree.Range():
                found = phrase("range", Type("set", (INT,)), *map(self.value, node.parts))
            case _:
                found = self.value(node)
        if found.type.name == "list":
            found = phrase("toSet", Type("set", found.type.parts), found)
        each = Name("x", found.type.parts[0])
        return _comprehension(each, found, phrase("set", sets, widened(variable(each), kind)))

    def _source(self, node: Node, kind: Type) -> Phrase:
        """A list has members too."""
        found = self.members(node, kind)
        return found.parts[0] if found.operator == "toSet" else found

    def _every(
        self, items: Node, kind: Type = BOOL, claim: Callable[[Phrase], Phrase] = lambda x: x
    ) -> Phrase:
        """The claim holds of each of the items, as a value of this type."""
        match items:
            case tree.Listed():
                return all_of([claim(self.value(each, kind)) for each in items.parts])
            case tree.Joined():
                return all_of([self._every(each, kind, claim) for each in items.parts])
            case tree.Let():
                return self._let(items, lambda inner: inner._every(items.body, kind, claim))
            case tree.Conditional():
                test = self.value(items.test)
                yes, no = (self._every(each, kind, claim) for each in (items.yes, items.no))
                found = phrase("implies", BOOL, test, yes)
                return (
                    found
                    if no == TRUE
                    else connected("and", found, phrase("implies", BOOL, denied(test), no))
                )
            case tree.Loop(binds=[each]) if _is_unnamed(each):  # As in `any(...)`.
                return self._every(
                    items.subject,
                    each.type,
                    lambda x: self.binding([each], [x])._every(items.body, kind, claim),
                )
            case tree.Loop():
                [name], inner = self.declaring(items.binds)
                source, holds = self._source(items.subject, name.type), inner._every(items.body, kind, claim)
            case _:
                name = Name("", sort_of(kind))
                source, holds = self._source(items, name.type), claim(variable(name))
        among = phrase("member", BOOL, variable(name), source)
        return phrase("all", BOOL, phrase("implies", BOOL, among, holds), about=(name,))

    def _witness(self, claim: Node, place: int) -> Phrase:
        """Each variable of a quantifier is chosen in turn, so that the rest of it fails."""
        match claim:
            case tree.Primitive(operands=[operand]):
                return self._witness(operand, place)
            case tree.Call(definition=definition):
                return self._entering(claim, lambda inner: inner._witness(definition.body.value, place))
            case tree.Let():
                return self._let(claim, lambda inner: inner._witness(claim.body, place))
        assert isinstance(claim, tree.Forall)  # Narrows the type: the reader has checked it.
        first, rest = claim.binds[:1], claim.binds[1:]
        remaining = tree.Forall(BOOL, rest, claim.body) if rest else claim.body
        chosen = phrase("counterexample", first[0].type, self._function(first, remaining, BOOL))
        return (
            self.letting(first, [chosen], lambda inner: inner._witness(remaining, place - 1))
            if place
            else chosen
        )


def _is_unnamed(node: Node) -> bool:
    """It is one of the reader's own variables."""
    return isinstance(node, Variable) and not node.name.partition("#")[0]


def _as_written(own: Variable, scope: Node) -> Variable:
    """One of the reader's own variables is spelt like the first name that the text gives to its value."""
    lets = (each for each in scope.walk("executed") if isinstance(each, tree.Let)) if _is_unnamed(own) else ()
    return next((Variable(own.type, each.binds[0].name) for each in lets if each.subject == own), own)


def _choice(test: Phrase, yes: Phrase, no: Phrase) -> Phrase:
    if any(isinstance(each, Loop) for each in (*yes.mentions, *no.mentions)):
        return phrase("if", yes.type, test, yes, no)  # Only so does Lean see that the next round comes last.
    if no == FALSE:
        return connected("and", test, yes)
    if yes == TRUE:
        is_denial = test.operator == "not"
        return phrase("implies", BOOL, test.parts[0], no) if is_denial else connected("or", test, no)
    return phrase("if", yes.type, test, yes, no)


def _comprehension(name: Name, source: Phrase, body: Phrase) -> Phrase:
    """The union of the body's sets, as the name goes through the source."""
    if body.operator == "if" and body.parts[2] == phrase("set", body.type):
        passing = phrase("filter", source.type, source, function((name,), body.parts[0]))
        return _comprehension(name, passing, body.parts[1])
    if body.operator != "set" or len(body.parts) != 1:
        return phrase("unions", body.type, source, function((name,), body))
    if body.parts[0] == variable(name):
        return source
    return phrase("image", body.type, source, function((name,), body.parts[0]))


def meaning(definition: Definition) -> Phrase:
    """A function's value, as a "fun" of its parameters, of which it may have none."""
    names, scope = Scope({}, definition).declaring(definition.parameters)
    value = scope.value(definition.body.value, definition.result)
    if definition.group and definition.body.requires:  # Without them its recursion need not end.
        allowed = all_of([scope.value(each) for each in definition.body.requires])
        value = phrase("if", value.type, allowed, value, phrase("default", value.type))
    return function(names, value)


def loop_body(loop: Loop) -> Phrase:
    """One round, as a "fun" of the loop's fixed variables and then of its own."""
    variables = [*loop.fixed, *loop.node.binds]
    names, _ = Scope({}).declaring([_as_written(each, loop.node) for each in variables])
    scope = Scope({}, loop.owner, (*loop.outer, loop)).binding(variables, list(map(variable, names)))
    return function(names, scope.value(loop.node.body, loop.owner.result))


def loops_in(term: Phrase) -> list[Loop]:
    """The loops that it runs, and those that they run."""
    found = [each for each in term.mentions if isinstance(each, Loop)]
    for loop in found:
        found += [each for each in loop_body(loop).mentions if isinstance(each, Loop) and each not in found]
    return found


def statement(claim: Definition) -> Phrase:
    """What a theorem or a contract says, as an "all" of its parameters, of which it may have none."""
    names, scope = Scope({}, claim).declaring(claim.parameters)
    if claim.kind == "theorem":
        return phrase("all", BOOL, scope.value(claim.body.statement), about=names)
    result = phrase("call", claim.result, *map(variable, names), about=claim)
    said = scope.letting(
        [Variable(claim.result, tree.RESULT)],
        [result],
        lambda inner: all_of([inner.value(each) for each in claim.body.ensures]),
    )
    if claim.body.requires:
        said = phrase("implies", BOOL, all_of([scope.value(each) for each in claim.body.requires]), said)
    return phrase("all", BOOL, said, about=names)


def all_of(claims: Sequence[Phrase]) -> Phrase:
    return reduce(lambda a, b: connected("and", a, b), claims or [TRUE])
