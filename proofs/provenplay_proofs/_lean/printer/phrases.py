"""Lean terms, as trees."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ..._trusted.kernel.terms import sort_of
from ..._trusted.language import BOOL, INT, SCORE, Again, Class, Definition, Node, Repeat, Type, Variable


class Unsupported(Exception):
    """This cannot be exported. The message says what it is."""


@dataclass(frozen=True, eq=False)
class Name:
    """A variable. It is equal only to itself, however it is spelt."""

    spelling: str
    type: Type


@dataclass(frozen=True)
class Loop:
    """A loop and all that follows it, as a function of its `fixed` variables and then of its own."""

    owner: Definition
    node: Repeat
    outer: tuple[Loop, ...]
    """The loops that it stands in, by their depths."""

    def __repr__(self) -> str:
        return f"{self.owner}.loop_{self.number}"

    def __hash__(self) -> int:
        return hash((self.owner, self.node.binds))

    @cached_property
    def number(self) -> int:
        """Its place among its owner's loops, from 1."""

        def within(node: Node, outer: tuple[Loop, ...]) -> Iterator[Loop]:
            if isinstance(node, Repeat):
                yield (loop := Loop(self.owner, node, outer[: node.depth]))
                outer = (*loop.outer, loop)
            for part in node.executed:
                yield from within(part, outer)

        return list(dict.fromkeys(within(self.owner.body.value, ()))).index(self) + 1

    @cached_property
    def fixed(self) -> tuple[Variable, ...]:
        """The variables from outside that it uses, or that it passes on to a loop that it stands in."""
        parts = list(self.node.body.walk("executed"))
        used = [each for each in parts if isinstance(each, Variable) and each in self.node.free]
        for each in parts:
            if isinstance(each, Again) and each.depth < len(self.outer):
                used += self.outer[each.depth].fixed
        return tuple(dict.fromkeys([*(each for each in self.owner.parameters if each in used), *used]))


@dataclass(frozen=True)
class Phrase:
    """An operator of `layout`, applied to its parts.

    `about` is a variable's `Name`, a literal's value, a call's `Definition`, a `Loop`, the case of "make" and
    "is", or the case and index of a "field". For "all", "some", "fun" and "let" it is the tuple of the names
    that are bound in the last part.
    """

    operator: str
    type: Type
    parts: tuple[Phrase, ...] = ()
    about: Any = None

    def walk(self) -> Iterator[Phrase]:
        yield self
        for part in self.parts:
            yield from part.walk()

    @property
    def binds(self) -> tuple[Name, ...]:
        return self.about if self.operator in ("all", "some", "fun", "let") else ()

    @cached_property
    def free(self) -> frozenset[Name]:
        own = frozenset([self.about] if self.operator == "variable" else [])
        return own.union(*(each.free for each in self.parts)).difference(self.binds)

    @cached_property
    def mentions(self) -> tuple[Definition | Class | Loop, ...]:
        """All that is declared elsewhere, and that its text may name."""
        found = [self.about] if self.operator in ("call", "loop") else []
        for kind in (self.type, *(each.type for each in self.binds)):
            found += _classes(kind)
        return tuple(dict.fromkeys([*found, *(each for part in self.parts for each in part.mentions)]))


def _classes(kind: Type) -> list[Class]:
    return [kind.declared] if kind.declared else [each for part in kind.parts for each in _classes(part)]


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
    if (neutral := TRUE if operator == "and" else FALSE) in (first, second):
        return second if first == neutral else first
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
    if claim.operator == "let" and (rest := _failing(claim.parts[1])):
        return phrase("let", BOOL, claim.parts[0], rest, about=claim.about)
    if claim.operator in ("all", "implies") and (rest := _failing(claim.parts[-1])):
        if claim.operator == "all":
            return phrase("some", BOOL, rest, about=claim.about)
        return phrase("and", BOOL, claim.parts[0], rest)
    return None
