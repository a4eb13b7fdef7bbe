"""Settle theorems: send their obligations to workers, and search when a proof fails."""

import os
import time
from collections.abc import Callable, Hashable, Iterable, Iterator
from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import sha256
from importlib.metadata import version
from types import TracebackType
from typing import Any, Self

from ._results import Result, Status
from ._search.classes import reached
from ._trusted import ledger
from ._trusted.language import Definition, Refused, references
from ._trusted.ledger import Obligation
from ._trusted.modules import MAIN, Program
from ._workers import Reply, Workers

THEOREMS = f"{__package__}.theorems"

FINITE_TESTS = {
    "provenplay_spec.tempered.order.ge": "tempered.sides.ge_test_decides",
    "provenplay_spec.tempered.order.sided_ge": "tempered.sides.sided_ge_test_decides",
    "provenplay_spec.tempered.sides.in_K": "tempered.class_k.in_K_test_decides",
    "provenplay_spec.scoring.universes.ge": "scoring.comparison.ge_test_is_exact",
}
"""For a definition with a quantifier, the theorem that lets a search decide it."""


@dataclass(frozen=True)
class Settings:
    jobs: int | None = None
    bounded: tuple[int, int] | None = None
    deadline: float | None = None
    """A time by `time.monotonic`, after which `TimeoutError` is raised."""
    hint_search: bool = True
    seed: int = 0
    progress: Callable[[int, int], None] | None = None
    """Is told how many tasks are done, and how many there are."""


def _name(definition: Definition) -> tuple[str, str]:
    return definition.module.name, definition.name


