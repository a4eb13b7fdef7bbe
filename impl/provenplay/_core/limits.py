"""The stated limits, and the time budget."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import monotonic

from .errors import InputError, TimeLimitReached

MAX_LENGTH = 10_000_000
"""Characters in one expression."""

MAX_NESTING = 100_000
"""Brackets open at once in an expression."""

MAX_DIGITS = 100_000
"""Digits in one written number."""

MAX_DEPTH = 500_000
"""Moves in one line of play that has to be followed move by move."""

MAX_LITERAL = 100_000
"""The birthday of a number or an up that has to be written out."""

MAX_NIMBER = 3_000
"""The size of a nimber that has to be written out. Its tree has the square of that many moves."""

MAX_SUM_POSITIONS = 500_000
MAX_SUM_MOVES = 10_000_000
"""The size of the tree of a sum of two forms."""

MAX_DEEP_PAIRS = 500_000
"""Pairs of followers that are looked at to compare two deep forms."""

_budget: ContextVar[tuple[float, float] | None] = ContextVar("budget", default=None)


@contextmanager
def time_limit(seconds: float | None) -> Iterator[None]:
    """Make the library raise `TimeLimitReached` once the block has run for this long, by the clock.

    The budget belongs to the calling thread. `None` sets no limit, and no budget extends an outer one.
    """
    budget = _budget.get()
    if seconds is not None:
        if not seconds >= 0:
            raise InputError(f"a time limit is a number of seconds, 0 or more, not {seconds}")
        own = (monotonic() + seconds, seconds)
        budget = min(own, budget or own)
    token = _budget.set(budget)
    try:
        yield
    finally:
        _budget.reset(token)


def time_left() -> float | None:
    """The seconds until the budget runs out, or None if there is none."""
    budget = _budget.get()
    return None if budget is None else budget[0] - monotonic()


def check_time() -> None:
    """Raise if the budget has run out. A long loop that calls nothing memoised must call this."""
    budget = _budget.get()
    if budget is not None and monotonic() >= budget[0]:
        raise TimeLimitReached(f"the time limit of {budget[1]:g} s was reached")
