"""`provenplay table`: an expression at each choice of some integers."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from pathlib import Path

import click

from provenplay import InputError, tables, time_limit
from provenplay.progress import Meter
from provenplay.rulefiles import Rules
from provenplay.text import shortened

from .. import options
from ..batch import status_of
from ..executors import executor
from ..files import PICTURE, require_target, require_theorem_file, write_file, write_theorem_file
from ..output import Status, complain, remark, results, say, say_csv, say_json, worst

_RANGE = re.compile(r"\s*([^=\s]+)\s*=\s*(-?[0-9]{1,18})\s*(?:\.\.\s*(-?[0-9]{1,18})\s*)?")
_MOST_COMPLAINTS = 5


@click.command()
@click.argument("text", metavar="EXPR")
@click.option(
    "--over", multiple=True, required=True, metavar="n=0..60", help="A variable, and both its ends."
)
@options.theory
@options.rules
@options.flag("--outcome", help="Give who wins each game, or its two scores, and not its value.")
@options.flag("--csv", "as_csv", help="Print CSV, with a line of headings.")
@options.json
@click.option("-o", "--output", metavar="F.svg", help="Also draw a plot, or for two variables a grid.")
@click.option("--theorem", metavar="FILE.py", help="Write the guessed pattern as a file for `prove`.")
@options.jobs
@click.option("--dask", metavar="ADDRESS", help="Run on the Dask cluster whose scheduler is here.")
@options.timeout
def command(
    text: str,
    over: Sequence[str],
    theory: options.Theory,
    rules: Rules | None,
    outcome: bool,
    as_csv: bool,
    json: bool,
    output: str | None,
    theorem: str | None,
    jobs: int | None,
    dask: str | None,
    timeout: float | None,
) -> Status:
    """Tabulate an expression, such as 'octal("0.33", n)' --over n=0..60, and guess a pattern.

    Standard output holds only the rows. A guess goes to standard error, and is not proved.
    """
    if as_csv and json:
        raise InputError("choose one of --csv and --json")
    table = tables.Table(text, _ranges(over), theory.name, rules, outcome)
    if output is not None:
        if Path(output).suffix.lower() not in ("", ".svg") or output == "-":
            raise InputError("-o names an SVG file, such as table.svg: for CSV, use --csv > table.csv")
        require_target(Path(output), PICTURE)
        tables.picture(table, [])
    if theorem is not None:
        require_theorem_file(Path(theorem))
        tables.theorem(table, None, Path(theorem).parent)
    with time_limit(timeout):
        brief = output is None and theorem is None
        with (
            executor(jobs, dask) as (pool, workers),
            closing(table.rows(pool, workers=workers, brief=brief)) as found,
        ):
            show = _json_row if json else _csv_rows(table) if as_csv else _text_rows(table)
            rows = _shown(found, len(table), show, json)
        if output is not None:
            write_file(Path(output), tables.picture(table, rows))
        status = worst(status_of(row.error) for row in rows if row.error)
        if guess := tables.guess(table, rows):
            remark(f"guess: {guess}")
        if theorem is None:
            return status
        if guess is None:
            remark(f"{theorem} is not written, since no pattern was found: a longer range may show one")
            return status or Status.FELL_SHORT
        write_theorem_file(Path(theorem), tables.theorem(table, guess, Path(theorem).parent))
    return status


def _ranges(texts: Sequence[str]) -> dict[str, range]:
    ranges: dict[str, range] = {}
    for text in texts:
        if not (parts := _RANGE.fullmatch(text)):
            raise InputError(f"--over takes a name and two integers, as in n=0..60, not '{shortened(text)}'")
        if parts[1] in ranges:
            raise InputError(f"--over gives {shortened(parts[1])} twice")
        ranges[parts[1]] = range(int(parts[2]), int(parts[3] or parts[2]) + 1)
    return ranges


def _shown(
    found: Iterable[tables.Row], total: int, show: Callable[[tables.Row], None], json: bool
) -> list[tables.Row]:
    """Print each row as it comes. Where many rows fail, only the first few different errors are told."""
    rows: list[tables.Row] = []
    told: set[str] = set()
    with Meter("Tabulating") as meter:
        for row in found:
            rows.append(row)
            if results().isatty() or row.error:
                meter.hide()
            show(row)
            if row.error and not json and str(row.error) not in told and len(told) < _MOST_COMPLAINTS:
                told.add(str(row.error))
                complain(f"at {', '.join(f'{name} = {n}' for name, n in row.at.items())}: {row.error}")
            meter.update(len(rows), total)
    if not json and (failed := sum(bool(row.error) for row in rows)) > len(told):
        complain(f"{failed:,} of the {total:,} rows have no value")
    return rows


def _text_rows(table: tables.Table) -> Callable[[tables.Row], None]:
    widths = {name: max(len(str(ends[0])), len(str(ends[-1]))) for name, ends in table.over.items()}

    def show(row: tables.Row) -> None:
        if not row.error:
            places = [f"{name}={n:<{widths[name]}}" for name, n in row.at.items()]
            say("  ".join([*places, row.text.replace("\n", " ")]))

    return show


def _json_row(row: tables.Row) -> None:
    if row.error:
        say_json({**row.at, "error": str(row.error).partition("\n")[0]})
    else:
        exact = isinstance(row.value, int) and abs(row.value) <= 2**53
        say_json({**row.at, "value": row.value if exact else row.text})


def _csv_rows(table: tables.Table) -> Callable[[tables.Row], None]:
    say_csv(*table.over, "value")
    return lambda row: say_csv(*row.at.values(), row.text)
