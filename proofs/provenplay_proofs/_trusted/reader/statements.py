"""Read the statements of a function as one tree, in which each holds all that follows it on its path."""

import ast
from abc import abstractmethod
from collections.abc import Callable, Sequence
from types import MappingProxyType
from typing import NamedTuple

from .. import language as tree
from ..language import NONE, Definition, Node, Type
from . import build, mends, ownership
from .assignments import Assignments, State
from .build import TRUE, Steps
from .checker import Scope
from .names import bound_in, statements_in
from .patterns import Captures

Then = Callable[[State], Node]


class Flow(NamedTuple):
    """What follows the end of a block, a `continue` and a `break`."""

    then: Then
    again: Then | None = None
    leave: Then | None = None
    depth: int = 0
    ghosts: Scope = MappingProxyType({})
    """What only hints may name: `old(...)` and `visited()`."""


class Statements(Assignments):
    def __init__(self, definition: Definition) -> None:
        super().__init__(definition)
        self.result = definition.result
        self.notes: list[Node] = []
        self.new_if: list[Definition] | None = []
        self.seen: set[ast.stmt] = set()
        self.named: dict[str, Type] = {}
        """The type that each name has had on some path."""

    def function(self, statements: Sequence[ast.stmt], scope: Scope) -> Node:
        """Every statement is read on some path or refused, so no text can change a function unseen."""
        ghosts = {f"old({name})": value for name, value in scope.items()}
        found = self.block(statements, State(scope), Flow(lambda _: self.end(statements), ghosts=ghosts))
        for statement in statements_in(statements):
            if statement not in self.seen:
                self.refuse(statement, "this never runs, but could still change the function", "Delete it.")
        return found

    def end(self, statements: Sequence[ast.stmt]) -> Node:
        """After cases that may cover everything, it is an obligation that the end is not reached."""
        last = statements[-1] if statements else self.definition.source
        if found := self.fit(tree.Make(NONE, (), 0), self.result):
            return found
        if not any(isinstance(each, ast.Return) for each in statements_in(statements)):
            mend = (
                "Write `return CLAIM`."
                if self.definition.kind == "theorem"
                else "End it with `return VALUE`."
            )
            self.refuse(last, "this path returns `None`", mend)
        match last:
            case ast.If(_, _, [ast.If()]) | ast.Match() | ast.Assert() | ast.While() | ast.For():
                pass
            case _ if not any(
                isinstance(each, ast.Match | ast.While) for each in statements_in(statements[-1:])
            ):
                self.refuse(last, "this path returns `None`", "End every path with `return VALUE`.")
        place = ast.copy_location(ast.Name(self.definition.name, ast.Load()), last)
        return build.unreachable(self.result, "{} does not run past its end, and return `None`").written_as(
            place
        )

    def global_value(self, node: ast.Name, wanted: Type | None) -> Node:
        if node.id in self.named:
            return self.unbound(self.named[node.id])
        return super().global_value(node, wanted)

    def unbound(self, kind: Type) -> Node:
        return build.unreachable(kind, "{} has a value")

    def block(self, statements: Sequence[ast.stmt], state: State, flow: Flow) -> Node:
        steps: Steps = []
        for index, statement in enumerate(statements):
            self.seen.add(statement)
            if after := self.assignment(statement, state, steps):
                state = after
                self.named |= {name: value.type for name, value in state.scope.items()}
            elif not isinstance(statement, ast.Pass) and not _is_comment(statement):
                rest = statements[index + 1 :]
                inner = flow._replace(then=lambda state, rest=rest: self.block(rest, state, flow))  # type: ignore[misc]
                return build.after(steps, self.statement(statement, state, inner))
        return build.after(steps, flow.then(state))

    def statement(self, statement: ast.stmt, state: State, flow: Flow) -> Node:
        match statement:
            case ast.Return(result):
                return self.returned(statement, result, state)
            case ast.If(_, hints) if self.is_proof(statement):
                return self.noted(hints, state.scope, flow, lambda: flow.then(state))
            case ast.If(test, yes, no):
                condition = self.truth(test, state.scope)
                return tree.Conditional(
                    self.result, condition, self.block(yes, state, flow), self.block(no, state, flow)
                )
            case ast.Assert(test, message) if not _yields(message):
                condition = self.truth(test, state.scope)
                return tree.Assert(
                    self.result, condition, flow.then(state), "the assertion {} holds", source=test
                )
            case ast.Match(subject, cases):
                steps: Steps = []
                value = self.value(subject, state.scope)
                state = self.store(subject, value, state)
                return build.after(steps, self.cases(self.keep(value, steps), cases, state, flow))
            case ast.While() | ast.For():
                return self.loop(statement, state, flow)
            case ast.Continue() if flow.again:
                return flow.again(state)
            case ast.Break() if flow.leave:
                return flow.leave(state)
            case ast.FunctionDef():
                self.refuse(
                    statement, "a nested `def` is not supported", "Use a top-level `def` with a body."
                )
        self.refuse(statement, "this statement is not supported", mends.for_syntax(statement))

    @abstractmethod
    def loop(self, statement: ast.While | ast.For, state: State, flow: Flow) -> Node: ...

    def returned(self, statement: ast.stmt, node: ast.expr | None, state: State) -> Node:
        if node is None:
            found = self.fit(tree.Make(NONE, (), 0), self.result)
            return found or self.refuse(
                statement, "this path returns `None`", "End every path with `return VALUE`."
            )
        steps: Steps = []
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "pop":
            found, self.new_if = self.fitted(node, self.pop(node, state, steps)[0], self.result), None
            return build.after(steps, found)
        found = self.value(node, state.scope, self.result)
        if not (isinstance(node, ast.Name) and node.id in state.owned):
            makers = ownership.new_if(node, found, self.known, state.owned)
            self.new_if = None if makers is None or self.new_if is None else self.new_if + makers
        return found

    def noted(
        self, statements: Sequence[ast.stmt], scope: Scope, flow: Flow, body: Callable[[], Node]
    ) -> Node:
        self.seen.update(statements_in(statements))
        self.notes.append(hints := self.hints(statements, {**scope, **flow.ghosts}))
        return tree.Noted(self.result, hints, body())

    def cases(self, subject: Node, cases: Sequence[ast.match_case], state: State, flow: Flow) -> Node:
        """A case whose guard fails has still bound its names."""
        if not cases:
            return flow.then(state)
        (case, *rest), captures, steps = cases, Captures(), Steps()
        if isinstance(case.pattern, ast.MatchOr) and not case.guard and bound_in(case.pattern):
            choices = [ast.match_case(each, None, case.body) for each in case.pattern.patterns]
            return self.cases(subject, [*choices, *rest], state, flow)
        test, inner = self.pattern(case.pattern, subject, state.scope, captures), state
        for name, value in captures:
            inner = self.give(
                ast.copy_location(ast.Name(name, ast.Store()), case.pattern), value, inner, steps
            )
        guard = case.guard and self.truth(case.guard, inner.scope)
        body = self.block(case.body, inner, flow)
        if guard:
            body = tree.Conditional(self.result, guard, body, self.cases(subject, rest, inner, flow))
        if test is TRUE:
            return build.after(steps, body)
        return tree.Conditional(
            self.result, test, build.after(steps, body), self.cases(subject, rest, state, flow)
        )


def _is_comment(statement: ast.stmt) -> bool:
    return (
        isinstance(statement, ast.Expr)
        and isinstance(statement.value, ast.Constant)
        and isinstance(statement.value.value, str)
    )


def _yields(node: ast.expr | None) -> bool:
    """Even where it is never evaluated, a `yield` makes the function a generator."""
    return node is not None and any(isinstance(each, ast.Yield | ast.YieldFrom) for each in ast.walk(node))
