"""The one call of CrossHair, and the patch that keeps `max` and `min` from forking. Both are trusted."""

from collections.abc import Callable, Sequence
from inspect import Parameter, Signature
from typing import Any, NamedTuple

import crosshair.core_and_libs  # noqa: F401  It registers the symbolic types.
from crosshair import NoTracing, deep_realize, register_patch, smt
from crosshair.core import explore_paths
from crosshair.libimpl.builtinslib import SymbolicInt
from crosshair.options import DEFAULT_OPTIONS
from crosshair.statespace import RootNode, VerificationStatus

SECONDS = 60.0
"""The CPU time for one claim on one choice of shapes."""


class Finding(NamedTuple):
    """With neither a confirmation nor a counterexample, nothing is known."""

    confirmed: bool = False
    counterexample: tuple[int, ...] | None = None
    error: str | None = None
    """What the claim raised at the counterexample, if it did not return false."""


def explore(claim: Callable[[Sequence[int]], bool], count: int, seconds: float = SECONDS) -> Finding:
    """Run the claim down every path that so many integers can take. Only true on all of them confirms it."""

    def judge(
        _space: Any, _before: Any, arguments: Any, held: Any, error: Any, _stack: Any
    ) -> Finding | None:
        if held is True:
            return None
        return Finding(counterexample=deep_realize(arguments.args), error=error and type(error).__name__)

    scores = Signature(
        [Parameter(f"score{i}", Parameter.POSITIONAL_ONLY, annotation=int) for i in range(count)]
    )
    options = DEFAULT_OPTIONS.overlay(per_condition_timeout=seconds, per_path_timeout=seconds)
    root = RootNode()
    paths = explore_paths(
        lambda arguments: True if claim(arguments.args) else None, scores, options, root, judge
    )
    failure: Finding | None = next(iter(paths), None)
    if failure is not None:
        return failure
    # A path that ran out of time, or on which the solver gave up, leaves the status unknown.
    return Finding(
        paths.exhausted and root.child.get_result().verification_status == VerificationStatus.CONFIRMED
    )


def _without_forking(builtin: Callable[..., Any], beats: Callable[[Any, Any], Any]) -> Callable[..., Any]:
    """The built-in, with one if-then-else term as its result where it would branch on each comparison."""

    def patched(*arguments: Any, **keywords: Any) -> Any:
        values = list(arguments[0]) if len(arguments) == 1 else list(arguments)
        with NoTracing():  # type: ignore[no-untyped-call]
            symbolic = [value.var for value in values if isinstance(value, SymbolicInt)]
            concrete = [smt.int_val(value) for value in values if type(value) is int]
            if symbolic and len(symbolic) + len(concrete) == len(values) and "key" not in keywords:
                best, *rest = symbolic + concrete
                for term in rest:
                    best = smt.ite(beats(term, best), term, best)
                return SymbolicInt(best)
        return builtin(values, **keywords)

    return patched


register_patch(max, _without_forking(max, smt.gt))
register_patch(min, _without_forking(min, smt.lt))
