"""Try one obligation. Only here is a receipt written, and only for what the solver or CPython has settled."""

from collections.abc import Callable
from dataclasses import dataclass

from ..language import NO_HINTS, Definition, Node
from . import digests
from .evaluation import RAISED, Runner
from .execution import Execution, check_group
from .goals import Goal
from .induction import Induction
from .ledger import _SEAL, Receipt
from .obligations import Obligation, by_evaluation
from .solver import solve

STEPS = 2_000_000
"""The budget of a goal on one seed. It counts solver steps, so that every machine gives the same verdict."""
SEEDS = 3
CALLS = 10_000_000
"""The budget of a proof by evaluation."""


@dataclass(frozen=True)
class Attempt:
    """The receipt for an obligation, or else its first open goal; and what that took."""

    receipt: Receipt | None
    open_goal: str | None = None
    retries: int = 0
    steps: int = 0


def discharge(
    obligation: Obligation,
    holds: Callable[[Goal], bool],
    found: Node = NO_HINTS,
    on_progress: Callable[[], None] = lambda: None,
) -> bool:
    """Whether the obligation follows from its premises, given a solver's verdict on each goal."""
    subject = obligation.definition
    if obligation.kind != "holds":
        return check_group(obligation.subjects, holds, found)
    if by_evaluation(subject, found):
        try:
            return Runner(CALLS * subject.options.effort, on_progress, subject.may_raise)(subject)() is True
        except RAISED:
            return False
    return all(map(holds, goals_of(subject, found)))


def goals_of(claim: Definition, found: Node = NO_HINTS) -> list[Goal]:
    """For a function, these leave out the fall of its measure."""
    if claim.kind == "theorem" and not claim.has_loop:
        return Induction(claim, found).step()
    return Execution(claim, found).goals


def attempt(obligation: Obligation, found: Node, seed: int, on_progress: Callable[[], None]) -> Attempt:
    """`on_progress` is called before each goal, and now and then during an evaluation."""
    budget, retries, steps, failures = STEPS * obligation.definition.options.effort, 0, 0, []

    def holds(goal: Goal) -> bool:
        nonlocal retries, steps
        on_progress()
        forms = goal.forms
        for retry in range(SEEDS):
            for form in list(forms):
                # With a second form to try, the first need not have its whole budget at once.
                allowed = budget // 10 if goal.spare and not retry and form is goal else budget
                answer = solve(form.script, allowed, seed + retry)
                steps += answer.steps
                if answer.unsatisfiable:
                    retries += retry > 0
                    return True
                if answer.steps < allowed:  # The solver ran out of ideas, and another seed would too.
                    forms = [each for each in forms if each is not form]
        failures.append(f"{goal} ({'out of steps' if forms else 'needs a hint'})")
        return False

    if discharge(obligation, holds, found, on_progress):
        return Attempt(Receipt(digests.of_obligation(obligation, found), _SEAL), None, retries, steps)
    return Attempt(None, failures[-1] if failures else None, retries, steps)
