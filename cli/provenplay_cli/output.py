"""What a command gives back: lines of text or JSON, and an exit status."""

import csv
import io
import json
import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from contextvars import ContextVar
from enum import IntEnum
from fractions import Fraction
from typing import TextIO

from provenplay.text import printable, write_number
from provenplay.theories import Playable

_reserved: ContextVar[TextIO] = ContextVar("standard output")


class Status(IntEnum):
    SUCCESS = 0
    FELL_SHORT = 1
    BAD_INPUT = 2
    LIMIT = 3
    INTERRUPTED = 130
    CLOSED_PIPE = 141


def worst(statuses: Iterable[Status]) -> Status:
    """Bad input outranks a claim that fell short, which outranks a limit."""
    ranking = [Status.SUCCESS, Status.LIMIT, Status.FELL_SHORT, Status.BAD_INPUT]
    return max(statuses, key=ranking.index, default=Status.SUCCESS)


@contextmanager
def only_results() -> Iterator[None]:
    """Keep standard output for `say`. What a user's function prints goes to standard error."""
    token = _reserved.set(results())
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        _reserved.reset(token)


def results() -> TextIO:
    """Standard output, even inside `only_results`."""
    return _reserved.get(sys.stdout)


def say(text: str) -> None:
    """Print at once, so that an interrupted run keeps its results."""
    _write(results(), text)


def complain(message: str) -> None:
    remark(f"error: {message}")


def remark(message: str) -> None:
    """A message that cannot be shown is dropped: the results and the exit status matter more."""
    try:
        _write(sys.stderr, message)
    except OSError:
        discard(sys.stderr)


def discard(stream: TextIO) -> None:
    """Send the rest of a stream nowhere. Python tries a failed one again as it exits, and would complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def harmless(text: str) -> str:
    """The text in its lines, with nothing else that a terminal would obey."""
    return "\n".join(line if line.isprintable() else printable(line) for line in text.split("\n"))


def _write(stream: TextIO, text: str) -> None:
    encoding = stream.encoding or "utf-8"
    stream.write(harmless(text).encode(encoding, "replace").decode(encoding) + "\n")
    stream.flush()


def say_csv(*cells: object) -> None:
    """Print one row, in which a spreadsheet finds no formula."""
    line = io.StringIO()
    csv.writer(line).writerow(_without_formula(printable(str(cell))) for cell in cells)
    say(line.getvalue().removesuffix("\r\n"))


def _without_formula(cell: str) -> str:
    """An apostrophe makes `+-1` text. In many countries a spreadsheet also starts a cell after a semicolon.

    >>> print(*map(_without_formula, ["=1+1", "a;@b", "-3"]))
    '=1+1 a;'@b -3
    """
    return cell if re.fullmatch("-[0-9]+", cell) else re.sub(r'(^|;)(?=[\s"]*[-+=@])', r"\1'", cell)


def say_json(record: Mapping[str, object]) -> None:
    """Print one object on a line. A game is written plain, and a `Fraction` as an exact string."""
    most_digits = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(0)  # A birthday may be as long as any number that we read.
    try:
        say(json.dumps(record, default=_json_text))
    finally:
        sys.set_int_max_str_digits(most_digits)


def _json_text(value: Playable | Fraction) -> str:
    return write_number(value) if isinstance(value, Fraction) else value.plain()
