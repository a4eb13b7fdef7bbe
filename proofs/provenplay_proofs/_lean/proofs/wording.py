"""Bridge two wordings of one claim: the printer's, and the one that Z3 was given.

They differ in small ways. The prover flattens conjunctions, folds constants, and turns "for all members of a
union" into two quantifiers. Outside quantifiers, `refutation` sees through all that. So each quantifier is
proved equal to a normal form, which is the same for both wordings.
"""

import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import Any

from ..._trusted.language import BOOL, INT, SCORE, Type
from . import casts, records
from .atoms import arguments, head
from .expressions import (
    FALSE,
    TRUE,
    ZERO,
    Expression,
    Known,
    by_computation,
    cast,
    equation,
    for_all,
    formula,
    fresh,
    function,
    given,
    inhabited,
    make,
    negation,
    nested,
    number,
    opened,
    predicate,
    rule,
    sort,
    walk,
)
from .lowering import about_type
from .refutation import NoProof, entailed

_FOLDED: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": Fraction,
    "div": operator.floordiv,
    "mod": operator.mod,
    "<": operator.lt,
    "<=": operator.le,
    "equal": operator.eq,
}
_COMPOSITE = ("set", "insert", "union", "if", "filter", "image", "unions", "range", "toSet")


_PLAIN, _SPLITTING, _UNSEALING = range(3)
"""If it must, it splits quantifiers, and then also goes through collections that the prover left whole."""


class Wording:
    def __init__(self, effort: int = _PLAIN) -> None:
        self._effort, self._bolder = effort, Wording(effort + 1) if effort < _UNSEALING else None
        self.reduced, self.normal, self.rewrite = (
            cache(self._reduced),
            cache(self._normal),
            cache(self._rewrite),
        )
        self.equated = cache(self._equated)

    def restated(self, claim: Expression, knowns: Sequence[Known]) -> Expression:
        claim = self.reduced(claim)
        knowns = [Known(self.reduced(each.claim), lambda each=each: each.proof) for each in knowns]  # type: ignore[misc]
        claims = [each.claim for each in knowns]
        shared = set(walk([claim])).intersection(walk(claims))
        try:
            return entailed([*knowns, *self._equations([claim, *claims], shared)], claim)
        except NoProof:
            if self._bolder:
                return self._bolder.restated(claim, knowns)
            return entailed([*knowns, *self._equations([claim, *claims])], claim)

    def _reduced(self, term: Expression) -> Expression:
        """With each function applied that is written in place. Lean's kernel needs no proof of this."""
        if term.binds:
            variables: list[Expression] = []
            for kind in term.about:
                variables.append(fresh(kind, term, *variables))
            body = opened(term, *variables)
            binder = for_all if term.operator == "all" else function
            return term if self.reduced(body) is body else binder(variables, self.reduced(body))
        parts = list(map(self.reduced, term.parts))
        if term.operator == "same" and self._effort == _UNSEALING:
            return parts[0]
        if term.operator == "apply" and parts[0].operator == "fun":
            return self.reduced(opened(*parts))
        if term.operator == "field" and parts[0].operator == "make" and parts[0].about == term.about[0]:
            chosen: Expression = parts[0].parts[term.about[1]]
            return chosen
        return term.with_parts(parts)

    # Normal forms

    def _normal(self, term: Expression) -> Expression:
        if step := self.rewrite(term):
            return self.normal(self.reduced(step.claim.parts[1]))
        if term.operator == "all":
            return term
        parts = list(map(self.normal, arguments(term)))
        if term.binds:
            return opened(head(term), *parts) if parts else term
        return _simplified(term, parts)

    def _equations(self, terms: Iterable[Expression], shared: Iterable[Expression] = ()) -> list[Known]:
        """What it takes to see that each term equals its normal form."""
        found, seen = [], set(shared)
        pending = list(terms)
        for term in pending:
            if term not in seen and self.normal(term) is not term:
                seen.add(term)
                if self.rewrite(term):
                    found.append(self.equated(term))
                else:
                    pending += arguments(term)
        return found

    def _equated(self, term: Expression) -> Known:
        claim, step = equation(term, self.normal(term)), self.rewrite(term)

        def proof() -> Expression:
            if not step:
                return entailed(self._equations([term]), claim)
            middle = self.reduced(step.claim.parts[1])
            if middle is claim.parts[1]:
                return step.proof
            rest = self.equated(middle).proof
            return rule("Rule.trans", sort(term.type), term, middle, claim.parts[1], step.proof, rest)

        return by_computation(term, term) if claim.parts[1] is term else Known(claim, proof)

    def _rewrite(self, term: Expression) -> Known | None:
        """An equation that leads towards the normal form, and that takes a lemma."""
        match term.operator, term.parts:
            case "all", _:
                found = (
                    _over_collection(term) or _as_guarded(term) or self._inside(term) or _at_one_value(term)
                )
                return found or (_split(term) if self._effort >= _SPLITTING else None)
            case "exists", [claim]:
                x = fresh(claim.about[0], claim)
                if (body := opened(claim, x)).operator == "and":
                    none = for_all([x], formula("implies", body.parts[0], negation(body.parts[1])))
                    both = (function([x], each) for each in body.parts)
                    return Known(equation(term, negation(none)), rule("Rule.some_that", sort(x.type), *both))
                none = for_all([x], negation(body))
                return Known(equation(term, negation(none)), rule("Rule.some_as_all", sort(x.type), claim))
            case "member", [item, collection] if _is_composite(collection):
                x = fresh(item.type, term)
                s = fresh(collection.type, x)
                others = for_all(
                    [x], formula("implies", formula("member", x, collection), negation(equation(item, x)))
                )
                has = function([s, x], formula("member", x, s))
                proof = rule("Rule.member_as_all", sort(x.type), sort(s.type), has, collection, item)
                return Known(equation(term, negation(others)), proof)
            case "is", [data] if not data.type.cases[1:]:
                return by_computation(term, TRUE)
            case "is", [data] if data.operator == "make":
                return records.case_of(term)
            case "item", [_, index] if (
                place := self.normal(index)
            ).operator == "literal" and place.about < 0:
                return from_the_end(term)
            case "cast", [integer]:
                return casts.pushed(integer)
            case "floor", [score] if score.operator == "cast":
                return Known(equation(term, score.parts[0]), rule("Rule.floor_cast", *score.parts))
            case "quotient" | "remainder", [a, b] if (
                divisor := self.normal(b)
            ).operator == "literal" and divisor.about > 0:
                usual = equation(term, make("div" if term.operator == "quotient" else "mod", INT, a, b))
                name = f"Rule.{term.operator}_by"
                return Known(usual, lambda: rule(name, a, b, self.restated(formula("<", ZERO, b), [])))
        return None

    def _inside(self, quantifier: Expression) -> Known | None:
        x = fresh(quantifier.about[0], quantifier)
        body = opened(quantifier, x)
        if (result := for_all([x], self.normal(body))) is quantifier:
            return None
        return _alike(quantifier, result, x, lambda: self.equated(body).proof)


