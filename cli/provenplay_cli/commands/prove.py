"""`provenplay prove`: check results of the catalogue, or the theorems in a file."""

import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import pairwise, takewhile
from pathlib import Path

import click

from provenplay import InputError
from provenplay_proofs.prover import Settings

from .. import options, proof_reports
from ..files import REPORT, is_stream, require_target, write_file
from ..mark_reports import grade_book
from ..output import Status
from ..proof_runs import STOPPED_EARLY, Run
from ..proving import entries_of, is_path
from ..theorem_listing import show_listing


def prepare(arguments: list[str]) -> None:
    """Replace an old report at once, so that neither a mistyped option nor a signal leaves it standing."""
    given = takewhile(lambda argument: argument != "--", arguments)
    words = [word for each in given for word in (each.split("=", 1) if each.startswith("--") else [each])]
    name = dict(pairwise(words)).get("--junit")
    if name is None or {"-h", "--help", "--list"}.intersection(words):
        return
    report = Path(name)
    with suppress(OSError):  # The next line then says what is wrong.
        report.parent.mkdir(parents=True, exist_ok=True)
    require_target(report, REPORT)
    if not is_stream(report):
        write_file(report, proof_reports.junit([], False, STOPPED_EARLY))


@click.command()
@click.argument("targets", nargs=-1, metavar="[ID | FILE.py | FOLDER]...")
@click.option("--bounded", metavar="DEPTH,WIDTH", help="Check only games within this bound.")
@options.flag("--contracts", help="Have CrossHair check the library's own code instead.")
@options.flag("--lean", help="Have Lean check each proof again.")
@click.option("--junit", type=click.Path(path_type=Path), metavar="F", help="Write a JUnit XML report.")
@options.jobs
@options.flag("--strict", help="Fail on a warning too.")
@click.option("--against", metavar="HANDOUT.py", help="Mark each file as an answer to this handout.")
@options.as_csv
@options.by_student
@options.flag("--no-hint-search", help="Use only the hints that are written.")
@options.flag("--write", help="Put the hints that are found into the files.")
@options.flag("--watch", help="Check the files again whenever one is saved, until Ctrl-C.")
@options.no_cache
@options.flag("--list", "listing", help="Show the catalogue, or the theorems with an id or a definition.")
@options.json
@options.timeout
def command(
    targets: Sequence[str],
    bounded: str | None,
    contracts: bool,
    lean: bool,
    junit: Path | None,
    jobs: int | None,
    strict: bool,
    against: str | None,
    as_csv: bool,
    by_student: bool,
    no_hint_search: bool,
    write: bool,
    watch: bool,
    no_cache: bool,
    listing: bool,
    json: bool,
    timeout: float | None,
) -> Status:
    """Prove results of the catalogue, such as johnson-3.6 or johnson, or your own files. Default: all ids."""
    if contracts and (bounded or against or listing):
        raise InputError("--contracts cannot be used with --bounded, --against or --list")
    if lean and (contracts or bounded or against or listing or write):
        raise InputError("--lean cannot be used with --contracts, --bounded, --against, --list or --write")
    book = grade_book(as_csv, by_student, json)
    if book and (not against or watch or listing):
        raise InputError("--csv needs --against, and cannot be used with --watch or --list")
    others = {"--contracts": contracts, "--list": listing}
    if write:
        without_search = {"--no-hint-search": no_hint_search, "--bounded": bounded, "--against": against}
        _require_files("--write", targets, others | without_search)
    if watch:
        _require_files("--watch", targets, others)
    if listing:
        show_listing(list(targets), json)
        return Status.SUCCESS
    settings = Settings(
        jobs=jobs, bounded=_bound(bounded), hint_search=not no_hint_search, cache=not no_cache
    )
    run = Run(targets, settings, timeout, contracts, against, junit, strict, json, write, book, lean)
    return run.watch() if watch else run.check(targets)


def _require_files(option: str, targets: Sequence[str], others: Mapping[str, object]) -> None:
    if given := [name for name, value in others.items() if value]:
        raise InputError(f"{option} cannot be used with {' or '.join(given)}")
    if not targets:
        raise InputError(f"{option} needs your own files: provenplay prove {option} FILE.py")
    for target in targets:
        if not is_path(target):
            entries_of(target)
            mend = f"; for the folder, write ./{target}" * os.path.isdir(target)
            raise InputError(f"{option} is for your own files, and {target} is an id of the catalogue{mend}")
        if not (os.path.isfile(target) or os.path.isdir(target)):
            problem = "is not an ordinary file" if os.path.exists(target) else "does not exist"
            raise InputError(f"{option} needs files or folders, and {target} {problem}")


def _bound(text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    if not (match := re.fullmatch(r"\s*(\d{1,2})\s*,\s*([1-9]\d?)\s*", text)):
        raise InputError(f"--bounded takes a depth and a width of at least 1, such as 2,2, not {text!r}")
    return int(match[1]), int(match[2])
