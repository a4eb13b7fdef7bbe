"""Prove a contract, or a theorem with a loop, by following each path through it as the prover did."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from ..._trusted import language as tree
from ..._trusted.kernel.terms import Term, sort_of
from ..._trusted.language import INT, Variable
from ..printer.phrases import Loop
from .expressions import (
    ONE,
    ZERO,
    Expression,
    Known,
    assumed,
    by_computation,
    equation,
    formula,
    given,
    make,
    negation,
    replaced,
    rule,
    used,
    widened,
)
from .induction import by_induction
from .recording import RecordedExecution, Visit
from .refutation import entailed
from .replay import Replay


@dataclass(frozen=True)
class _Round:
    loop: Loop
    smaller: Known
    """The claim about the loop, wherever its variant is lower."""


@dataclass(frozen=True)
class _Path:
    running: Known
    """The call of the function or of the loop that the path is in, as an equation with its body."""
    tests: tuple[Known, ...] = ()
    shown: Mapping[Term, Known] = field(default_factory=dict)
    rounds: tuple[_Round, ...] = ()

    @property
    def call(self) -> Expression:
        return self.running.claim.parts[0]


class Contract:
    def __init__(self, kernel: RecordedExecution, replay: Replay) -> None:
        self.kernel, self.replay, self.restated = kernel, replay, replay.wording.restated
        self.subject, self.result = kernel.subject, sort_of(kernel.subject.result)
        self.said = replay.reader.statement(self.subject, replay.parameters)
        self.allowed: list[Known] = []
        for _ in filter(None, (self.subject.body.hypotheses, self.subject.requires)):
            self.allowed.append(assumed("requires", self.said.parts[0]))
            self.said = self.said.parts[1]

    def proof(self) -> Expression:
        if self.subject.kind == "theorem":
            running = by_computation(self.said, self.said)
        else:
            running = self.replay.unfolded(
                make("call", self.result, *self.replay.parameters, about=self.subject)
            )
        start = self.kernel.start
        path = self._after(_Path(running), 0, start.first_goal)
        return given([each.proof for each in self.allowed], self._follow(start, path))

    def _keeps(self, result: Expression) -> Expression:
        """This result meets the postconditions. A theorem's one postcondition is that it is true."""
        if self.subject.kind == "theorem":
            return result
        return self.replay.reader.postconditions(self.subject, self.replay.parameters, result)

    def _lowered(self, terms: Sequence[Term], variables: Sequence[Variable]) -> list[Expression]:
        return [
            widened(self.replay.lower(x, {}), each.type) for x, each in zip(terms, variables, strict=True)
        ]

    def _after(self, path: _Path, first: int, last: int) -> _Path:
        """With the conclusions of these goals."""
        shown = dict(path.shown)
        for goal in self.kernel.goals[first:last]:
            shown.setdefault(goal.conclusion, self.replay.goal(goal, dict(shown), self.allowed))
        return replace(path, shown=shown)

    def _owed(self, visit: Visit, path: _Path) -> list[Known]:
        return [self.replay.premise(each, path.shown, self.allowed) for each in visit.owed]

    def _follow(self, visit: Visit, path: _Path) -> Expression:
        """The path's call meets the postconditions."""
        path = self._after(
            path, visit.first_goal, visit.next[0].first_goal if visit.next else visit.last_goal
        )
        match visit.node, visit.next:
            case tree.Conditional(), [yes, no]:
                test = self.replay.lower(visit.values[0], {})
                arms = [
                    self._arm(arm, assumed("test", each), path)
                    for arm, each in ((yes, test), (no, negation(test)))
                ]
                return rule("Rule.by_cases", test, self._keeps(path.call), *arms)
            case tree.Repeat() as node, [body]:
                outer = path.rounds[: node.depth]
                loop = Loop(self.subject, node, tuple(each.loop for each in outer))
                everywhere = self._loop(loop, body, replace(path, rounds=outer))
                return self._going_on(visit, path, loop, everywhere)
            case tree.Again() as node, _:
                current = path.rounds[node.depth]
                return self._going_on(visit, path, current.loop, lambda values: current.smaller.at(*values))
            case tree.Assert(), [rest] if self.subject.kind == "theorem":
                return self._follow(rest, replace(path, tests=(*path.tests, *self._owed(visit, path))))
            case _, [rest]:
                return self._follow(rest, path)
        result = widened(self.replay.lower(visit.values[0], {}), self.result)
        keeps = self._keeps(result)
        return self._through(path, result, Known(keeps, self.restated(keeps, self._owed(visit, path))))

    def _arm(self, visit: Visit, test: Known, path: _Path) -> Expression:
        assert visit.assumed  # Narrows the type.
        claim = self.replay.lower(visit.assumed, {})
        shown = {**path.shown, visit.assumed: Known(claim, lambda: entailed([test], claim))}
        return given([test.proof], self._follow(visit, replace(path, tests=(*path.tests, test), shown=shown)))

    def _through(self, path: _Path, value: Expression, keeps: Known) -> Expression:
        """On this path the call has this value, which meets the postconditions."""
        same = equation(path.call, value)
        is_same = Known(same, lambda: self.restated(same, [path.running, *path.tests, *self.allowed]))
        return entailed([is_same, keeps], self._keeps(path.call))

    def _round_at(self, loop: Loop, visit: Visit, values: Sequence[Expression]) -> Expression:
        fixed = self._lowered([visit.context.values[each.name] for each in loop.fixed], loop.fixed)
        return make("loop", self.result, *fixed, *values, about=loop)

    def _going_on(
        self, visit: Visit, path: _Path, loop: Loop, known_at: Callable[[Sequence[Expression]], Known]
    ) -> Expression:
        """The path ends at the start of a round, where the invariants hold."""
        values = self._lowered(visit.values, loop.node.binds)
        call, known = self._round_at(loop, visit, values), known_at(values)
        # The invariants must be shown, and before them, for another round, that the variant has fallen.
        for _ in range(2 if isinstance(visit.node, tree.Again) else 1):
            needed, rest = known.claim.parts
            known = Known(
                rest, used(known.proof, self.restated(needed, [*self._owed(visit, path), *path.tests]))
            )
        return self._through(path, call, known)

    def _loop(self, loop: Loop, body: Visit, path: _Path) -> Callable[[Sequence[Expression]], Known]:
        """Wherever the invariants hold, the loop's result meets the postconditions. It is by induction."""
        assert body.assumed  # Narrows the type.
        binds, holds = loop.node.binds, body.assumed
        variables = self._lowered([body.context.values[each.name] for each in binds], binds)
        call = self._round_at(loop, body, variables)
        invariants = assumed("invariants", self.replay.lower(holds, {}))
        claim = formula("implies", invariants.claim, self._keeps(call))

        def one_round(smaller: Known) -> Expression:
            rounds = (*path.rounds, _Round(loop, smaller))
            inner = _Path(self.replay.unfolded(call), path.tests, {**path.shown, holds: invariants}, rounds)
            return given([invariants.proof], self._follow(body, inner))

        proof = given(variables, by_induction(variables, claim, self._measure(loop, body), one_round))
        return lambda values: Known(replaced(claim, variables, values), used(proof, *values))

    def _measure(self, loop: Loop, body: Visit) -> list[Expression]:
        """A variant may fall below 0 in the last round, and a measure may not."""
        variant = [self.replay.lower(each, {}) for each in body.variants[loop.node.depth]]
        if not variant:  # A `for` loop begins with the test that its counter is below its end.
            counter, end = self.replay.lower(body.values[0], {}).parts
            return [make("-", INT, end, counter)]
        return [
            make("if", INT, formula("<=", ZERO, each), make("+", INT, each, ONE), ZERO) for each in variant
        ]
