r"""Turn what is pasted from a paper, in Unicode or LaTeX, into the notation of the grammar.

>>> Cleaned(r"$\{0, \uparrow \ast \mid −½\}$").text
'{0,^*|-1/2}'
"""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable
from fractions import Fraction

from .._core.limits import check_time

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
    "": "left right middle big Big bigl bigr bigm Bigl Bigr mathord mathbin quad qquad , ; : ! ( ) [ ]",
}
_SYMBOL = {symbol: text for text, symbols in _SYMBOLS.items() for symbol in symbols.split(" ")}
_COMMAND = {command: text for text, commands in _COMMANDS.items() for command in commands.split()} | {" ": ""}
_RAISED = "⁰¹²³⁴-⁹⁻"


def _digits(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("−", "-")


def _word(match: re.Match[str]) -> str:
    """A word in upright letters must not join the name of a command before it."""
    return " " * match.string[match.start() - 1 : match.start()].isalpha() + match[1]


def _mixed_number(match: re.Match[str]) -> str:
    """A whole number, if there is one, and a fraction. A digit that follows must not join the denominator."""
    whole, *parts = match.groups()
    numerator, denominator = parts if len(parts) == 2 else _digits(parts[0]).split("⁄")
    text = f"{numerator}/{denominator}"
    if whole and int(denominator):
        text = str(int(whole) + Fraction(text))
    return text + " " * match.string[match.end() : match.end() + 1].isdigit()


_PASSES: list[tuple[str, Callable[[re.Match[str]], str]]] = [
    (r"[“”„]([^“”„]*)[“”]|‘([^‘’]*)’", lambda match: f'"{match[1] or match[2] or ""}"'),
    (r"\\(?:math(?:rm|it|sf|tt)|text|operatorname)\{(\w*)\}", _word),
    (r"\\(?:wide)?hat\s*(?:\{([^{}]*)\}|([0-9]))", lambda match: f"hat({match[1] or match[2] or ''})"),
    (r"[！-～]", lambda match: _digits(match[0])),
    (r"(?<![0-9])\\[td]?frac\s*\{[-−]", lambda match: r"-\frac{"),
    (r"(?<![0-9./])([0-9]{0,99})\s?\\[td]?frac\s*\{?([0-9]{1,99})\}?\s*\{([0-9]{1,99})\}", _mixed_number),
    (r"(?<![0-9./])([0-9]{0,99})\s?\\[td]?frac\s*([0-9])\s*([0-9])", _mixed_number),
    (r" ?\\([A-Za-z]+|.)\s*", lambda match: _COMMAND.get(match[1], match[0])),
    (r"(?<![0-9./])([0-9]{0,99}) ?([¼-¾⅐-⅞])", _mixed_number),
    # Typesetting spaces out a literal. A star before a digit is left apart, as it may be a product.
    (r"(?<=[0-9↑↓⇑⇓])\s(?=[↑↓⇑⇓]|∗(?!\s*[0-9]))", lambda match: ""),
    (rf"∅(?:\^\{{([^{{}}]*)\}}|\^|([{_RAISED}]+))", lambda match: "^" + _digits(match[1] or match[2] or "")),
    (r"(?<=[↑↓])\^\{(\[[0-9]+\])\}", lambda match: match[1]),
    (
        rf"(?<=[↑↓])(?:\^\{{([0-9]+)\}}|\^([0-9])|([{_RAISED}]+))",
        lambda match: f"<{_digits(match[1] or match[2] or match[3])}>",
    ),
    (
        r"(?<=[*∗])(?:_\{([0-9]+)\}|_([0-9])|([₀-₉]+))",
        lambda match: _digits(match[1] or match[2] or match[3]),
    ),
    (f"[{''.join(_SYMBOL)}]", lambda match: _SYMBOL[match[0]]),
    (r"(?<=[{|])\s*[·⋅∙∅]\s*(?=[|}])", lambda match: " "),
]


class Cleaned:
    """A text in the grammar's notation that remembers where each character came from."""

    def __init__(self, original: str) -> None:
        self.text = original
        self._shifts: list[list[tuple[int, int]]] = []
        if not original.isascii() or "\\" in original or "$" in original:
            for pattern, replace in _PASSES:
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
