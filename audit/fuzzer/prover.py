"""How the fuzzer asks the prover about a text: in this process, and with few solver steps."""

from functools import cache

from provenplay_proofs._trusted.kernel.solver import solve
from provenplay_proofs._trusted.language import Definition
from provenplay_proofs._trusted.reader.modules import Program

STEPS = 30_000


class Disagreement(Exception):
    """The prover and CPython differ."""


@cache
def library():
    """The spec, read once for all the programs."""
    program = Program()
    program.load("provenplay_proofs")
    return program


def read_claim(text):
    names = library().with_text("fuzzed.py", text).main().names
    for each in names.values():
        if isinstance(each, Definition):
            _ = each.body
    return names["claim"]


def holds(goal):
    """It is tried with all its facts, since a false one is what we are after."""
    return solve(goal.forms[-1].script, STEPS).unsatisfiable
