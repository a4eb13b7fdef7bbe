"""Try programs of either kind, and add up what came of them."""

import gc
import traceback
from collections import Counter
from functools import partial
from typing import NamedTuple

from provenplay_proofs._trusted.language import Refused

from .._parallel import each, limited
from .games import oracle as games
from .ordinary import oracle as ordinary
from .prover import Disagreement, library

KINDS = {"games": games, "ordinary": ordinary}
_SECONDS = 3


class Trial(NamedTuple):
    """What could be compared, and what went wrong if anything did."""

    events: set[str]
    failure: str | None = None


_SLOW = Trial({"slow"})


def trial(kind, seed):
    return limited(partial(_trial, kind), seed, _SECONDS) or _SLOW


def trials(kind, seeds):
    """The same, on every core."""
    library()
    return [result or _SLOW for result in each(partial(_trial, kind), seeds, _SECONDS)]


def _trial(kind, seed):
    gc.set_threshold(50_000)  # It saves a tenth of the time.
    events = set()
    try:
        KINDS[kind].compare(seed, events)
    except Refused:
        return Trial({"refused"})
    except Disagreement as disagreement:
        return Trial({"accepted", "disagreement"}, f"{kind} program {seed}: {disagreement}")
    except Exception:
        return Trial({"crash"}, f"{kind} program {seed} crashed:\n{traceback.format_exc(-3)}")
    return Trial(events)


def counted(results):
    return Counter(event for result in results for event in ("programs", *result.events))


def described(kind, seen):
    """Lines for a report, from the counts of the events."""
    lines = [
        "{programs:,} programs, {accepted:,} accepted, {refused:,} refused and {slow:,} stopped early",
        "{proved:,} proved: {disagreement:,} disagreements with CPython, {crash:,} crashes",
        *KINDS[kind].FINDINGS,
    ]
    return [f"{kind}: {line.format_map(Counter(seen))}" for line in lines]
