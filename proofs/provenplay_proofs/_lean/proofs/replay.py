"""Replay the prover's goals about one claim."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial

from ..._trusted import language as tree
from ..._trusted.kernel.attempts import STEPS
from ..._trusted.kernel.goals import Goal
from ..._trusted.kernel.terms import Term
from ..._trusted.language import Definition
from ..printer.phrases import Unsupported
from . import facts, instances, records
from .expressions import (
    PROOF,
    Expression,
    Known,
    all_fresh,
    assumed,
    by_computation,
    equation,
    for_all,
    given,
    make,
    widened,
)
from .lowering import Lowering, Values
from .reading import Reader
from .recording import Origin, Recording
from .refutation import NoProof, entailed
from .wording import Wording

_FEW = 8
_MAKING = tree.Constant | tree.Listed | tree.Table | tree.Keyed


class Replay:
    def __init__(self, kernel: Recording) -> None:
        self.kernel = kernel
        self.reader = Reader(kernel.inlines)
        self.lower, self.wording = Lowering(self.reader), Wording()
        self.parameters = [self.lower(each, {}) for each in kernel.arguments]
        self.cited: dict[Definition, Known] = {}
        """The other claims that have been used so far."""
        self.smaller: Known | None = None
        """The hypothesis of the induction, for all arguments."""
        self.fact = cache(self._fact)

    def statement(self, claim: Definition) -> Expression:
        variables = all_fresh(each.type for each in claim.parameters)
        return for_all(variables, self.reader.statement(claim, variables))

    # Goals

    def premise(self, term: Term, earlier: Mapping[Term, Known], path: Sequence[Known]) -> Known:
        """It is the conclusion of an earlier goal, or a fact, or else it follows from the `path`."""
        if term in earlier:
            return earlier[term]
        if term in self.kernel.origins:
            return self.fact(term)
        claim = self.lower(term, {})
        return Known(claim, facts.axiom(term) or partial(self.wording.restated, claim, path))

    def goal(self, goal: Goal, earlier: Mapping[Term, Known], path: Sequence[Known]) -> Known:
        conclusion = self.lower(goal.conclusion, {})

        def proof() -> Expression:
            loops = {each: loop for each in goal.premises if (loop := self._loop_behind(each))}
            without_loops = replace(goal, premises=tuple(each for each in goal.premises if each not in loops))
            try:
                terms, truths = instances.needed(
                    without_loops, self.lower, STEPS * self.kernel.subject.options.effort
                )
                knowns = [*(self.premise(each, earlier, path) for each in terms), *truths]
                knowns += records.about_data([conclusion, *(each.claim for each in knowns)])
                return entailed(knowns, conclusion, trims=len(knowns) > _FEW)
            except NoProof as error:
                causes = [f"it may rest on how the loop in `{each.name}` ends" for each in loops.values()]
                raise Unsupported(f"a proof of the goal {goal}: {[*causes, error][0]}") from error

        return Known(conclusion, proof)

    def _loop_behind(self, fact: Term) -> Definition | None:
        """The prover tells a caller how a loop's result came about, but Lean knows only the contract."""
        cause = self.kernel.origins[fact].cause if fact in self.kernel.origins else None
        is_loop = cause and cause.method in ("unfold", "cite") and cause.arguments[0].has_loop
        return cause.arguments[0] if cause and is_loop else None

    # Facts

    def _fact(self, fact: Term) -> Known:
        def proof() -> Expression:
            origin = self.kernel.origins[fact]
            try:
                return self._under_binders(fact, origin, {})
            except NoProof as error:
                raise Unsupported(f"a proof of a fact from the kernel's `{origin.cause.method}`") from error

        return Known(self.lower(fact, {}), proof)

    def _under_binders(self, term: Term, origin: Origin, values: Values) -> Expression:
        """A fact holds at all values of the variables that were in scope, whatever their guards."""
        scope = [each.variables for each in origin.scope]
        claim, last = self.lower(term, values), term.arguments[-1] if term.operator == "or" else term
        if last.operator != "forall" or last.data not in scope:
            if origin.cause.method in ("field", "height"):
                return self.wording.restated(claim, records.about_heights(claim))
            return self.wording.restated(claim, self._reasons(origin, partial(self.lower, values=values)))
        if last is not term:
            return entailed(
                [Known(self.lower(last, values), partial(self._under_binders, last, origin, values))], claim
            )
        variables = all_fresh((each.type for each in term.data), *values.values())
        inner = {**values, **dict(zip(term.data, variables, strict=True))}
        return given(variables, self._under_binders(term.arguments[0], origin, inner))

    def _reasons(self, origin: Origin, lower: Callable[[Term], Expression]) -> list[Known]:
        """What Lean knows that says the same as the fact."""
        cause = origin.cause
        match cause.method, cause.arguments:
            case "named" | "mark" | "abstraction", _:
                return []
            case "cite" | "folded", [claim, arguments, _]:
                values = [
                    widened(lower(x), each.type) for x, each in zip(arguments, claim.parameters, strict=True)
                ]
                return [self.citing(claim).at(*values)]
            case "unfold", _:
                return [self.unfolded(lower(cause.result))]
            case "special", [node, _] if origin.opened and not isinstance(node, _MAKING):
                quantifier, values = lower(origin.opened[0]), list(map(lower, origin.opened[1]))
                inner, widest = quantifier, []
                for each in values:
                    widest.append(widened(each, inner.about[0]))
                    inner = inner.parts[0]
                return [instances.applied(quantifier, widest), *instances.witnessed(quantifier, len(values))]
        return facts.about(lower(cause.result))

    def citing(self, claim: Definition) -> Known:
        if claim is self.kernel.subject and self.smaller:
            return self.smaller
        if claim is self.kernel.subject or claim in self.kernel.own:
            raise Unsupported("contracts of functions that call each other")
        if claim not in self.cited:
            self.cited[claim] = assumed(claim, self.statement(claim))
        return self.cited[claim]

    def unfolded(self, call: Expression) -> Known:
        body = self.reader.body(call.about, call.parts)
        if call.operator == "call" and not call.about.group:
            return by_computation(call, body)
        return Known(equation(call, body), make("equation", PROOF, *call.parts, about=call.about))
