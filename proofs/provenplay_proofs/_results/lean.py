"""What Lean made of a result. The exporter itself is in `_lean`, and is loaded only when it is asked for."""

import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from .._running.session import Session
from .._running.settings import Settings
from .._trusted.kernel import digests
from .._trusted.kernel.ledger import Ledger
from .._trusted.kernel.obligations import Obligation, by_evaluation
from .._trusted.language import Definition, Refused
from .._trusted.reader.modules import Program
from .._trusted.verdicts import Result
from ..catalogue import Entry

RECORD = Path(__file__).parents[1] / "catalogue" / "lean.json"
"""`make lean` writes here the `content_digest` of each entry that Lean has accepted."""


class NoLean(Exception):
    """The pinned version of Lean cannot be run. The message says how to install it."""


class Failure(NamedTuple):
    step: str
    """The Lean name of the step, definition or statement that stopped a result."""
    reason: str


class Cost(NamedTuple):
    """The CPU seconds that one file took, whenever it was last written and checked."""

    kind: str
    writing: float
    checking: float


@dataclass(frozen=True, kw_only=True)
class LeanResult(Result):
    exported: bool = False
    """The project holds a proof of each of its theorems."""
    lean: bool | None = None
    """Lean accepted those proofs, on its three standard axioms. It is None if Lean was not run."""
    failures: tuple[Failure, ...] = ()
    digest: str = ""
    """The `content_digest` of its theorems."""
    costs: Mapping[str, Cost] = field(default_factory=dict)
    """For each file that it rests on, by a name that is the same for all results."""

    @property
    def passed(self) -> bool:
        return super().passed and (self.exported or self.status != "proved")


def content_digest(theorems: Iterable[Definition], ledger: Ledger) -> str:
    """Of the statements, definitions and hints of these theorems, and of all beneath them."""
    own = [Obligation.of(each) for each in dict.fromkeys(theorems)]
    # The ledger's digest of a proof by running differs between versions of Python, and it has no hints.
    parts = {
        digests.of_statements(digests.involved(each))
        if by_evaluation(each.definition)
        else ledger.digest(each)
        for each in {each for obligation in own for each in ledger.foundation(obligation)}
    }
    return sha256(f"{own} {sorted(parts)}".encode()).hexdigest()[:32]


def recorded() -> dict[str, str]:
    return dict(json.loads(RECORD.read_bytes()))


def accepted_by_lean(entries: Sequence[Entry]) -> set[str]:
    """The ids of those that Lean accepted in a run of `make lean`, and that have not changed since."""
    with Session(Program(), Settings(jobs=0, cache=False)) as session:
        return still_accepted(entries, session)


def still_accepted(entries: Sequence[Entry], session: Session) -> set[str]:
    record, found = recorded(), set()
    for entry in [each for each in entries if each.id in record]:
        with suppress(Refused):
            if record[entry.id] == content_digest(map(session.theorem, entry.theorems), session.ledger):
                found.add(entry.id)
    return found
