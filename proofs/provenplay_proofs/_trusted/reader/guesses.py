"""Guess the type of a name that starts as `[]`, `None` or `0`, from the other values that it is given.

A wrong guess can only lead to a refusal, since every value is checked against the type that is chosen.
"""

import ast
from contextlib import suppress

from ..language import Definition, Node, Refused, Type, Variable, set_of
from .names import statements_in
from .patterns import Captures, Patterns
from .relations import joined


def guess_types(function: Definition, checker: Patterns) -> dict[str, Type]:
    guesser = _Guesser(function, checker)
    statements = list(statements_in(getattr(function.source, "body", [])))
    for statement in statements * 2:  # One value may depend on a later one.
        with suppress(Refused):
            guesser.learn(statement)
    return {name: value.type for name, value in guesser.scope.items()}


class _Guesser:
    def __init__(self, function: Definition, checker: Patterns) -> None:
        self.checker, self.result = checker, function.result
        self.scope: dict[str, Node] = {each.name: each for each in function.parameters}
        self.empty: set[str] = set()

    def note(self, target: ast.expr, kind: Type) -> None:
        if isinstance(target, ast.Name):
            earlier = self.scope[target.id].type if target.id in self.scope else kind
            self.scope[target.id] = Variable(joined([earlier, kind]) or earlier, target.id)
        elif isinstance(target, ast.Tuple | ast.List):
            for each, part in self.checker.unpacked(target, Variable(kind, ""), []):
                self.note(each, part.type)

    def type_of(self, node: ast.expr) -> Type:
        return self.checker.value(node, self.scope).type

    def member_of(self, node: ast.expr) -> Type:
        return self.checker.collection(node, self.scope).type.parts[0]

    def learn(self, statement: ast.stmt) -> None:
        match statement:
            case ast.AnnAssign(target, annotation):
                self.note(target, self.checker.type_named(annotation))
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if len(targets) == len(values):
                for target, value in zip(targets, values, strict=True):
                    with suppress(Refused):
                        self.learn(ast.Assign([target], value))
            case ast.Assign([ast.Name(name)], value) if self.checker.looseness(value) == 2:
                self.empty.add(name)
            case ast.Assign([ast.Subscript(ast.Name(name) as whole, key)], value) if name not in self.scope:
                defaults = [
                    each.args[1]
                    for each in ast.walk(value)
                    if isinstance(each, ast.Call)
                    and getattr(each.func, "attr", "") == "get"
                    and each.args[1:]
                ]
                self.note(whole, Type("dict", (self.type_of(key), self.type_of([*defaults, value][0]))))
            case ast.Assign([target], ast.Call(ast.Attribute(whole, "pop"))):
                self.note(target, self.member_of(whole))
            case ast.Assign([ast.Name(name) as target], ast.BinOp(left, _, right)) if (
                name in self.empty - self.scope.keys()
            ):
                self.note(target, self.type_of(right if ast.unparse(left) == name else left))
            case ast.Assign([target], value):
                self.note(target, self.type_of(value))
            case ast.AugAssign(ast.Name(name) as target, operator, value):
                whole = ast.copy_location(ast.BinOp(target, operator, value), value)
                self.note(target, self.type_of(whole if name in self.scope else value))
            case ast.Expr(ast.Call(ast.Attribute(ast.Name(name) as whole, method), [*_, last])) if (
                name not in self.scope
            ):
                member = self.member_of(last) if method == "extend" else self.type_of(last)
                self.note(whole, set_of(member) if method in ("add", "discard") else Type("list", (member,)))
            case ast.For(target, source):
                self.note(target, self.member_of(source))
            case ast.Match(subject, cases):
                for case in cases:
                    captures: Captures = []
                    self.checker.pattern(
                        case.pattern, self.checker.value(subject, self.scope), self.scope, captures
                    )
                    self.scope |= {name: Variable(value.type, name) for name, value in captures}
            case ast.Return(ast.Name(name)) if name in self.empty:
                self.scope[name] = Variable(self.checker.present(Variable(self.result, name)).type, name)
            case ast.Return(ast.Tuple(values)) if self.result.name == "tuple":
                for value, kind in zip(values, self.result.parts, strict=False):
                    if isinstance(value, ast.Name) and value.id in self.empty:
                        self.scope[value.id] = Variable(kind, value.id)
