"""Nothing that the kernel proves may be false, raise or run for ever in CPython."""

from provenplay_proofs._trusted.kernel import digests
from provenplay_proofs._trusted.kernel.attempts import attempt, discharge
from provenplay_proofs._trusted.kernel.obligations import Obligation, foundation
from provenplay_proofs._trusted.language import BOOL, HINTS, NO_HINTS, PRELUDE, Everywhere, Listed
from provenplay_spec import Undetermined

from ..prover import Disagreement, holds, read_claim
from .claims import program
from .cpython import Broken, Endless, Run, Unsettled, twin
from .expressions import HUGE

FINDINGS = [
    "in CPython {false:,} are false, {raises:,} raise, {broken:,} break a contract, {endless:,} never end",
    "{true:,} are true wherever they were run, and {true and proved:,} of those are proved",
]
_STEPS, _STEPS_OF_AN_ENDLESS_RUN = 40, 20_000
_verdicts = {}
"""On the obligations that programs share, by their digests."""


def text(seed):
    return program(seed).text


def compare(seed, events):
    """Raises `Refused` or `Disagreement`, and adds to `events` what it found."""
    written = program(seed)
    beneath = foundation(Obligation("holds", read_claim(written.text)), {})
    fate, evidence = in_cpython(written, _STEPS)
    is_proved = _is_proved(beneath, fate == "false", unfolds=seed % 2)
    events.update(["accepted", fate, *["proved"] * is_proved])
    if is_proved and fate == "endless":
        fate, evidence = in_cpython(written, _STEPS_OF_AN_ENDLESS_RUN)
    if is_proved and fate == "true":
        events.add("true and proved")
    elif is_proved and fate != "unsettled":
        raise Disagreement(f"it is proved, but in CPython {evidence}")


def in_cpython(written, steps):
    """The claim's fate, and the evidence. Equal arguments may give different results, so twins are tried."""
    run, fate = Run(written.code), "unsettled"
    for case in written.cases:
        for change in (lambda value: value, twin):
            try:
                if not run("claim", case, steps, change):
                    return "false", f"it is false at {case}"
                fate = "true"
            except (Unsettled, Undetermined):
                pass
            except Broken as error:
                return "broken", f"{error}, at {case}"
            except (Endless, RecursionError):  # Counting down from a huge number is only slow.
                is_slow = any(HUGE in text for text in (written.code, *case))
                return "unsettled" if is_slow else "endless", f"it does not end at {case}"
            except Exception as error:
                return "raises", f"it raises {error!r} at {case}"
    return fate, ""


def _is_proved(beneath, is_false, unfolds):
    """All must be discharged. It is quickest to start where the proof should fail."""
    own = [each for each in beneath if each.definition.name in ("claim", "subject", "other")]
    return all(
        _discharges(each, _unfolding(each) if unfolds else NO_HINTS)
        for each in (reversed(own) if is_false else own)
    ) and all(_remembered(each) for each in beneath if each not in own)


def _discharges(obligation, hints):
    if obligation.kind != "holds":
        return discharge(obligation, holds, hints)
    goals = []
    is_left_to_the_solver = discharge(obligation, lambda goal: not goals.append(goal), hints)
    return is_left_to_the_solver and all(map(holds, reversed(goals)))


def _unfolding(obligation):
    """Hints to unfold the prelude to any depth. They let the solver add up a list, but swamp it in a sort."""
    subject = obligation.definition
    recursive = [each for each in subject.reach if each.group and each.module.name == PRELUDE]
    if not recursive or not subject.parameters:
        return NO_HINTS
    return Listed(HINTS, tuple(Everywhere(BOOL, each, ()) for each in recursive))


def _remembered(obligation):
    if (digest := digests.of_obligation(obligation)) not in _verdicts:
        _verdicts[digest] = attempt(obligation, NO_HINTS, 0, lambda: None).receipt is not None
    return _verdicts[digest]
