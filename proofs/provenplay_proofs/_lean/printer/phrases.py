"""Lean terms, as trees."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ..._trusted.kernel.terms import sort_of
from ..._trusted.language import BOOL, INT, SCORE, Type


class Unsupported(Exception):
    """This cannot be exported. The message says what it is."""


@dataclass(frozen=True, eq=False)
class Name:
    """A variable. It is equal only to itself, however it is spelt."""

    spelling: str
    type: Type


@dataclass(frozen=True)
class Phrase:
    """An operator of `layout`, applied to its parts.

    `about` is a variable's `Name`, a literal's value, a call's `Definition`, or a field's place. For "all",
    "some", "fun" and "let" it is the tuple of the names that are bound in the last part.
    """

    operator: str
    type: Type
    parts: tuple[Phrase, ...] = ()
    about: Any = None

    def walk(self) -> Iterator[Phrase]:
        yield self
        for part in self.parts:
            yield from part.walk()


def phrase(operator: str, kind: Type, *parts: Phrase, about: object = None) -> Phrase:
    return Phrase(operator, sort_of(kind), parts, about)


def variable(name: Name) -> Phrase:
    return phrase("variable", name.type, about=name)


def literal(value: object, kind: Type) -> Phrase:
    return phrase("literal", kind, about=value)


TRUE, FALSE = literal(True, BOOL), literal(False, BOOL)


def function(names: tuple[Name, ...], body: Phrase) -> Phrase:
    return phrase("fun", Type("Callable", (*(each.type for each in names), body.type)), body, about=names)


def widened(value: Phrase, kind: Type) -> Phrase:
    """An integer, as a score where one is wanted."""
    if (value.type, kind) != (INT, SCORE):
        return value
    return literal(value.about, SCORE) if value.operator == "literal" else phrase("cast", SCORE, value)


def connected(operator: str, first: Phrase, second: Phrase) -> Phrase:
    """With "and" or "or". Lean nests both to the right, so this needs no brackets."""
    if first.operator == operator:
        return connected(operator, first.parts[0], connected(operator, first.parts[1], second))
    return phrase(operator, BOOL, first, second)


def denied(claim: Phrase) -> Phrase:
    """The reader writes `any` and `exists` as "not all not", and this undoes that."""
    if claim.operator == "not":
        return claim.parts[0]
    if claim.operator == "all" and (example := _failing(claim)):
        return example
    return phrase("not", BOOL, claim)


def _failing(claim: Phrase) -> Phrase | None:
    """The opposite of a claim that ends in a denial."""
    if claim.operator == "not":
        return claim.parts[0]
    if claim.operator in ("all", "implies") and (rest := _failing(claim.parts[-1])):
        if claim.operator == "all":
            return phrase("some", BOOL, rest, about=claim.about)
        return phrase("and", BOOL, claim.parts[0], rest)
    return None
