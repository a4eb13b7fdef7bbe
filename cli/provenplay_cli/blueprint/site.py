"""Fill the templates: the text of every file of the site, by its address."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from importlib.metadata import version
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined

from provenplay_proofs.prover import Declaration, trusted_files

from ..output import harmless
from . import graphs, layout
from .chapters import Page, grouped
from .counterexamples import counterexamples
from .prose import plain, typeset
from .sources import Sources
from .wording import ABOUT_EDITIONS, ABOUT_KINDS, KINDS

FRONT_PAGE = "index.html"

_MEANINGS: dict[str, str] = {
    "proved": "Every part holds in all cases, and everything that it uses is proved too.",
    "proved as corrected": "It is proved with a correction to the printed text, which its page names.",
    "partial": "Some parts are proved. The others are bounded or tested.",
    "bounded": "There is no counterexample within a stated bound.",
    "tested": "It was only run on small and seeded random cases.",
    "refuted": "The claim fails at a counterexample, which CPython has replayed.",
    **{kind: section.meaning for kind, section in KINDS.items()},
    "unknown": "There is neither a proof nor a counterexample.",
    "refused": "The text is outside the subset that the prover reads.",
}


def render(pages: Sequence[Page], playground: Callable[[Declaration], str] | None = None) -> dict[str, str]:
    """If the site has a playground, `playground` gives the address at which it opens a theorem."""
    sources = Sources()
    environment = _environment(pages, sources)
    environment.globals["playground"] = playground
    site = {each.name: each.read_text(encoding="utf-8") for each in (files(__package__) / "static").iterdir()}

    def fill(template: str, address: str, **values: object) -> None:
        root = "../" * address.count("/")
        site[address] = environment.get_template(template).render(address=address, root=root, **values)

    for name in (FRONT_PAGE, "graph.html", "counterexamples.html"):
        fill(name, name)
    for before, page, after in zip([None, *pages], pages, [*pages[1:], None], strict=False):
        fill("result.html", page.address, page=page, before=before, after=after)
    fill("trust.html", "trust.html", trusted=trusted_files())
    for file in sources.files:  # The list grows as each file links to others.
        fill("source.html", file.address, file=file)
    site["search-index.js"] = f"const SEARCH_INDEX = {json.dumps(list(_index(pages, sources)))};"
    return site


def _environment(pages: Sequence[Page], sources: Sources) -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        typeset=typeset,
        plain=plain,
        printable=harmless,
        link=sources.link,
        file=sources.file,
        excerpt=sources.excerpt,
        tally=_tally,
        tone=_tone,
        counterexamples=cache(counterexamples),
        paper_graph=graphs.paper_graph,
        local_graph=graphs.local_graph,
        label=graphs.label,
    )
    environment.globals.update(
        pages=pages,
        chapters=grouped(pages, lambda page: page.chapter),
        papers=grouped(pages, lambda page: page.paper),
        meanings=_MEANINGS,
        kinds=KINDS,
        editions={page.entry.paper: page.entry.edition for page in pages if page.entry.edition},
        about_editions=ABOUT_EDITIONS,
        about_kinds=ABOUT_KINDS,
        box=(layout.WIDTH, layout.HEIGHT),
        version=version("provenplay"),
    )
    return environment


def _tally(pages: Sequence[Page]) -> dict[str, int]:
    counts = Counter(page.standing for page in pages)
    return {standing: counts[standing] for standing in [*_MEANINGS, *counts] if counts[standing]}


def _tone(standing: str) -> str:
    """The class that gives it a colour and a sign."""
    return {"error": "refuted", "note": "reading"}.get(standing, standing.partition(" ")[0])


def _index(pages: Sequence[Page], sources: Sources) -> Iterator[dict[str, str]]:
    for page in pages:
        entry, read = page.entry, plain if page.typeset else str
        names = [theorem.name for theorem in page.theorems]
        words = [page.chapter, entry.paper, page.result.status, read(entry.statement), *names]
        yield {
            "name": entry.id,
            "title": read(f"{entry.number} {entry.title}".strip()) if page.typeset else page.chapter,
            "kind": page.standing,
            "tone": _tone(page.standing),
            "text": " ".join(words),
            "address": page.address,
        }
    for file in sources.files:
        for declaration in file.declarations:
            yield {
                "name": declaration.name,
                "title": declaration.docstring.partition("\n")[0],
                "kind": "theorem" if declaration.kind == "theorem" else "definition",
                "text": file.title,
                "address": sources.link(declaration),
            }
