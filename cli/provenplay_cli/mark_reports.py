"""Write the marks of each theorem: for people, as JSON, and as CSV for a grade book."""

import re
from collections.abc import Iterator, Sequence
from textwrap import indent
from typing import NamedTuple

from provenplay import InputError
from provenplay_proofs.prover import Question

from .output import say_csv
from .proof_reports import details

_MARGIN = " " * 9
_LONGEST_CELL = 10_000
"""A remark may quote a line of any length, and a spreadsheet's cell has a limit."""


class Row(NamedTuple):
    """The mark of one theorem or contract."""

    name: str
    mark: str
    remarks: tuple[str, ...] = ()
    out_of: int = 1
    """A worked example earns nothing."""

    @property
    def points(self) -> int:
        return self.out_of if self.mark == "passed" else 0


def row_of(question: Question) -> Row:
    remarks = list(question.faults)
    for result in question.results:
        if result.id == question.name:
            remarks += details(result)
        else:
            remarks += [
                f"`{result.id}` is {result.status}:",
                *(indent(each, "  ") for each in details(result)),
            ]
    return Row(question.name, question.mark, tuple(remarks))


def text(title: str, remarks: Sequence[str], rows: Sequence[Row]) -> str:
    """`remarks` are about the whole file, and are needed only if no row accounts for them."""
    is_explained = any(row.mark != "passed" or row.remarks for row in rows)
    return "\n".join([title, *(indent(each, _MARGIN) for each in remarks if not is_explained), *_lines(rows)])


def _lines(rows: Sequence[Row]) -> Iterator[str]:
    """What spoils a whole file is said only once."""
    for before, row in zip([None, *rows], rows, strict=False):
        yield f"{_MARGIN}{row.mark:<12}{row.name}"
        if not before or before.remarks != row.remarks:
            yield from (indent(remark, f"{_MARGIN}  ") for remark in row.remarks)


def records(rows: Sequence[Row]) -> list[dict[str, object]]:
    return [row._asdict() | {"points": row.points} for row in rows]


def points(rows: Sequence[Row]) -> tuple[int, int]:
    """Those earned, and those that could have been."""
    return sum(row.points for row in rows), sum(row.out_of for row in rows)


class GradeBook:
    """Prints CSV: at once a line for each theorem, or at the end a line for each student."""

    def __init__(self, by_student: bool) -> None:
        self._by_student = by_student
        self._students: dict[str, dict[str, Row]] = {}

    def enter(self, student: str, exercise: str, rows: Sequence[Row]) -> None:
        if not self._by_student:
            if not self._students:
                say_csv("student", "exercise", "theorem", "mark", "points", "out_of", "remarks")
            for row in rows:
                remarks = " | ".join(line.strip() for each in row.remarks for line in each.splitlines())
                names = map(_as_name, (student, exercise, row.name))
                say_csv(*names, row.mark, row.points, row.out_of, remarks[:_LONGEST_CELL])
        self._students.setdefault(student, {}).update({f"{exercise}:{row.name}": row for row in rows})

    def close(self) -> None:
        """An empty cell is a question that this student was never given."""
        if not self._by_student:
            return
        columns = {name: None for rows in self._students.values() for name in rows if rows[name].out_of}
        say_csv("student", "points", "out_of", *columns)
        for student, rows in self._students.items():
            cells = [rows[name].points if name in rows else "" for name in columns]
            say_csv(_as_name(student), *points(list(rows.values())), *cells)


def grade_book(as_csv: bool, by_student: bool, json: bool) -> GradeBook | None:
    """The one that these options ask for, if any."""
    if as_csv and json:
        raise InputError("choose one of --csv and --json")
    if by_student and not as_csv:
        raise InputError("--by-student needs --csv")
    return GradeBook(by_student) if as_csv else None


def _as_name(name: str) -> str:
    """A spreadsheet would turn a folder such as `007` or `3-4` into a number or a date.

    >>> print(*map(_as_name, ["007", "3-4", "1e5", "true", "ada", "class/007"]))
    '007 '3-4 '1e5 'true ada class/007
    """
    is_value = re.fullmatch(r"(?i)[-+\s\d.,:/%$()]*\d[-+\s\d.,:/%()e]*|true|false", name)
    return f"'{name}" if is_value else name
