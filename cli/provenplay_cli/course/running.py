"""Mark the exercises whose answers have to be run. As a program, it marks one file and prints a verdict.

The yardsticks are here and not in the student's file, so weakening that file gains nothing.
"""

import json
import os
import signal
import sys
from collections.abc import Callable
from functools import wraps
from runpy import run_path
from traceback import extract_tb
from typing import Any, NamedTuple

from provenplay.normal import Value

from ..output import discard


class Marker(NamedTuple):
    needs: str
    names: tuple[str, ...]
    fault: Callable[..., str | None]
    """Is given what the file defines under those names. It says what is wrong, if anything is."""


def _fault_of_test(test: Any) -> str | None:
    """The test must tell the false claim from a true one."""
    from hypothesis import HealthCheck, is_hypothesis_test, seed, settings

    if not is_hypothesis_test(test):
        return "the test must draw its games with `@given`"
    # Hypothesis would time each example, and remember earlier runs. A test has no public way to change that.
    own = test._hypothesis_internal_use_settings
    untimed = [*own.suppress_health_check, HealthCheck.too_slow]
    test._hypothesis_internal_use_settings = settings(
        own, deadline=None, database=None, suppress_health_check=untimed
    )
    answers: dict[tuple[Value, Value], bool] = {}

    def false_claim(g: Value, h: Value) -> bool:
        return answers.setdefault((g, h), g <= h or h <= g)

    def passes(claim: Callable[[Value, Value], bool]) -> bool:
        test.hypothesis.inner_test.__globals__["comparable"] = claim
        try:
            seed(0)(test)()
        except AssertionError:
            return False
        return True

    if not passes(lambda g, h: True):
        return "the test fails even when `comparable` is always true; it should assert `comparable(g, h)`"
    passed = passes(false_claim)
    if all(answers.values()):
        return "the test never tried `comparable` on two games for which it is false"
    if len(answers) == 1:
        return "the test always tries the same two games; use those that Hypothesis draws"
    return "the test met a counterexample, and passed all the same" if passed else None


def _fault_of_contract(promise: Callable[..., bool], clamp: Callable[..., int]) -> str | None:
    """For all integers, the promise must allow exactly the nearest one, and `clamp` must keep it."""
    from provenplay_proofs.prover import explore

    if "clamp" in promise.__code__.co_names:
        return "`your_promise` may not call `clamp`: it would then promise only what `clamp` does"

    def nearest(score: int, low: int, high: int) -> int:
        return max(low, min(score, high))

    def refute(fault: str, claim: Callable[..., object]) -> str | None:
        @wraps(claim)
        def holds(score: int, low: int, high: int, *result: int) -> object:
            return low > high or claim(score, low, high, *result)

        found = explore(holds)
        if found.counterexample is None:
            return None if found.passed else "CrossHair could not cover every path; use no loop"
        where = ", ".join(f"{name} = {value}" for name, value in found.counterexample.items())
        return f"{f'your code raises {found.message}' if found.message else fault} at {where}"

    return (
        refute(
            "`your_promise` forbids the right result",
            lambda score, low, high: promise(score, low, high, nearest(score, low, high)),
        )
        or refute(
            "`your_promise` allows a wrong result",
            lambda score, low, high, result: (
                result == nearest(score, low, high) or not promise(score, low, high, result)
            ),
        )
        or refute(
            "`clamp` breaks the promise",
            lambda score, low, high: promise(score, low, high, clamp(score, low, high)),
        )
    )


MARKERS = {
    "03_test_a_claim.py": Marker("hypothesis", ("test_games_are_comparable",), _fault_of_test),
    "10_a_contract.py": Marker("crosshair", ("your_promise", "clamp"), _fault_of_contract),
}


def verdict(name: str) -> tuple[str, ...]:
    """Run the file of this name in the current folder. Gives its mark, and then its fault, if it has one."""
    marker, mark = MARKERS[name], "unreadable"
    try:
        defined = run_path(name)
        if missing := [each for each in marker.names if each not in defined]:
            return "missing", f"`{missing[0]}` is missing"
        mark = "unfinished"
        fault = marker.fault(*(defined[each] for each in marker.names))
        return (mark, fault) if fault else ("passed",)
    except (Exception, SystemExit) as error:
        lines = [frame.lineno for frame in extract_tb(error.__traceback__) if frame.filename == name]
        return mark, f"{name}{f':{lines[-1]}' if lines else ''}: {type(error).__name__}: {error}"


if __name__ == "__main__":
    signal.setitimer(signal.ITIMER_PROF, float(sys.argv[2]))
    with open(os.dup(sys.stdout.fileno()), "w", encoding="utf-8") as channel:
        discard(sys.stdout)  # What the student prints is no verdict.
        json.dump({"verdict": verdict(sys.argv[1])}, channel)