class Session:
    """One check of one program. Nothing outlives it, so no proof can outlive a definition."""

    def __init__(self, program: Program, settings: Settings) -> None:
        from . import _tasks  # It loads the solver.

        self.tasks, self.program, self.settings = _tasks, program, settings
        self.workers = Workers(settings.jobs or min(os.cpu_count() or 1, 8))
        self.graph: dict[Obligation, list[Obligation]] = {}
        self.futures: dict[Hashable, Future[Reply]] = {}
        self.timed: set[Future[Reply]] = set()
        self.seconds = 0.0
        self.results: dict[tuple[str, str], Result] = {}
        self.solver = f"Z3 {version('z3-solver')}"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        self.workers.close()

    def theorem(self, name: str) -> Definition:
        """One of ours, by its module below `theorems` and its name, such as `games.add_commutes`."""
        path, _, last = f"{THEOREMS}.{name}".rpartition(".")
        module = self.program.load(path)
        found = module.names.get(last) if module else None
        if not isinstance(found, Definition) or found.kind != "theorem":
            raise Refused(f"there is no theorem {path}.{last}", path)
        return found

    # Tasks

    def _submit(
        self, task: Callable[..., Iterator[object]], subject: Definition, *arguments: Hashable
    ) -> Future[Reply]:
        hints = self.program.hints.get(subject.name) if subject.module.name == MAIN else None
        if (key := (task, hints, *arguments)) not in self.futures:
            snapshot = Program(self.program.folder, dict(self.program.sources), dict(self.program.hints))
            self.futures[key] = self.workers.submit(task, snapshot, *arguments)
        return self.futures[key]

    def _wait(self, future: Future[Reply]) -> Reply:
        while not future.done():
            if self.settings.deadline is not None and time.monotonic() > self.settings.deadline:
                raise TimeoutError
            if self.settings.progress:
                self.settings.progress(sum(each.done() for each in self.futures.values()), len(self.futures))
            wait([future], timeout=0.1)
        reply = future.result()
        self.seconds += reply.seconds * (future not in self.timed)
        self.timed.add(future)
        if reply.refusal:
            raise reply.refusal
        return reply

    def _ask(self, task: Callable[..., Iterator[object]], theorem: Definition, *arguments: Hashable) -> Reply:
        return self._wait(self._submit(task, theorem, _name(theorem), *arguments))

    def attempt(self, obligation: Obligation) -> Future[Reply]:
        subject = obligation.definition
        return self._submit(
            self.tasks.discharge, subject, obligation.kind, _name(subject), self.settings.seed
        )

    def foundation(self, theorem: Definition) -> list[Obligation]:
        return ledger.foundation(Obligation("holds", theorem), self.graph)

    def start(self, theorems: Iterable[Definition]) -> None:
        """Set the workers going on what these theorems are sure to need."""
        for theorem in theorems:
            with suppress(Refused):
                if self._bound(theorem):
                    self._wait_for_termination(theorem)
                    self._submit(self.tasks.check_bound, theorem, _name(theorem), *self._bound(theorem))
                elif theorem.options.expect == "proved":
                    for obligation in self.foundation(theorem):
                        self.attempt(obligation)

    def _bound(self, theorem: Definition) -> tuple[int, ...]:
        return (
            ()
            if theorem.options.expect == "refuted"
            else self.settings.bounded or theorem.options.bounded or ()
        )

    def _wait_for_termination(self, theorem: Definition, *tests: Definition) -> None:
        """Nothing is run or unfolded before it is known to terminate."""
        for obligation in ledger.terminations(
            [each for claim in (theorem, *tests) for each in reached(claim)]
        ):
            for needed in ledger.foundation(obligation, self.graph):
                reply, subject = self._wait(self.attempt(needed)), needed.definition
                if not (reply.last and reply.last.discharged):
                    problem = f"cannot show termination, as the proof of `{subject.name}` is open"
                    subject.module.refuse(subject.source, problem, reply.stopped or "Add hints to it.")

    def is_proved(self, theorem: Definition) -> bool:
        attempts = {obligation: self.attempt(obligation) for obligation in self.foundation(theorem)}
        replies = {obligation: self._wait(future).last for obligation, future in attempts.items()}
        return ledger.is_proved(
            theorem, self.graph, {each: bool(last and last.discharged) for each, last in replies.items()}
        )

    # Verdicts

    def settle(self, theorem: Definition) -> Result:
        if _name(theorem) not in self.results:
            expected: Any = "bounded" if self._bound(theorem) else theorem.options.expect
            result = Result(
                id=theorem.name,
                status="unknown",
                expected=expected,
                path=theorem.module.path,
                line=theorem.source.lineno,
            )
            try:
                result = self._settle(theorem, result)
                result = replace(result, spec=self.digest([theorem]))
            except Refused as refusal:
                result = self.refusal(theorem.name, refusal)
            self.results[_name(theorem)] = replace(result, solver=self.solver)
        return self.results[_name(theorem)]

    def refusal(self, name: str, refusal: Refused) -> Result:
        return Result(
            id=name,
            status="refused",
            message=refusal.message,
            path=refusal.path,
            line=refusal.line,
            solver=self.solver,
            spec=self.digest([]),
        )

    def take_seconds(self) -> float:
        """The workers' CPU time since the last call. A lemma counts for the first result that needs it."""
        seconds, self.seconds = self.seconds, 0.0
        return round(seconds, 3)

    def digest(self, theorems: Iterable[Definition]) -> str:
        """A hash of the files that hold these theorems and what they rest on, or else of all files read."""
        subjects = {each.definition for theorem in theorems for each in self.foundation(theorem)}
        roots = {
            each
            for subject in subjects
            for each in (subject, *references(subject.body.statement, subject.body.hints))
        }
        modules = {each.module.name for root in roots for each in (root, *root.reach)} or self.program.sources
        texts = "\0".join(self.program.sources[name].text for name in sorted(modules))
        return sha256(texts.encode(errors="replace")).hexdigest()[:16]

    def _current(self, theorem: Definition) -> Definition:
        """The theorem with any hints that have been found since it was read."""
        module = self.program.load(theorem.module.name)
        found = module.names[theorem.name] if module else theorem
        return found if isinstance(found, Definition) else theorem

    def _settle(self, theorem: Definition, result: Result) -> Result:
        for obligation in self.foundation(theorem)[:-1]:
            if (
                obligation.kind == "holds"
                and obligation.definition.module.name == MAIN
                and not self._bound(theorem)
            ):
                self.settle(obligation.definition)  # A lemma may first need the hint search.
        theorem = self._current(theorem)
        self._wait_for_termination(theorem)
        if self._bound(theorem):
            return self._check_bound(theorem, result)
        if theorem.options.expect == "proved" and self.is_proved(theorem):
            return self._proved(theorem, result)
        result = self._search(theorem, result)
        if result.status != "unknown":
            return result
        if self.is_proved(theorem):
            return self._proved(theorem, result)
        step = self._wait(self.attempt(Obligation("holds", theorem))).last
        if self.settings.hint_search and theorem.module.name == MAIN and step and not step.discharged:
            return self._prove_with_found_hints(theorem, result)
        return self._open(theorem, result)

    def _proved(self, theorem: Definition, result: Result) -> Result:
        cited = [
            each.definition.name for each in self.graph[Obligation("holds", theorem)] if each.kind == "holds"
        ]
        result = replace(result, status="proved", uses=tuple(cited), bound=None)
        if theorem.module.name == MAIN:
            unmet = self._ask(self.tasks.unmet_hypothesis, theorem, ()).last
            if unmet and (tests := self.finite_tests(theorem)):
                unmet = self._ask(self.tasks.unmet_hypothesis, theorem, tests).last
            if unmet:
                return replace(
                    result, warning=f"it may be vacuous: nothing was found that satisfies {_quoted(unmet)}"
                )
        return result

    def finite_tests(self, theorem: Definition) -> tuple[tuple[str, str], ...]:
        """The proved theorems that decide this one's quantifiers."""
        names = [FINITE_TESTS[repr(each)] for each in reached(theorem) if repr(each) in FINITE_TESTS]
        tests = [self.theorem(name) for name in names]
        return tuple(_name(test) for test in tests if self.is_proved(test))

    def _check_bound(self, theorem: Definition, result: Result) -> Result:
        reply = self._ask(self.tasks.check_bound, theorem, *self._bound(theorem))
        if isinstance(reply.last, str) or not reply.last:
            return replace(result, message=reply.last or f"the bounded check stopped: {reply.stopped}")
        if reply.last.counterexample is None and not reply.last.searched:
            return replace(result, message="the solver gave up within this bound; try a smaller one")
        return _with_finding(result, reply.last, "bounded")

    def _search(self, theorem: Definition, result: Result) -> Result:
        findings = self._ask(self.tasks.run_cases, theorem, ()).values[:]
        if not _refutes(findings) and (tests := self.finite_tests(theorem)):
            findings = self._ask(self.tasks.run_cases, theorem, tests).values[:]
        if theorem.options.expect == "tested" and findings and findings[0].cases:
            return _with_finding(result, findings[0], "tested")
        if not _refutes(findings) and theorem.parameters:
            findings += self._ask(self.tasks.solve_bounds, theorem).values[-1:]
        if _refutes(findings):
            return _with_finding(result, findings[-1], "refuted")
        return replace(
            result,
            bound="; ".join(finding.searched for finding in findings)
            or "nothing: the search reached its limit",
        )

    def _prove_with_found_hints(self, theorem: Definition, result: Result) -> Result:
        names = theorem.module.names
        earlier = {
            name: each
            for name, each in names.items()
            if isinstance(each, Definition) and each.kind == "theorem"
        }
        lemmas = [name for name, each in earlier.items() if self._may_cite(theorem, each)]
        hints = self._ask(self.tasks.find_hints, theorem, tuple(lemmas)).last
        if hints:
            self.program.hints[theorem.name] = hints
            del self.program.modules[MAIN]
            if self.is_proved(hinted := self._current(theorem)):
                return self._proved(hinted, replace(result, hints=hints))
        return self._open(self._current(theorem), result)

    def _may_cite(self, theorem: Definition, lemma: Definition) -> bool:
        if lemma.module.name != MAIN:
            return lemma.options.expect == "proved"
        settled = self.results.get(_name(lemma))
        return lemma is not theorem and settled is not None and settled.status == "proved"

    def _open(self, theorem: Definition, result: Result) -> Result:
        """Say which goal is open, the theorem's own or else one beneath it."""
        for obligation in reversed(self.foundation(theorem)):
            reply, subject = self._wait(self.attempt(obligation)), obligation.definition
            if not (reply.last and reply.last.discharged):
                goal = reply.last and reply.last.open_goal
                why = (
                    f"the open goal is {goal}"
                    if goal
                    else f"the proof stopped: {reply.stopped or 'it is false'}"
                )
                return replace(
                    result,
                    message=why if subject is theorem else f"it rests on `{subject.name}`, where {why}",
                )
        return result


def _refutes(findings: list[Any]) -> bool:
    return bool(findings) and findings[-1].counterexample is not None


def _with_finding(result: Result, finding: Any, otherwise: Status) -> Result:
    if finding.counterexample is None:
        return replace(result, status=otherwise, bound=finding.searched)
    return replace(
        result,
        status="refuted",
        counterexample=finding.counterexample,
        sides=finding.sides,
        notation=finding.notation,
    )


def _quoted(text: str) -> str:
    return text if text.startswith("the ") else f"`{text}`"
