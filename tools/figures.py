"""Write measured figures into the README and the manual.

A page marks the place of a figure, and the command that measures it rewrites what is between the marks:

    <!-- figure: NAME -->0.058<!-- end -->

Marks on lines of their own hold a table or a paragraph. Marks within a sentence must not begin a line,
as Markdown would end the paragraph there. One name may stand on several pages.
"""

import platform
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from provenplay.parallel import cpu_count

ROOT = Path(__file__).parents[1]
_FIGURE = re.compile(r"(<!-- figure: (?P<name>[\w-]+) -->)(?P<text>(?:(?!<!--).)*)(<!-- end -->)", re.DOTALL)


def pages() -> list[Path]:
    return [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def read(page: Path) -> list[tuple[str, str]]:
    """The name and the text of each figure on a page."""
    text = page.read_text(encoding="utf-8")
    found = [(match["name"], match["text"].strip()) for match in _FIGURE.finditer(text)]
    if len(found) != text.count("<!-- figure:"):
        raise SystemExit(f"{page}: a figure has no `<!-- end -->`")
    return found


def write(figures: Mapping[str, str]) -> None:
    """Put each text wherever its name is marked. If some name has no place, nothing is written."""
    if homeless := figures.keys() - {name for page in pages() for name, _ in read(page)}:
        raise SystemExit(f"no page has `<!-- figure: {min(homeless)} -->`")

    def rewritten(match: re.Match[str]) -> str:
        if match["name"] not in figures:
            return match[0]
        gap = "\n\n" if match["text"].startswith("\n") else ""
        return f"{match[1]}{gap}{figures[match['name']]}{gap}{match[4]}"

    for page in pages():
        before = page.read_text(encoding="utf-8")
        if (after := _FIGURE.sub(rewritten, before)) != before:
            page.write_text(after, encoding="utf-8")


def table(headings: Sequence[str], rows: Iterable[Sequence[str]], words: int = 1) -> str:
    """The first `words` columns hold words, and the rest hold numbers, which are set to the right."""
    head, *body = (
        "| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |" for row in (headings, *rows)
    )
    return "\n".join([head, "|---" * words + "|--:" * (len(headings) - words) + "|", *body])


def method(command: str) -> str:
    """The sentence that stands beneath measured figures."""
    machine = f"{cpu_count()} cores ({_processor()})"
    return f"Measured by `{command}` on {machine}, with Python {platform.python_version()}."


def _processor() -> str:
    information = Path("/proc/cpuinfo")
    found = information.exists() and re.search(r"^model name\s*: (.*)", information.read_text(), re.MULTILINE)
    name = found[1] if found else platform.processor() or platform.machine()
    name = re.sub(r"@ ([\d.]+)GHz", lambda speed: f"at {float(speed[1]):g} GHz", name)
    return re.sub(r"\((R|TM)\)| (CPU|Processor)\b", "", name)
