"""Read the printer's phrases as expressions that Lean's kernel sees to be the same terms."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache

from ..._trusted.language import BOOL, RESULT, Definition, Node, Type, Variable
from ..printer.phrases import Loop, Name, Phrase
from ..printer.translation import Scope, all_of, loop_body, meaning, statement
from . import expressions
from .expressions import Expression, all_fresh, cast, formula, make, number

Values = Mapping[Name, Expression]

_statement = cache(statement)
_MADE = ("set", "union", "image", "unions", "filter", "toSet", "range", "list", "tabulate")


@cache
def _meaning(function: Definition | Loop) -> Phrase:
    return loop_body(function) if isinstance(function, Loop) else meaning(function)


class Reader:
    """It writes out the calls that the prover writes out, so that the two come to nearly the same formulas.

    The prover goes through a comprehension only where that is written in place. Anywhere else a collection is
    an object to it, and here such a one is wrapped in "same", which changes nothing for Lean.
    """

    def __init__(self, inlines: Callable[[Definition], bool]) -> None:
        self.inlines = inlines
        self._calls: dict[tuple[Definition | Loop, tuple[Expression, ...], bool], Expression] = {}

    def node(self, node: Node, arguments: Sequence[Expression], *, is_open: bool = False) -> Expression:
        """At these values of its free variables."""
        names, scope = Scope({}).declaring(node.free)
        return self.read(scope.value(node), dict(zip(names, arguments, strict=True)), is_open=is_open)

    def body(
        self, definition: Definition | Loop, arguments: Sequence[Expression], *, is_open: bool = False
    ) -> Expression:
        if (key := (definition, tuple(arguments), is_open)) not in self._calls:
            self._calls[key] = self._entered(_meaning(definition), arguments, is_open)
        return self._calls[key]

    def statement(self, claim: Definition, arguments: Sequence[Expression]) -> Expression:
        return self._entered(_statement(claim), arguments, False)

    def postconditions(
        self, function: Definition, arguments: Sequence[Expression], result: Expression
    ) -> Expression:
        names, scope = Scope({}).declaring([*function.parameters, Variable(function.result, RESULT)])
        return self.read(
            all_of(list(map(scope.value, function.body.ensures))),
            dict(zip(names, [*arguments, result], strict=True)),
        )

    def _entered(self, binder: Phrase, arguments: Sequence[Expression], is_open: bool) -> Expression:
        return self.read(binder.parts[0], dict(zip(binder.about, arguments, strict=True)), is_open=is_open)

    def read(self, term: Phrase, values: Values, *, is_open: bool = False) -> Expression:
        """`is_open` says that it is a collection whose members are being gone through."""
        match term.operator:
            case "variable":
                return values[term.about]
            case "literal":
                return (
                    make("literal", BOOL, about=term.about)
                    if term.type == BOOL
                    else number(term.about, term.type)
                )
            case "let":
                inner = {**values, term.about[0]: self.read(term.parts[0], values)}
                return self.read(term.parts[1], inner, is_open=is_open)
            case "all" | "some" | "fun":
                return self._binder(term, values, is_open)
            case "same":
                return self.read(term.parts[0], values)
        opens = _opened_parts(term, is_open)
        parts = [self.read(each, values, is_open=place in opens) for place, each in enumerate(term.parts)]
        if term.operator == "call" and self.inlines(term.about):
            return self.body(term.about, parts, is_open=is_open)
        found = _operation(term, parts)
        return sealed(found) if term.operator in _MADE and not is_open else found

    def _binder(self, term: Phrase, values: Values, is_open: bool) -> Expression:
        variables = all_fresh((name.type for name in term.about), *values.values())
        body = self.read(
            term.parts[0], {**values, **dict(zip(term.about, variables, strict=True))}, is_open=is_open
        )
        if term.operator == "fun":
            return expressions.function(variables, body)
        if term.operator == "all":
            return expressions.for_all(variables, body)
        for each in reversed(variables):
            body = formula("exists", expressions.function([each], body))
        return body


def sealed(collection: Expression) -> Expression:
    return make("same", collection.type, collection)


def _opened_parts(term: Phrase, is_open: bool) -> tuple[int, ...]:
    match term.operator:
        case "member":
            return (1,)
        case "greatest" | "least" | "keyed" | "image" | "filter" | "toSet":
            return (0,)
        case "game" | "union" | "unions":
            return (0, 1)
        case "if" if is_open:
            return (1, 2)
    return ()


def _operation(term: Phrase, parts: list[Expression]) -> Expression:
    match term.operator, parts:
        case "cast", [whole]:
            return cast(whole)
        case ">" | ">=", [a, b]:
            return formula(term.operator.replace(">", "<"), b, a)
        case "max" | "min", [a, b]:
            return chosen(term.operator, a, b)
        case "abs", [a]:
            return chosen("max", a, make("-", a.type, number(0, a.type), a))
        case "set" | "list", _:
            return display(term.type, parts)
    return make(term.operator, term.type, *parts, about=term.about)


def chosen(operator: str, a: Expression, b: Expression) -> Expression:
    """The "max" or the "min"."""
    return make("if", a.type, formula("<=", b, a) if operator == "max" else formula("<=", a, b), a, b)


def display(kind: Type, items: Sequence[Expression]) -> Expression:
    """As Lean reads `{a, b}` and `[a, b]`."""
    if len(items) <= (kind.name == "set"):
        return make(kind.name, kind, *items)
    return make("insert" if kind.name == "set" else "cons", kind, items[0], display(kind, items[1:]))
