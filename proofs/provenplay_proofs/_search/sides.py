"""The values that explain why a claim is false."""

import ast
from collections.abc import Mapping
from contextlib import suppress

from provenplay_spec import Undetermined

from .._trusted.kernel.evaluation import RAISED
from .._trusted.language import Definition
from .replay import Replay


class Sides:
    """Follows a false definition down to its first false comparison or call, and notes that one's parts."""

    def __init__(self, replay: Replay, owner: Definition, values: Mapping[str, object]) -> None:
        self.replay, self.owner, self.values = replay, owner, dict(values)
        self.found: dict[str, object] = {}
        self.unequal: list[tuple[object, object]] = []
        """The two sides of each `==` that is to blame."""
        source = owner.source
        with suppress(Undetermined, *RAISED):
            if isinstance(source, ast.FunctionDef):
                self._follow(source.body)
            else:
                self._blame(source)

    def _value(self, text: ast.expr) -> object:
        return self.replay.value(self.owner, text, self.values)

    def _follow(self, statements: list[ast.stmt]) -> None:
        """It gives up at any statement but a test and an assignment to names."""
        for index, statement in enumerate(statements):
            match statement:
                case ast.Return(ast.expr() as value):
                    return self._blame(value)
                case ast.If(test, yes, no):
                    return self._follow([*(yes if self._value(test) else no), *statements[index + 1 :]])
                case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
                    self._bind(target, self._value(value))
                case ast.Assert() | ast.Pass() | ast.Expr(ast.Constant()):
                    pass
                case _:
                    break
        return None

    def _bind(self, target: ast.expr, value: object) -> None:
        if isinstance(target, ast.Name):
            self.values[target.id] = value
        elif isinstance(target, ast.Tuple | ast.List) and isinstance(value, tuple | list):
            for part, member in zip(target.elts, value, strict=True):
                self._bind(part, member)
        else:
            raise Undetermined

    def _blame(self, text: ast.expr) -> None:
        match text:
            case ast.Call(ast.Name(name), [_, conclusion]) if self.owner.module.names.get(name) == "implies":
                self._blame(conclusion)
            case ast.BoolOp(ast.And(), parts):
                self._blame(next(part for part in parts if part is parts[-1] or not self._value(part)))
            case ast.BoolOp(ast.Or(), parts):
                for part in parts:
                    self._blame(part)
            case ast.IfExp(test, yes, no):
                self._blame(yes if self._value(test) else no)
            case ast.UnaryOp(ast.Not(), ast.Compare() | ast.Call() | ast.UnaryOp() as operand):
                self._note(operand)
            case ast.Compare(first, [ast.Eq()], [second]):
                self._note(text)
                self.unequal.append((self._value(first), self._value(second)))
            case _:
                self._note(text)

    def _note(self, text: ast.expr) -> None:
        match text:
            case ast.UnaryOp(ast.Not(), operand):
                return self._note(operand)
            case ast.Compare(first, _, others):
                parts = [first, *others]
            case ast.Call(ast.Name(name), arguments) if isinstance(
                self.owner.module.names.get(name), Definition
            ):
                parts = [text, *arguments]
            case _:
                parts = []
        for part in parts:
            if not self._is_evident(part):
                self.found[ast.unparse(part)] = self._value(part)
        return None

    def _is_evident(self, text: ast.expr) -> bool:
        with suppress(ValueError, TypeError):
            return not isinstance(ast.literal_eval(text), int) or isinstance(text, ast.Constant)
        return isinstance(text, ast.Name | ast.Lambda | ast.GeneratorExp)
