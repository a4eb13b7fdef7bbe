"""The catalogue's theorems and obligations, read once."""

from functools import cache
from random import Random

from provenplay_proofs import catalogue
from provenplay_proofs._running.session import Session
from provenplay_proofs._running.settings import Settings
from provenplay_proofs._theories import FINITE_TESTS
from provenplay_proofs._trusted.kernel.attempts import STEPS, discharge
from provenplay_proofs._trusted.kernel.obligations import by_evaluation
from provenplay_proofs._trusted.kernel.solver import solve
from provenplay_proofs._trusted.reader.modules import Program


@cache
def session():
    """Its workers start only if a check gives them work."""
    return Session(Program(), Settings(cache=False))


@cache
def obligations():
    """All that the catalogue's proved theorems rest on, each after its premises."""
    named = [session().theorem(name) for entry in catalogue.entries() for name in entry.theorems]
    proved = [each for each in named if each.options.expect == "proved" and not each.options.bounded]
    return list(dict.fromkeys(each for theorem in proved for each in session().prover.foundation(theorem)))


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
        # Termination first asks for more than may be true, and a goal may have two forms.
        if obligation.kind == "holds" and not goal.spare:
            proved = goal
        else:
            proved = next((form for form in goal.forms if solve(form.script, budget).unsatisfiable), None)
        settled.extend([proved] if proved else [])
        return bool(proved)

    if obligation.kind != "holds" or not by_evaluation(obligation.definition):
        discharge(obligation, holds)
    return settled
