"""Put the playground into a site: one page, and assets that are named by their contents.

Such a name lets a browser keep a file for ever, and shows that the file is ours to remove.
"""

import json
import re
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from jinja2 import Environment, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup

from provenplay import InputError, theories

from ..blueprint.folder import require_room, write_site
from ..blueprint.site import seen_from
from ..course.exercises import PART_TWO, exercises, hand_out, is_in_part_two
from ..course.running import MARKERS
from ..files import drafts, naming
from .assets import PAGE, assets
from .openings import Openings

ADDRESS = "playground/index.html"
_ASSETS = "playground/assets"
EXAMPLES = Path(__file__).with_name("examples")
_HASH = re.compile(r"-[0-9a-f]{16}(?=\.\w+$)")


class Playground:
    """Making one fetches what it needs, so that a missing tool is reported before any proving."""

    def __init__(self) -> None:
        self._assets = assets()
        self.openings = Openings()

    def write(self, folder: Path, site: Mapping[str, str], manual: str | None) -> None:
        """Write the site with its playground. The new assets come first, so that no page ever lacks one."""
        theorems = {"theorems": self.openings.theorems, "folders": self.openings.folders}
        files = self._assets | {"theorems.json": json.dumps(theorems).encode()}
        names = {name: _stamped(name, data) for name, data in files.items()}
        require_room(folder, site)
        place = folder / _ASSETS
        if place.exists() and not place.is_dir():
            raise InputError(f"{place} is not a folder; nothing was written")
        place.mkdir(parents=True, exist_ok=True)
        with naming(place), drafts(place) as aside:
            for name, data in files.items():
                Path(aside, name).write_bytes(data)
                Path(aside, name).replace(place / names[name])
        listed = {name: {"address": f"assets/{names[name]}", "size": len(files[name])} for name in files}
        write_site(folder, {**site, ADDRESS: _page(listed, manual and seen_from("../", manual))})
        remove_assets(folder, keep=set(names.values()))


def remove_assets(folder: Path, keep: set[str]) -> None:
    """Those of an earlier build. A file that anyone else has made or changed is left alone."""
    for path in (folder / _ASSETS).glob("*"):
        is_stale = path.name not in keep and path.is_file() and not path.is_symlink()
        if is_stale and path.name == _stamped(_HASH.sub("", path.name), path.read_bytes()):
            path.unlink()


def _stamped(name: str, data: bytes) -> str:
    return f"{Path(name).stem}-{sha256(data).hexdigest()[:16]}{Path(name).suffix}"


def _is_late(name: str) -> bool:
    return name == PART_TWO or (name in exercises() and is_in_part_two(name))


def _page(listed: Mapping[str, object], manual: str | None) -> str:
    with TemporaryDirectory() as folder:
        course = {name: Path(folder, name).read_text(encoding="utf-8") for name in hand_out(Path(folder))}
    examples = {
        path.stem.partition("_")[2]: path.read_text(encoding="utf-8") for path in sorted(EXAMPLES.iterdir())
    }
    content = {
        "assets": listed,
        "examples": list(examples.items()),
        "course": course,
        "exercises": exercises(),
        "courseOrder": sorted(course, key=_is_late),
        "exercisesToRun": list(MARKERS),
    }
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    lessons = {name: Markup(markdown.render(text)) for name, text in course.items() if name.endswith(".md")}
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    template = environment.from_string((PAGE / "index.html").read_text(encoding="utf-8"))
    return template.render(content=content, lessons=lessons, manual=manual, theories=theories.names())
