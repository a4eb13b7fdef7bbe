"""Completion with the Tab key."""

import re
from collections.abc import Callable, Iterable, Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document


class Words(Completer):
    """Completes the word at the cursor, from those that may follow the text before it."""

    def __init__(self, words: Callable[[str], Iterable[str]]) -> None:
        self._words = words

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        text = document.text_before_cursor
        # A hyphen is part of a theory's name, and anywhere else is a minus sign.
        typed = re.findall(r"(?:(?i:misere)[\w-]*|:?\w*)$", text)[0]
        for word in self._words(text.removesuffix(typed)):
            if word.startswith(typed.lower()):
                yield Completion(word, -len(typed))
