"""Bridge two wordings of one claim: the printer's, and the one that Z3 was given.

They differ in small ways. The prover flattens conjunctions, folds constants, and turns "for all members of a
union" into two quantifiers. Outside quantifiers, `refutation` sees through all that. So each quantifier is
proved equal to a normal form, which is the same for both wordings.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache

from ..._trusted.language import INT
from . import casts, records
from .atoms import arguments, head
from .expressions import (
    TRUE,
    ZERO,
    Expression,
    Known,
    all_fresh,
    by_computation,
    equation,
    for_all,
    formula,
    fresh,
    function,
    make,
    negation,
    opened,
    rule,
    sort,
    walk,
)
from .refutation import NoProof, entailed
from .rewriting import (
    alike,
    as_guarded,
    at_one_value,
    from_the_end,
    is_composite,
    over_collection,
    paired,
    split,
)
from .simplifying import simplified

_PLAIN, _SPLITTING, _UNSEALING = range(3)
"""If it must, it splits quantifiers, and then also goes through collections that the prover left whole."""


class Wording:
    def __init__(self, effort: int = _PLAIN) -> None:
        self._effort, self._bolder = effort, Wording(effort + 1) if effort < _UNSEALING else None
        self.reduced, self.normal = cache(self._reduced), cache(self._normal)
        self.rewrite, self.equated = cache(self._rewrite), cache(self._equated)

    def restated(self, claim: Expression, knowns: Sequence[Known]) -> Expression:
        """A proof of the claim, which the knowns say in other words."""
        claim, knowns = self.reduced(claim), [each.as_claim(self.reduced(each.claim)) for each in knowns]
        claims = [each.claim for each in knowns]
        shared = set(walk([claim])).intersection(walk(claims))
        with suppress(NoProof):
            return entailed([*knowns, *self._equations([claim, *claims], shared)], claim)
        with suppress(NoProof):
            if self._bolder:
                return self._bolder.restated(claim, knowns)
        knowns += [*self._equations([claim, *claims]), *records.about_data([claim, *claims])]
        return entailed([*knowns, *paired([self.normal(claim)], list(map(self.normal, claims)))], claim)

    def _reduced(self, term: Expression) -> Expression:
        """With each function applied that is written in place. Lean's kernel needs no proof of this."""
        if term.binds:
            variables = all_fresh(term.about, term)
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
        return simplified(term, parts)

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
                found = over_collection(term) or as_guarded(term) or self._inside(term) or at_one_value(term)
                return found or (split(term) if self._effort >= _SPLITTING else None)
            case "exists", [claim]:
                x = fresh(claim.about[0], claim)
                if (body := opened(claim, x)).operator == "and":
                    none = for_all([x], formula("implies", body.parts[0], negation(body.parts[1])))
                    both = (function([x], each) for each in body.parts)
                    return Known(equation(term, negation(none)), rule("Rule.some_that", sort(x.type), *both))
                none = for_all([x], negation(body))
                return Known(equation(term, negation(none)), rule("Rule.some_as_all", sort(x.type), claim))
            case "member", [item, collection] if is_composite(collection):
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
            case "item", [_, index] if self._constant(index) < 0:
                return from_the_end(term)
            case "cast", [integer]:
                return casts.pushed(integer)
            case "floor", [score] if score.operator == "cast":
                return Known(equation(term, score.parts[0]), rule("Rule.floor_cast", *score.parts))
            case "quotient" | "remainder", [a, b] if self._constant(b) > 0:
                usual = equation(term, make("div" if term.operator == "quotient" else "mod", INT, a, b))
                name = f"Rule.{term.operator}_by"
                return Known(usual, lambda: rule(name, a, b, self.restated(formula("<", ZERO, b), [])))
        return None

    def _constant(self, integer: Expression) -> int:
        """Its value, or 0 if it is no constant."""
        normal = self.normal(integer)
        return int(normal.about) if normal.operator == "literal" else 0

    def _inside(self, quantifier: Expression) -> Known | None:
        x = fresh(quantifier.about[0], quantifier)
        body = opened(quantifier, x)
        if (result := for_all([x], self.normal(body))) is quantifier:
            return None
        return alike(quantifier, result, x, lambda: self.equated(body).proof)
