r"""Turn what is pasted from a paper, in Unicode or LaTeX, into the notation of the grammar.

>>> Cleaned(r"$\{0, \uparrow \ast \mid −½\}$").text
'{0,^*|-1/2}'
"""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable
from fractions import Fraction
from typing import TypeAlias

from .._core.errors import InputError
from .._core.limits import check_time

_Pass: TypeAlias = tuple[str, Callable[[re.Match[str]], str]]
"""A pattern, and what replaces each match."""

_SYMBOLS = {
    "*": "∗ ⁎ ⋆ ★",
    "^": "↑",
    "v": "↓",
    "^^": "⇑",
    "vv": "⇓",
    "-": "− – — ‐ ‑",
    "+-": "±",
    "|": "∣ │",
    "||": "∥ ‖",
    "<": "⟨ \u2329 \u3008",
    ">": "⟩ \u232a \u3009",
    "/": "⁄ ∕",
    "~": "∼",
    "": "$ \ufeff \u200b \u2060 \u00ad",
}
_COMMANDS = {
    "∗": "ast star",
    "↑": "uparrow",
    "↓": "downarrow",
    "⇑": "Uparrow",
    "⇓": "Downarrow",
    "∅": "emptyset varnothing",
    "·": "cdot",
    "+-": "pm",
    "|": "mid vert",
    "||": "parallel Vert |",
    "<": "langle",
    ">": "rangle",
    "{": "{ lbrace",
    "}": "} rbrace",
    "&": "&",
    "~": "sim",
    "×": "times",
    " ": "quad qquad",
    "": "left right middle displaystyle textstyle mathord mathbin mathrel , ; : ! ( ) [ ] "
    + " ".join(size + side for size in ("big", "Big", "bigg", "Bigg") for side in ("", "l", "m", "r")),
}
_SYMBOL = {symbol: text for text, symbols in _SYMBOLS.items() for symbol in symbols.split(" ")}
_COMMAND = {command: text for text, commands in _COMMANDS.items() for command in commands.split()} | {" ": ""}
_RAISED = "⁰¹²³⁴-⁹⁻"
_TIE = r"(?:[|,$]|\\(?:mid|\{|langle))~++|~++(?=[|,$]|\\(?:mid|\}|rangle))|(?P<loose>~)"
"""LaTeX's space. Beside a bar, a comma or a bracket it is surely meant as one."""
_ARGUMENT = r"\s*(?:\{((?:\\.|[^{}\\])*+)\}|([0-9]))"
"""What a LaTeX command applies to: a group, or one digit."""
_EMPTY_SIDE = r"(?:(?<=<)\s*∅|∅(?=[^<>|∅]*>))"
"""Only in angle brackets is ∅ an atom. In braces, ^1 would be read as an up."""
_SUBSCRIPT = r"(?:_\{([0-9/]+)\}|_([0-9])|([₀-₉]+))"


