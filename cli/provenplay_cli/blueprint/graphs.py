"""The dependency graphs: one for each theory, and one around each result."""

from collections.abc import Sequence
from textwrap import wrap

from .chapters import Page
from .layout import Layout, lay_out
from .prose import plain

NEIGHBOURS = 4
"""How many results a result's own graph shows on each side of it."""
_COLUMNS = 5
_LINE = 23


def theory_graph(pages: Sequence[Page]) -> Layout[Page] | None:
    """Those of the results that use one another."""
    needs = {page: [each for each in page.uses if each in pages] for page in pages}
    needed = {each for used in needs.values() for each in used}
    joined = {page: used for page, used in needs.items() if used or page in needed}
    return lay_out(joined, _COLUMNS) if joined else None


def local_graph(page: Page) -> Layout[Page]:
    """A result between the last few that it uses and the first few that use it, in the papers' order."""
    uses, users = page.uses[-NEIGHBOURS:], page.used_by[:NEIGHBOURS]
    return lay_out(
        {**{each: [] for each in uses}, page: uses, **{each: [page] for each in users}}, NEIGHBOURS
    )


def label(page: Page) -> tuple[str, list[str]]:
    """The text in a node: its id if that is a number in a paper, and as much of the title as fits."""
    numbered = page.typeset and page.entry.id.partition("-")[2][:1].isdigit()
    title = plain(page.entry.title) if page.typeset else page.entry.id.replace("_", " ")
    return page.entry.id if numbered else "", wrap(title, _LINE, max_lines=3 - numbered, placeholder="…")
