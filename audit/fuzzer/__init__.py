"""Seeded programs in and just outside the language: the prover must refuse each, or agree with CPython.

`python -m audit.fuzzer --show KIND SEED` prints the program that a failure names.
"""

from .._faults import FAULTS
from .._parallel import each
from .._report import Report
from .ordinary import faults
from .trials import counted, described, trials

FINDING = """\
Of {games[programs]:,} programs about games, the prover accepted {games[accepted]:,}
and proved {games[proved]:,}. Of {ordinary[programs]:,} in ordinary Python,
it accepted {ordinary[accepted]:,} and proved {ordinary[proved]:,}.
There were {both[disagreement]} disagreements with CPython and {both[crash]} crashes.
The check noticed {noticed} planted faults.

| In CPython, the accepted program in ordinary Python | Programs |
|---|--:|
| is false | {ordinary[false]:,} |
| raises | {ordinary[raises]:,} |
| breaks a contract or an invariant | {ordinary[broken]:,} |
| is true wherever it was run | {ordinary[true]:,} |
| shows none of these in 40 calls and rounds | {others:,} |

Of the programs that were true wherever they were run, it proved {ordinary[true and proved]:,}."""
_PROGRAMS = {"games": 20_000, "ordinary": 20_000}
_QUICK_PROGRAMS = {"games": 200, "ordinary": 200}
_PROGRAMS_FOR_A_FAULT, _BATCH = 2_000, 20
_QUICK_FAULTS = [
    "anything may be changed in place",
    "a set has one order",
    "division by zero does not raise",
    "an invariant need not be kept",
]


def first_to_notice(fault):
    """The first program about games that disagrees with CPython under a planted fault, or None."""
    with FAULTS[fault]:
        for start in range(0, _PROGRAMS_FOR_A_FAULT, _BATCH):
            for seed, result in enumerate(trials("games", range(start, start + _BATCH)), start):
                if "disagreement" in result.events:
                    return seed
    return None


def run(quick):
    everything, details, kinds = [], [], {}
    for kind, count in (_QUICK_PROGRAMS if quick else _PROGRAMS).items():
        everything += (results := trials(kind, range(count)))
        kinds[kind] = counted(results)
        details += described(kind, kinds[kind])
    seen, failures = counted(everything), [each.failure for each in everything if each.failure]
    if seen["true and proved"] < seen["true"] / 2:
        failures.append("so few true programs are proved that a false proof would hardly show")
    chosen = _QUICK_FAULTS if quick else list(faults.FAULTS)
    noticed = {fault: first_to_notice(fault) for fault in FAULTS}
    noticed |= zip(chosen, each(faults.first_to_notice, chosen, seconds=60), strict=True)
    failures += [f"planted, and not noticed: {fault}" for fault, seed in noticed.items() if seed is None]
    others = kinds["ordinary"]["endless"] + kinds["ordinary"]["unsettled"]
    summary = FINDING.format(
        **kinds, both=seen, others=others, noticed=sum(seed is not None for seed in noticed.values())
    )
    return Report(summary, failures, details)
