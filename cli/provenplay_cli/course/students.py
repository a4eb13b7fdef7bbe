"""Find the students' course folders among those that a teacher names."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from provenplay import InputError

from .exercises import holds_exercises


def course_folders(given: Sequence[Path]) -> list[Path]:
    """A student who handed in no exercise still has a folder in the list, and so a line in the grade book."""
    if absent := [path for path in given if not os.path.lexists(path)]:
        raise InputError(f"{absent[0]} holds no exercises, as it does not exist")
    if len(given) == 1 and not holds_exercises(given[0]):
        given = _inside(given[0])  # It is the folder of a class.
    # A pattern such as `class/*` may also match files.
    found = [each for path in filter(os.path.isdir, given) for each in list(_courses(path)) or [path]]
    return list(dict.fromkeys(found))


def _courses(folder: Path) -> Iterator[Path]:
    """An unpacked archive often has the course a few levels down."""
    if holds_exercises(folder):
        yield folder
        return
    for inner in _inside(folder):
        if not os.path.islink(inner):  # A link may lead back, or to another student's work.
            yield from _courses(inner)


def _inside(folder: Path) -> list[Path]:
    _, names, _ = next(os.walk(folder), ("", list[str](), list[str]()))  # An unreadable folder has none.
    return [folder / name for name in sorted(names) if not name.startswith((".", "__"))]
