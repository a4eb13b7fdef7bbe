"""Prove a claim by running it.

The definitions are noncomputable in Lean, so they are run here, and each step leaves a proof that a term
equals its value. `library/Evaluation.lean` has the steps.
"""

from ...._trusted.language import Definition
from ..expressions import Expression
from .evaluator import Evaluator, Unordered, Untrue
from .memory import TooLong

__all__ = ["Evaluator", "TooLong", "Unordered", "Untrue", "proof_by_evaluation"]


def proof_by_evaluation(claim: Definition) -> Expression:
    """A proof of the statement of a theorem that has no parameters."""
    evaluator = Evaluator()
    return evaluator.proof(evaluator.reader.statement(claim, ()))