def from_the_end(item: Expression) -> Known:
    """A negative index counts from the end."""
    sequence, index = item.parts
    wrapped = item.with_parts([sequence, make("+", INT, make("len", INT, sequence), index)])
    return Known(equation(item, wrapped), rule(about_type("signed_item", item.type), sequence, index))


def _is_composite(collection: Expression) -> bool:
    return collection.type.name == "list" or collection.operator in _COMPOSITE


def _over_collection(quantifier: Expression) -> Known | None:
    """Going through a collection is going through those that it is made of."""
    x = fresh(quantifier.about[0], quantifier)
    body = opened(quantifier, x)
    if body.operator != "implies" or (guard := body.parts[0]).operator != "member":
        return None
    collection, said = guard.parts[1], function([x], body.parts[1])
    if guard.parts[0] is not x or collection.depth >= x.depth or not _is_composite(collection):
        return None
    name, extras, result = _gone_through(collection, said, x)
    kinds = [] if name == "range" else [sort(x.type)]
    return Known(equation(quantifier, result), rule(f"Rule.all_{name}", *kinds, said, *extras))


def _as_guarded(quantifier: Expression) -> Known | None:
    """The prover writes "x is no member, or ..." where the printer writes "if x is a member, then ..."."""
    x = fresh(quantifier.about[0], quantifier)
    first, *rest = _operands("or", body := opened(quantifier, x))
    if first.operator != "not":
        return None
    guarded = formula("implies", first.parts[0], nested("or", rest))
    if not _over_collection(result := for_all([x], guarded)):
        return None
    return _alike(quantifier, result, x, lambda: entailed([], equation(body, guarded)))


def _split(quantifier: Expression) -> Known | None:
    """A quantifier that ends in a conjunction is two quantifiers."""
    x = fresh(quantifier.about[0], quantifier)
    *guards, last = _operands("or", body := opened(quantifier, x))
    if last.operator != "and":
        return None
    halves = [nested("or", [*guards, each]) for each in last.parts]
    both = formula("and", *halves)
    if body is not both:
        return _alike(quantifier, for_all([x], both), x, lambda: entailed([], equation(body, both)))
    apart = formula("and", *(for_all([x], each) for each in halves))
    return Known(
        equation(quantifier, apart),
        rule("Rule.all_and", sort(x.type), *(function([x], each) for each in halves)),
    )


def _alike(first: Expression, second: Expression, x: Expression, proof: Callable[[], Expression]) -> Known:
    """Two quantifiers are equal, by a proof that their bodies are equal at `x`."""
    shapes = sort(x.type), predicate(first), predicate(second)
    return Known(equation(first, second), lambda: rule("Rule.all_congr", *shapes, given([x], proof())))


