"""Check a user's file."""

from collections.abc import Iterator
from dataclasses import replace
from os.path import isdir

from .._running.session import Session
from .._running.settings import Settings
from .._trusted.language import Refused
from .._trusted.reader.modules import Program
from .._trusted.verdicts import Result, Verdict


def check_file(path: str, settings: Settings) -> Iterator[Result]:
    """The result for each theorem, in order and as soon as it is known, and one for each other refusal."""
    with Session(Program(path), settings) as session:
        for verdict in file_verdicts(path, session):
            yield verdict.publish()


def file_verdicts(path: str, session: Session) -> Iterator[Verdict]:
    try:
        if isdir(path):  # It is all that `theorem_files` found.
            raise Refused(f"{path}: this folder has no theorem in any `.py` file.", path)
        session.expect_work(path)
        definitions = session.program.main().definitions
    except Refused as refusal:
        yield session.refusal(path, refusal)
        return
    theorems = [each for each in definitions if each.is_claim]
    session.start(theorems)
    reported = set()
    for theorem in theorems:
        verdict = session.settle(theorem)
        reported.add(verdict.message)
        if verdict.status == "unknown" and verdict.expected == "proved" and session.settings.hint_search:
            verdict = session.with_advice(theorem, verdict)
        yield replace(verdict, seconds=session.scheduler.take_seconds())
    for definition in definitions:  # A function that no theorem reaches is held to the subset too.
        try:
            _ = definition.body
        except Refused as refusal:
            if refusal.message not in reported:
                yield session.refusal(definition.name, refusal)
    if not theorems:
        mend = "Mark a function that returns a bool with `@theorem`, from provenplay_proofs."
        yield session.refusal(path, Refused(f"{path}:1: this file has no theorem.\n{mend}", path))
