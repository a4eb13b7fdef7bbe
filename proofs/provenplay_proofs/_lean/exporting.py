"""Prove results, export those that are proved, and have Lean check them if that is asked for."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from .._results.entries import entry_verdicts
from .._results.files import file_verdicts
from .._results.lean import Failure, LeanResult, content_digest
from .._running.session import Session
from .._running.settings import Settings, cache_folder
from .._trusted.reader.modules import Program
from .._trusted.verdicts import Verdict
from ..catalogue import Entry
from .project.gathering import Gatherer
from .project.lake import Project
from .project.pieces import Piece, beneath
from .running.checking import Checker, File
from .running.store import Store

_CLASH = "something else in this export has that name; rename one of the files, or export them apart"


@dataclass
class _Plan:
    result: LeanResult
    statements: list[Piece]
    theorems: list[Piece]
    file: File | None = None


class Exporter:
    """With `check` it runs Lean, or raises `NoLean`. With `keep` it gathers the results into a project."""

    def __init__(self, settings: Settings, check: bool, keep: bool) -> None:
        self._settings, self._store = settings, Store(cache_folder(settings))
        self._checker = Checker(self._store, settings) if check else None
        self._project = Project() if keep else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if self._checker:
            self._checker.close()
        self._store.close()

    def check_entries(self, chosen: Sequence[Entry]) -> Iterator[LeanResult]:
        with Session(Program(), self._settings) as session:
            plans = self._plans(entry_verdicts(chosen, session), session)
        yield from map(self._settle, plans)

    def check_file(self, path: str) -> Iterator[LeanResult]:
        with Session(Program(path), self._settings) as session:
            plans = self._plans(file_verdicts(path, session), session)
        yield from map(self._settle, plans)

    def files(self) -> dict[str, str]:
        """The text of each file of the project, by its path."""
        return self._project.files() if self._project else {}

    def _plans(self, verdicts: Iterable[Verdict], session: Session) -> list[_Plan]:
        verdicts, gatherer = list(verdicts), Gatherer(session, self._store)
        proved = [each for verdict in verdicts if verdict.proof for each in verdict.theorems]
        gatherer.write_steps(each for each in proved if each.is_claim)
        return [self._plan(verdict, gatherer, session) for verdict in verdicts]

    def _plan(self, verdict: Verdict, gatherer: Gatherer, session: Session) -> _Plan:
        result = LeanResult(**vars(verdict.publish()), lean=False if self._checker else None)
        claims = [each for each in verdict.theorems if each.is_claim and verdict.status != "refuted"]
        statements = [gatherer.statement(each) for each in claims] if self._project else []
        if verdict.status != "proved":
            return _Plan(result, statements, [])
        result = replace(result, digest=content_digest(verdict.theorems, session.ledger))
        theorems = [gatherer.theorem(each) for each in claims]
        failures = _faults(theorems) if claims else [Failure(verdict.id, "it states nothing about its value")]
        if failures:
            return _Plan(replace(result, failures=tuple(failures)), statements, [])
        return _Plan(result, statements, theorems, self._checker.submit(theorems) if self._checker else None)

    def _settle(self, plan: _Plan) -> LeanResult:
        result, failures = plan.result, list(plan.result.failures)
        if self._checker and plan.file:
            failures = self._checker.failures(plan.file)
            result = replace(result, lean=not failures, costs=plan.file.costs())
        if self._project and not failures:
            failures = [Failure(each.name, _CLASH) for each in self._project.clashes(plan.theorems)]
        is_exported = bool(plan.theorems) and not failures
        if self._project and is_exported:
            self._project.add_result(result.id, plan.theorems)
        elif self._project:
            for statement in plan.statements:
                self._keep_what_is_sound(statement, self._project)
        return replace(result, exported=is_exported, failures=tuple(failures))

    def _keep_what_is_sound(self, piece: Piece, project: Project) -> None:
        """A statement that is not proved is still worth reading, and so are its definitions."""
        is_sound = not _faults([piece]) and not project.clashes([piece])
        if is_sound and not (self._checker and self._checker.failures(self._checker.submit([piece]))):
            project.add([piece])
            return
        for each in piece.needs:
            if each.kind == "definition":
                self._keep_what_is_sound(each, project)


def _faults(pieces: Sequence[Piece]) -> list[Failure]:
    return [Failure(each.name, each.fault) for each in beneath(pieces) if each.fault]
