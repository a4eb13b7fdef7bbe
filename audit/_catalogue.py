"""The catalogue's theorems and obligations, read once."""

from functools import cache
from random import Random

from provenplay_proofs import catalogue
from provenplay_proofs._session import FINITE_TESTS, Session, Settings
from provenplay_proofs._tasks import STEPS
from provenplay_proofs._trusted import ledger
from provenplay_proofs._trusted.modules import Program
from provenplay_proofs._trusted.solver import solve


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


def stated():
    """The proved theorems that the catalogue names, without their lemmas."""
    named = {session().theorem(name) for entry in catalogue.entries() for name in entry.theorems}
    return [theorem for theorem in theorems() if theorem in named]


def finite_tests():
    return [session().theorem(name) for name in FINITE_TESTS.values()]


def goals(obligation):
    """The goals that Z3 settled for an obligation. A proof by evaluation has none."""
    settled = []

    def holds(goal):
        budget = STEPS * obligation.definition.options.effort
        # Termination first asks for more than may be true, so only there must Z3 be asked again.
        if obligation.kind == "holds" or solve(goal.script, budget).unsatisfiable:
            settled.append(goal)
            return True
        return False

    if obligation.kind == "terminates" or not ledger.by_evaluation(obligation.definition):
        ledger.discharge(obligation, holds)
    return settled
