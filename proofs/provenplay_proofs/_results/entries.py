"""Check entries of the catalogue."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from .._running.session import Session
from .._running.settings import Settings
from .._theories import THEORIES
from .._trusted.kernel.obligations import Obligation
from .._trusted.kernel.solver import solver_name
from .._trusted.language import Definition, Refused
from .._trusted.reader.modules import Program
from .._trusted.verdicts import LEVELS, Result, Status, Verdict
from ..catalogue import Entry, entries


def check_entries(chosen: Sequence[Entry], settings: Settings) -> Iterator[Result]:
    """The result for each entry, in order and as soon as it is known."""
    with Session(Program(), settings) as session:
        for verdict in entry_verdicts(chosen, session):
            yield verdict.publish()


def entry_verdicts(chosen: Sequence[Entry], session: Session) -> Iterator[Verdict]:
    catalogue = entries()
    for entry in chosen:
        with suppress(Refused):
            session.start(
                session.theorem(name) for names in _parts(entry, session).values() for name in names
            )
    for entry in chosen:
        try:
            result = _check_entry(entry, session, catalogue)
        except Refused as refusal:
            result = session.refusal(entry.id, refusal)
        yield replace(
            result, seconds=session.scheduler.take_seconds(), kind=entry.kind, corrected=entry.corrected
        )


def _parts(entry: Entry, session: Session) -> dict[str, Sequence[str]]:
    return {"bounded": entry.bounded} if session.settings.bounded and entry.bounded else dict(entry.parts)


def _check_entry(entry: Entry, session: Session, catalogue: Sequence[Entry]) -> Verdict:
    expected = entry.claims
    if session.settings.bounded and expected in ("proved", "partial"):
        expected = "bounded"
    parts = {
        part: [session.theorem(name) for name in names] for part, names in _parts(entry, session).items()
    }
    theorems = [theorem for covering in parts.values() for theorem in covering]
    summary = Verdict(
        id=entry.id,
        status="unknown",
        expected=expected,
        theorems=tuple(theorems),
        solver=solver_name(),
        spec=session.digest(theorems),
    )
    results = {}
    for theorem in theorems:
        result = results[theorem] = session.settle(theorem)
        if not result.passed:
            status = (
                result.status
                if result.status in ("refuted", "refused") and expected != "refuted"
                else "unknown"
            )
            message = f"`{theorem.name}` is {result.status}" + (
                f": {result.message}" if result.message else ""
            )
            return replace(result, id=entry.id, status=status, expected=expected, message=message)
    if not session.settings.bounded:
        summary = replace(summary, uses=entries_used(entry, session, catalogue))
    for result in results.values():
        if result.status == "refuted":
            return replace(
                summary,
                status="refuted",
                counterexample=result.counterexample,
                sides=result.sides,
                notation=result.notation,
            )
    levels = {part: _weakest([results[each].status for each in covering]) for part, covering in parts.items()}
    missing = tuple(part for part, level in levels.items() if level != "proved")
    bounds = "; ".join(dict.fromkeys(result.bound for result in results.values() if result.bound)) or None
    if missing and len(missing) < len(levels):
        return replace(summary, status="partial", missing=missing, bound=bounds)
    proof = None if missing else session.ledger.proof(theorems)
    return replace(summary, status=_weakest(list(levels.values())), proof=proof, bound=bounds)


def _weakest(statuses: Sequence[Status]) -> Status:
    return max(statuses, key=LEVELS.index, default="unknown")


def catalogue_name(theorem: Definition) -> str:
    return repr(theorem.generic or theorem).partition(".theorems.")[2]


def entries_used(entry: Entry, session: Session, catalogue: Sequence[Entry]) -> tuple[str, ...]:
    """The other entries whose own theorems it borrows or cites, directly or through other lemmas."""
    owners, found = _owners(entry.theory, catalogue), set()
    pending = [Obligation("holds", session.theorem(name)) for name in entry.theorems]
    seen = set(pending)
    for obligation in pending:
        owner = owners.get(catalogue_name(obligation.definition), entry.id)
        if owner != entry.id:
            found.add(owner)
            continue
        pending += [each for each in session.ledger.premises(obligation) if each not in seen]
        seen.update(session.ledger.premises(obligation))
    return tuple(each.id for each in catalogue if each.id in found)


def _owners(theory: str, catalogue: Sequence[Entry]) -> dict[str, str]:
    """The entry that a result of this theory uses, when it cites each theorem.

    An entry that refutes a claim owns nothing, not even its correction. A lemma about all games, outside
    the theories' packages, counts only within the theory that lists it.
    """
    return {
        name: entry.id
        for entry in catalogue
        if entry.claims != "refuted"
        for name in entry.theorems
        if name not in entry.borrows and (entry.theory == theory or name.partition(".")[0] in THEORIES)
    }
