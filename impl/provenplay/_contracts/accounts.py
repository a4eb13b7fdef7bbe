"""The switch, the budget, the counts, and what is counted."""

import os
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal, NamedTuple

from .._core.arena import current
from .._core.errors import InputError

ENABLED = os.environ.get("PROVENPLAY_CONTRACTS", "").strip().lower() in ("1", "true", "yes", "on")
"""Whether the contracts are on. The switch is read once, at import."""

DEPTH = 60
"""The spec recurses, so it is given no deeper game."""

steps = ContextVar("steps", default=20_000)
_tally: Counter[tuple[str, bool]] = Counter()


class Condition(NamedTuple):
    kind: Literal["require", "ensure", "each"]
    """It is about the arguments, the result, or each game that the result yields."""
    source: object
    claim: str
    holds: Callable[..., object]


class OverBudget(BaseException):
    """The check cannot be finished. A user's reference that catches every `Exception` lets this pass."""


class ContractViolation(AssertionError):
    """An answer disagrees with the spec, or breaks a law."""

    __module__ = "provenplay.contracts"


class Counts(NamedTuple):
    full: int
    cut_short: int
    """Checks that were given up at their budget, and so say nothing."""

    def __str__(self) -> str:
        return f"{self.full:,} checks ran in full, and {self.cut_short:,} were stopped early"


def record(operation: str, in_full: bool) -> None:
    with current:
        _tally[operation, in_full] += 1


def counts(prefix: str = "") -> Counts:
    """The checks so far, or those of the operations whose names start so, as in `"tempered.Form"`."""
    with current:
        chosen = [(in_full, count) for (name, in_full), count in _tally.items() if name.startswith(prefix)]
    return Counts(*(sum(count for in_full, count in chosen if in_full == kind) for kind in (True, False)))


def reset_counts() -> None:
    """Start counting again from 0."""
    with current:
        _tally.clear()


@contextmanager
def budget(calls: int) -> Iterator[None]:
    """Within the block, let each check make this many calls of the spec's functions, in place of 20,000."""
    if not isinstance(calls, int) or calls < 0:
        raise InputError(f"a budget is a number of calls, 0 or more, not {calls!r}")
    token = steps.set(calls)
    try:
        yield
    finally:
        steps.reset(token)
