"""The catalogue's prose as HTML, with its LaTeX typeset as MathML, which browsers show unaided."""

import re
from html import unescape
from itertools import pairwise
from xml.etree import ElementTree

from latex2mathml.converter import convert_to_element
from markupsafe import Markup, escape

_MATHEMATICS = re.compile(r"\$([^$]+)\$([.,;:)]*)")
_RULES = {"mover": "overline", "munder": "underline"}
_BREAKS = tuple("=≈≤≥≲≳⪯⪰∼<>,+∣∩×→↦")
_SHORT_CHUNK, _LONG_CHUNK = 4, 12
_BARS = ("―", "‾", "_", "¯")


def typeset(text: str) -> Markup:
    """
    >>> print(typeset("If $n$ < `limit`"))
    If <math><mi>n</mi></math> &lt; <code>limit</code>
    """
    pieces = _MATHEMATICS.split(text)
    formulas = [*map(_formula, pieces[1::3], pieces[2::3]), ""]
    return Markup("".join(_words(words) + after for words, after in zip(pieces[::3], formulas, strict=True)))


def plain(text: str) -> str:
    """The text as a reader sees it, for searching and for labels.

    >>> plain(r"The class $\\mathcal{I}$")
    'The class ℐ'
    """
    return typeset(text).striptags()


def _words(text: str) -> str:
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(text)))


def _formula(latex: str, punctuation: str) -> str:
    """Browsers do not break a formula across lines, so it is cut after operators, as TeX would."""
    [row] = convert_to_element(re.sub(r"\\mid\s*\\mid|\|\|", r"\\parallel ", latex))
    for element in row.iter():
        _tidy(element)
    for inner in row.iter("mrow"):
        _mark_signs(inner)
    chunks: list[list[str]] = [[]]
    depth = 0
    for element in row:
        depth += (element.text in tuple("({[⟨")) - (element.text in tuple(")}]⟩"))
        length = len(Markup("".join(chunks[-1])).striptags())
        cut = element.text in _BREAKS and length >= (_LONG_CHUNK if depth else _SHORT_CHUNK)
        if cut:
            element.set("form", "infix")
        chunks[-1].append(ElementTree.tostring(element, encoding="unicode"))
        chunks += [[]] * cut
    *lines, last = [f"<math>{''.join(chunk)}</math>" for chunk in chunks if chunk]
    return "<wbr>".join([*lines, f'<span class="joined">{last}{punctuation}</span>' if punctuation else last])


def _tidy(element: ElementTree.Element) -> None:
    """Make the converter's output look right without a mathematics font, which many systems lack."""
    element.text = element.text and unescape(element.text).replace("~", "∼")
    if element.tag in _RULES and unescape(element[-1].text or "") in _BARS:
        element.remove(element[-1])
        element.tag, element.attrib = "mrow", {"class": _RULES[element.tag]}
    if element.text in ("⟨", "⟩"):
        element.tag, element.attrib = "mo", {"stretchy": "false"}
    if element.text in tuple("∼⪯⪰≺≻⊲⊳◁▷±:"):
        element.tag = "mo"
    if element.text in ("max", "min", "*", "∗", "/", "∅"):  # These take no space around them.
        element.tag, element.attrib = "mi", {"mathvariant": "normal"}
        element.text = element.text.replace("*", "∗")


def _mark_signs(row: ElementTree.Element) -> None:
    """A minus after a relation or an opening bracket is a sign, and stands close to its number."""
    for before, sign in pairwise(row):
        base = before[0] if before.tag == "msub" else before
        if sign.text in ("−", "±") and base.tag == "mo" and base.text not in tuple(")}]⟩|"):
            sign.set("form", "prefix")
