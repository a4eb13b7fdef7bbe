"""`provenplay learn`: write a course of exercises, or mark the answers of a student or of a class."""

import shlex
from collections.abc import Sequence
from pathlib import Path

import click

from provenplay import InputError
from provenplay.progress import Meter
from provenplay_proofs.prover import Settings

from .. import mark_reports, options
from ..course.exercises import Mark, exercises_of, hand_out, holds_exercises, lacks_part_two, mark_exercise
from ..course.students import course_folders
from ..mark_reports import GradeBook
from ..output import Status, say, say_json
from ..proving import deadline_after


@click.command()
@click.argument(
    "folders", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False), metavar="DIR..."
)
@options.flag("--check", help="Mark the exercises in each DIR, or in the students' folders inside it.")
@options.flag("--update", help="Add the exercises that are newer than DIR.")
@options.as_csv
@options.by_student
@options.json
@options.timeout
def command(
    folders: Sequence[Path],
    check: bool,
    update: bool,
    as_csv: bool,
    by_student: bool,
    json: bool,
    timeout: float | None,
) -> Status:
    """Write a first course in formal methods into DIR, or mark it. No file is ever overwritten."""
    book = mark_reports.grade_book(as_csv, by_student, json)
    if check and update:
        raise InputError("choose one of --check and --update")
    if check:
        return _check(folders, book, json, timeout)
    if book or json:
        raise InputError(f"{'--json' if json else '--csv'} prints marks, so it needs --check")
    for folder in folders:
        written = list(hand_out(folder, update))
        say("\n".join(f"wrote    {folder / name}" for name in written) or "Every file is there already.")
        start = next((name for name in written if name.endswith(".md")), "README.md")
        say(f"Start with {folder / start}. To mark your work: {_again(folder)} --check")
        if lacks_part_two(folder):
            say(f"The course now has a second part, on programs. To add it: {_again(folder)} --update")
    return Status.SUCCESS


def _again(folder: Path) -> str:
    return f"provenplay learn {shlex.quote(str(folder))}"


def _check(given: Sequence[Path], book: GradeBook | None, json: bool, timeout: float | None) -> Status:
    folders = course_folders(given)
    if not any(map(holds_exercises, folders)):
        raise InputError(f"{given[0]} holds no exercises; write them with: {_again(given[0])}")
    is_text, is_class = not (book or json), folders != list(given[:1])
    status = Status.SUCCESS
    with deadline_after(timeout) as deadline, Meter("Marking") as meter:
        settings = Settings(deadline=deadline, hint_search=False, progress=meter.update)
        for folder in folders:
            if is_text and is_class:
                say(f"{folder}:" if folder is folders[0] else f"\n{folder}:")
            marks = {}
            for name in exercises_of(folder):
                marks[name] = mark_exercise(folder / name, settings)
                meter.hide()
                _report(folder, name, marks[name], book, json)
            if is_text:
                say(_tally(folder, marks, is_class))
            if any(mark.state != "passed" for mark in marks.values()):
                status = Status.FELL_SHORT
    if book:
        book.close()
    return status


def _report(folder: Path, name: str, mark: Mark, book: GradeBook | None, json: bool) -> None:
    if book:
        book.enter(str(folder), name, mark.rows)
    elif json:
        theorems = mark_reports.records(mark.rows)
        say_json({"student": str(folder), "exercise": name, "state": mark.state, "theorems": theorems})
    else:
        rows = mark.rows if mark.state == "failed" else ()
        say(mark_reports.text(f"{mark.state:<9}{name}", mark.remarks, rows))


def _tally(folder: Path, marks: dict[str, Mark], is_class: bool) -> str:
    remaining = [name for name, mark in marks.items() if mark.state != "passed"]
    tally = f"{len(marks) - len(remaining)} of {len(marks)} passed."
    if is_class:
        earned, out_of = mark_reports.points([row for mark in marks.values() for row in mark.rows])
        return f"{tally} Points: {earned} of {out_of}."
    return f"{tally} Next: {folder / remaining[0]}" if remaining else tally
