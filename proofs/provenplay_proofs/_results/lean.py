"""What Lean made of a result. The exporter itself is in `_lean`, and is loaded only when it is asked for."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from .._trusted.verdicts import Result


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
    costs: Mapping[str, Cost] = field(default_factory=dict)
    """For each file that it rests on, by a name that is the same for all results."""

    @property
    def passed(self) -> bool:
        return super().passed and (self.exported or self.status != "proved")
