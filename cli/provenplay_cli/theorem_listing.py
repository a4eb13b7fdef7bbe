"""`provenplay prove --list`: what there is to prove and to cite."""

from provenplay import InputError
from provenplay.text import unknown
from provenplay_proofs import catalogue
from provenplay_proofs.prover import Citable, citable_theorems

from .output import say, say_json

_ENTRY_KEYS = ("id", "title", "paper", "number", "statement", "claims", "edition", "kind", "corrected")


def show_listing(words: list[str], json: bool) -> None:
    """The catalogue; or the public theorems with these ids, names, modules or definitions."""
    if words:
        for theorem in _matching(words):
            say_json(_record(theorem)) if json else say(_as_file(theorem))
    else:
        for entry in catalogue.entries():
            facts = {key: getattr(entry, key) for key in _ENTRY_KEYS}
            say_json(facts) if json else say(f"{entry.id:<40} {entry.title}{_remark(entry)}")


def _matching(words: list[str]) -> list[Citable]:
    theorems = citable_theorems()
    chosen: dict[Citable, None] = {}
    for word in words:
        ids = {entry.id for entry in catalogue.select(word)}
        matching = [
            theorem
            for theorem in theorems
            if ids.intersection(theorem.ids)
            or word.lower() in map(str.lower, (theorem.name, *theorem.mentions))
            or (not ids and f".{word} import " in theorem.import_line)
        ]
        if not matching and ids:
            raise InputError(f"{word} has no theorem that can be cited")
        if not matching:
            known = {each for theorem in theorems for each in (theorem.name, *theorem.ids, *theorem.mentions)}
            raise InputError(unknown("id or definition", word, sorted(known)))
        chosen |= dict.fromkeys(matching)
    return list(chosen)


def _remark(entry: catalogue.Entry) -> str:
    remark = "as corrected" if entry.corrected else entry.kind
    return f" ({remark})" if remark else ""


def _record(theorem: Citable) -> dict[str, object]:
    return {
        "name": theorem.name,
        "import": theorem.import_line,
        "statement": theorem.statement,
        "ids": theorem.ids,
        "imports": theorem.imports,
        "corrected": any(entry.corrected for entry in theorem.entries),
    }


def _as_file(theorem: Citable) -> str:
    """A file that the prover accepts. It cannot both define the theorem and import it, hence the comment."""
    owners = ", ".join(entry.id + _remark(entry) for entry in theorem.entries)
    comments = [f"# {owners or 'a lemma'}", f"# To cite it: {theorem.import_line}"]
    return "\n".join([*comments, *theorem.imports, "@theorem", theorem.statement]) + "\n"
