"""Terms and proofs as Lean's kernel sees them. They are interned, so `is` means the same term.

A bound variable is a de Bruijn index: the number of binders between it and its own.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import reduce
from typing import Any
from weakref import WeakValueDictionary

from ..._trusted.kernel.terms import sort_of
from ..._trusted.language import BOOL, INT, SCORE, Type

PROOF, SORT = Type("proof"), Type("Type")


class Expression:
    """An operator of the printer's `layout` applied to its parts, or one of the following.

    - "bound": `about` is its index.
    - "free": a variable that `about` tells from the others. If it is a hypothesis, its part is what it says.
    - "all" and "fun": `about` is the types of the variables that are bound in its part. "all" binds one.
    - "text": the Lean term `about`, applied to its parts.
    - "lemma": the same, for a `Lemma`.
    - "equation": the proof that the recursive function `about` equals its body, at its parts.
    - "use": its first part, applied to the others.
    - "given": its first part, as a function of the others, which are free variables.
    """

    __slots__ = ("__weakref__", "about", "depth", "loose", "operator", "parts", "type")
    operator: str
    type: Type
    parts: tuple[Expression, ...]
    about: Any
    loose: int
    """How many binders it must stand under."""
    depth: int
    """It holds no variable of `fresh` with a higher number."""

    def __repr__(self) -> str:
        head = self.operator if self.about is None else f"{self.operator}:{self.about}"
        return f"({head} {' '.join(map(repr, self.parts))})" if self.parts else head

    def with_parts(self, parts: Iterable[Expression]) -> Expression:
        if self.operator == "cast":
            return cast(*parts)
        return make(self.operator, self.type, *parts, about=self.about)

    @property
    def binds(self) -> int:
        return len(self.about) if self.operator in ("all", "fun") else 0


_interned: WeakValueDictionary[Hashable, Expression] = WeakValueDictionary()


def make(operator: str, kind: Type, *parts: Expression, about: Hashable = None) -> Expression:
    key = operator, kind, parts, about
    if (made := _interned.get(key)) is None:
        made = _interned[key] = Expression()
        made.operator, made.type, made.parts, made.about = key
        made.loose = made.depth = 0
        if kind is not PROOF:
            made.depth = max([0, *(each.depth for each in parts)])
            made.loose = max([0, *(each.loose - made.binds for each in parts)])
        if operator == "bound":
            made.loose = made.about + 1
        elif operator == "free" and isinstance(about, int):
            made.depth = about
    return made


def number(value: int | Fraction, kind: Type) -> Expression:
    return make("literal", kind, about=Fraction(value))


TRUE, FALSE = make("literal", BOOL, about=True), make("literal", BOOL, about=False)
ZERO, ONE = number(0, INT), number(1, INT)


def formula(operator: str, *parts: Expression) -> Expression:
    return make(operator, BOOL, *parts)


def negation(claim: Expression) -> Expression:
    return make("not", BOOL, claim)


def equation(first: Expression, second: Expression) -> Expression:
    return make("equal", BOOL, first, second)


def nested(operator: str, claims: Sequence[Expression]) -> Expression:
    """With "and" or "or", to the right."""
    neutral = TRUE if operator == "and" else FALSE
    return reduce(lambda rest, first: formula(operator, first, rest), reversed(claims or [neutral]))


def cast(value: Expression) -> Expression:
    """Lean's kernel sees for itself that the integer 2 is the score 2."""
    return number(value.about, SCORE) if value.operator == "literal" else make("cast", SCORE, value)


def widened(value: Expression, kind: Type) -> Expression:
    return cast(value) if (value.type, kind) == (INT, SCORE) else value


def sort(kind: Type) -> Expression:
    return make("sort", SORT, about=sort_of(kind))


def inhabited(kind: Type) -> Expression:
    return make("inhabited", SORT, about=sort_of(kind))


# Variables


def free(label: Hashable, kind: Type) -> Expression:
    return make("free", sort_of(kind), about=label)


def fresh(kind: Type, *terms: Expression) -> Expression:
    """A variable that is in none of these terms."""
    return free(1 + max([0, *(each.depth for each in terms)]), kind)


def all_fresh(kinds: Iterable[Type], *terms: Expression) -> list[Expression]:
    """Different variables, one of each type, that are in none of these terms."""
    found: list[Expression] = []
    for kind in kinds:
        found.append(fresh(kind, *terms, *found))
    return found


