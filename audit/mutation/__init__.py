"""Every mutant of the spec breaks a proof or a worked example, or is equivalent to the original.

Equivalence is proved by the kernel where it needs no hint, and otherwise argued in `equivalent.toml`.
"""

import tomllib
from collections import Counter
from pathlib import Path

from tools import figures

from .._catalogue import obligations
from .._parallel import each
from .._report import Report
from . import proofs
from .examples import examples_pass
from .mutants import definitions, mutants, short_name

FINDING = """\
It tried {mutants:,} mutants.

{table}"""
ARGUMENTS = Path(__file__).with_name("equivalent.toml")
SECONDS = 600

QUICK = ("normal.outcomes.", "scoring.waiting.left_safe", "scoring.universes.ettinger", "tempered.sums.slack")
"""The slice is chosen, as one unlucky mutant can take many seconds to break a proof."""

ENDLESS = "are not shown to terminate"
BREAKS_PROOF = "break another proof"
BREAKS_EXAMPLE = "break only a worked example"
PROVED = "are proved equivalent"
ARGUED = "are argued to be equivalent"
SURVIVES = "survive"
UNDECIDED = "reach no verdict"
FATES = [ENDLESS, BREAKS_PROOF, BREAKS_EXAMPLE, PROVED, ARGUED, SURVIVES, UNDECIDED]


def arguments():
    tables = tomllib.loads(ARGUMENTS.read_text(encoding="utf-8"))
    return {f"{name}: {change}": why for name, table in tables.items() for change, why in table.items()}


def suspects_by_definition():
    found = {repr(definition): [] for definition in definitions()}
    for obligation, names in zip(obligations(), each(proofs.mentioned, obligations(), SECONDS), strict=True):
        for name in names & found.keys():
            found[name].append(obligation)
    return {definition: found[repr(definition)] for definition in definitions()}


def fates_by_proof(family, baselines):
    """The mutants of one definition go together, since the proof that one breaks often catches the next."""
    suspects, fates = proofs.likeliest_first(family[0].definition, baselines), []
    for mutant in family:
        if not proofs.terminates(mutant):
            fates.append(ENDLESS)
        elif proofs.proved_equivalent(mutant):
            fates.append(PROVED)
        elif broken := proofs.broken_proof(mutant, suspects, baselines):
            fates.append(BREAKS_PROOF)
            suspects.remove(broken)
            suspects.insert(0, broken)
        else:
            fates.append(SURVIVES)
    return fates


def judge(suspects, baselines):
    """The fate of each mutant of these definitions, before any argument is heard."""

    def by_proof(family):
        return fates_by_proof(family, {proof: baselines[proof] for proof in suspects[family[0].definition]})

    families, fates = list(filter(None, map(mutants, suspects))), {}
    for family, found in zip(families, each(by_proof, families, SECONDS), strict=True):
        fates |= zip(family, found or [UNDECIDED] * len(family), strict=True)
    survivors = [mutant for mutant, fate in fates.items() if fate == SURVIVES]
    for mutant, passed in zip(survivors, each(examples_pass, survivors, SECONDS), strict=True):
        fates[mutant] = {True: SURVIVES, False: BREAKS_EXAMPLE, None: UNDECIDED}[passed]
    return {str(mutant): fate for mutant, fate in fates.items()}


def report(fates, argued):
    failures = [
        f"{name} is listed as equivalent, but is among those that {fates.get(name, 'do not exist')}"
        for name in argued
        if fates.get(name) != SURVIVES
    ]
    fates = {name: ARGUED if fate == SURVIVES and name in argued else fate for name, fate in fates.items()}
    failures += [f"a mutant survives: {name}" for name, fate in fates.items() if fate == SURVIVES]
    failures += [f"no verdict on {name}" for name, fate in fates.items() if fate == UNDECIDED]
    counts = Counter(fates.values())
    rows = [[fate, f"{counts[fate]:,}"] for fate in FATES if counts[fate]]
    summary = FINDING.format(mutants=len(fates), table=figures.table(["Those that", "Mutants"], rows))
    by_example = Counter(name.partition(":")[0] for name, fate in fates.items() if fate == BREAKS_EXAMPLE)
    listing = ", ".join(f"{name} ({count})" for name, count in by_example.items())
    return Report(summary, failures, [f"caught only by examples: {listing}"] * bool(listing))


def check(suspects):
    """The report on the definitions that are the keys of `suspects`."""
    needed = list(dict.fromkeys(obligation for found in suspects.values() for obligation in found))
    baselines = dict(zip(needed, each(proofs.baseline, needed, SECONDS), strict=True))
    failures = [f"{proof.definition} fails" for proof, work in baselines.items() if not work]
    failures += [] if examples_pass() else ["a worked example fails"]
    if failures:
        return Report("the true spec does not pass, so no mutant was tried", failures)
    skipped = {short_name(definition) for definition in definitions() if definition not in suspects}
    argued = [name for name in arguments() if name.partition(":")[0] not in skipped]
    found = report(judge(suspects, baselines), argued)
    if not examples_pass():  # They read the files afresh, so an edit meanwhile would seem to catch mutants.
        found.failures.append("the worked examples no longer pass on the true spec")
    return found


def run(quick):
    suspects = suspects_by_definition()
    chosen = [definition for definition in suspects if not quick or short_name(definition).startswith(QUICK)]
    return check({definition: suspects[definition] for definition in chosen})
