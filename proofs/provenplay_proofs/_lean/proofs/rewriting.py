"""Equations that take a lemma, and that lead a quantifier or an index towards its normal form."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import product

from ..._trusted.language import INT
from .atoms import Atoms, Theory
from .expressions import (
    TRUE,
    ZERO,
    Expression,
    Known,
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
    opened,
    predicate,
    rule,
    sort,
)
from .lowering import about_type
from .refutation import NoProof, entailed
from .simplifying import operands

_COMPOSITE = ("set", "insert", "union", "if", "filter", "image", "unions", "range", "toSet")


def from_the_end(item: Expression) -> Known:
    """A negative index counts from the end."""
    sequence, index = item.parts
    wrapped = item.with_parts([sequence, make("+", INT, make("len", INT, sequence), index)])
    return Known(equation(item, wrapped), rule(about_type("signed_item", item.type), sequence, index))


def is_composite(collection: Expression) -> bool:
    return collection.type.name == "list" or collection.operator in _COMPOSITE


def over_collection(quantifier: Expression) -> Known | None:
    """Going through a collection is going through those that it is made of."""
    x = fresh(quantifier.about[0], quantifier)
    body = opened(quantifier, x)
    if body.operator != "implies" or (guard := body.parts[0]).operator != "member":
        return None
    collection, said = guard.parts[1], function([x], body.parts[1])
    if guard.parts[0] is not x or collection.depth >= x.depth or not is_composite(collection):
        return None
    name, extras, result = _gone_through(collection, said, x)
    kinds = [] if name == "range" else [sort(x.type)]
    return Known(equation(quantifier, result), rule(f"Rule.all_{name}", *kinds, said, *extras))


def as_guarded(quantifier: Expression) -> Known | None:
    """The prover writes "x is no member, or ..." where the printer writes "if x is a member, then ..."."""
    x = fresh(quantifier.about[0], quantifier)
    first, *rest = operands("or", body := opened(quantifier, x))
    if first.operator != "not":
        return None
    guarded = formula("implies", first.parts[0], nested("or", rest))
    if not over_collection(result := for_all([x], guarded)):
        return None
    return alike(quantifier, result, x, lambda: entailed([], equation(body, guarded)))


def split(quantifier: Expression) -> Known | None:
    """A quantifier that ends in a conjunction is two quantifiers."""
    x = fresh(quantifier.about[0], quantifier)
    *guards, last = operands("or", body := opened(quantifier, x))
    if last.operator != "and":
        return None
    halves = [nested("or", [*guards, each]) for each in last.parts]
    both = formula("and", *halves)
    if body is not both:
        return alike(quantifier, for_all([x], both), x, lambda: entailed([], equation(body, both)))
    apart = formula("and", *(for_all([x], each) for each in halves))
    return Known(
        equation(quantifier, apart),
        rule("Rule.all_and", sort(x.type), *(function([x], each) for each in halves)),
    )


def paired(ours: Sequence[Expression], theirs: Sequence[Expression]) -> Iterator[Known]:
    """Equations between the quantifiers of the two that are not the same, but whose bodies are equivalent."""
    first, second = (
        [x for x in Atoms(each, Theory.CASTS).terms if x.operator == "all"] for each in (ours, theirs)
    )
    for a, b in product((x for x in first if x not in second), (x for x in second if x not in first)):
        x = fresh(a.about[0], a, b)
        with suppress(NoProof):
            if a.about == b.about:
                same = alike(a, b, x, partial(entailed, [], equation(opened(a, x), opened(b, x))))
                yield Known(same.claim, same.proof)  # Asking for the proof now shows whether there is one.


def alike(first: Expression, second: Expression, x: Expression, proof: Callable[[], Expression]) -> Known:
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


def at_one_value(quantifier: Expression) -> Known | None:
    """Some quantifiers hold if they hold at one value. One is "for all x, x is not y or ..."."""
    x = fresh(quantifier.about[0], quantifier)
    body = opened(quantifier, x)
    cases = [each for each in operands("or", body) if each.depth == x.depth]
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
