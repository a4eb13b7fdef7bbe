"""Atoms that cannot all hold, because equal arguments give equal results."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from ..._trusted.language import Type
from .atoms import Atoms, head, is_gate, symbol
from .expressions import FALSE, TRUE, Expression, Known, assumed, equation, formula, given, make, rule, sort

Literal = tuple[Expression, bool]
Evidence = Callable[[Literal], Expression]
"""It gives the proof of a literal."""


class _Link(NamedTuple):
    """Why two terms are equal: by a literal, or else because their arguments are."""

    first: Expression
    second: Expression
    literal: Literal | None = None


class Closure:
    """The classes of the terms that some literals make equal."""

    def __init__(self, atoms: Atoms, literals: Sequence[Literal]) -> None:
        self._operands = atoms.operands
        self._leaders: dict[Expression, Expression] = {}
        self._links: defaultdict[Expression, list[_Link]] = defaultdict(list)
        terms = list(seen := dict.fromkeys(term for term, _ in literals))
        for term in terms:
            terms += [each for each in dict.fromkeys(self._operands(term)) if each not in seen]
            seen.update(dict.fromkeys(self._operands(term)))
        for term, holds in literals:
            self._join(_Link(term, TRUE if holds else FALSE, (term, holds)))
            if holds and term.operator == "equal" and not is_gate(term):
                self._join(_Link(term.parts[0], term.parts[1], (term, holds)))
        applications = [(each, symbol(each)) for each in reversed(terms) if self._operands(each)]
        while self._join_alike(applications):
            pass
        denied = [
            term for term, holds in literals if not holds and term.operator == "equal" and not is_gate(term)
        ]
        self._denied = next((each for each in denied if self._are_equal(*each.parts)), None)
        self.is_absurd = bool(self._denied) or self._are_equal(TRUE, FALSE)
        self._pair = self._denied.parts if self._denied else (TRUE, FALSE)

    def _leader(self, term: Expression) -> Expression:
        while term in self._leaders:
            term = self._leaders[term]
        return term

    def _are_equal(self, first: Expression, second: Expression) -> bool:
        return self._leader(first) is self._leader(second)

    def _join(self, link: _Link) -> bool:
        if self._are_equal(link.first, link.second):
            return False
        self._leaders[self._leader(link.first)] = self._leader(link.second)
        self._links[link.first].append(link)
        self._links[link.second].append(link)
        return True

    def _join_alike(self, applications: Iterable[tuple[Expression, Hashable]]) -> bool:
        met: dict[Hashable, Expression] = {}
        joined = False
        for term, function in applications:
            other = met.setdefault((function, *map(self._leader, self._operands(term))), term)
            joined |= self._join(_Link(term, other))
        return joined

    def _path(self, start: Expression, goal: Expression) -> list[tuple[Expression, _Link]]:
        """Each link on the way, with the term at which it is entered. The links form a forest."""
        paths: dict[Expression, list[tuple[Expression, _Link]]] = {start: []}
        for term in (pending := [start]):
            for link in self._links[term]:
                if (other := link.second if link.first is term else link.first) not in paths:
                    paths[other] = [*paths[term], (term, link)]
                    pending.append(other)
        return paths[goal]

    def core(self) -> list[Literal]:
        """The literals that make it absurd."""
        found = [(self._denied, False)] if self._denied else []
        for first, second in (pending := [self._pair]):
            for _, link in self._path(first, second):
                if link.literal:
                    found.append(link.literal)
                else:
                    pairs = zip(self._operands(link.first), self._operands(link.second), strict=True)
                    pending += [each for each in pairs if each not in pending]
        return list(dict.fromkeys(found))

    def absurdity(self, evidence: Evidence) -> Expression:
        """A proof of `False`."""

        @cache
        def equal(start: Expression, goal: Expression) -> Expression:
            kind = sort(start.type)
            proof = rule("Rule.refl", kind, start)
            for term, link in self._path(start, goal):
                name, other = ("Rule.trans", link.second) if term is link.first else ("Rule.back", link.first)
                is_first = term is start and name == "Rule.trans"
                proof = (
                    linked(link) if is_first else rule(name, kind, start, term, other, proof, linked(link))
                )
            return proof

        def linked(link: _Link) -> Expression:
            if not link.literal:
                return _congruent(link.first, link.second, self._operands, equal)
            term, holds = link.literal
            if link.first is not term:
                return evidence(link.literal)
            return rule("eq_true" if holds else "eq_false", term, evidence(link.literal))

        denial = evidence((self._denied, False)) if self._denied else rule("true_ne_false")
        return make("use", denial.type, denial, equal(*self._pair))


def _congruent(
    first: Expression,
    second: Expression,
    operands: Callable[[Expression], Sequence[Expression]],
    equal: Callable[[Expression, Expression], Expression],
) -> Expression:
    """The function is applied to one argument after another."""
    function = head(first)
    proof, ours, theirs = rule("Rule.refl", sort(function.type), function), operands(first), operands(second)
    for place, (a, b) in enumerate(zip(ours, theirs, strict=True)):
        rest = function.type.parts[place + 1 :]
        kinds = sort(a.type), sort(Type("Callable", rest) if rest[1:] else rest[0])
        so_far = [make("use", function.type, function, *each[:place]) for each in (ours, theirs)]
        proof = rule("Rule.congruent", *kinds, *so_far, a, b, proof, equal(a, b))
    return proof


def laws(atoms: Atoms) -> Iterator[Known]:
    """For each two applications of one function: if the arguments are equal, so are the results."""
    for alike in atoms.applications.values():
        for first, second in combinations(alike, 2):
            yield _law(first, second, atoms)


def _law(first: Expression, second: Expression, atoms: Atoms) -> Known:
    pairs = dict.fromkeys(zip(atoms.operands(first), atoms.operands(second), strict=True))
    same = {(a, b): assumed("same", equation(a, b)) for a, b in pairs if a is not b}
    claim = equation(first, second)
    for each in reversed(same.values()):
        claim = formula("implies", each.claim, claim)

    def equal(a: Expression, b: Expression) -> Expression:
        return rule("Rule.refl", sort(a.type), a) if a is b else same[a, b].proof

    return Known(
        claim,
        lambda: given(
            [each.proof for each in same.values()], _congruent(first, second, atoms.operands, equal)
        ),
    )
