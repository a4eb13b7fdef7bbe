"""Run the prover, and arrange what it found into the chapters and pages of a blueprint."""

import ast
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from provenplay_proofs import Result
from provenplay_proofs.catalogue import Entry
from provenplay_proofs.prover import Declaration, Outline, Settings, outline_entries, outline_file

from .wording import KINDS, THEORIES, concerns, standing

_ERRATA = "Errata and notes"
_THEOREMS = "provenplay_proofs.theorems."


@dataclass(eq=False)
class Page:
    """One catalogue entry, or one theorem of a user's file."""

    entry: Entry
    chapter: str
    result: Result
    parts: Mapping[str, Sequence[Declaration]]
    theorems: Mapping[Declaration, Result]
    typeset: bool = True
    """Its prose holds LaTeX. A user's text is never read as markup."""
    lean: bool = False
    address: str = ""
    uses: list["Page"] = field(default_factory=list)
    used_by: list["Page"] = field(default_factory=list)
    errata: list["Page"] = field(default_factory=list)
    about: list["Page"] = field(default_factory=list)
    """For an erratum, the results that it concerns."""

    @property
    def subject(self) -> str:
        """The heading above its chapter: its theory, the errata, or its file."""
        if self.entry.kind:
            return _ERRATA
        theory = THEORIES.get(self.entry.theory) if self.typeset else None
        return theory.heading if theory else self.chapter

    @property
    def standing(self) -> str:
        return standing(self.entry, self.result.status)

    @cached_property
    def conclusions(self) -> dict[Declaration, list[Declaration]]:
        """For each theorem, the predicates that hold its conclusion, unless an earlier one shows them."""
        shown: dict[Declaration, list[Declaration]] = {}
        for theorem in self.theorems:
            earlier = [each for predicates in shown.values() for each in predicates]
            shown[theorem] = [
                each for each in _conclusions(theorem) if each not in (*earlier, *self.theorems)
            ]
        return shown

    @cached_property
    def stated(self) -> list[Declaration]:
        """The other definitions that the statements and their conclusions name."""
        shown = [each for theorem, predicates in self.conclusions.items() for each in (theorem, *predicates)]
        return list(dict.fromkeys(each for named in shown for each in named.states if each not in shown))

    @cached_property
    def beneath(self) -> list[Declaration]:
        """The further definitions that those reach."""
        shown = [*self.stated, *(each for predicates in self.conclusions.values() for each in predicates)]
        return list(dict.fromkeys(each for named in shown for each in named.reaches if each not in shown))

    @cached_property
    def lemmas(self) -> list[Declaration]:
        cited = (lemma for theorem in self.theorems for lemma in theorem.cites)
        return [lemma for lemma in dict.fromkeys(cited) if lemma not in self.theorems]


class Addresses:
    """File names that are safe in a URL, and differ even where letter case does not count."""

    def __init__(self, folder: str) -> None:
        self.folder = folder
        self.taken: set[str] = set()

    def new(self, name: str) -> str:
        stem = re.sub(r"[^a-z0-9_.-]+", "-", name.lower())[:100].strip(".-") or "page"
        while stem in self.taken:
            stem += "_"
        self.taken.add(stem)
        return f"{self.folder}/{stem}.html"


def gather(entries: Sequence[Entry], paths: Sequence[str], settings: Settings) -> list[Page]:
    by_kind = sorted(entries, key=lambda entry: [None, *KINDS].index(entry.kind))
    checked = zip(by_kind, outline_entries(by_kind, settings), strict=True)
    pages = [
        Page(entry, _chapter(entry), each.result, each.parts, each.theorems, lean=each.lean)
        for entry, each in checked
    ]
    pages += [_file_page(path, outline) for path in paths for outline in outline_file(path, settings)]
    addresses = Addresses("results")
    for page in pages:
        name = page.entry.id if page.typeset else f"{Path(page.chapter).stem}.{Path(page.entry.id).name}"
        page.address = addresses.new(name)
    _connect(pages)
    return pages


def grouped(pages: Sequence[Page], heading: Callable[[Page], str]) -> dict[str, list[Page]]:
    groups: dict[str, list[Page]] = {}
    for page in pages:
        groups.setdefault(heading(page), []).append(page)
    return groups


def _chapter(entry: Entry) -> str:
    """A paper that numbers its results by section is long, and gets a chapter for each."""
    if entry.kind:
        return KINDS[entry.kind].heading
    group, _, rest = entry.id.partition("-")
    section = re.match(r"(\d+)\.", rest) if group == "johnson" else None
    return entry.chapter + (f", section {section[1]}" if section else "")


def _file_page(path: str, outline: Outline) -> Page:
    name, statement = outline.result.id, "".join(theorem.docstring for theorem in outline.theorems)
    entry = Entry(id=name, title=name, statement=statement)
    return Page(entry, path, outline.result, outline.parts, outline.theorems, typeset=False)


def _conclusions(theorem: Declaration) -> list[Declaration]:
    """The functions to which a theorem's conclusion only passes on its parameters, as in `p(g) and q(g)`."""
    if theorem.kind != "theorem":
        return []
    lines = theorem.file.text.split("\n")
    source = ast.parse("\n".join(lines[number - 1] for number in theorem.lines)).body[0]
    last = source.body[-1] if isinstance(source, ast.FunctionDef) else None
    pending, names = [last.value if isinstance(last, ast.Return) else None], []
    for claim in pending:
        match claim:
            case ast.BoolOp(ast.And(), parts) | ast.Call(ast.Name("implies"), [_, *parts]):
                pending += parts
            case ast.Call(ast.Name(name), arguments) if all(isinstance(each, ast.Name) for each in arguments):
                names.append(name)
    return [each for each in theorem.states if each.name in names]


def _connect(pages: Sequence[Page]) -> None:
    entries = {page.entry.id: page for page in pages if page.typeset}
    owners = {theorem: page for page in reversed(pages) for theorem in page.theorems if _owns(page, theorem)}
    for page in pages:
        if page.typeset:
            used = [entries.get(each) for each in page.result.uses]
            page.errata = [each for each in entries.values() if concerns(each.entry, page.entry)]
        else:
            used = [owners.get(lemma) for lemma in page.lemmas]
            found = set(page.result.uses) - {lemma.name for lemma in page.lemmas}  # By the search for hints.
            used += [each for each in pages if each.chapter == page.chapter and each.entry.id in found]
        page.uses = [each for each in dict.fromkeys(used) if each and each is not page]
        for each in [] if page.entry.kind else page.uses:
            each.used_by.append(page)
        for erratum in page.errata:
            erratum.about.append(page)


def _owns(page: Page, theorem: Declaration) -> bool:
    """To cite the theorem is to use this page's result."""
    name = f"{theorem.file.name}.{theorem.name}".removeprefix(_THEOREMS)
    return page.entry.claims != "refuted" and name not in page.entry.borrows
