"""Run a check on many items, on every core."""

import multiprocessing
import signal
import sys
from concurrent.futures import ProcessPoolExecutor

_work = None


class OutOfTime(BaseException):
    pass


def _interrupt(*_):
    raise OutOfTime


def _unless_out_of_time(event):
    if event.exc_type is not OutOfTime:
        sys.__unraisablehook__(event)


def limited(function, item, seconds):
    """`function(item)`, or None if that takes too many CPU seconds or too much stack."""
    sys.setrecursionlimit(4000)
    signal.signal(signal.SIGPROF, _interrupt)
    # Python swallows an exception that lands in a destructor, so the timer repeats.
    sys.unraisablehook = _unless_out_of_time
    signal.setitimer(signal.ITIMER_PROF, seconds, 1)
    try:
        return function(item)
    except (OutOfTime, RecursionError):
        return None
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def _one(index):
    function, items, seconds = _work
    return limited(function, items[index], seconds)


def each(function, items, seconds):
    """The result of `limited` for each item."""
    global _work  # A forked process inherits it, and definitions cannot be pickled.
    _work = function, items, seconds
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("fork")) as pool:
        return list(pool.map(_one, range(len(items))))
