"""The SVG that all pictures share. It has no ids, styles or scripts, so a page may hold any number."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element, tostring

from .._core.errors import printable
from .._core.theories import LEFT, RIGHT

COLOURS = {LEFT: "#1558b0", RIGHT: "#c5221f"}
"""bLue and Red. No picture tells the players apart by colour alone."""
INK, FAINT, PAPER = "#1f2328", "#6e7781", "#ffffff"

CHARACTER = 8.5
"""The width of one character of text."""
MARGIN = 16


class Svg(str):
    """The text of an SVG file. It shows as a picture in Jupyter."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def element(tag: str, content: str | None = None, **attributes: str | float) -> Element:
    """An element whose content stays text. `stroke_width` stands for `stroke-width`."""
    made = Element(tag, {name.replace("_", "-"): _written(value) for name, value in attributes.items()})
    made.text = content and printable(content)
    return made


def _written(value: str | float) -> str:
    return printable(value) if isinstance(value, str) else f"{value:.1f}".removesuffix(".0")


def text(content: str, x: float, y: float, colour: str = INK, anchor: str = "middle") -> Element:
    """One line of text, whose middle is at the height y."""
    return element("text", content, x=x, y=y + 5, fill=colour, text_anchor=anchor)


def line(points: Iterable[tuple[float, float]], colour: str, width: float = 2, dashes: str = "") -> Element:
    corners = " ".join(f"{_written(x)},{_written(y)}" for x, y in points)
    style = {"stroke_dasharray": dashes} if dashes else {}
    return element("polyline", points=corners, fill="none", stroke=colour, stroke_width=width, **style)


def picture(title: str, description: str, width: float, height: float, parts: Iterable[Element]) -> Svg:
    """The parts, which lie between (0, 0) and (width, height), on paper with a margin."""
    size = {"width": width + 2 * MARGIN, "height": height + 2 * MARGIN}
    root = element(
        "svg",
        None,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=" ".join(map(_written, (-MARGIN, -MARGIN, *size.values()))),
        role="img",
        aria_label=title,
        font_family="Menlo, Consolas, 'DejaVu Sans Mono', monospace",
        font_size=14,
        **size,
    )
    paper = element("rect", None, x=-MARGIN, y=-MARGIN, rx=8, fill=PAPER, **size)
    root.extend([element("title", title), element("desc", description), paper, *parts])
    root.text = "\n"
    for part in root:
        part.tail = "\n"
    return Svg(tostring(root, encoding="unicode") + "\n")
