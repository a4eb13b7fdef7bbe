"""What the commands that run the prover share: their targets, and one `--timeout` for prover and library."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from time import monotonic
from typing import TYPE_CHECKING, TypeVar

from provenplay import InputError, check_time, time_limit
from provenplay.text import unknown
from provenplay_proofs import Result, catalogue, prover

if TYPE_CHECKING:
    from provenplay_proofs._lean.exporting import Exporter

Found = TypeVar("Found", bound=Result)


def is_path(target: str) -> bool:
    """An id outranks a folder of the same name, which `./name` then gives."""
    if os.path.isdir(target):
        return not catalogue.select(target)
    return target.lower().endswith(".py") or os.sep in target


def entries_of(target: str) -> list[catalogue.Entry]:
    """Selecting nothing is bad input, so that a gate cannot pass on a misspelt id."""
    if chosen := catalogue.select(target):
        return chosen
    if os.path.isfile(f"{target}.py"):
        raise InputError(f"unknown id {target!r}; did you mean the file {target}.py?")
    known = {name for entry in catalogue.entries() for name in (entry.id, entry.id.partition("-")[0])}
    raise InputError(unknown("id", target, known) + " (see provenplay prove --list)")


def results_of(
    targets: Sequence[str],
    check_entries: Callable[[Sequence[catalogue.Entry]], Iterator[Found]],
    check_file: Callable[[str], Iterator[Found]],
) -> Iterator[Found]:
    """In the order of the targets. With none, it is the whole catalogue."""
    selected = {target: entries_of(target) for target in targets if not is_path(target)}
    files = prover.theorem_files(list(filter(is_path, targets)))
    if not targets:
        yield from check_entries(catalogue.entries())
    for are_paths, group in groupby(dict.fromkeys(targets), is_path):
        if are_paths:
            for file in [file for path in group for file in files if files[file] == path]:
                yield from check_file(file)
        else:
            chosen = {entry.id: entry for target in group for entry in selected[target]}
            yield from check_entries(list(chosen.values()))


def lean_exporter(settings: prover.Settings, check: bool, keep: bool) -> "Exporter":
    try:
        return prover.lean_exporter(settings, check, keep)
    except prover.NoLean as error:
        raise InputError(str(error)) from None


@contextmanager
def deadline_after(seconds: float | None) -> Iterator[float | None]:
    """A `time_limit` that also gives the prover its deadline. Either one ends in `TimeLimitReached`."""
    with time_limit(seconds):
        try:
            yield None if seconds is None else monotonic() + seconds
        except TimeoutError:
            check_time()
            raise
