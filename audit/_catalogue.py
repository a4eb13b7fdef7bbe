"""The catalogue's theorems and obligations, read once."""

from functools import cache
from random import Random

from provenplay_proofs import catalogue
from provenplay_proofs._session import Session, Settings
from provenplay_proofs._trusted.modules import Program


@cache
def session():
    """Its workers start only if a check gives them work."""
    return Session(Program(), Settings())


@cache
def obligations():
    """All that the catalogue's proved theorems rest on, each after its premises."""
    named = [session().theorem(name) for entry in catalogue.entries() for name in entry.theorems]
    proved = [each for each in named if each.options.expect == "proved" and not each.options.bounded]
    return list(dict.fromkeys(each for theorem in proved for each in session().foundation(theorem)))


def theorems():
    """Every proved theorem, lemmas included."""
    return [each.definition for each in obligations() if each.kind == "holds"]


def some(items, count, quick):
    """All of them, or a seeded slice."""
    return Random(0).sample(items, min(count, len(items))) if quick else items
