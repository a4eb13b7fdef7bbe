"""Write a claim to a file, and ask the kernel alone about it: no workers, no searches."""

from textwrap import dedent

from provenplay_proofs._checking import read_file
from provenplay_proofs._trusted import ledger
from provenplay_proofs._trusted.solver import solve

HEADER = """\
from collections.abc import Callable
from fractions import Fraction
from math import floor
from provenplay_proofs import *
from provenplay_spec import STAR, ZERO, add, birthday, left_score, neg, number, options
from provenplay_spec.normal import le
"""


def write(folder, text, name="claims.py", header=HEADER):
    path = folder / name
    path.write_text(header + dedent(text), encoding="utf-8")
    return str(path)


def kernel_proves(path, name="claim"):
    """Raises `Refused` for text outside the subset."""
    theorem = read_file(path).names[name]
    obligations = ledger.foundation(ledger.Obligation("holds", theorem), {})
    return all(
        ledger.discharge(each, lambda goal: solve(goal.script, 500_000).unsatisfiable) for each in obligations
    )