def rewritten(
    term: Expression,
    change: Callable[[Expression, int], Expression | None],
) -> Expression:
    """`change` gets each part with the number of binders above it. None means to go into that part."""
    done: dict[tuple[Expression, int], Expression] = {}

    def visit(part: Expression, binders: int) -> Expression:
        if (found := done.get((part, binders))) is None:
            found = change(part, binders) or part.with_parts(
                [visit(each, binders + part.binds) for each in part.parts]
            )
            done[part, binders] = found
        return found

    return visit(term, 0)


def replaced(term: Expression, old: Sequence[Expression], new: Sequence[Expression]) -> Expression:
    values = dict(zip(old, new, strict=True))
    return rewritten(term, lambda part, _: values.get(part))


def closed(body: Expression, variables: Sequence[Expression]) -> Expression:
    """The body, ready for a binder of these variables of `fresh`."""
    indices, lowest = (
        {x: index for index, x in enumerate(reversed(variables))},
        min(x.depth for x in variables),
    )

    def change(part: Expression, binders: int) -> Expression | None:
        if part in indices:
            return make("bound", part.type, about=indices[part] + binders)
        return part if part.depth < lowest or not part.parts else None

    return rewritten(body, change)


def opened(binder: Expression, *values: Expression) -> Expression:
    """The body of an "all" or a "fun", at these values. None of them may be loose."""

    def change(part: Expression, binders: int) -> Expression | None:
        if part.loose <= binders:
            return part
        return values[binders - part.about - 1] if part.operator == "bound" else None

    return rewritten(binder.parts[0], change)


def for_all(variables: Sequence[Expression], body: Expression) -> Expression:
    for each in reversed(variables):
        body = make("all", BOOL, closed(body, [each]), about=(each.type,))
    return body


def function(variables: Sequence[Expression], body: Expression) -> Expression:
    types = tuple(each.type for each in variables)
    return make("fun", Type("Callable", (*types, body.type)), closed(body, variables), about=types)


def predicate(quantifier: Expression) -> Expression:
    """What an "all" says of its variable."""
    return make("fun", Type("Callable", (*quantifier.about, BOOL)), *quantifier.parts, about=quantifier.about)


def instance(quantifier: Expression, values: Iterable[Expression]) -> Expression:
    return reduce(opened, values, quantifier)


def walk(terms: Iterable[Expression]) -> Iterator[Expression]:
    """Each part once, and after its own parts."""
    seen: set[Expression] = set()
    pending = [(each, False) for each in reversed(list(terms))]
    while pending:
        term, is_ready = pending.pop()
        if is_ready:
            yield term
        elif term not in seen:
            seen.add(term)
            pending.append((term, True))
            pending += [(each, False) for each in reversed(term.parts) if each not in seen]


# Proofs


def rule(name: str, *arguments: Expression) -> Expression:
    """A theorem of the library or of the export, with all of its arguments, implicit ones too."""
    return make("text", PROOF, *arguments, about=name)


def used(proof: Expression, *arguments: Expression) -> Expression:
    return make("use", PROOF, proof, *arguments) if arguments else proof


def hypothesis(label: Hashable, claim: Expression) -> Expression:
    return make("free", PROOF, claim, about=("hypothesis", label))


def given(variables: Sequence[Expression], proof: Expression) -> Expression:
    """A proof for all values of these variables, and under these hypotheses."""
    return make("given", PROOF, proof, *variables) if variables else proof


class Known:
    """A true claim. Most are never used, so the proof is made only when it is asked for."""

    def __init__(self, claim: Expression, proof: Expression | Callable[[], Expression]) -> None:
        self.claim, self._proof = claim, proof

    @property
    def proof(self) -> Expression:
        if not isinstance(self._proof, Expression):
            self._proof = self._proof()
        return self._proof

    def as_claim(self, claim: Expression) -> Known:
        """In other words, which Lean's kernel sees to be the same."""
        return Known(claim, lambda: self.proof)

    def at(self, *values: Expression) -> Known:
        return Known(instance(self.claim, values), lambda: used(self.proof, *values))


def assumed(label: Hashable, claim: Expression) -> Known:
    return Known(claim, hypothesis(label, claim))


def by_computation(first: Expression, second: Expression) -> Known:
    """That they are equal, which Lean's kernel sees by unfolding definitions."""
    return Known(equation(first, second), rule("Rule.refl", sort(first.type), first))
