"""From text to a syntax tree that means nothing yet. `grammar.lark` has the grammar."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedCharacters, UnexpectedToken

from .._core.errors import InputError, LimitReached, shortened
from .._core.limits import MAX_LENGTH, MAX_NESTING, check_time
from .pasted import Cleaned

_CLOSERS = {"RBRACE": "}", "MORETHAN": ">", "RPAR": ")"}
_STEPS = dict.fromkeys("{<(", 1) | dict.fromkeys("}>)", -1)


class Node:
    """A rule of the grammar, its token and its parts. Nodes are equal only to themselves."""

    __slots__ = ("kind", "parts", "place", "text")

    def __init__(self, kind: str, text: str, place: int, parts: Sequence[Node] = ()) -> None:
        self.kind, self.text, self.place, self.parts = kind, text, place, parts


class Misplaced(Exception):
    """A cause, and an index into the cleaned text."""


class _Builder(Transformer[Token, Node]):
    def __default__(self, rule: str, children: list[Any], meta: object) -> Any:
        check_time()
        if rule.startswith("_"):  # Lark's own rule for a repetition.
            return super().__default__(rule, children, meta)  # type: ignore[no-untyped-call]
        parts = [child for child in children if isinstance(child, Node)]
        token = next((child for child in children if isinstance(child, Token)), None)
        return Node(str(rule), str(token or ""), token.start_pos or 0 if token else 0, parts)

    def positive(self, children: list[Token]) -> Node:
        return Node("literal", str(children[1]), children[1].start_pos or 0)

    def braces(self, children: list[Any]) -> Node:
        return _split(children[0], children[1:])


def _split(brace: Token, items: list[Any]) -> Node:
    """Lists of options with runs of bars between them, split at the longest run."""
    place = brace.start_pos or 0
    if len(items) == 1:
        return Node("list", "{", place, items[0].parts)
    longest = max(len(bars) for bars in items[1::2])
    middle, *others = [index for index in range(1, len(items), 2) if len(items[index]) == longest]
    if others:
        cause = "these bars are ambiguous: add braces, or lengthen the run that splits first"
        raise Misplaced(cause, items[others[0]].start_pos)
    if longest > 100:
        raise Misplaced("a run has at most 100 bars", items[middle].start_pos)
    sides = [
        side[0] if len(side) == 1 else Node("options", "", place, [_split(brace, side)])
        for side in (items[:middle], items[middle + 1 :])
    ]
    return Node("braces", "{", place, sides)


@cache
def _parser() -> Lark:
    return Lark.open("grammar.lark", rel_to=__file__, parser="lalr", transformer=_Builder())


class Source:
    """An expression as typed, and its syntax: some definitions, and then the result."""

    def __init__(self, text: str) -> None:
        if not isinstance(text, str):
            raise TypeError(f"expected the text of a game, not {type(text).__name__}")
        _check_size(text)
        self._text, self._cleaned = text, Cleaned(text)
        try:
            *self.definitions, self.result = _parser().parse(self._cleaned.text).parts  # type: ignore[attr-defined]
        except Misplaced as error:
            raise self.error(*error.args) from None
        except (UnexpectedCharacters, UnexpectedToken) as error:
            raise self._unexpected(error) from None

    def error(self, cause: str, place: int, kind: type[InputError] = InputError) -> InputError:
        return kind(cause, self._text, min(self._cleaned.original_place(place), len(self._text)))

    def _unexpected(self, error: UnexpectedCharacters | UnexpectedToken) -> InputError:
        text, place = self._cleaned.text, error.pos_in_stream or 0
        if isinstance(error, UnexpectedCharacters):
            if text[place] in "\"'":
                return self.error("this quotation mark is never closed", place)
            if (
                re.search(r"\w\s*\(\s*[xotf]*$", text[max(0, place - 99) : place], re.I)
                and text[place] in ".#"
            ):
                return self.error('a board is written in quotation marks, as in "xo."', place)
            if text[place] in "·⋅×":
                return self.error("games are not multiplied: write copies(n, G) for a multiple", place)
            found = re.match(r"\\[A-Za-z]+|.", text[place:], re.DOTALL)
            return self.error(f"unexpected '{shortened(found[0] if found else '')}'", place)
        accepted = error.accepts or set()
        if accepted == {"LPAR"}:  # Only a number and a name have been read.
            cause = "a name cannot follow a number: write + between them, or copies(n, G) for a multiple"
            return self.error(cause, len(text.rstrip()) if error.token.type == "$END" else place)
        if error.token.type == "$END":
            missing = next((f"'{closer}'" for name, closer in _CLOSERS.items() if name in accepted), None)
            missing = missing or ("a game" if "LITERAL" in accepted and "BARS" not in accepted else "'|'")
            return self.error(f"the text ends where {missing} is expected", len(text.rstrip()))
        cause = f"unexpected '{shortened(error.token)}'"
        if error.token == "=":
            cause += ": a definition is `name = game;`, and its name must not read as a game, as v2 does"
        elif error.token == "&" and "PLUS" in accepted:
            cause += ": & does not chain"
        elif "$END" in accepted:
            cause += " after the game" + ": options go in brackets, as in {0|1}" * (
                error.token.type == "BARS"
            )
        return self.error(cause, place)


def _check_size(text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise LimitReached(f"the text is longer than the limit of {MAX_LENGTH:,} characters")
    if len(text) > MAX_NESTING:
        steps = (_STEPS[bracket[0]] for bracket in re.finditer(r"[{<(}>)]", text))
        if any(depth > MAX_NESTING for depth in accumulate(steps)):
            raise LimitReached(f"brackets are nested deeper than the limit of {MAX_NESTING:,}")
