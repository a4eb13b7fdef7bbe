"""Values are the terms at which evaluation stops. Equal values are one `Expression`, functions apart.

A value is a literal, a function, or a list, a set, a game or data whose parts are values. A set is `toSet` of
a list without repeats, in the order of `Memory.ages`. A game's atom is 0 where its player has an option.
A dictionary is `keyed` by a function that compares its argument with each key in turn.
"""

import operator
from collections.abc import Callable, Iterator, Sequence
from math import floor
from typing import Any, NamedTuple

from ...._trusted.language import BOOL, Type
from ...printer import phrases
from ...printer.layout import Layout
from ...printer.names import type_text
from ...printer.phrases import Unsupported
from ..certificates import Lemma
from ..expressions import FALSE, PROOF, SORT, TRUE, Expression, equation, make, number, rule, sort
from ..reading import display


class Evaluated(NamedTuple):
    value: Expression
    proof: Expression
    """That the term equals the value."""


def step(name: str, *arguments: Expression) -> Expression:
    return rule(f"Evaluation.{name}", *arguments)


def reflexivity(term: Expression) -> Expression:
    return rule("Rule.refl", sort(term.type), term)


def truth(holds: bool) -> Expression:
    return TRUE if holds else FALSE


def hole(kind: Type) -> Expression:
    """The variable of `around`."""
    return make("bound", kind, about=0)


def around(kind: Type, body: Expression) -> Expression:
    """The function that fills the hole in the body."""
    return make("fun", Type("Callable", (kind, body.type)), body, about=(kind,))


# Lists and sets


def cells(items: Expression) -> Iterator[Expression]:
    """A list, its tail, the tail of that, and so on, without the empty one."""
    while items.parts:
        yield items
        items = items.parts[1]


def members(collection: Expression) -> list[Expression]:
    items = collection.parts[0] if collection.operator == "toSet" else collection
    return [cell.parts[0] for cell in cells(items)]


def list_of(member: Type, items: Sequence[Expression]) -> Expression:
    return display(Type("list", (member,)), items)


def cons(first: Expression, rest: Expression) -> Expression:
    return make("cons", rest.type, first, rest)


def as_set(items: Expression) -> Expression:
    return make("toSet", Type("set", items.type.parts), items)


def is_among(member: Expression, items: Expression) -> Expression:
    """A proof that it is in the list."""
    kind, passed = sort(member.type), []
    while items.parts[0] is not member:
        passed.append(items)
        items = items.parts[1]
    proof = step("head", kind, *items.parts)
    for cell in reversed(passed):
        proof = step("tail", kind, member, *cell.parts, proof)
    return proof


# Data


def of_data(term: Expression, whole: Expression) -> Evaluated:
    """An "is" or a "field". It is proved of variables, so that the kernel never unfolds the fields."""
    if term.operator == "field" and term.about[0] != whole.about:
        raise Unsupported("a field of the wrong alternative in an evaluation")
    names = tuple(phrases.Name(f"x{place}", each.type) for place, each in enumerate(whole.parts))
    made = phrases.phrase("make", whole.type, *map(phrases.variable, names), about=whole.about)
    if term.operator == "field":
        value, answer = whole.parts[term.about[1]], made.parts[term.about[1]]
        tactic = "intros; rfl"
    else:
        value, answer = truth(term.about == whole.about), phrases.literal(term.about == whole.about, BOOL)
        tactic = "simp [Option.value, Sum.IsLeft, Sum.left, Sum.right]"
    same = phrases.phrase(
        "equal", BOOL, phrases.phrase(term.operator, term.type, made, about=term.about), answer
    )
    statement = Layout().text(phrases.phrase("all", BOOL, same, about=names))
    return Evaluated(value, make("lemma", PROOF, *whole.parts, about=Lemma(statement, tactic)))


# Numbers

RELATIONS: dict[str, Callable[..., bool]] = {"<": operator.lt, "<=": operator.le, "equal": operator.eq}
ARITHMETIC: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "negative": operator.neg,
    "quotient": operator.floordiv,
    "remainder": operator.mod,
    "div": lambda a, b: (a - a % abs(b)) / b,
    "mod": lambda a, b: a % abs(b),
    "floor": floor,
    "cast": operator.pos,
    "ord": operator.pos,
    "power": operator.pow,
}


def numeric(value: Expression) -> Any:
    """A number, or the code of a character."""
    return (value.parts[0] if value.operator == "chr" else value).about


def decided(claim: Expression, holds: bool) -> Evaluated:
    """Lean's kernel works out a relation between numbers by itself."""
    sign = {"<": "<", "<=": "≤", "equal": "="}[claim.operator]
    text = f"fun (a b : {type_text(claim.parts[0].type)}) => (inferInstance : Decidable (a {sign} b))"
    test = make("text", SORT, *claim.parts, about=text)
    return Evaluated(truth(holds), step(f"decide_{holds}", claim, test, step("computed")))


def computed(term: Expression, value: Any) -> Evaluated:
    """A number that the kernel can work out without a look at any game, set or recursive function."""
    found = number(value, term.type)
    claim = equation(term, found)
    return Evaluated(found, step("holds", claim, decided(claim, True).proof))


def arithmetic(term: Expression) -> Evaluated:
    operands = [*map(numeric, term.parts)] + ([term.about] if term.operator == "power" else [])
    try:
        value = (RELATIONS if term.type == BOOL else ARITHMETIC)[term.operator](*operands)
    except ZeroDivisionError:
        raise Unsupported("a division by zero in an evaluation") from None
    return decided(term, value) if term.type == BOOL else computed(term, value)


def at_numbers(name: str, kind: Type, instances: int, *arguments: Expression) -> Expression:
    """A step that holds of any type of numbers. Lean finds the instances."""
    return rule(f"@Evaluation.{name} {type_text(kind)}{' _' * instances}", *arguments)
