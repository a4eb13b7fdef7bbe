"""The prover for tools: stream checks, mark answers, find and list theorems, and show what was checked.

A file of theorems never needs this module. Importing it loads neither Z3, CrossHair nor the library.
"""

from collections.abc import Callable, Sequence
from inspect import signature
from typing import TYPE_CHECKING

from ._crosshair import check_obligations
from ._crosshair import ids as obligation_ids
from ._results.declarations import Declaration, File, trusted_files
from ._results.entries import check_entries
from ._results.files import check_file, proves_as_written
from ._results.finding import may_have_theorem, python_files, theorem_files
from ._results.index import Citable, citable_theorems
from ._results.lean import LeanResult, NoLean, accepted_by_lean
from ._results.marking import Marking, Question, mark, mark_questions
from ._results.outlines import Outline, outline_entries, outline_file, theorems_in, theorems_of
from ._running.settings import Settings
from ._trusted.verdicts import Result, Verdict

if TYPE_CHECKING:
    from ._lean.exporting import Exporter

__all__ = [
    "Citable",
    "Declaration",
    "File",
    "LeanResult",
    "Marking",
    "NoLean",
    "Outline",
    "Question",
    "Settings",
    "accepted_by_lean",
    "check_entries",
    "check_file",
    "check_obligations",
    "citable_theorems",
    "explore",
    "lean_exporter",
    "mark",
    "mark_questions",
    "may_have_theorem",
    "obligation_ids",
    "outline_entries",
    "outline_file",
    "proves_as_written",
    "python_files",
    "theorem_files",
    "theorems_in",
    "theorems_of",
    "trusted_files",
]

_STEPS = 50_000_000
"""The solver's steps for one call of `explore`: about five seconds."""


def lean_exporter(settings: Settings, check: bool = True, keep: bool = False) -> "Exporter":
    """A context whose `check_entries` and `check_file` also export what they prove, and give `LeanResult`s.

    With `check` it runs Lean, or raises `NoLean`. With `keep`, its `files()` are a Lake project.
    """
    from ._lean.exporting import Exporter

    return Exporter(settings, check, keep)


def explore(claim: Callable[..., object]) -> Result:
    """Have CrossHair run a function of integers down every path, to see whether it is always true.

    The result is `bounded` if so, or `refuted`, or `unknown` if a path was left open. If the function raised
    at the counterexample, the message names the exception. CrossHair runs in this process, and patches it.
    """
    from ._crosshair import gate

    def holds(values: Sequence[int]) -> bool:
        return bool(claim(*values))

    names = list(signature(claim).parameters)
    finding = gate.explore(holds, len(names), _STEPS)
    values = finding.counterexample
    return Verdict(
        id=getattr(claim, "__name__", "claim"),
        status="refuted" if values is not None else "bounded" if finding.confirmed else "unknown",
        expected="bounded",
        solver="CrossHair",
        counterexample=None if values is None else dict(zip(names, values, strict=True)),
        message=finding.error,
    ).publish()
