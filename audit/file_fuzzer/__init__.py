"""Seeded files on disk: whatever the prover accepts must mean what CPython's import gives.

The other fuzzer varies the logic within one text. These vary what lies between the files and that text.
"""

import traceback
from collections import Counter
from functools import partial
from random import Random

from .._faults import FILE_FAULTS
from .._parallel import each
from .._report import Report
from . import encodings, imports, marking
from .cpython import Disagreement

FINDING = """\
It tried {imports:,} cases of imports, {encodings:,} of encodings and {marking:,} of marking.
There were {disagreement} disagreements with CPython and {crash} crashes.
It noticed {noticed} planted faults."""
FUZZERS = {"imports": imports, "encodings": encodings, "marking": marking}
_SEEDS = {"imports": 1_000, "encodings": 500, "marking": 500}
_QUICK_SHARE = 25
_SECONDS_FOR_A_SEED = 30
_SEEDS_FOR_A_FAULT, _BATCH = 200, 4


def _try(name, seed):
    seen = Counter()
    try:
        for fate in FUZZERS[name].trial(Random(seed)):
            seen[fate] += 1
    except Disagreement as disagreement:
        return seen + Counter(["accepted", "disagreement"]), f"{name}, seed {seed}: {disagreement}"
    except Exception:
        return seen + Counter(["crash"]), f"{name}, seed {seed} crashed:\n{traceback.format_exc(-3)}"
    return seen, None


def trials(name, seeds):
    """For each seed: how many of its cases met each fate, and what went wrong if anything did."""
    results = each(partial(_try, name), seeds, _SECONDS_FOR_A_SEED)
    return [
        result or (Counter(), f"{name}, seed {seed} did not end")
        for seed, result in zip(seeds, results, strict=True)
    ]


def first_to_notice(name, fault):
    """The first seed that disagrees with CPython under a planted fault, and only under it, or None."""
    for start in range(0, _SEEDS_FOR_A_FAULT, _BATCH):
        with FILE_FAULTS[name][fault]:
            results = trials(name, range(start, start + _BATCH))
        for seed, (seen, _) in enumerate(results, start):
            if seen["disagreement"] and trials(name, [seed])[0][1] is None:
                return seed
    return None


def run(quick):
    total, details, failures = Counter(), [], []
    for name, count in _SEEDS.items():
        results = trials(name, range(count // _QUICK_SHARE if quick else count))
        seen = sum((fates for fates, _ in results), Counter())
        total += seen + Counter({name: seen["accepted"] + seen["refused"] + seen["endless"]})
        details.append(f"{name}: " + ", ".join(f"{number:,} {fate}" for fate, number in sorted(seen.items())))
        failures += [failure for _, failure in results if failure]
        if not (seen["accepted"] and seen["refused"]):
            failures.append(f"{name}: every case met the same fate, which shows nothing")
        for fault in FILE_FAULTS[name]:
            if (seed := first_to_notice(name, fault)) is not None:
                total["noticed"] += 1
                details.append(f"planted, and noticed by seed {seed}: {fault}")
            else:
                failures.append(f"planted, and not noticed: {fault}")
    return Report(FINDING.format_map(total), failures, details)
