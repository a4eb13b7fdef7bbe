"""Results together with the theorems that they are about, and those theorems alone."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from .. import catalogue
from .._running.session import Session
from .._running.settings import Settings
from .._trusted.language import Refused
from .._trusted.reader.modules import Program
from .._trusted.verdicts import Result
from .declarations import Declaration, declared
from .entries import entry_verdicts
from .files import file_verdicts
from .lean import still_accepted


@dataclass(frozen=True, kw_only=True)
class Outline:
    """A result with its theorems. A refusal has none."""

    result: Result
    parts: Mapping[str, tuple[Declaration, ...]] = field(default_factory=dict)
    """The theorems that cover each part of an entry. A theorem of a file is its own part, with no name."""
    theorems: Mapping[Declaration, Result] = field(default_factory=dict)
    """The result for each of those theorems."""
    lean: bool = False
    """It is a proved entry, and `make lean` has recorded that Lean accepts it as it now stands."""


def outline_file(path: str, settings: Settings) -> Iterator[Outline]:
    """As `check_file`, with the theorem of each result. The text is the one that was checked."""
    with Session(Program(path), settings) as session:
        for verdict in file_verdicts(path, session):
            result, theorems = verdict.publish(), declared(verdict.theorems)
            parts = {"": theorems} if theorems else {}
            yield Outline(result=result, parts=parts, theorems=dict.fromkeys(theorems, result))


def outline_entries(chosen: Sequence[catalogue.Entry], settings: Settings) -> Iterator[Outline]:
    """As `check_entries`, with the theorems of each entry. All are checked, even after one has failed."""
    with Session(Program(), settings) as session:
        for entry, verdict in zip(chosen, entry_verdicts(chosen, session), strict=True):
            named = {} if verdict.status == "refused" else entry.parts
            parts = {part: list(map(session.theorem, names)) for part, names in named.items()}
            results = {each: session.settle(each).publish() for part in parts.values() for each in part}
            yield Outline(
                result=verdict.publish(),
                parts={part: declared(theorems) for part, theorems in parts.items()},
                theorems=dict(zip(declared(results), results.values(), strict=True)),
                lean=verdict.status == "proved" and bool(still_accepted([entry], session)),
            )


def theorems_in(path: str) -> tuple[Declaration, ...]:
    """A file's theorems and functions with `@ensures`, unchecked. A file that is refused has none."""
    try:
        return declared(each for each in Program(path).main().definitions if each.is_claim)
    except Refused:
        return ()


def theorems_of(ids: Collection[str]) -> dict[str, tuple[Declaration, ...]]:
    """The theorems of these entries of the catalogue, unchecked. An id that has none is left out."""
    found = {}
    with Session(Program(), Settings(jobs=0, cache=False)) as session:
        for entry in catalogue.entries() if ids else []:
            if entry.id in ids and entry.theorems:
                with suppress(Refused):
                    found[entry.id] = declared(map(session.theorem, entry.theorems))
    return found
