"""`provenplay prove --list`: what there is to prove and to cite."""

from provenplay import InputError
from provenplay._core.errors import unknown
from provenplay_proofs import catalogue
from provenplay_proofs._index import Citable, citable_theorems

from .output import Status, say, say_json


def show_listing(words: list[str], json: bool) -> Status:
    """The catalogue; or the public theorems that have these ids or names, or mention these definitions."""
    if not words:
        for entry in catalogue.entries():
            facts = {
                key: getattr(entry, key) for key in ("id", "title", "paper", "number", "statement", "claims")
            }
            say_json(facts) if json else say(f"{entry.id:<40} {entry.title}")
        return Status.SUCCESS
    theorems = citable_theorems()
    chosen: dict[Citable, None] = {}
    for word in words:
        ids = {entry.id for entry in catalogue.select(word)}
        matching = [
            theorem
            for theorem in theorems
            if ids.intersection(theorem.ids)
            or word.lower() in map(str.lower, (theorem.name, *theorem.mentions))
        ]
        if not matching and ids:
            raise InputError(f"{word} has no theorem that can be cited")
        if not matching:
            known = {each for theorem in theorems for each in (theorem.name, *theorem.ids, *theorem.mentions)}
            raise InputError(unknown("id or definition", word, sorted(known)))
        chosen |= dict.fromkeys(matching)
    for theorem in chosen:
        if json:
            say_json(
                {
                    "name": theorem.name,
                    "import": theorem.import_line,
                    "statement": theorem.statement,
                    "ids": theorem.ids,
                }
            )
        else:
            say(f"# {', '.join(theorem.ids) or 'a lemma'}\n{theorem.import_line}\n{theorem.statement}\n")
    return Status.SUCCESS
