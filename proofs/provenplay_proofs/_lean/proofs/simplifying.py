"""The small simplifications that the prover makes as it builds a term. `refutation` sees through them."""

from collections.abc import Iterator

from ..._trusted.kernel.terms import _FOLD
from ..._trusted.language import BOOL, SCORE, Type
from .expressions import (
    FALSE,
    TRUE,
    Expression,
    cast,
    formula,
    make,
    negation,
    nested,
    number,
)

_FOLDED = {"equal" if name == "=" else name: fold for name, fold in _FOLD.items()}


def operands(connective: str, claim: Expression) -> Iterator[Expression]:
    while claim.operator == connective:
        yield claim.parts[0]
        claim = claim.parts[1]
    yield claim


def _connected(connective: str, *claims: Expression) -> Expression:
    neutral, decisive = (TRUE, FALSE) if connective == "and" else (FALSE, TRUE)
    parts = dict.fromkeys(
        part for each in claims for part in operands(connective, each) if part is not neutral
    )
    return decisive if decisive in parts else nested(connective, list(parts))


def _denied(claim: Expression) -> Expression:
    if claim.operator in ("and", "or"):
        return _connected("or" if claim.operator == "and" else "and", *map(_denied, claim.parts))
    if claim.operator == "literal":
        return FALSE if claim is TRUE else TRUE
    return claim.parts[0] if claim.operator == "not" else negation(claim)


def _conditional(kind: Type, test: Expression, yes: Expression, no: Expression) -> Expression:
    if test.operator == "literal" or yes is no:
        return no if test is FALSE else yes
    for arm, other, taken in ((yes, no, test), (no, yes, _denied(test))):
        if arm is TRUE or arm is FALSE:
            return _connected("or", taken, other) if arm is TRUE else _connected("and", _denied(taken), other)
    return make("if", kind, test, yes, no)


def simplified(term: Expression, parts: list[Expression]) -> Expression:
    """The operator at these normal forms."""
    kind = term.type
    match term.operator, parts:
        case "not", [claim]:
            return _denied(claim)
        case "and" | "or", _:
            return _connected(term.operator, *parts)
        case "implies", [a, b]:
            return _connected("or", _denied(a), b)
        case "if", _:
            return _conditional(kind, *parts)
        case "equal" | "iff", [a, b] if a is b:
            return TRUE
        case "equal" | "iff", [a, b] if a.type == BOOL:
            return a if b is TRUE else _denied(a) if b is FALSE else formula("iff", a, b)
        case "negative", [a]:
            return simplified(make("-", kind, number(0, kind), a), [number(0, kind), a])
        case "power", [base]:
            product = number(1, kind)
            for _ in range(int(term.about)):
                product = simplified(make("*", kind, product, base), [product, base])
            return product
        case "cast", [a] if a.operator == "if":
            return make("if", SCORE, a.parts[0], *map(cast, a.parts[1:]))
        case name, [a, b] if name in _FOLDED and a.operator == b.operator == "literal":
            value = _FOLDED[name](a.about, b.about)
            return make("literal", BOOL, about=value) if kind == BOOL else number(value, kind)
        case "+" | "-", [a, b] if b is number(0, kind):
            return a
    return term.with_parts(parts)
