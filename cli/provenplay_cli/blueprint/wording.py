"""What the manual and the blueprint both say of the theories, the papers, and the kinds of errata."""

import re
from typing import NamedTuple

from provenplay_proofs.catalogue import Entry

ABOUT_EDITIONS = (
    "Our copies have no figures and no version numbers, and we identified each preprint by its abstract. "
    "Later editions may have fixed the faults that we report."
)

ABOUT_KINDS = (
    "The prover shows only that a claim, as we state it, is false. Whether that is an error, a misprint or a "
    "matter of reading is model-labelled: a language model read each passage and judged it."
)


class Section(NamedTuple):
    heading: str
    meaning: str


THEORIES = {
    "normal": Section(
        "Normal play",
        "The player who cannot move loses. This is the classical theory, in which games can be added and "
        "compared like numbers, and it is the best place to begin.",
    ),
    "tempered": Section(
        "Well-tempered games",
        "Play ends with a score, and it is known from the start whether the number of moves will be even or "
        "odd. Johnson shows how to reduce these games to normal play.",
    ),
    "scoring": Section(
        "Scoring games",
        "Play ends with a score as soon as a player is to move and cannot. Larsson, Nowakowski and Santos "
        "study the guaranteed games, in which it never pays to run out of moves.",
    ),
    "misere": Section(
        "Misère play",
        "The player who cannot move wins. Few games are then equal, so games are compared within a "
        "restricted family, called a universe. Renault asks in which universes every game has an inverse.",
    ),
    "impartial": Section(
        "Impartial games",
        "Both players always have the same moves, as in Nim. In normal play, each such game acts as a single "
        "heap of Nim.",
    ),
    "loopy": Section(
        "Loopy games", "Play can return to an earlier position, and a game that never ends is a draw."
    ),
}

KINDS = {
    "error": Section(
        "Errors", "A claim of the paper is false, or an argument has a gap, on every fair reading."
    ),
    "misprint": Section(
        "Misprints", "The paper prints a wrong sign, letter or number, and it is plain what was meant."
    ),
    "note": Section(
        "Notes on our reading",
        "A passage can be read in two ways, and a counterexample shows why we set one of them aside. "
        "This finds no fault with the paper.",
    ),
}

_FINDINGS = {"error": "error in the paper", "misprint": "misprint in the paper", "note": "note"}

REFERENCE = re.compile(r"(arXiv:\d+\.\d+|DOI 10\.[\w./-]*\w)")
"""How an edition names the place where it can be read."""


def web_address(reference: str) -> str:
    """
    >>> web_address("arXiv:1112.3610")
    'https://arxiv.org/abs/1112.3610'
    """
    return reference.replace("arXiv:", "https://arxiv.org/abs/").replace("DOI ", "https://doi.org/")


def standing(entry: Entry, status: str) -> str:
    """The label beside an entry's title. A title says what is true, so a refutation is shown as a finding."""
    if status == entry.claims == "refuted":
        return _FINDINGS[entry.kind] if entry.kind else "counterexample"
    return f"{status} as corrected" if entry.corrected else status


def concerns(erratum: Entry, entry: Entry) -> bool:
    """The erratum is about this result: it cites its number, shares its theorem, or one names the other."""
    if not erratum.kind or entry.claims == "refuted":
        return False
    is_numbered = entry.id.partition("-")[2][:1].isdigit()
    number = rf"{re.escape(entry.number)}(?!\.?\d)"
    shared = set(erratum.theorems) & set(entry.theorems) - set(entry.borrows)
    return bool(
        (is_numbered and erratum.paper == entry.paper and re.search(number, erratum.number))
        or any(entry.theory == erratum.theory or not name.startswith("games.") for name in shared)
        or f"`{erratum.id}`" in entry.note
        or f"`{entry.id}`" in erratum.note
    )
