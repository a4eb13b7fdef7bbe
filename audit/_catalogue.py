"""The obligations of the catalogue and of the verified programs, read once."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random

from provenplay_proofs import catalogue
from provenplay_proofs._running.session import Session
from provenplay_proofs._running.settings import Settings
from provenplay_proofs._search.library import PUBLIC_MODULES
from provenplay_proofs._theories import FINITE_TESTS, THEORIES
from provenplay_proofs._trusted.kernel.attempts import STEPS, discharge
from provenplay_proofs._trusted.kernel.obligations import Obligation, by_evaluation, foundation
from provenplay_proofs._trusted.kernel.solver import solve
from provenplay_proofs._trusted.language import BOOL, CHARACTER, INT, SCORE, STR, Refused, Type
from provenplay_proofs._trusted.reader.installed import THEOREMS
from provenplay_proofs._trusted.reader.modules import Program, prelude

_FOLDER = Path(__file__).parent
_TYPES = [INT, SCORE, CHARACTER, STR, Type("tuple", (INT, BOOL))]
"""Those at which the prelude is audited."""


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


def _beneath(modules):
    claims = [each for module in modules for each in module.definitions if each.is_claim]
    proved = [each for each in claims if each.options.expect == "proved" and not each.options.bounded]
    graph = {}
    return list(dict.fromkeys(each for claim in proved for each in foundation(Obligation.of(claim), graph)))


@cache
def rule_obligations():
    """Those of a few programs that reach every rule of the kernel."""
    return _beneath([Program(str(_FOLDER / "_every_rule.py")).main()])


@cache
def program_obligations():
    """The others of the examples, the library of lemmas and the prelude."""
    examples = [Program(str(path)).main() for path in sorted(_FOLDER.parent.glob("examples/*.py"))]
    library = [
        session().program.load(f"{THEOREMS}.{name}") for name in PUBLIC_MODULES if name not in THEORIES
    ]
    found = _beneath([*examples, *library])
    for definition in prelude().definitions:
        for kind in _TYPES:
            with suppress(Refused):  # Characters cannot be added, for instance.
                instance = definition.instance((kind,) * len(definition.type_variables))
                found += [Obligation.of(instance)] if instance.is_verified or instance.group else []
    known = {*obligations(), *rule_obligations()}
    return [each for each in dict.fromkeys(found) if each not in known]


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
