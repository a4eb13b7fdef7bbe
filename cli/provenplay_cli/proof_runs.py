"""One run of `provenplay prove`: check and report, write the hints, and do it again on each save."""

import os
import sys
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from importlib.util import find_spec
from pathlib import Path

from provenplay import InputError, TimeLimitReached
from provenplay.progress import Meter
from provenplay.text import printable, unknown
from provenplay_proofs import Result, prover
from provenplay_proofs.prover import Settings

from . import mark_reports, proof_reports
from .files import write_file
from .hint_writing import Writing, has_additions, summary, write_hints
from .output import Status, complain, remark, say, say_json, worst
from .proving import deadline_after, is_path, lean_exporter, results_of
from .watching import Watcher, imported_first

STOPPED_EARLY = "the run was stopped early"


@dataclass
class Run:
    """What was asked for. With `--watch` it is checked many times."""

    targets: Sequence[str]
    settings: Settings
    timeout: float | None
    contracts: bool
    against: str | None
    junit: Path | None
    strict: bool
    json: bool
    write: bool
    grade_book: mark_reports.GradeBook | None = None
    lean: bool = False
    _rows: Sequence[mark_reports.Row] = ()
    """The marks of the answer that is being reported."""
    _watcher: Watcher | None = None
    _round: int = 0
    _written: dict[str, bool] = field(default_factory=dict)
    """For each theorem of the file that is being reported, whether its hints were written."""
    _status_of_writing: Status = Status.SUCCESS

    def watch(self) -> Status:
        self._watcher = Watcher([*self.targets, *filter(None, [self.against])])
        targets = self.targets
        with suppress(KeyboardInterrupt):
            while True:
                self._round += 1
                try:
                    self.check(targets)
                except TimeLimitReached as error:
                    complain(str(error))
                self._note("watching for a save; Ctrl-C ends it")
                while not (targets := self._to_check_again(self._watcher.wait())):
                    pass
                self._note(f"\nchecking {', '.join(targets)} again")
        return Status.INTERRUPTED

    def _to_check_again(self, saved: Sequence[str]) -> Sequence[str]:
        """A report and a set of marks are always whole."""
        if self.junit or self.against:
            return self.targets
        return [file for file in prover.theorem_files(self.targets) if file in saved or os.path.isdir(file)]

    def check(self, targets: Sequence[str]) -> Status:
        results: list[Result] = []
        unfinished: str | None = STOPPED_EARLY
        try:
            with deadline_after(self.timeout) as deadline, Meter("Proving") as meter:
                settings = replace(self.settings, deadline=deadline, progress=meter.update)
                with closing(self._stream(targets, settings, meter)) as stream:
                    for result in stream:
                        results.append(result)
                        meter.hide()
                        self._report(result)
            unfinished = None
        except TimeLimitReached as error:
            unfinished = str(error)
            if not any(proof_reports.fails(result, self.strict) for result in results):
                raise
            complain(unfinished)  # A claim that fell short outranks the limit.
        except InputError as error:
            unfinished = str(error)
            raise
        finally:
            if self.junit:
                write_file(self.junit, proof_reports.junit(results, self.strict, unfinished))
        if self.grade_book:
            self.grade_book.close()
        elif not self.json and len(results) > 1:
            say(proof_reports.tally(results))
        return worst([proof_reports.exit_status(results, self.strict), self._status_of_writing])

    def _stream(
        self, targets: Sequence[str], settings: Settings, meter: Meter
    ) -> Generator[Result, None, None]:
        if self.against:
            for answer in _answers(self.against, targets):
                result, questions = prover.mark_questions(self.against, answer, settings)
                if self.grade_book and not questions:
                    raise InputError(result.message or f"{self.against} cannot be read")
                self._rows = list(map(mark_reports.row_of, questions))
                yield result
        elif self.write:
            # No hints are guessed for an imported theorem, so its own file has to get them first.
            for file in imported_first(list(prover.theorem_files(targets))):
                yield from self._check_and_write(file, settings, meter)
        elif self.contracts:
            yield from _obligations(targets, settings)
        elif self.lean:
            with lean_exporter(settings, check=True, keep=False) as exporter:
                yield from results_of(targets, exporter.check_entries, exporter.check_file)
        else:
            checks = prover.check_entries, prover.check_file
            yield from results_of(targets, *(partial(each, settings=settings) for each in checks))

    def _check_and_write(self, file: str, settings: Settings, meter: Meter) -> Generator[Result, None, None]:
        """JSON waits for the writing, since each result says how that went."""
        data, results = b"", list[Result]()
        with suppress(OSError):  # The check then says what is wrong.
            data = Path(file).read_bytes()
        for result in prover.check_file(file, settings):
            results.append(result)
            yield from [] if self.json else [result]
        try:
            writing = write_hints(file, data, results, settings)
            problems = [
                f"{file}: no hints were written for {name}, as {why}" for name, why in writing.skipped.items()
            ]
            status = Status.FELL_SHORT if problems else Status.SUCCESS
        except TimeoutError:  # It is an `OSError` too.
            raise
        except OSError as error:
            writing, problems = Writing(data), [f"{file}: no hints were written: {error.strerror}"]
            status = Status.BAD_INPUT
        if self._watcher and writing.written:
            self._watcher.wrote(file, writing.data)
        self._status_of_writing = worst([self._status_of_writing, status])
        self._written = {each.id: each.id in writing.written for each in results if has_additions(each)}
        yield from results if self.json else []
        meter.hide()
        for problem in problems:
            complain(problem)
        self._note(summary(file, writing))

    def _note(self, text: str) -> None:
        """Standard output must stay pure JSON."""
        remark(text) if self.json else say(text)

    @cached_property
    def _has_several_files(self) -> bool:
        paths = set(filter(is_path, self.targets))
        return not self.against and (len(paths) > 1 or any(map(os.path.isdir, paths)))

    def _report(self, result: Result) -> None:
        if self.grade_book:
            self.grade_book.enter(result.id, os.path.basename(self.against or ""), self._rows)
        elif self.json:
            more = {
                "written": self._written.get(result.id),
                "round": self._round or None,
                "theorems": mark_reports.records(self._rows) or None,
            }
            say_json(
                proof_reports.record(result)
                | {key: value for key, value in more.items() if value is not None}
            )
        elif self._rows:
            say(
                mark_reports.text(f"{result.status:<9}{result.id}", proof_reports.details(result), self._rows)
            )
        else:
            say(proof_reports.text(result, self._has_several_files))
        if os.environ.get("GITHUB_ACTIONS") == "true" and (result.warning or not result.passed):
            stream = sys.stderr if self.json or self.grade_book else sys.stdout  # The runner reads both.
            print(printable(proof_reports.annotation(result, self.strict)), file=stream, flush=True)


def _answers(handout: str, paths: Sequence[str]) -> Iterator[str]:
    if not paths:
        raise InputError("--against needs the files to mark: provenplay prove --against HANDOUT.py FILE...")
    for path in paths:
        # An answer without a theorem gets its row too, and so does a folder without an answer.
        files = prover.python_files(path)
        yield from [file for file in files if os.path.realpath(file) != os.path.realpath(handout)] or [path]


def _obligations(targets: Sequence[str], settings: Settings) -> Generator[Result, None, None]:
    if not find_spec("crosshair"):
        raise InputError("--contracts needs CrossHair: pip install 'provenplay[crosshair]'")
    for target in targets:
        if not (target and prover.obligation_ids(target)):
            raise InputError(unknown("obligation", target, prover.obligation_ids()))
    chosen = dict.fromkeys(name for target in targets or [""] for name in prover.obligation_ids(target))
    return prover.check_obligations(list(chosen), settings)
