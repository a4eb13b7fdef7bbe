"""Answer many inputs, from arguments or a file, so that a bad one loses no other."""

import codecs
import gc
import io
import re
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext, suppress
from typing import BinaryIO, NamedTuple, TypeVar, cast

from provenplay import InputError, LimitReached, TimeLimitReached, release
from provenplay._core.limits import check_time, time_left
from provenplay.contracts import ContractViolation

from .output import Status, complain, say_json, worst

_Read = TypeVar("_Read")
_LONGEST_ALARM = 10**8
_BEFORE_COMMENT = re.compile(r"""((?:"[^"]*"|'[^']*'|“[^”]*”|‘[^’]*’|[^#"'“‘]|(?<=\S)#)*+)#""")
"""A comment starts with a # at the start or after a space, unless that is a blocked square of a board."""
_ENDINGS = (
    (InputError, Status.BAD_INPUT),
    (ContractViolation, Status.FELL_SHORT),
    (LimitReached, Status.LIMIT),
)
_QUOTED_CELL = re.compile(r'(?:^|(?<=\t)|(?<= vs ))"((?:[^"]|"")*+)"(?=$|\t| vs )')


class Line(NamedTuple):
    text: str
    origin: str = ""
    """What a message about it starts with."""


def read_lines(path: str) -> Iterator[Line]:
    """The lines of a file, or of standard input for `-`, without blank lines and comments."""
    name = "standard input" if path == "-" else path
    if path == "-" and sys.stdin is None:
        raise InputError("standard input is closed")
    with nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb") as stream:
        for number, line in enumerate(_decoded(stream), 1):
            if text := _content(line):
                yield Line(text, f"{name}, line {number}: ")


def _content(line: str) -> str:
    """A line without its comment, and without the quotation marks that a spreadsheet puts round a cell."""
    text = line.replace("\ufeff", "").strip()
    if "#" in text and (before := _BEFORE_COMMENT.match(text)):
        text = before[1].strip()
    return _QUOTED_CELL.sub(lambda cell: cell[1].replace('""', '"'), text) if '"' in text else text


def _decoded(stream: BinaryIO) -> Iterator[str]:
    buffered = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(cast(io.FileIO, stream))
    text = io.TextIOWrapper(buffered, _encoding(_in_time(buffered.peek)[:4]), errors="replace")
    try:
        while line := _in_time(text.readline):
            yield line
    finally:
        if not text.closed:
            text.detach()


def _in_time(read: Callable[[], _Read]) -> _Read:
    """Wait for input, but not past the time limit."""
    seconds = time_left()
    if seconds is None or seconds > _LONGEST_ALARM or not hasattr(signal, "setitimer"):
        return read()
    before = signal.signal(signal.SIGALRM, lambda *_: check_time())
    try:
        signal.setitimer(signal.ITIMER_REAL, max(seconds, 0.01), 0.01)
        return read()
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)


def _encoding(start: bytes) -> str:
    """By the byte-order mark, or else by where the zero bytes of a first ASCII character lie."""
    for encoding in ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be"):
        first = codecs.decode(start, encoding, "replace")[:1]
        if first == "\ufeff" or "\0" < first < "\x7f":
            return encoding
    return "utf-8"


def answer_each(lines: Iterable[Line], answer: Callable[[str], Status | None], json: bool) -> Status:
    """Call `answer`, which prints, on each line. Only the time limit stops the rest."""
    status = Status.SUCCESS
    for line in lines:
        try:
            check_time()
            status = worst([status, _within_memory(answer, line.text) or Status.SUCCESS])
        except (InputError, LimitReached, ContractViolation) as error:
            status = worst([status, *(ending for kind, ending in _ENDINGS if isinstance(error, kind))])
            if json:
                cause = str(error).partition("\n")[0] if isinstance(error, InputError) else str(error)
                say_json({"input": line.text, "error": cause})
            else:
                complain(f"{line.origin}{error}")
            if isinstance(error, TimeLimitReached):
                break
    return status


def _within_memory(answer: Callable[[str], Status | None], text: str) -> Status | None:
    with suppress(MemoryError):
        return answer(text)
    release()
    gc.collect()
    raise LimitReached("out of memory")
