"""Read calls: of functions, of records, of Python's built-ins and of methods."""

import ast
from collections.abc import Mapping, Sequence
from itertools import zip_longest

from .. import language as tree
from ..language import (
    BOOL,
    GAME,
    GAMES,
    INT,
    NONE,
    SCORE,
    SEQUENCES,
    SETS,
    STR,
    Alias,
    Class,
    Definition,
    Node,
    Type,
    substituted,
)
from . import build, mends
from .annotations import require_supported
from .build import EMPTY, ONE, ZERO, arithmetic, negation
from .checker import Scope
from .containers import part_of
from .operators import GAME_FIELDS, Operators
from .relations import TUPLES, is_ordered, unify

_TEXT_METHODS = {"count": "occurrences", "startswith": "starts_with", "endswith": "ends_with"}


class Calls(Operators):
    # Arguments

    def placed(
        self,
        call: ast.Call,
        callee: str,
        names: Sequence[str],
        optional: Sequence[object],
        types: Sequence[Type],
    ) -> list[ast.expr | None]:
        """The argument for each parameter, or None where an optional one is left out."""
        given: dict[str | None, ast.expr] = dict(zip(names, call.args, strict=False))
        for keyword in call.keywords:
            if keyword.arg not in names or keyword.arg in given:
                self.refuse(
                    keyword,
                    f"{callee} cannot take `{ast.unparse(keyword)}` here",
                    f"Its parameters are {', '.join(names) or 'none'}.",
                )
            given[keyword.arg] = keyword.value
        if len(call.args) > len(names) or any(
            name not in given and not default for name, default in zip_longest(names, optional)
        ):
            count = len(call.args) + len(call.keywords)
            problem = f"{callee} takes {len(names)} argument{'s' * (len(names) != 1)}, but is given {count}"
            self.refuse(call, problem, mends.for_arguments(names, types))
        return [given.get(name) for name in names]

    def matched(
        self, call: ast.expr, callee: str, given: Sequence[ast.expr], types: Sequence[Type], scope: Scope
    ) -> tuple[Node, ...]:
        if getattr(call, "keywords", None):
            self.refuse(call, f"{callee} takes its arguments by position", "Remove the keywords.")
        if len(given) != len(types):
            problem = (
                f"{callee} takes {len(types)} argument{'s' * (len(types) != 1)}, but is given {len(given)}"
            )
            self.refuse(call, problem, f"Give it ({', '.join(map(str, types))}).")
        return tuple(self.value(node, scope, kind) for node, kind in zip(given, types, strict=True))

    def arguments(
        self, call: ast.Call, callee: Definition, scope: Scope, *, is_hint: bool = False
    ) -> tuple[Definition, tuple[Node, ...]]:
        """The callee at the types of these arguments, and their values.

        A hint is never run, so there a theorem on lists also takes tuples and strings.
        """
        given = self.placed(
            call,
            f"`{callee.name}`",
            [each.name for each in callee.parameters],
            callee.defaults,
            [each.type for each in callee.parameters],
        )
        if call.args[len(given) - callee.keyword_only :]:
            self.refuse(
                call,
                f"`{callee.name}` takes its last arguments by name",
                f"Write `{callee.parameters[-1].name}=...`.",
            )
        found: dict[Type, Type] = {}
        values: dict[int, Node] = {}
        for index in sorted(range(len(given)), key=lambda index: self.looseness(given[index] or call)):
            node, pattern = given[index], callee.parameters[index].type
            if node is None and (default := callee.defaults[index]):
                values[index] = tree.Call(default.result, default, ())
            elif node:
                known = substituted(pattern, found) if found else pattern
                is_open = any(
                    each in (pattern, *pattern.inner()) and each not in found
                    for each in callee.type_variables
                )
                value = self.suggested(
                    node, scope, None if is_open and not isinstance(node, ast.Lambda) else known
                )
                if is_hint and pattern.name == "list" and value.type.name in SEQUENCES:
                    value = build.retyped(value, Type("list", value.type.parts))
                elif (
                    is_hint
                    and pattern.kind == "TypeVar"
                    and (found.get(pattern), value.type) == (tree.CHARACTER, STR)
                ):
                    value = build.item(value, ZERO)
                values[index] = value
                if callee.type_variables:
                    unify(pattern, value.type, found)
        callee = self.instantiated(call, callee, found)
        wanted = enumerate(each.type for each in callee.parameters)
        return callee, tuple(self.fitted(given[index] or call, values[index], kind) for index, kind in wanted)

    def call(self, node: ast.Call, scope: Scope, wanted: Type | None) -> Node:
        match node.func:
            case ast.Attribute():
                return self.method(node, node.func, scope)
            case ast.Name(name) if name not in scope:
                match self.meaning(node.func):
                    case Definition(kind="function" | "theorem") as callee:
                        callee, arguments = self.arguments(node, callee, scope)
                        return tree.Call(callee.result, callee, arguments)
                    case Alias(Type(declared=Class(kind="dataclass" | "NamedTuple") as record), None):
                        return self.record(node, record, scope)
                    case str(known):
                        found = (
                            self.numeric(known, node, scope)
                            or self.converted(known, node, scope, wanted)
                            or self.logical(known, node, scope, wanted)
                        )
                        return found or self.refuse(
                            node,
                            f"this use of `{known}` is not supported",
                            mends.USAGE.get(known, mends.SUBSET),
                        )
        function = self.expression(node.func, scope)
        if function.type.name != "Callable":
            problem = f"`{ast.unparse(node.func)}` is a {function.type} here, and cannot be called"
            self.refuse(node.func, problem, "If a variable hides a function, rename the variable.")
        *parameters, result = function.type.parts
        return tree.Apply(
            result, (function, *self.matched(node, "this function", node.args, parameters, scope))
        )

    def record(self, node: ast.Call, record: Class, scope: Scope) -> Node:
        given = self.placed(
            node,
            f"`{record.name}`",
            [each.name for each in record.fields],
            [each.value for each in record.fields],
            [each.type for each in record.fields],
        )
        parts = []
        for argument, field in zip(given, record.fields, strict=True):
            written = argument or ast.copy_location(
                ast.parse(ast.unparse(field.value or node), mode="eval").body, node
            )
            parts.append(self.value(written, scope, field.type))
        return tree.Make(record.type, tuple(parts), 0)

    def logical(self, name: str, node: ast.Call, scope: Scope, wanted: Type | None) -> Node | None:
        """Quantifiers, and the other built-ins whose value is true or false."""
        raise NotImplementedError

    # Built-ins

    def numeric(self, name: str, node: ast.Call, scope: Scope) -> Node | None:
        keywords = {keyword.arg: keyword.value for keyword in node.keywords}
        match name, node.args, list(keywords):
            case "abs", [operand], []:
                found = self.number(operand, scope)
                return tree.Primitive(found.type, name, (found,))
            case "floor", [operand], []:
                return tree.Primitive(INT, name, (self.value(operand, scope, SCORE),))
            case "int", [operand], [] if (found := self.number(operand, scope)).type == INT:
                return found
            case "Fraction", [top, ast.Constant(int(divisor)) as bottom], [] if divisor > 0:
                return tree.Primitive(SCORE, "/", (self.number(top, scope), self.number(bottom, scope)))
            case "divmod", [a, b], []:
                both = [self.integer(each, scope) for each in (a, b)]
                return self.sharing(
                    both, lambda a, b: build.packed([self.division(a, b, False), self.division(a, b, True)])
                )
            case "ord", [text], []:
                return tree.Primitive(INT, name, (self.prelude(node, "only", self.value(text, scope, STR)),))
            case "len", [operand], []:
                return self.length(operand, scope)
            case "sum", [items], []:
                return self.total(node, self.collection(items, scope))
            case "sum", [items, start], []:
                terms = self.number(start, scope), self.total(node, self.collection(items, scope))
                return tree.Primitive(self.common(node, [each.type for each in terms]), "+", terms)
            case "max" | "min", [_, _, *_], []:
                operands = [self.present(each) for each in self.alike(node.args, scope)]
                if all(each.type in (INT, SCORE) for each in operands):
                    return tree.Primitive(
                        self.common(node, [each.type for each in operands]), name, tuple(operands)
                    )
                return self.extremum(name, node, self.display(node, "list", node.args, scope, None), None)
            case "max" | "min", [items], [] | ["default"]:
                members = self.collection(items, scope)
                return self.extremum(
                    name,
                    node,
                    members,
                    (keywords and self.suggested(keywords["default"], scope, members.type.parts[0])) or None,
                )
        return None

    def length(self, node: ast.expr, scope: Scope) -> Node:
        whole = self.present(self.expression(node, scope))
        if whole.type.kind in TUPLES:
            return build.after(
                [(self.fresh(whole.type), whole)], tree.Constant(INT, len(whole.type.cases[0]))
            )
        if whole.type.name == "range" or (whole.type.name == "list" and isinstance(whole, tree.Loop)):
            whole = self.sequence(whole, any_order=True)
        is_sized = whole.type.name in (*SEQUENCES, *SETS, "dict")
        return build.length(whole) if is_sized else self.mismatch(node, whole.type, "a collection")

    def extremum(self, name: str, node: ast.Call, members: Node, default: Node | None) -> Node:
        member = members.type.parts[0]
        kind = self.common(node, [member, default.type if default else member])
        if kind in (INT, SCORE):
            found = (tree.Maximum if name == "max" else tree.Minimum)(
                kind, (members, default or tree.Arbitrary(kind))
            )
            return (
                found
                if default
                else tree.Assert(kind, self.has_members(members), found, "{} is given at least one value")
            )
        if not is_ordered(member):
            self.mismatch(node.args[0], member, "a number")

        def best(items: Node, otherwise: Node | None = None) -> Node:
            found = self.prelude(node, "greatest" if name == "max" else "least", items)
            if not otherwise:
                return found
            arms = self.fitted(node, found, kind), self.fitted(node, otherwise, kind)
            return tree.Conditional(kind, build.test(ZERO, "<", build.length(items)), *arms)

        return self.sharing([self.sequence(members, any_order=True), *filter(None, [default])], best)

    def progression(self, node: ast.Call, scope: Scope) -> tuple[Node, Node, Node]:
        """The start, stop and step of a range."""
        ends = [self.integer(end, scope) for end in node.args]
        return (ends[0], ends[1], ends[2] if ends[2:] else ONE) if ends[1:] else (ZERO, ends[0], ONE)

    def converted(self, name: str, node: ast.Call, scope: Scope, wanted: Type | None) -> Node | None:
        """The built-ins that make a collection."""
        keywords = {keyword.arg: keyword.value for keyword in node.keywords}
        match name, node.args, list(keywords):
            case "range", [_] | [_, _], []:
                return tree.Range(Type("range", (INT,)), self.progression(node, scope)[:2])
            case "range", [_, _, _], []:
                return self.sharing(self.progression(node, scope), lambda *ends: self.stepping(node, *ends))
            case "set" | "frozenset", [] | [_], []:
                suggestion = part_of(wanted, *SETS, "list") or GAMES
                if not node.args:
                    return tree.Listed(tree.set_of(suggestion.parts[0], name), ())
                members = self.collection(
                    node.args[0], scope, *(suggestion.parts if self.looseness(node.args[0]) == 2 else ())
                )
                kind = require_supported(self.module, node, tree.set_of(members.type.parts[0], name))
                return tree.Joined(kind, (members,))
            case "list", [], []:
                return self.display(node, "list", [], scope, wanted)
            case "tuple", [], []:
                return build.packed([])
            case "dict", [], []:
                return self.dictionary(ast.copy_location(ast.Dict([], []), node), scope, wanted)
            case "dict", [other], []:
                if (whole := self.expression(other, scope)).type.name == "dict":
                    return whole
                return self.prelude(node, "dictionary", self.sequence(self.iterable(other, whole)))
            case "list" | "tuple", [items], []:
                found = self.sequence(self.collection(items, scope))
                return build.retyped(found, Type("list" if name == "list" else "sequence", found.type.parts))
            case "sorted", [items], [] | ["reverse"]:
                return self.ordered(node, self.collection(items, scope), keywords.get("reverse"), scope)
            case "reversed", [items], []:
                if (whole := self.present(self.expression(items, scope))).type.kind not in (
                    *SEQUENCES,
                    *TUPLES,
                    "range",
                ):
                    self.mismatch(items, whole.type, "a sequence")
                found = self.sequence(self.iterable(items, whole))
                return self.prelude(node, "backwards", found, result=Type("generator", found.type.parts))
            case ("enumerate", [items], [] | ["start"]) | ("enumerate", [items, _], []):
                given = [*node.args[1:], *keywords.values()]
                both = [
                    self.sequence(self.collection(items, scope)),
                    self.integer(given[0], scope) if given else ZERO,
                ]
                return self.sharing(
                    both,
                    lambda items, start: self.table(
                        "generator",
                        build.length(items),
                        lambda i: build.packed([arithmetic(start, "+", i), build.item(items, i)]),
                    ),
                )
            case "zip", [_, *_], [] | ["strict"]:
                is_strict = self.truth(keywords["strict"], scope) if keywords else None
                rows = [self.sequence(self.collection(each, scope)) for each in node.args]
                return self.sharing(rows, lambda *kept: self._zipped(kept, is_strict))
            case "Game", given, named if len(given) <= 4 and set(named) <= set(
                list(GAME_FIELDS)[len(given) :]
            ):
                return self.construct(keywords | dict(zip(GAME_FIELDS, given, strict=False)), scope)
        return None

    def stepping(self, node: ast.expr, start: Node, stop: Node, step: Node) -> Node:
        count = self.prelude(node, "steps", start, stop, step)
        return self.table("range", count, lambda index: arithmetic(start, "+", arithmetic(index, "*", step)))

    def ordered(self, node: ast.expr, members: Node, reverse: ast.expr | None, scope: Scope) -> Node:
        if not is_ordered(member := members.type.parts[0]):
            self.refuse(
                node, f"values of {member} have no order", "Sort numbers, strings, or tuples of them."
            )
        function = "ascending_numbers" if member in (INT, SCORE) else "ascending"
        found = self.prelude(node, function, self.sequence(members, any_order=True))
        if not reverse:
            return found
        is_reversed = self.value(reverse, scope, BOOL)
        return self.sharing(
            [found],
            lambda up: tree.Conditional(up.type, is_reversed, self.prelude(node, "backwards", up), up),
        )

    def _zipped(self, rows: Sequence[Node], is_strict: Node | None) -> Node:
        lengths = tuple(map(build.length, rows))
        shortest: Node = tree.Primitive(INT, "min", lengths)
        if is_strict:
            same = build.test(shortest, "==", tree.Primitive(INT, "max", lengths))
            shortest = tree.Assert(
                INT, build.disjunction([negation(is_strict), same]), shortest, "the lengths in {} agree"
            )
        return self.table(
            "generator", shortest, lambda index: build.packed([build.item(row, index) for row in rows])
        )

    def construct(self, given: Mapping[str | None, ast.expr], scope: Scope) -> Node:
        sides = [
            self.collection(given[name], scope, GAME) if name in given else EMPTY
            for name in ("left", "right")
        ]
        atoms = [
            self.value(given[name], scope, SCORE) if name in given else ZERO
            for name in ("left_atom", "right_atom")
        ]
        return tree.Construct(GAME, (*sides, *atoms))

    # Methods that change nothing

    def method(self, node: ast.Call, method: ast.Attribute, scope: Scope) -> Node:
        whole = self.present(self.value(method.value, scope))
        names = [each.name for each in whole.type.declared.fields] if whole.type.declared else []
        if whole.type.kind in TUPLES and method.attr not in names:
            whole = self.iterable(method.value, whole)
        match whole.type.name, method.attr, node.args if not node.keywords else None:
            case "str", name, [part] if name in _TEXT_METHODS:
                return self.prelude(node, _TEXT_METHODS[name], whole, self.value(part, scope, STR))
            case "str", "join", [parts]:
                pieces = self.sequence(self.collection(parts, scope, STR))
                return self.prelude(node, "joined", whole, pieces, result=STR)
            case "list" | "sequence", "count" | "index", [member]:
                return self.prelude(node, method.attr, whole, self.value(member, scope, whole.type.parts[0]))
            case "list" | "set" | "frozenset" | "dict", "copy", []:
                return whole
            case "dict", "keys" | "values" | "items", []:
                return self.sharing(
                    [whole],
                    lambda kept: self.each(build.keys(kept), lambda key: _entry(kept, key, method.attr)),
                )
            case "dict", "get", [key, *rest] if not rest[1:]:
                default = (
                    self.suggested(rest[0], scope, whole.type.parts[1]) if rest else tree.Make(NONE, (), 0)
                )
                kind = self.common(node, [whole.type.parts[1], default.type])

                def get(kept: Node, key: Node, default: Node) -> Node:
                    arms = (
                        self.fitted(node, _entry(kept, key, "values"), kind),
                        self.fitted(node, default, kind),
                    )
                    return tree.Conditional(kind, tree.Contains(BOOL, (key, build.keys(kept))), *arms)

                return self.sharing([whole, self.value(key, scope, whole.type.parts[0]), default], get)
        self.refuse(
            node,
            f"`.{method.attr}(...)` is not supported here on a {whole.type}",
            mends.for_method(method.attr),
        )


def _entry(dictionary: Node, key: Node, view: str) -> Node:
    value = tree.Partial(dictionary.type.parts[1], "lookup", (dictionary, key))
    return {"keys": key, "values": value, "items": build.packed([key, value])}[view]
