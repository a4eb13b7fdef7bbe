"""Settle theorems: send their obligations to workers, and search when a proof fails."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import sha256
from importlib.metadata import version
from types import TracebackType
from typing import Any, Self

from ._results import Result, Status
from ._scheduler import Scheduler, name_of
from ._search.classes import reached
from ._trusted import ledger
from ._trusted.language import Definition, Refused, references
from ._trusted.ledger import Obligation
from ._trusted.modules import MAIN, Program
from ._workers import Reply

THEOREMS = f"{__package__}.theorems"

FINITE_TESTS = {
    "tempered.order.ge": "tempered.sides.ge_test_decides",
    "tempered.order.sided_ge": "tempered.sides.sided_ge_test_decides",
    "tempered.sides.in_K": "tempered.class_k.in_K_test_decides",
    "scoring.universes.ge": "scoring.comparison.ge_test_is_exact",
    "scoring.universes.ge_in scoring.universes.ettinger": "scoring.dicots.ettinger_ge_test_is_exact",
    "scoring.universes.ge_in scoring.universes.milnor": "scoring.milnor.milnor_ge_test_is_exact",
    "misere.outcomes.ge_in normal.order.partizan": "misere.comparison.ge_test_is_exact",
    "misere.outcomes.ge_in misere.universes.dicot": "misere.comparison.dicot_ge_test_is_exact",
    "misere.outcomes.ge_in misere.universes.dead_ending": "misere.comparison.dead_ending_ge_test_is_exact",
}
"""If a claim reaches these definitions of the spec, a search may decide its quantifier by this theorem."""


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


class Session:
    """One check of one program. Nothing outlives it, so no proof can outlive a definition."""

    def __init__(self, program: Program, settings: Settings) -> None:
        from . import _tasks  # It loads the solver.

        self.tasks, self.program, self.settings = _tasks, program, settings
        self.scheduler = Scheduler(program, settings.jobs, settings.deadline, settings.progress)
        self.graph: dict[Obligation, list[Obligation]] = {}
        self.results: dict[tuple[str, str], Result] = {}
        self.solver = f"Z3 {version('z3-solver')}"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        self.scheduler.workers.close()

    def theorem(self, name: str) -> Definition:
        """One of ours, by its module below `theorems` and its name, such as `games.add_commutes`."""
        path, _, last = f"{THEOREMS}.{name}".rpartition(".")
        module = self.program.load(path)
        found = module.names.get(last) if module else None
        if not isinstance(found, Definition) or found.kind != "theorem":
            raise Refused(f"there is no theorem {path}.{last}", path)
        return found

    # Obligations

    def attempt(self, obligation: Obligation) -> Future[Reply]:
        return self.scheduler.submit(
            self.tasks.discharge, obligation.definition, obligation.kind, self.settings.seed
        )

    def _reply(self, obligation: Obligation) -> Reply:
        return self.scheduler.wait(self.attempt(obligation))

    def _discharged(self, obligation: Obligation) -> bool:
        attempt = self._reply(obligation).last
        return bool(attempt and attempt.discharged)

    def foundation(self, theorem: Definition) -> list[Obligation]:
        return ledger.foundation(Obligation("holds", theorem), self.graph)

    def start(self, theorems: Iterable[Definition]) -> None:
        """Set the workers going on what these theorems are sure to need."""
        for theorem in theorems:
            self.scheduler.check_deadline()  # Reading the whole catalogue takes seconds.
            with suppress(Refused):
                if self._bound(theorem):
                    self._wait_for_termination(theorem)
                    self.scheduler.submit(self.tasks.check_bound, theorem, *self._bound(theorem))
                elif theorem.options.expect == "proved":
                    for obligation in self.foundation(theorem):
                        self.attempt(obligation)

    def _bound(self, theorem: Definition) -> tuple[int, ...]:
        if theorem.options.expect == "refuted":
            return ()
        return self.settings.bounded or theorem.options.bounded or ()

    def _wait_for_termination(self, theorem: Definition) -> None:
        """Nothing is run or unfolded before it is known to terminate."""
        for obligation in ledger.terminations(reached(theorem)):
            for needed in ledger.foundation(obligation, self.graph):
                if not self._discharged(needed):
                    subject, mend = needed.definition, self._reply(needed).stopped or "Add hints to it."
                    problem = f"cannot show termination, as the proof of `{subject.name}` is open"
                    subject.module.refuse(subject.source, problem, mend)

    def is_proved(self, theorem: Definition) -> bool:
        obligations = self.foundation(theorem)
        for obligation in obligations:
            self.attempt(obligation)
        return ledger.is_proved(theorem, self.graph, {each: self._discharged(each) for each in obligations})

    # Verdicts

    def settle(self, theorem: Definition) -> Result:
        if name_of(theorem) not in self.results:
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
            self.results[name_of(theorem)] = replace(result, solver=self.solver)
        return self.results[name_of(theorem)]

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
        seconds, self.scheduler.seconds = self.scheduler.seconds, 0.0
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
        for kind, lemma in [] if self._bound(theorem) else self.foundation(theorem)[:-1]:
            if kind == "holds" and lemma.module.name == MAIN:
                self.settle(lemma)  # It may first need the hint search.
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
        step = self._reply(Obligation("holds", theorem)).last
        if self.settings.hint_search and theorem.module.name == MAIN and step and not step.discharged:
            return self._prove_with_found_hints(theorem, result)
        return self._open(theorem, result)

    def _proved(self, theorem: Definition, result: Result) -> Result:
        cited = [
            each.definition.name for each in self.graph[Obligation("holds", theorem)] if each.kind == "holds"
        ]
        result = replace(result, status="proved", uses=tuple(cited), bound=None)
        if theorem.module.name == MAIN:
            unmet = self.scheduler.ask(self.tasks.unmet_hypothesis, theorem, ()).last
            if unmet and (tests := self.finite_tests(theorem)):
                unmet = self.scheduler.ask(self.tasks.unmet_hypothesis, theorem, tests).last
            if unmet:
                return replace(
                    result, warning=f"it may be vacuous: nothing was found that satisfies {_quoted(unmet)}"
                )
        return result

    def finite_tests(self, theorem: Definition) -> tuple[tuple[str, str], ...]:
        """The proved theorems that decide this one's quantifiers."""
        used = {repr(each).removeprefix("provenplay_spec.") for each in reached(theorem)}
        tests = [self.theorem(name) for needs, name in FINITE_TESTS.items() if used.issuperset(needs.split())]
        return tuple(name_of(test) for test in tests if self.is_proved(test))

    def _check_bound(self, theorem: Definition, result: Result) -> Result:
        reply = self.scheduler.ask(self.tasks.check_bound, theorem, *self._bound(theorem))
        if isinstance(reply.last, str) or not reply.last:
            return replace(result, message=reply.last or f"the bounded check stopped: {reply.stopped}")
        if reply.last.counterexample is None and not reply.last.searched:
            return replace(result, message="the solver gave up within this bound; try a smaller one")
        return _with_finding(result, reply.last, "bounded")

    def _search(self, theorem: Definition, result: Result) -> Result:
        findings = self.scheduler.ask(self.tasks.run_cases, theorem, ()).values[:]
        if not _refutes(findings) and (tests := self.finite_tests(theorem)):
            findings = self.scheduler.ask(self.tasks.run_cases, theorem, tests).values[:]
        if theorem.options.expect == "tested" and findings and findings[0].cases:
            return _with_finding(result, findings[0], "tested")
        if not _refutes(findings) and theorem.parameters:
            findings += self.scheduler.ask(self.tasks.solve_bounds, theorem).values[-1:]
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
        hints = self.scheduler.ask(self.tasks.find_hints, theorem, tuple(lemmas)).last
        if hints:
            self.program.hints[theorem.name] = hints
            del self.program.modules[MAIN]
            if self.is_proved(hinted := self._current(theorem)):
                return self._proved(hinted, replace(result, hints=hints))
        return self._open(self._current(theorem), result)

    def with_advice(self, theorem: Definition, result: Result) -> Result:
        """An unknown result, which also says what to import if that would close the theorem's own step."""
        theorem = self._current(theorem)
        with suppress(Refused):
            is_open = not self._discharged(Obligation("holds", theorem))
            if is_open and (advice := self.scheduler.ask(self.tasks.find_lemmas, theorem).last):
                return replace(result, message=f"{result.message}\n{advice}")
        return result

    def _may_cite(self, theorem: Definition, lemma: Definition) -> bool:
        if lemma.module.name != MAIN:
            return lemma.options.expect == "proved"
        settled = self.results.get(name_of(lemma))
        return lemma is not theorem and settled is not None and settled.status == "proved"

    def _open(self, theorem: Definition, result: Result) -> Result:
        """Say which goal is open, the theorem's own or else one beneath it."""
        for obligation in reversed(self.foundation(theorem)):
            if not self._discharged(obligation):
                reply, subject = self._reply(obligation), obligation.definition
                why = f"the proof stopped: {reply.stopped}" if reply.stopped else "running it gives False"
                if reply.last and reply.last.open_goal:
                    why = f"the open goal is {reply.last.open_goal}"
                if (settled := self.results.get(name_of(subject))) and settled.status == "refuted":
                    return replace(result, message=f"it rests on `{subject.name}`, which is refuted")
                where = "" if subject is theorem else f"it rests on `{subject.name}`, where "
                if not subject.module.name.startswith((MAIN, "provenplay_")):
                    why += "\nno hints are guessed for an imported theorem: prove its file, and paste them in"
                return replace(result, message=where + why)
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
