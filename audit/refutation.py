"""No false `refuted`: the counterexample search finds nothing against any proved theorem."""

from provenplay_proofs._search.counterexamples import Search

from ._catalogue import finite_tests, some, theorems
from ._parallel import each
from ._report import Report

FINDING = """\
The search ran on {theorems:,} proved theorems, with {cases:,} cases and {solved:,} bounded checks.
On {stopped:,} of the theorems it ran out of time or of stack."""
CALLS, STEPS = 20_000, 400_000


def search(theorem):
    searcher = Search(theorem, finite_tests())
    running = searcher.by_running(CALLS)
    solving = list(searcher.by_solving(STEPS)) if theorem.parameters else []
    found = [finding.counterexample for finding in [running, *solving] if finding.counterexample is not None]
    return running.cases, bool(solving), found


def run(quick):
    chosen = some(theorems(), 30, quick)
    finite_tests()
    done = {
        theorem: result for theorem, result in zip(chosen, each(search, chosen, 1), strict=True) if result
    }
    cases = [count for count, _, _ in done.values()]
    solved = sum(bounded for _, bounded, _ in done.values())
    summary = FINDING.format(
        theorems=len(chosen), cases=sum(cases), solved=solved, stopped=len(chosen) - len(done)
    )
    return Report(
        summary, [f"{theorem} is refuted by {found[0]}" for theorem, (_, _, found) in done.items() if found]
    )
