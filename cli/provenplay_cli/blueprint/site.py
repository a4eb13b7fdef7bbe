"""Fill the templates: the text of every file of the site, by its address."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from importlib.metadata import version
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from provenplay_proofs.prover import Declaration, trusted_files

from ..output import harmless
from . import graphs, layout, vocabulary
from .chapters import Page, grouped
from .counterexamples import counterexamples
from .prose import plain, typeset
from .sources import Sources, meaning_of
from .wording import ABOUT_EDITIONS, ABOUT_KINDS, KINDS, REFERENCE, THEORIES, web_address

FRONT_PAGE = "index.html"

_FINDINGS = {
    "error in the paper": KINDS["error"].meaning,
    "misprint in the paper": KINDS["misprint"].meaning,
    "note": KINDS["note"].meaning,
    "counterexample": "A tempting claim, which no paper makes, is shown to be false.",
}
_MEANINGS = {
    "proved": "It holds in all cases, and everything that its proof uses is proved too.",
    "proved as corrected": "It is proved with a correction to the printed text, which its page describes.",
    "partial": "Some of its parts are proved, and the others are not.",
    "bounded": "It holds in every case up to a stated size, which is evidence and not a proof.",
    "tested": "It held when it was run on small and random cases, which is evidence and not a proof.",
    "refuted": "It is false. The prover found a counterexample, and Python ran the claim to confirm it.",
    "unknown": "The prover found neither a proof nor a counterexample.",
    "refused": "Its text is outside the part of Python that the prover reads.",
    **_FINDINGS,
}

_FIRST_STEPS = {
    "conway-2.7": "shows, by a short induction, that the comparison of games is transitive.",
    "impartial-bouton": "says who wins Nim, with any number of heaps.",
    "johnson-3.5": "is a first result from a research paper.",
    "erratum-lns-lemma-3": "shows the prover refuting a printed lemma, with the counterexample drawn.",
}
"""Where a newcomer may begin, each with the rest of a sentence that opens with its title."""


def render(
    pages: Sequence[Page], playground: Callable[[Declaration], str] | None = None, manual: str | None = None
) -> dict[str, str]:
    """If the site has a playground, `playground` gives the address at which it opens a theorem.

    `manual` is the address of the manual, which may be relative to the site's folder.
    """
    sources = Sources()
    for theorem in (each for page in pages for each in page.theorems):
        sources.file(theorem.file)
    sources.follow_links()
    environment = _environment(pages, sources)
    environment.globals["playground"] = playground
    site = {each.name: each.read_text(encoding="utf-8") for each in (files(__package__) / "static").iterdir()}

    def fill(template: str, address: str, **values: object) -> None:
        root = "../" * address.count("/")
        values |= {"address": address, "root": root, "manual": manual and seen_from(root, manual)}
        site[address] = environment.get_template(template).render(values)

    for name in (FRONT_PAGE, "guide.html", "graph.html", "counterexamples.html"):
        fill(name, name)
    for before, page, after in zip([None, *pages], pages, [*pages[1:], None], strict=False):
        fill("result.html", page.address, page=page, before=before, after=after)
    fill("trust.html", "trust.html", trusted=trusted_files())
    for file in sources.files:  # The list grows as each file links to others.
        fill("source.html", file.address, file=file)
    site["search-index.js"] = f"const SEARCH_INDEX = {json.dumps(list(_index(pages, sources)))};"
    return site


def seen_from(root: str, address: str) -> str:
    """An address that may be relative to the site's folder, on a page whose way to that folder is `root`."""
    return address if re.match(r"/|\w+://", address) else root + address


def _environment(pages: Sequence[Page], sources: Sources) -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    entries = {page.entry.id: page for page in pages if page.typeset}

    def with_links(html: Markup, root: str) -> Markup:
        """Where prose gives the id of an entry, link to its page."""

        def link(code: re.Match[str]) -> str:
            page = entries.get(code[1])
            return f'<a href="{root}{page.address}">{code[0]}</a>' if page else code[0]

        return Markup(re.sub(r"<code>([^<]*)</code>", link, html))

    environment.filters.update(
        typeset=typeset,
        plain=plain,
        with_links=with_links,
        printable=harmless,
        cited=_cited,
        link=sources.link,
        file=sources.file,
        excerpt=sources.excerpt,
        other_names=sources.other_names,
        tally=_tally,
        tone=_tone,
        counterexamples=cache(counterexamples),
        theory_graph=graphs.theory_graph,
        local_graph=graphs.local_graph,
        label=graphs.label,
        by_chapter=lambda listed: grouped(listed, lambda page: page.chapter),
        by_paper=lambda listed: grouped(listed, lambda page: page.entry.paper),
    )
    environment.globals.update(
        pages=pages,
        entries=entries,
        subjects=grouped(pages, lambda page: page.subject),
        chapters=grouped(pages, lambda page: page.chapter),
        papers=grouped([page for page in pages if page.entry.edition], lambda page: page.entry.paper),
        first_steps={entries[name]: text for name, text in _FIRST_STEPS.items() if name in entries},
        introductions=dict(THEORIES.values()),
        meanings=_MEANINGS,
        findings=_FINDINGS,
        kinds=KINDS,
        vocabulary=vocabulary,
        about_editions=ABOUT_EDITIONS,
        about_kinds=ABOUT_KINDS,
        box=(layout.WIDTH, layout.HEIGHT),
        neighbours=graphs.NEIGHBOURS,
        version=version("provenplay"),
    )
    return environment


def _cited(edition: str) -> Markup:
    """With a link to each place where the paper can be read."""
    return Markup(
        REFERENCE.sub(lambda found: f'<a href="{web_address(found[0])}">{found[0]}</a>', escape(edition))
    )


def _tally(pages: Sequence[Page]) -> dict[str, int]:
    counts = Counter(page.standing for page in pages)
    return {standing: counts[standing] for standing in [*_MEANINGS, *counts] if counts[standing]}


def _tone(standing: str) -> str:
    """The class that gives it a colour and a sign."""
    word = standing.partition(" ")[0]
    return {"note": "reading", "counterexample": "reading"}.get(word, word)


def _index(pages: Sequence[Page], sources: Sources) -> Iterator[dict[str, str]]:
    for page in pages:
        entry, read = page.entry, plain if page.typeset else str
        names = [theorem.name for theorem in page.theorems]
        words = [page.chapter, entry.paper, page.result.status, read(entry.statement), *names]
        yield {
            "name": entry.id,
            "title": read(f"{entry.number} {entry.title}".strip()) if page.typeset else page.chapter,
            "number": entry.number,
            "kind": page.standing,
            "tone": _tone(page.standing),
            "text": " ".join(words),
            "address": page.address,
        }
    for file in sources.files:
        for declaration in file.declarations:
            record = {
                "name": declaration.name,
                "title": declaration.docstring.partition("\n")[0],
                "kind": "theorem" if declaration.kind == "theorem" else "definition",
                "text": file.title,
                "address": sources.link(declaration),
            }
            yield record
            for alias in sources.aliases.get(declaration, []):
                yield record | {"name": alias, "title": meaning_of(alias, declaration)}
    for word, meaning in vocabulary.WORDS.items():
        address = f"guide.html#{vocabulary.anchor(word)}"
        yield {
            "name": word.rstrip("="),
            "title": plain(meaning),
            "kind": "guide",
            "text": word,
            "address": address,
        }
