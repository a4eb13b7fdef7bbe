"""Write docs/results.md and docs/errata.md from the catalogue and a run of `provenplay prove --json`."""

import argparse
import json
import sys
from collections import Counter
from itertools import groupby
from pathlib import Path

from provenplay_proofs import catalogue

DOCS = Path(__file__).parents[1] / "docs"
NOTICE = "`make prove` writes this page from the catalogue and a real run."
HEADINGS = {
    "conway": "Conway's order",
    "normal": "Normal play",
    "johnson": "Johnson's numbered results",
    "tempered": "More on well-tempered games",
    "lns": "Larsson, Nowakowski and Santos",
    "scoring": "More on scoring universes",
    "renault": "Renault",
    "misere": "More on misère play",
}


def line(text):
    return " ".join(text.split())


def tally(statuses):
    return ", ".join(f"{count} {status}" for status, count in Counter(statuses).most_common())


def results_page(entries, records):
    lines = ["# Results", "", NOTICE, "[The errata](errata.md) have a page of their own.", ""]
    lines.append(
        "[A status](commands.md#prove) is about the spec. `provenplay prove --list ID` shows the theorems."
    )
    for group, members in groupby(entries, lambda entry: entry.id.partition("-")[0]):
        members = list(members)
        lines += [
            "",
            f"## {HEADINGS[group]}",
            "",
            f"{tally(records[each.id]['status'] for each in members)}.",
            "",
        ]
        lines += ["| Id | Result | Status |", "|---|---|---|"]
        for entry in members:
            record = records[entry.id]
            missing = f"; not proved: {', '.join(record['missing'])}" if "missing" in record else ""
            title = entry.title.replace("|", r"\|")
            lines.append(f"| `{entry.id}` | {title} | {record['status']}{missing} |")
    return lines


def errata_page(entries, records):
    lines = ["# Errata", "", NOTICE, ""]
    lines.append("The checker refutes each of these. The spec and the library follow the corrections.")
    for paper, members in groupby(sorted(entries, key=lambda entry: entry.paper), lambda entry: entry.paper):
        lines += ["", f"## {paper}"]
        for entry in members:
            record = records[entry.id]
            values = ", ".join(
                f"`{name} = {value}`" for name, value in record.get("counterexample", {}).items()
            )
            lines += ["", f"### {entry.number}: {entry.title}", "", line(entry.statement)]
            lines += [f"**Correction.** {line(entry.correction)}"] * bool(entry.correction)
            lines += [line(entry.note)] * bool(entry.note)
            lines += [
                "",
                f"`{entry.id}` is {record['status']}{f' at {values}' if values else ' by running it'}.",
            ]
    return lines


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path)
    parser.add_argument(
        "--check", action="store_true", help="fail if a page is out of date, and write nothing"
    )
    arguments = parser.parse_args()
    records = {record["id"]: record for record in map(json.loads, arguments.run.read_text().splitlines())}
    print(f"The catalogue: {tally(record['status'] for record in records.values())}")
    errata = catalogue.select("erratum")
    pages = {
        "results.md": results_page([each for each in catalogue.entries() if each not in errata], records),
        "errata.md": errata_page(errata, records),
    }
    for name, lines in pages.items():
        text = "\n".join(lines) + "\n"
        if not arguments.check:
            (DOCS / name).write_text(text, encoding="utf-8")
        elif (DOCS / name).read_text(encoding="utf-8") != text:
            sys.exit(f"docs/{name} is out of date: run `make prove`")


if __name__ == "__main__":
    main()
