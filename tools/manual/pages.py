"""Turn pages that are written for GitHub into the sources of the site.

A link may lead to any file or folder of the project. That then gets a page too, below `files/`.
"""

import json
import posixpath
import re
import tomllib
from pathlib import Path

from latex2mathml.converter import convert
from pygments.lexers import find_lexer_class_for_filename

from . import reference

ROOT = Path(__file__).parents[2]
PICTURES = (".png", ".svg")
BESIDE = {"playground": "blueprint/playground/index.html", "blueprint": "blueprint/index.html"}
"""What only the site has. The page about each gets a button that opens it, and so does a link to that page
whose text is "Open the playground" or "Open the blueprint"."""
_COURSE = re.compile(r"\[([Tt]ake the course[^]]*)\]\(playground\.md#the-course\)")
"""In the site, such a link opens the course itself."""

# Code is matched first, so that nothing within it is taken for a link.
_LINK = re.compile(r"(?ms:^```.*?^```)|`[^`\n]*`|\]\((?!\w+:|#)(?P<path>[^)#\s]+)")
_UNLISTED = "---\norphan: true\nnosearch: true\n---\n\n"


def contents() -> dict[str, dict[str, list[str]]]:
    return tomllib.loads((ROOT / "docs" / "contents.toml").read_text(encoding="utf-8"))


def sources() -> dict[str, str | bytes]:
    """Each file that Sphinx is to read, by its name."""
    found: dict[str, str | bytes] = {}
    waiting = [*(ROOT / "docs").glob("*.md"), *(ROOT / "docs").glob("*.ipynb")]
    while waiting:
        path = waiting.pop()
        if (name := _name(path)) not in found:
            found[name] = path.read_bytes() if path.suffix in PICTURES else _page(path, waiting)
    for thing, address in BESIDE.items():
        button = f'<a class="button" href="{address}">Open the {thing}</a>'
        for name in found.keys() & {path.name for path in (ROOT / "docs").glob("*.md")}:
            text = found[name].replace(f"[Open the {thing}]({thing}.md)", button)
            found[name] = text.replace("\n", f"\n\n{button}\n", 1) if name == f"{thing}.md" else text
    for name in found.keys() & {path.name for path in (ROOT / "docs").glob("*.md")}:
        found[name] = _COURSE.sub(rf'<a href="{BESIDE["playground"]}#course">\1</a>', found[name])
    found["index.md"] += "".join(_menu(*part) for part in contents()["manual"].items())
    return found | reference.sources(contents()["reference"])


def _name(path: Path) -> str:
    """Where a file of the project stands among the sources."""
    is_in_docs = ROOT / "docs" in path.parents
    name = path.relative_to(ROOT / "docs" if is_in_docs else ROOT).as_posix()
    if path.suffix not in PICTURES:
        name = name.removesuffix(".md").removesuffix(".ipynb") + ".md"
    # Some hosts do not serve what starts with a dot.
    return name if is_in_docs else f"files/{name}".replace("/.", "/dot-")


def _page(path: Path, linked: list[Path]) -> str:
    """The page of a file or folder. What it links to is added to `linked`."""

    def relinked(match: re.Match[str]) -> str:
        if not match["path"]:
            return match[0].replace("\n\n```", "\n```")  # A doctest ends with an empty line.
        target = (path if path.is_dir() else path.parent).joinpath(match["path"]).resolve()
        if not (target.exists() and ROOT in target.parents):
            raise SystemExit(
                f"{path.relative_to(ROOT)} links to {match['path']}, which is not in the project"
            )
        linked.append(target)
        return "](" + posixpath.relpath(_name(target), posixpath.dirname(_name(path)) or ".")

    title = f"# `{path.relative_to(ROOT).as_posix()}`\n\n"
    if path.is_dir():
        names = sorted(each.name for each in path.iterdir() if not each.name.startswith((".", "__pycache__")))
        text = _LINK.sub(relinked, title + "".join(f"- [`{name}`]({name})\n" for name in names))
    elif path.suffix == ".md":
        text = _LINK.sub(relinked, path.read_text(encoding="utf-8"))
    elif path.suffix == ".ipynb":
        text = _LINK.sub(relinked, _notebook(path))
    else:
        lexer = find_lexer_class_for_filename(path.name)
        text = title + reference.fenced(
            lexer.aliases[0] if lexer else "text", path.read_text(encoding="utf-8")
        )
    return text if path.parent == ROOT / "docs" else _UNLISTED + text


def _notebook(path: Path) -> str:
    """Its cells, with the outputs that it was saved with."""
    parts = []
    for cell in json.loads(path.read_text(encoding="utf-8"))["cells"]:
        source = "".join(cell["source"])
        parts.append(source if cell["cell_type"] == "markdown" else reference.fenced("python", source))
        for output in cell.get("outputs", []):
            shown = output.get("data") or {"text/plain": output["text"]}
            formula = "text/latex" in shown and convert("".join(shown["text/latex"]).strip("$"))
            if markup := shown.get("image/svg+xml") or shown.get("text/html") or formula:
                parts.append(reference.fenced("{raw} html", f'<div class="shown">{"".join(markup)}</div>'))
            else:
                parts.append(reference.fenced("text", "".join(shown["text/plain"])))
    return "\n\n".join(parts)


def _menu(caption: str, names: list[str]) -> str:
    return "\n" + reference.fenced("{toctree}", "\n".join([":hidden:", f":caption: {caption}", "", *names]))
