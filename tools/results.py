"""Write docs/results.md and docs/errata.md from the catalogue and a run of `provenplay prove --json`."""

import argparse
import json
import re
import sys
from collections import Counter
from itertools import groupby
from pathlib import Path

from provenplay_cli.blueprint import wording
from provenplay_proofs import catalogue
from provenplay_proofs.prover import accepted_by_lean

DOCS = Path(__file__).parents[1] / "docs"
NOTICE = "`make prove` writes this page from a real run of the prover, so do not edit it by hand."

ABOUT_RESULTS = """\
This page lists the results of the catalogue, theory by theory. A result is *proved* when the prover has
shown that it holds in all cases. That is a statement about [the spec](glossary.md#spec), the plain Python
definitions that mirror the papers; the fast library is tested against the spec. A result is *proved as
corrected* when the paper's text needs a fix, which is described below its table. A *counterexample* shows
that a tempting claim, which no paper makes, is false.

The number in an id such as `johnson-3.6` is the result's number in its paper. `provenplay prove ID`
checks a result again, and `provenplay prove --list ID` prints its theorems. [The blueprint](blueprint.md)
shows the full statements and proofs, and [the errata](errata.md) list the faults that we found in the
papers."""

ABOUT_LEAN = """\
The last column says whether [Lean](lean.md), a second and independent checker, has accepted the proof too,
as it has for {count} of these results. It comes from a run of `make lean`, and a mark goes when anything
that the result rests on is edited."""

ABOUT_ERRATA = """\
To check a paper by machine, one has to state each claim exactly, and some claims then turn out to be
false as printed. We found {error} errors and {misprint} misprints in this way. The spec and the library
follow the corrections, and no proved result rests on a refuted claim. This page also has {note} notes on
how we read passages that allow two readings."""

ABOUT_NOTATION = """\
Each entry ends with the counterexample that the prover found, which `provenplay prove ID` finds again.
Its games are in [our notation](notation.md), where `{0|0}` is the game $*$, and `<^0|1>` is the scoring
game $\\langle \\emptyset^0 \\mid 1 \\rangle$. [The blueprint](blueprint.md) draws them as trees."""


def line(text):
    return " ".join(text.split())


def tally(statuses):
    return ", ".join(f"{count} {status}" for status, count in Counter(statuses).most_common())


def status(entry, records):
    return wording.standing(entry, records[entry.id]["status"])


def cell(text):
    return text.replace("|", r"\|")


def link(entry, text=""):
    """To an erratum's own heading, or to the table that holds a result."""
    page, heading = (
        ("errata", entry.title) if entry.kind else ("results", wording.THEORIES[entry.theory].heading)
    )
    anchor = re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
    return f"[{text or f'`{entry.id}`'}]({page}.md#{anchor})"


def prose(text, entries):
    """On one line, and with a link wherever it gives the id of an entry."""
    links = {f"`{entry.id}`": link(entry) for entry in entries}
    return re.sub(r"`[^`]+`", lambda code: links.get(code[0], code[0]), line(text))


def cited(edition):
    return wording.REFERENCE.sub(lambda found: f"[{found[0]}]({wording.web_address(found[0])})", edition)


def results_page(entries, records):
    in_lean = accepted_by_lean([entry for entry in entries if records[entry.id]["status"] == "proved"])
    lines = ["# Results", "", ABOUT_RESULTS, "", ABOUT_LEAN.format(count=len(in_lean)), "", NOTICE]
    for theory, section in wording.THEORIES.items():
        members = [entry for entry in entries if entry.theory == theory and not entry.kind]
        lines += ["", f"## {section.heading}", "", section.meaning]
        for paper, edition in {entry.paper: entry.edition for entry in members if entry.paper}.items():
            lines += ["", f"The numbered results are from {paper}. We read {cited(edition)}."]
        lines += ["", "| Id | Result | Status | Lean |", "|---|---|---|---|"]
        for entry in members:
            record = records[entry.id]
            missing = f"; not proved: {', '.join(record['missing'])}" if "missing" in record else ""
            cells = f"`{entry.id}`", cell(entry.title), status(entry, records) + missing
            lines.append(f"| {' | '.join(cells)} |{' accepted' * (entry.id in in_lean)} |")
        for entry in members:
            if entry.corrected:
                lines += ["", f"**The correction to `{entry.id}`.** {prose(entry.note, entries)}"]
    return lines


def errata_page(entries, records):
    errata = [entry for entry in entries if entry.kind]
    editions = dict(sorted({entry.paper: entry.edition for entry in errata}.items()))
    counts = Counter(entry.kind for entry in errata)
    lines = ["# Errata and notes", "", ABOUT_ERRATA.format_map(counts), "", wording.ABOUT_KINDS]
    lines += ["", ABOUT_NOTATION, "", NOTICE, "", "## Contents", "", wording.ABOUT_EDITIONS]
    kinds = list(wording.KINDS)
    errata.sort(key=lambda entry: (kinds.index(entry.kind), entry.paper))
    for paper, edition in editions.items():
        lines += [
            "",
            f"{paper}. We read {cited(edition)}.",
            "",
            "| Place | Finding | Kind |",
            "|---|---|---|",
        ]
        for entry in errata:
            if entry.paper == paper:
                lines.append(f"| {entry.number} | {link(entry, cell(entry.title))} | {entry.kind} |")
    for kind, members in groupby(errata, lambda entry: entry.kind):
        lines += ["", f"## {wording.KINDS[kind].heading}", "", wording.KINDS[kind].meaning]
        for entry in members:
            lines += erratum(entry, records[entry.id], entries)
    return lines


def erratum(entry, record, entries):
    authors = entry.paper.partition(', "')[0]
    paragraphs = [
        f"### {entry.title}",
        f"*{authors}, {entry.number}.* {prose(entry.statement, entries)}",
    ]
    label = "Our reading" if entry.kind == "note" else "Correction"
    paragraphs.append(f"**{label}.** {prose(entry.correction, entries)}")
    if entry.note:
        paragraphs.append(prose(entry.note, entries))
    claim = "The other reading" if entry.kind == "note" else "The claim"
    values = ", ".join(f"`{name} = {value}`" for name, value in record.get("counterexample", {}).items())
    how = f"at {values}" if values else "by running it on the example"
    ending = f"{claim}, as `{entry.id}` states it, is {record['status']} {how}."
    if results := [link(each) for each in entries if wording.concerns(entry, each)]:
        ending += f" It concerns {', '.join(results)}."
    return [each for paragraph in (*paragraphs, ending) for each in ("", paragraph)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path)
    parser.add_argument(
        "--check", action="store_true", help="fail if a page is out of date, and write nothing"
    )
    arguments = parser.parse_args()
    records = {record["id"]: record for record in map(json.loads, arguments.run.read_text().splitlines())}
    standings = (entry.kind or status(entry, records) for entry in catalogue.entries())
    print(f"The catalogue: {tally(standings)}")
    entries = catalogue.entries()
    pages = {"results.md": results_page(entries, records), "errata.md": errata_page(entries, records)}
    for name, lines in pages.items():
        text = "\n".join(lines) + "\n"
        if not arguments.check:
            (DOCS / name).write_text(text, encoding="utf-8")
        elif (DOCS / name).read_text(encoding="utf-8") != text:
            sys.exit(f"docs/{name} is out of date: run `make prove`")


if __name__ == "__main__":
    main()
