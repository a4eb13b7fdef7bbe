"""Read the statements that give a name a value. To change a list in place is to give its name a new one."""

import ast
from copy import copy
from functools import cached_property, reduce
from typing import NamedTuple

from .. import language as tree
from ..language import INT, MUTABLE, Definition, Node, Type
from . import mends, ownership
from .build import Steps
from .checker import HIDDEN, Scope
from .guesses import guess_types
from .names import mentioned_in
from .patterns import Patterns
from .relations import widens

CHANGES = {
    ("list", "append"): "appended",
    ("list", "insert"): "inserted",
    ("list", "remove"): "removed",
    ("list", "reverse"): "backwards",
    ("set", "add"): "with_member",
    ("set", "discard"): "without_member",
    ("set", "remove"): "without_its_member",
}
"""For a method that changes its object, the function of the prelude that gives the new value."""
_LAZY = ("enumerate", "reversed", "zip")


class State(NamedTuple):
    """What is known of the local names, at one point of one path."""

    scope: Scope
    owned: frozenset[str] = frozenset()
    """Those whose objects nothing else can see."""
    captured: frozenset[str] = frozenset()
    """Those that a stored lambda would look up when it is called."""


class Assignments(Patterns):
    def __init__(self, definition: Definition) -> None:
        types = dict(zip(definition.type_variables, definition.types, strict=False))
        super().__init__(definition.module, definition.source, types)
        self.definition = definition
        self.counts_on_itself = False
        """It has changed the result of a recursive call, which must therefore be new."""

    @cached_property
    def guesses(self) -> dict[str, Type]:
        return guess_types(self.definition, Patterns(self.module, self.definition.source, self.types))

    @cached_property
    def changed(self) -> set[str]:
        return changed_in(self.definition.source)

    def assignment(self, statement: ast.stmt, state: State, steps: Steps) -> State | None:
        """The state after the statement, or None if it is of another kind."""
        match statement:
            case ast.Assign([target], value):
                return self.assign(target, value, state, steps)
            case ast.Assign(targets, node):  # None of these names owns the value.
                shared = self.value(node, state.scope)
                state, shared = self.store(node, shared, state), self.keep(shared, steps)
                return reduce(lambda state, target: self.give(target, shared, state, steps), targets, state)
            case ast.AnnAssign(ast.Name() as target, annotation, value):
                kind = self.type_named(annotation)
                return self.assign(target, value, state, steps, kind) if value else state
            case ast.AugAssign(ast.Name() | ast.Subscript() as target, operator, value):
                return self.augment(statement, target, operator, value, state, steps)
            case ast.Expr(ast.Call(ast.Attribute(_, "pop")) as call):
                return self.pop(call, state, steps)[1]
            case ast.Expr(ast.Call(ast.Attribute() as method, arguments, []) as call):
                return self.change(call, method, arguments, state, steps)
            case ast.Delete([ast.Subscript(whole, place) as target]):
                current = self.own(whole, state)
                name, kind = (
                    ("deleted", INT)
                    if current.type.name == "list"
                    else ("without_key", current.type.parts[0])
                )
                return self.renew(
                    whole,
                    self.prelude(target, name, current, self.value(place, state.scope, kind)),
                    state,
                    steps,
                )
        return None

    # Names

    def assign(
        self, target: ast.expr, node: ast.expr, state: State, steps: Steps, declared: Type | None = None
    ) -> State:
        """Python evaluates the whole right-hand side, and then assigns from left to right."""
        match target, node:
            case _, ast.Call(ast.Attribute(_, "pop")):
                value, state = self.pop(node, state, steps)
                given = [(target, self.fitted(node, value, declared) if declared else value, False)]
            case ast.Tuple(), _ if self.is_witness(node):
                given = [
                    (each, value, False) for each, value in self.assigned(target, node, state.scope, steps)
                ]
            case _:
                pairs = _paired(target, node)
                values = [
                    self.value(part, state.scope, declared) if declared else self.meant_for(each, part, state)
                    for each, part in pairs
                ]
                news = [
                    self.is_new(each, part, value, state)
                    for (each, part), value in zip(pairs, values, strict=True)
                ]
                for (_, part), value, is_new in zip(pairs, values, news, strict=True):
                    state = self.store(part, value, state, is_new=is_new)
                kept = [self.keep(value, steps) for value in values] if pairs[1:] else values
                given = list(zip([each for each, _ in pairs], kept, news, strict=True))
        for each, value, is_new in given:
            state = self.give(each, value, state, steps, is_new=is_new)
        return state

    def meant_for(self, target: ast.expr, node: ast.expr, state: State) -> Node:
        """The value. One such as `[]` or `None` takes the type that the name seems to have elsewhere."""
        if not isinstance(target, ast.Name):
            whole = state.scope.get(getattr(getattr(target, "value", None), "id", ""), HIDDEN)
            return self.suggested(node, state.scope, whole.type.parts[-1] if whole.type.parts else None)
        if self.looseness(node) == 2 or isinstance(node, ast.Lambda):
            return self.suggested(node, state.scope, self.guesses.get(target.id))
        value = self.suggested(node, state.scope, state.scope.get(target.id, HIDDEN).type)
        wider = self.guesses.get(target.id) if value.type.name in ("None", "class") else None
        return self.fitted(node, value, wider) if wider and widens(value.type, wider) else value

    def is_new(self, target: ast.expr, node: ast.expr, value: Node, state: State) -> bool:
        makers = ownership.new_if(node, value, self.known, state.owned)
        if not makers:
            return makers is not None
        if not state.owned and getattr(target, "id", "") not in self.changed:  # It cannot matter.
            return False
        is_wanted = getattr(target, "id", "") in self.changed
        others = [each for each in makers if each is not self.definition or not is_wanted]
        self.counts_on_itself |= others != makers
        return ownership.returns_new(others)

    def store(self, node: ast.expr, value: Node, state: State, *, is_new: bool = False) -> State:
        """The value is about to be kept, with whatever it holds."""
        if value.type.name == "Callable":
            inside = [mentioned_in(each.body) for each in ast.walk(node) if isinstance(each, ast.Lambda)]
            state = state._replace(captured=state.captured.union(*inside) & state.scope.keys())
        if state.owned and ownership.may_hold(value.type, is_new=is_new):
            return state._replace(owned=state.owned.difference(ownership.exposed(node, self.known)))
        return state

    def give(
        self, target: ast.expr, value: Node, state: State, steps: Steps, *, is_new: bool = False
    ) -> State:
        match target:
            case ast.Name(name):
                if name in state.captured:
                    problem = f"`{name}` changes, and a lambda that has been stored would see that"
                    self.refuse(target, problem, "Give the new value another name.")
                owned = state.owned | {name} if is_new else state.owned - {name}
                return State(self.unpack(target, value, state.scope, steps), owned, state.captured)
            case ast.Tuple() | ast.List():
                for each, part in self.unpacked(target, value, steps):
                    state = self.give(each, part, state, steps)
                return state
            case ast.Subscript(whole, place) if not isinstance(place, ast.Slice):
                current, value = self.own(whole, state), self.keep(value, steps)
                if current.type.name == "set":
                    self.refuse(target, "a set has no indices", mends.NO_INDICES)
                name, kind = (
                    ("replaced", INT) if current.type.name == "list" else ("updated", current.type.parts[0])
                )
                arguments = (
                    current,
                    self.value(place, state.scope, kind),
                    self.fitted(value.source or target, value, current.type.parts[-1]),
                )
                return self.renew(whole, self.prelude(target, name, *arguments), state, steps)
        mend = "Make a new value, such as `Point(x + 1, y)` or `xs[:i] + ys`, and assign that to a name."
        self.refuse(target, "this cannot be assigned to", mend)

    def augment(
        self,
        statement: ast.stmt,
        target: ast.Name | ast.Subscript,
        operator: ast.operator,
        node: ast.expr,
        state: State,
        steps: Steps,
    ) -> State:
        read = copy(target)
        read.ctx = ast.Load()
        result = ast.copy_location(ast.BinOp(read, operator, node), statement)
        if not any(each.name in MUTABLE for each in self.value(read, state.scope).type.alternatives):
            return self.assign(target, result, state, steps)
        current = self.own(target, state)  # Python changes the object itself.
        if current.type.name == "list" and isinstance(operator, ast.Add):
            return self.extend(result, target, node, state, steps)
        value = self.value(result, state.scope, current.type)
        return self.renew(target, value, self.store(node, value, state, is_new=True), steps)

    # Changes in place

    def own(self, node: ast.expr, state: State) -> Node:
        current = self.value(node, state.scope)
        if current.type.name not in MUTABLE:
            self.refuse(
                node, f"a {current.type} cannot be changed in place", "Make a new value, and assign that."
            )
        if not isinstance(node, ast.Name) or node.id not in state.owned:
            self.refuse(
                node,
                f"`{ast.unparse(node)}` is changed in place, but something else may see it",
                mends.for_shared(node, current.type.name),
            )
        return current

    def renew(self, name: ast.expr, value: Node, state: State, steps: Steps) -> State:
        self.own(name, state)  # It may have been put inside itself.
        return self.give(name, value, state, steps, is_new=True)

    def change(
        self, call: ast.Call, method: ast.Attribute, arguments: list[ast.expr], state: State, steps: Steps
    ) -> State:
        current = self.own(method.value, state)
        match current.type.name, method.attr, arguments:
            case "list", "extend", [more]:
                return self.extend(call, method.value, more, state, steps)
            case "list", "sort", []:
                return self.renew(method.value, self.ordered(call, current, None, state.scope), state, steps)
            case kind, name, _ if (kind, name) in CHANGES:
                types = {"insert": [INT, *current.type.parts], "reverse": []}.get(name, [*current.type.parts])
                values = self.matched(call, f"`{name}`", arguments, types, state.scope)
                for argument, value in zip(arguments, values, strict=True):
                    state = self.store(argument, value, state)
                return self.renew(
                    method.value, self.prelude(call, CHANGES[kind, name], current, *values), state, steps
                )
        self.refuse(
            call,
            f"`.{method.attr}(...)` is not supported here on a {current.type}",
            mends.for_method(method.attr),
        )

    def extend(self, place: ast.expr, name: ast.expr, more: ast.expr, state: State, steps: Steps) -> State:
        current = self.own(name, state)
        members = self.collection(more, state.scope, *current.type.parts)
        is_lazy = any(
            isinstance(each, ast.GeneratorExp) or self.known(each) in _LAZY for each in ast.walk(more)
        )
        if is_lazy and ast.unparse(name) in mentioned_in(more):
            self.refuse(more, "this would see the list while it grows", "Put `list(...)` round it.")
        value = self.prelude(place, "concatenated", current, self.sequence(members))
        return self.renew(name, value, self.store(more, value, state, is_new=True), steps)

    def pop(self, call: ast.Call, state: State, steps: Steps) -> tuple[Node, State]:
        name = getattr(call.func, "value", call)
        current = self.own(name, state)
        if current.type.name != "list" or call.keywords or call.args[1:]:
            self.refuse(
                call,
                "this use of `pop` is not supported",
                "Write `x = xs.pop()` or `x = xs.pop(i)`, for a list.",
            )
        index = self.keep(
            self.integer(call.args[0], state.scope) if call.args else tree.Constant(INT, -1), steps
        )
        value = self.keep(
            tree.Partial(current.type.parts[0], "signed item", (current, index), source=call), steps
        )
        return value, self.renew(name, self.prelude(call, "deleted", current, index), state, steps)


def _paired(target: ast.expr, node: ast.expr) -> list[tuple[ast.expr, ast.expr]]:
    """`a, b = x, y` is two assignments, whose values come first."""
    match target, node:
        case ast.Tuple([_, *_] as targets), ast.Tuple(values) if len(targets) == len(values):
            if not any(isinstance(each, ast.Starred) for each in (*targets, *values)):
                return list(zip(targets, values, strict=True))
    return [(target, node)]


def changed_in(text: ast.AST) -> set[str]:
    """The names whose objects it may change in place."""
    found = set()
    for node in ast.walk(text):
        match node:
            case (
                ast.AugAssign(ast.Name(name))
                | ast.Subscript(ast.Name(name), _, ast.Store() | ast.Del())
                | ast.Expr(ast.Call(ast.Attribute(ast.Name(name))))
                | ast.Call(ast.Attribute(ast.Name(name), "pop"))
            ):
                found.add(name)
    return found
