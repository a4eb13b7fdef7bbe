"""The catalogue: each result's id, citation and statement, and the theorems that cover its parts.

The entries are the TOML files in this folder. None holds a status: that is always computed.
"""

import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from importlib.resources import files

from .._theories import CHAPTERS, THEORY_OF_GROUP
from .._trusted.verdicts import Kind, Status
from ._editions import EDITIONS

__all__ = ["Entry", "entries", "select"]

_CHAPTERS = {**CHAPTERS, "erratum": "Errata"}


@dataclass(frozen=True, kw_only=True)
class Entry:
    id: str
    title: str
    statement: str
    """In words, with mathematics as LaTeX between dollar signs."""
    paper: str = ""
    number: str = ""
    note: str = ""
    correction: str = ""
    """For an error or a misprint, its repair. For a note, the reading that we take."""
    kind: Kind | None = None
    """For an erratum: an error, a misprint, or a note on how we read the text."""
    corrected: bool = False
    """It is stated and proved with a correction to the printed text, which its note names."""
    claims: Status = "proved"
    """The level below which `provenplay prove` fails."""
    parts: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """For each part of the statement, its theorems, by their modules below `theorems` and their names."""
    bounded: Sequence[str] = ()
    """Theorems without quantifiers, which stand in for the parts under `--bounded`."""
    borrows: Sequence[str] = ()
    """Those of its theorems that are another entry's own, or general lemmas. To cite one is not to use it."""

    @property
    def theory(self) -> str:
        """The package of theorems to which it belongs. An erratum goes with its paper."""
        return THEORY_OF_GROUP.get(self.id.removeprefix("erratum-").partition("-")[0], "")

    @property
    def chapter(self) -> str:
        """The title under which it is listed, which the first word of its id decides."""
        group = self.id.partition("-")[0]
        return _CHAPTERS.get(group, group)

    @property
    def edition(self) -> str:
        """The edition of the paper that we read."""
        return EDITIONS.get(self.paper, "")

    @property
    def theorems(self) -> list[str]:
        return list(dict.fromkeys(name for names in self.parts.values() for name in names))


def entries() -> list[Entry]:
    """Every entry, in the order of the papers."""
    found = []
    for file in sorted(files(__name__).iterdir(), key=lambda each: each.name):
        if file.name.endswith(".toml"):
            data = tomllib.loads(file.read_text(encoding="utf-8"))
            found += [Entry(**{"paper": data.get("paper", ""), **result}) for result in data["result"]]
    return sorted(found, key=_position)


def _position(entry: Entry) -> tuple[int, list[int]]:
    group, _, rest = entry.id.partition("-")
    numbers = [int(part) for part in rest.split(".")] if re.fullmatch(r"[\d.]+", rest) else []
    return list(_CHAPTERS).index(group), numbers


def select(prefix: str) -> list[Entry]:
    """The entry with this id, and those whose ids continue it after `-` or `.`.

    >>> [entry.id for entry in select("conway")]
    ['conway-2.7', 'conway-2.8']
    """
    return [entry for entry in entries() if re.fullmatch(re.escape(prefix.lower()) + r"([-.].*)?", entry.id)]
