"""The console: a Python prompt that also takes the commands of the manual and of the course.

This runs the reader's code, so the page gives it a worker of its own, which never proves or marks for it.
"""

import re
import runpy
import shlex
import sys
import traceback
from code import InteractiveConsole
from collections.abc import Mapping
from contextlib import redirect_stderr, redirect_stdout, suppress
from importlib import import_module, invalidate_caches
from io import TextIOBase
from pathlib import Path
from typing import TextIO, cast

from provenplay import InputError

from ...main import main
from .folder import Tell, lay_out

_COMMAND = re.compile(r"(?:\$ *)?((?:provenplay|python3?|crosshair)(?: +[^=\s].*)?)")
_MOST_CHARACTERS, _MOST_WRITES = 200_000, 10_000
_python = InteractiveConsole()


class _Output(TextIOBase):
    """It goes to the page at once, but an endless loop of printing must not bury the page."""

    def __init__(self, tell: Tell) -> None:
        self._tell, self._characters, self._writes = tell, _MOST_CHARACTERS, _MOST_WRITES

    @property
    def is_empty(self) -> bool:
        return self._characters == _MOST_CHARACTERS

    def write(self, text: str) -> int:
        if min(self._characters, self._writes) > 0:
            self._tell("output", text=text[: self._characters])
            self._characters, self._writes = self._characters - len(text), self._writes - 1
            if min(self._characters, self._writes) <= 0:
                self._tell("output", text="\n[The rest of the output is left out.]\n")
        return len(text)


def enter(tell: Tell, files: Mapping[str, str], line: str) -> None:
    folder, output, unfinished = lay_out(files), cast(TextIO, _Output(tell)), False
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    invalidate_caches()
    with redirect_stdout(output), redirect_stderr(output), suppress(SystemExit):
        if not _python.buffer and (command := _COMMAND.fullmatch(line.strip())):
            _forget_modules(folder)
            _run(command[1])
        else:
            unfinished = _python.push(line.removeprefix(">>> "))
    if not unfinished:
        _python.resetbuffer()  # `exit()` would stay in it.
    written = {
        path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8", errors="replace")
        for path in sorted(folder.rglob("*"))
        if path.suffix in (".py", ".svg") and path.is_file()
    }
    changed = {name: text for name, text in written.items() if files.get(name) != text}
    tell("entered", unfinished=unfinished, changed=changed)


def _forget_modules(folder: Path) -> None:
    """As a new process would, read the reader's files afresh."""
    for name, module in list(sys.modules.items()):
        if str(getattr(module, "__dict__", {}).get("__file__")).startswith(f"{folder}/"):
            del sys.modules[name]


def _run(line: str) -> None:
    try:
        program, *arguments = shlex.split(line)
    except ValueError as error:
        raise InputError(f"this command cannot be read: {str(error).lower()}") from None
    if program == "crosshair":
        import_module("crosshair.main").unwalled_main(arguments)
    elif program != "provenplay":
        _run_file([each for each in arguments if each != "-i"])
        if "-i" not in arguments and isinstance(sys.stdout, _Output) and sys.stdout.is_empty:
            print("The file ran, and printed nothing. Running checks no theorem: for that, press Prove.")
    elif arguments[:1] in ([], ["repl"], ["play"]):
        raise InputError("this command waits for a terminal: use the calculator, and there :play")
    elif arguments[0] in ("blueprint", "export") or {"--watch", "--contracts", "--lean"}.intersection(
        arguments
    ):
        raise InputError(
            "this command does not run in a browser: download your files, and install provenplay"
        )
    else:
        main(arguments)


def _run_file(arguments: list[str]) -> None:
    """Its names stay at the prompt, as with `python -i`."""
    if not arguments or not Path(arguments[0]).is_file():
        here = ", ".join(sorted(path.name for path in Path().glob("*.py")))
        raise InputError(f"python needs one of the files beside the one that is open: {here}")
    sys.argv = arguments
    try:
        cast(dict[str, object], _python.locals).update(runpy.run_path(arguments[0], run_name="__main__"))
    except Exception as error:
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != arguments[0]:
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames)