def _digits(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("−", "-")


def _matched(match: re.Match[str]) -> str:
    """The one group, among alternatives, that took part."""
    return "".join(match.groups(""))


def _script(match: re.Match[str]) -> str:
    """A subscript or a superscript, in plain digits."""
    return _digits(_matched(match)).strip()


def _word(match: re.Match[str]) -> str:
    """A word in upright letters must not join the name of a command before it."""
    return " " * match.string[match.start() - 1 : match.start()].isalpha() + match[1]


def _space(tie: re.Match[str]) -> str:
    if tie["loose"]:
        cause = r"~ is a space in LaTeX, and otherwise the conjugate: delete it, or write \sim"
        raise InputError(cause, tie.string, tie.start())
    return tie[0].replace("~", " ")


def _mixed_number(match: re.Match[str]) -> str:
    """A whole number, if there is one, and a fraction. A digit that follows must not join the denominator."""
    whole, *parts = match.groups()
    numerator, denominator = parts if len(parts) == 2 else _digits(parts[0]).split("⁄")
    text = f"{numerator}/{denominator}"
    if whole and int(denominator):
        text = str(int(whole) + Fraction(text))
    return text + " " * match.string[match.end() : match.end() + 1].isdigit()


_FROM_LATEX: list[_Pass] = [
    (_TIE, _space),
    (r"\\(?:math(?:rm|it|sf|tt)|text|operatorname)\{(\w*)\}", _word),
    (r"(?<![0-9])\\[td]?frac\s*\{[-−]", lambda match: r"-\frac{"),
    (r"(?<![0-9./])([0-9]{0,99})\s?\\[td]?frac\s*\{?([0-9]{1,99})\}?\s*\{([0-9]{1,99})\}", _mixed_number),
    (r"(?<![0-9./])([0-9]{0,99})\s?\\[td]?frac\s*([0-9])\s*([0-9])", _mixed_number),
    (rf"\\(?:wide)?hat{_ARGUMENT}", lambda match: f" hat({_matched(match)})"),
    (rf"\\(?:overline|bar){_ARGUMENT}", lambda match: f"∼({_matched(match)})"),
    # Braces that are not escaped only group, as in 1{\ast}.
    (r"(?<![\\^_])\{((?:-?[0-9/]++|\*|\\(?:ast|star|(?i:up|down)arrow))++)\}", lambda match: match[1]),
    (r" ?\\([A-Za-z]+|.)\s*", lambda match: _COMMAND.get(match[1], match[0])),
]
_FROM_UNICODE: list[_Pass] = [
    (r"[“”„]([^“”„]*)[“”]|‘([^‘’]*)’", lambda match: f'"{_matched(match)}"'),
    (r"[！-～]", lambda match: _digits(match[0])),
    (r"(?<![0-9./])([0-9]{0,99}) ?([¼-¾⅐-⅞])", _mixed_number),
    # Typesetting spaces out a literal. A star before a digit is left apart, as it may be a product.
    (r"(?<=[0-9↑↓⇑⇓])\s(?=[↑↓⇑⇓]|∗(?!\s*[0-9]))", lambda match: ""),
    (r"(?<=[↑↓])\^\{(\[[0-9]+\])\}", lambda match: match[1]),
    (
        rf"(?<=[↑↓])(?:\^\{{([0-9]+)\}}|\^([0-9])|([{_RAISED}]+))",
        lambda match: f"<{_script(match)}>",
    ),
    (rf"(?<=[*∗]){_SUBSCRIPT}", _script),
    (rf"[+⧾]{_SUBSCRIPT}", lambda match: f"Tiny({_script(match)})"),
    (rf"[-−⧿]{_SUBSCRIPT}", lambda match: f"Miny({_script(match)})"),
    (f"[{''.join(_SYMBOL)}]", lambda match: _SYMBOL[match[0]]),
    (
        rf"{_EMPTY_SIDE}(?:\^\{{([^{{}}]*)\}}|\^\s*|([{_RAISED}]+)|(?=[-0-9]))",
        lambda match: "^" + _script(match),
    ),
    (r"(?<=[{|])\s*[·⋅∙∅]\s*(?=[|}])", lambda match: " "),
    (r"[.,]\s*$", lambda match: ""),  # The sentence's own punctuation.
]


class Cleaned:
    """A text in the grammar's notation that remembers where each character came from."""

    def __init__(self, original: str) -> None:
        self.text = original
        self._shifts: list[list[tuple[int, int]]] = []
        is_latex = "\\" in original or "$" in original
        if is_latex or not original.isascii():
            for pattern, replace in _FROM_LATEX * is_latex + _FROM_UNICODE:
                self._rewrite(pattern, replace)

    def _rewrite(self, pattern: str, replace: Callable[[re.Match[str]], str]) -> None:
        shifts = [(0, 0)]  # From this index of the new text on, the old index is so much larger.

        def replacement(match: re.Match[str]) -> str:
            check_time()
            new = replace(match)
            start = match.start() - shifts[-1][1]
            shifts.append((start + len(new), match.end() - start - len(new)))
            return new

        self.text = re.sub(pattern, replacement, self.text)
        self._shifts.append(shifts)

    def original_place(self, place: int) -> int:
        for shifts in reversed(self._shifts):
            place += shifts[bisect_right(shifts, place, key=lambda shift: shift[0]) - 1][1]
        return place
