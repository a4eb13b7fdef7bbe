"""Lines from a person at a terminal, or from a pipe."""

import os
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..batch import Line
from ..lines import content, read_lines

if TYPE_CHECKING:
    from prompt_toolkit.history import History


class Reader:
    """At a terminal it prompts, edits and completes. In a pipe it only reads."""

    def __init__(self) -> None:
        self.at_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
        self._piped = read_lines("-")
        self._session: Any = None
        self.typed_ahead: list[str] = []
        """Several lines may be pasted at one prompt. These are the ones that have not been asked for yet."""

    def ask(self, prompt: str, words: Callable[[str], Iterable[str]], remember: bool = False) -> Line | None:
        """The next line that says something, or None at the end.

        `words` gives what may follow a text. With `remember`, the line goes in the history.
        """
        if not self.at_terminal:
            return next(self._piped, None)
        from prompt_toolkit import PromptSession

        from .completion import Words

        if remember and self._session is None:
            self._session = PromptSession(history=_history())
        session = self._session if remember else PromptSession()
        while not self.typed_ahead:
            try:
                text = session.prompt(prompt, completer=Words(words), complete_while_typing=False)
            except EOFError:
                return None
            self.typed_ahead = list(filter(None, map(content, text.splitlines())))
        return Line(self.typed_ahead.pop(0))


def _history() -> "History":
    """The lines of earlier runs, unless their file cannot be kept."""
    from prompt_toolkit.history import FileHistory, InMemoryHistory

    try:
        folder = Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local" / "state") / "provenplay"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "history").open("a+").close()
    except (OSError, RuntimeError):
        return InMemoryHistory()
    return FileHistory(folder / "history")
