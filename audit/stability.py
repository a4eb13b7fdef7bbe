"""The proofs pass on other solver seeds, and their cost in steps does not depend on the machine's load."""

from provenplay_proofs._running.session import Session
from provenplay_proofs._running.settings import Settings

from ._catalogue import obligations, session, some
from ._report import Report

FINDING = """\
It tried {obligations:,} obligations on {seeds} seeds, and on a busy machine.
A retry was needed {retries} times."""
SEEDS = (10, 20, 30)


def attempts(chosen, seed, jobs=None):
    with Session(session().program, Settings(jobs=jobs, seed=seed, cache=False)) as fresh:
        futures = [fresh.prover.submit(obligation) for obligation in chosen]
        return [future.result().last for future in futures]


def run(quick):
    chosen, seeds = some(obligations(), 60, quick), SEEDS[:1] if quick else SEEDS
    runs = {seed: attempts(chosen, seed) for seed in (0, *seeds)}
    failures, details = [], []
    for seed, results in runs.items():
        for obligation, attempt in zip(chosen, results, strict=True):
            if not (attempt and attempt.receipt):
                failures.append(f"{obligation.definition} fails from seed {seed}")
            elif attempt.retries:
                details.append(f"{obligation.definition} needs a retry from seed {seed}")
    # Too many workers slow each one down, and each has its own hash seed and its own earlier tasks.
    crowded = attempts(chosen, 0, jobs=6)
    failures += [
        f"{obligation.definition} takes other steps on a busy machine"
        for obligation, usual, slowed in zip(chosen, runs[0], crowded, strict=True)
        if usual != slowed
    ]
    summary = FINDING.format(obligations=len(chosen), seeds=len(runs), retries=len(details))
    return Report(summary, failures, details)
