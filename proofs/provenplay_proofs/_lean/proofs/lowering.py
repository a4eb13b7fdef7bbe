"""What each term of the prover's logic stands for, in Lean."""

from collections.abc import Hashable, Mapping, Sequence

from ..._trusted import language as tree
from ..._trusted.kernel.terms import Symbol, Term
from ..._trusted.language import BOOL, INT, Definition, Node, Type
from ..printer.names import type_text
from ..printer.phrases import Unsupported
from .expressions import (
    TRUE,
    Expression,
    all_fresh,
    cast,
    for_all,
    formula,
    free,
    make,
    nested,
    number,
    opened,
    predicate,
)
from .reading import Reader, display, sealed

Values = Mapping[Term, Expression]

_RENAMED = {"=": "equal", "=>": "implies", "ite": "if", "birthday": "positions", "arbitrary": "default"}
_AS_THEY_ARE = (
    *("left", "right", "left_atom", "right_atom", "height", "apply"),
    *("floor", "quotient", "remainder", "ord", "chr", "len", "item", "keys", "lookup"),
)


def counterexample(quantifier: Expression) -> Expression:
    return make("counterexample", quantifier.about[0], predicate(quantifier))


def counterexamples(quantifier: Expression, count: int) -> list[Expression]:
    """For its first variables, each chosen so that the rest of it fails."""
    found = []
    for _ in range(count):
        found.append(counterexample(quantifier))
        quantifier = opened(quantifier, found[-1])
    return found


def about_type(name: str, kind: Type) -> str:
    """One of the library's facts or functions, at this type."""
    return f"(Fact.{name} {type_text(kind, is_part=True)})"


class Lowering:
    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        self._done: dict[Hashable, Expression] = {}

    def __call__(self, term: Term, values: Values) -> Expression:
        """A variable without a value does not matter, and gets some value of its type."""
        key = (term, *map(values.get, term.free))
        if (found := self._done.get(key)) is None:
            found = self._done[key] = self._lowered(term, values)
        return found

    def _lowered(self, term: Term, values: Values) -> Expression:
        if term.operator == "variable":
            return values.get(term) or make("default", term.type)
        if term.operator == "forall":
            outer = [values[each] for each in term.free if each in values]
            variables = all_fresh((each.type for each in term.data), *outer)
            inner = {**values, **dict(zip(term.data, variables, strict=True))}
            return for_all(variables, self(term.arguments[0], inner))
        parts = [self(each, values) for each in term.arguments]
        match term.operator:
            case "literal":
                return (
                    make("literal", BOOL, about=term.data)
                    if term.type == BOOL
                    else number(term.data, term.type)
                )
            case "symbol":
                return self.applied(term.data, parts)
            case "and" | "or":
                return nested(term.operator, parts)
            case "to_real":
                return cast(*parts)
        return make(_RENAMED.get(term.operator, term.operator), term.type, *parts, about=term.data)

    def applied(self, symbol: Symbol, parts: Sequence[Expression]) -> Expression:
        kind = symbol.result
        match meaning := symbol.meaning:
            case "index" | "seen" | ("wanted", _):
                return TRUE
            case "member":
                return formula("member", parts[1], parts[0])
            case "display":
                return sealed(display(kind, parts))
            case "difference" | "extra" | "place" if parts[0].type.name != "dict":
                name = (
                    "list_difference" if (meaning, parts[0].type.name) == ("difference", "list") else meaning
                )
                return make("text", kind, *parts, about=about_type(name, parts[0].type.parts[0]))
            case str() if meaning in (*_AS_THEY_ARE, *_RENAMED):
                return make(_RENAMED.get(meaning, meaning), kind, *parts)
            case ("parameter", _):
                return free(meaning, kind)
            case ("choice", _, tree.Variable()) if not parts:
                return free(meaning, kind)
            case ("witness", tree.Forall() as claim, int(place)):
                return counterexamples(self.reader.node(claim, parts), place + 1)[place]
            case ("sum", tree.Lambda() as term):
                typed = tree.Lambda(Type("Callable", (INT, term.type)), term.binds, term.body)
                return make("sum", kind, *parts[-2:], self.reader.node(typed, parts[:-2]))
            case Definition():
                return make("call", kind, *parts, about=meaning)
            case Term():
                return self(
                    meaning, dict(zip(sorted(meaning.free, key=lambda each: each.data), parts, strict=True))
                )
            case Node():
                return self.reader.node(meaning, parts)
        raise Unsupported(
            f"a proof about `{meaning}`" if isinstance(meaning, str) else "a proof that makes a choice"
        )
