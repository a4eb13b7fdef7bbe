"""Have Lean check the catalogue, or some of it, and record which results it accepted and what that cost.

The record of the other results is kept. It is saved after each result, so a run may be interrupted.
"""

import argparse
import json
import re
import sys
from collections import Counter

from provenplay.progress import Meter
from provenplay_cli import proof_reports
from provenplay_proofs import catalogue
from provenplay_proofs._results import lean
from provenplay_proofs.prover import NoLean, Settings, accepted_by_lean, lean_exporter
from tools import figures


def save(result):
    record = {key: digest for key, digest in lean.recorded().items() if key != result.id}
    record |= {result.id: result.digest} if result.lean else {}
    ordered = {entry.id: record[entry.id] for entry in catalogue.entries() if entry.id in record}
    lean.RECORD.write_text(json.dumps(ordered, indent=0) + "\n", encoding="utf-8")


def counts():
    entries = [entry for entry in catalogue.entries() if entry.claims == "proved"]
    numbered = {entry.id for entry in entries if re.fullmatch(r"[a-z]+-[\d.]+", entry.id)}
    accepted = accepted_by_lean(entries)
    return {
        "lean-numbered": f"{len(accepted & numbered)} of the {len(numbered)}",
        "lean-catalogue": f"{len(accepted)} of the {len(entries)}",
    }


def cost(results, command):
    files = {name: each for result in results if result.lean for name, each in result.costs.items()}.values()
    if not (steps := [each for each in files if each.kind == "step"]):
        return {}
    seconds = {
        "Writing the proof, with Z3": sum(each.writing for each in steps),
        "Checking it in Lean": sum(each.checking for each in steps),
        "Checking the library, definitions, statements and links": sum(
            each.checking for each in files if each.kind != "step"
        ),
    }
    seconds["In all"] = sum(seconds.values())
    rows = [[work, f"{total / len(steps):.2f}", f"{total:,.0f}"] for work, total in seconds.items()]
    table = figures.table(["CPU seconds", "For each step", f"For all {len(steps):,} steps"], rows)
    return {"lean-cost": f"{table}\n\n{figures.method(command)}"}


def main(given=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", help="as for `provenplay prove`; the default is all")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--write", action="store_true", help="write the record, and the manual's figures")
    arguments = parser.parse_args(given)
    if unknown := [each for each in arguments.ids if not catalogue.select(each)]:
        parser.error(f"unknown id {unknown[0]}")
    chosen = {entry.id: entry for each in arguments.ids for entry in catalogue.select(each)}.values()
    entries = [entry for entry in chosen or catalogue.entries() if entry.claims == "proved"]
    results = []
    with (
        Meter("Checking") as meter,
        lean_exporter(Settings(jobs=arguments.jobs, progress=meter.update)) as run,
    ):
        for result in run.check_entries(entries):
            meter.hide()
            print(proof_reports.text(result), flush=True)
            results.append(result)
            if arguments.write:
                save(result)
    print(proof_reports.tally(results))
    for failure, count in Counter(each for result in results for each in result.failures).most_common():
        print(f"{count:4} stopped at {failure.step}: {failure.reason.splitlines()[0][:200]}")
    if arguments.write:
        command = "make lean" + f" IDS='{' '.join(arguments.ids)}'" * bool(arguments.ids)
        figures.write(counts() | cost(results, command))


if __name__ == "__main__":
    try:
        main()
    except NoLean as error:
        sys.exit(str(error))