def _gone_through(
    collection: Expression, said: Expression, x: Expression
) -> tuple[str, Sequence[Expression], Expression]:
    """The lemma's name, its last arguments, and what it comes to. `x` is a variable that is in neither."""

    def over(source: Expression, y: Expression = x, claim: Expression | None = None) -> Expression:
        return for_all([y], formula("implies", formula("member", y, source), claim or opened(said, y)))

    def counting(start: Expression, stop: Expression, value: Expression) -> Expression:
        return for_all([i], formula("implies", within(start, i, stop), opened(said, value)))

    parts, i = collection.parts, fresh(INT, x)
    match collection.operator, parts:
        case "set" | "list", []:
            return "empty" if collection.operator == "set" else "nil", parts, TRUE
        case "set", [only]:
            return "singleton", parts, opened(said, only)
        case "insert" | "cons", [first, rest]:
            return collection.operator, parts, formula("and", opened(said, first), over(rest))
        case "union", [first, second]:
            return "union", parts, formula("and", over(first), over(second))
        case "if", [test, yes, no]:
            arms = formula("implies", test, over(yes)), formula("implies", negation(test), over(no))
            return "if" if collection.type.name == "set" else "list_if", parts, formula("and", *arms)
        case "filter", [source, test]:
            return "filter", parts, over(source, x, formula("implies", opened(test, x), opened(said, x)))
        case "image" | "unions", [source, made]:
            y = fresh(made.about[0], x)
            claim = (
                opened(said, opened(made, y))
                if collection.operator == "image"
                else over(opened(made, y), fresh(x.type, y))
            )
            return collection.operator, [sort(y.type), *parts], over(source, y, claim)
        case "range", [start, stop]:
            return "range", parts, counting(start, stop, i)
        case "toSet", [source]:
            return "toSet", parts, over(source)
        case "tabulate", [length, made]:
            return "tabulate", parts, counting(ZERO, length, opened(made, i))
    item = make("item", x.type, collection, i)
    return "items", [inhabited(x.type), collection], counting(ZERO, make("len", INT, collection), item)


def within(start: Expression, index: Expression, stop: Expression) -> Expression:
    return formula("and", formula("<=", start, index), formula("<", index, stop))


def _at_one_value(quantifier: Expression) -> Known | None:
    """Some quantifiers hold if they hold at one value. One is "for all x, x is not y or ..."."""
    x = fresh(quantifier.about[0], quantifier)
    body = opened(quantifier, x)
    cases = [each for each in _operands("or", body) if each.depth == x.depth]
    denied = [each.parts[0] for each in cases if each.operator == "not"]
    values = [each.parts[0] for each in denied if each.operator == "equal" and each.parts[1] is x]
    values = [each for each in values if each.depth < x.depth]
    if not cases:
        values = [make("default", x.type)]
    elif len(cases) == len(denied) == 2 and denied[0] is formula("<=", ZERO, x):
        is_bound = (
            denied[1].operator == "<" and denied[1].parts[0] is x and denied[1].parts[1].depth < x.depth
        )
        values = [ZERO] if is_bound else values
    if not values:
        return None
    there = opened(quantifier, values[0])

    def proof() -> Expression:
        enough = given([x], entailed([], formula("implies", there, body)))
        return rule("Rule.all_at", sort(x.type), predicate(quantifier), values[0], enough)

    return Known(equation(quantifier, there), proof)


# What `refutation` sees through


def _operands(connective: str, claim: Expression) -> Iterator[Expression]:
    while claim.operator == connective:
        yield claim.parts[0]
        claim = claim.parts[1]
    yield claim


def _connected(connective: str, *claims: Expression) -> Expression:
    neutral, decisive = (TRUE, FALSE) if connective == "and" else (FALSE, TRUE)
    parts = dict.fromkeys(
        part for each in claims for part in _operands(connective, each) if part is not neutral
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


def _simplified(term: Expression, parts: list[Expression]) -> Expression:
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
            return _simplified(make("-", kind, number(0, kind), a), [number(0, kind), a])
        case "power", [base]:
            product = number(1, kind)
            for _ in range(int(term.about)):
                product = _simplified(make("*", kind, product, base), [product, base])
            return product
        case "cast", [a] if a.operator == "if":
            return make("if", SCORE, a.parts[0], *map(cast, a.parts[1:]))
        case name, [a, b] if name in _FOLDED and a.operator == b.operator == "literal":
            value = _FOLDED[name](a.about, b.about)
            return make("literal", BOOL, about=value) if kind == BOOL else number(value, kind)
        case "+" | "-", [a, b] if b is number(0, kind):
            return a
    return term.with_parts(parts)
