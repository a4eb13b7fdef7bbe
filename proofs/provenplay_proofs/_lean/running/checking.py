"""Have Lean check theorems, with all that they rest on.

Each definition and each step is a file of its own here, named by a hash of its text and so of its imports.
So one that fails stops only what needs it, and a change is checked again only where it matters.
"""

import re
import time
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256

from ..._results.lean import Cost, Failure
from ..._running.settings import Settings
from ..._running.workers import usable_processors
from ..project.pieces import OPTIONS, VERSION, Piece, axioms_command, beneath, file_text
from .processes import OUT_OF_TIME, Message, Outcome, Process, find_lean
from .store import Store

AXIOMS = frozenset({"propext", "Classical.choice", "Quot.sound"})

_MOST_BY_DEFAULT = 8
_SECONDS_BETWEEN_LOOKS = 0.02
_NOT_TRIED = Outcome([], stopped="a file that it imports has failed")


@dataclass(eq=False)
class File:
    module: str
    text: str
    pieces: list[Piece]
    imports: list["File"]
    theorems: Sequence[Piece] = ()
    """Its last lines ask for the axioms of these."""
    outcome: Outcome | None = None

    @property
    def has_compiled(self) -> bool:
        outcome = self.outcome
        return bool(outcome and not outcome.stopped and all(m.severity != "error" for m in outcome.messages))

    def beneath(self) -> list["File"]:
        found = list(seen := {self})
        for file in found:
            found += [each for each in file.imports if each not in seen]
            seen.update(file.imports)
        return found[::-1]

    def costs(self) -> dict[str, Cost]:
        return {
            each.module: Cost(each.pieces[-1].kind, each.pieces[-1].seconds, each.outcome.seconds)
            for each in self.beneath()
            if each.outcome and each.pieces
        }


class Checker:
    def __init__(self, store: Store, settings: Settings) -> None:
        self._program, self._store, self._settings = find_lean(), store, settings
        self._jobs = (
            min(usable_processors(), _MOST_BY_DEFAULT) if settings.jobs is None else settings.jobs or 1
        )
        self._of_piece: dict[str, File] = {}
        self._files: dict[str, File] = {}
        self._waiting: list[File] = []
        self._running: dict[File, Process] = {}
        self._done = 0

    def close(self) -> None:
        while self._running:
            self._running.popitem()[1].close()

    def submit(self, pieces: Sequence[Piece]) -> File:
        """A file that holds these, and asks for the axioms of those that are theorems.

        To save time it also holds the statements and links beneath them, unless another file needs them.
        """
        alone = [each for each in beneath(pieces) if each.kind in ("definition", "step")]
        apart = {each.digest for each in beneath(alone)}
        own = beneath(pieces, lambda each: each.kind in ("statement", "theorem") and each.digest not in apart)
        return self._file(own, pieces, [each for each in pieces if each.kind == "theorem"])

    def _file(self, own: list[Piece], wanted: Sequence[Piece] = (), theorems: Sequence[Piece] = ()) -> File:
        inside = {each.digest for each in own}
        needs = [*(needed for each in own for needed in each.needs), *wanted]
        imports = list(dict.fromkeys(self._alone(each) for each in needs if each.digest not in inside))
        text = file_text([each.module for each in imports], own)
        text += "".join(f"{axioms_command(each)}\n" for each in theorems)
        module = "M" + sha256(f"{VERSION} {OPTIONS}\n{text}".encode(errors="replace")).hexdigest()[:40]
        if module not in self._files:
            file = self._files[module] = File(module, text, own, imports, theorems)
            self._recall(file)
            self._waiting += [] if file.outcome else [file]
        return self._files[module]

    def _alone(self, piece: Piece) -> File:
        if piece.digest not in self._of_piece:
            self._of_piece[piece.digest] = self._file([piece])
        return self._of_piece[piece.digest]

    def _recall(self, file: File) -> None:
        if kept := self._store.get(file.module):
            messages = [Message(*each) for each in kept["messages"]]
            file.outcome = Outcome(messages, kept["seconds"], kept["stopped"])
            if file.has_compiled and not (self._store.folder / f"{file.module}.olean").exists():
                file.outcome = None

    def failures(self, file: File) -> list[Failure]:
        """Wait for a file. If this is empty, Lean has accepted it, and its theorems on the usual axioms."""
        files = file.beneath()
        while not all(each.outcome for each in files):
            self._advance()
        return [failure for each in files for failure in _errors(each)] or _axioms(file)

    def _advance(self) -> None:
        if self._settings.deadline is not None and time.monotonic() > self._settings.deadline:
            raise TimeoutError
        for file, process in list(self._running.items()):
            if outcome := process.poll():
                self._running.pop(file).close()
                file.outcome, self._done = outcome, self._done + 1
                if outcome.stopped in (None, OUT_OF_TIME):  # Anything else may be an accident.
                    self._store.put(file.module, outcome._asdict())
        for file in self._waiting[:]:
            if len(self._running) == self._jobs:
                break
            if all(each.outcome for each in file.imports):
                self._waiting.remove(file)
                self._start(file)
        if self._settings.progress:
            self._settings.progress(self._done, self._done + len(self._running) + len(self._waiting))
        time.sleep(_SECONDS_BETWEEN_LOOKS)

    def _start(self, file: File) -> None:
        self._recall(file)  # Another run may have got there first.
        if not all(each.has_compiled for each in file.imports):
            file.outcome = _NOT_TRIED
        elif not file.outcome:
            self._store.write(f"{file.module}.lean", file.text)
            self._running[file] = Process(self._program, self._store, file.module)


def _errors(file: File) -> list[Failure]:
    """The first thing that went wrong in it, and not in one of its imports."""
    if file.has_compiled or not file.outcome or file.outcome is _NOT_TRIED:
        return []
    error = next((each for each in file.outcome.messages if each.severity == "error"), None)
    before = "\n".join(file.text.split("\n")[: error.line]) if error else ""
    begun = [each for each in file.pieces if each.text.strip().partition("\n")[0] in before]
    culprit = [*file.theorems, *file.pieces, *begun][-1]
    said = f"Lean says, at {file.module}.lean:{error.line}: {error.text}" if error else ""
    return [Failure(culprit.name, file.outcome.stopped or said)]


def _axioms(file: File) -> list[Failure]:
    """Each theorem must have its own answer, on the line that asks for it."""
    first = file.text.count("\n") - len(file.theorems) + 1
    messages, failures = file.outcome.messages if file.outcome else [], []
    for line, theorem in enumerate(file.theorems, first):
        said = "\n".join(each.text.strip() for each in messages if each.line == line)
        listed = re.fullmatch(
            r"'\S+' (?:depends on axioms: \[([^][]*)\]|does not depend on any axioms)", said
        )
        if not listed or not file.has_compiled:
            failures.append(Failure(theorem.name, "Lean did not list its axioms"))
        elif others := set((listed[1] or "").replace(",", " ").split()) - AXIOMS:
            failures.append(
                Failure(_admitted(file) or theorem.name, f"it rests on {', '.join(sorted(others))}")
            )
    return list(dict.fromkeys(failures))


def _admitted(file: File) -> str | None:
    """The first piece beneath it in which Lean has noticed a `sorry`."""
    for each in file.beneath():
        if each.outcome and any("sorry" in m.text for m in each.outcome.messages if m.severity == "warning"):
            return each.pieces[-1].name
    return None
