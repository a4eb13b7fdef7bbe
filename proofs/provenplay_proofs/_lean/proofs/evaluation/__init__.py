"""Prove a claim by running it.

The definitions are noncomputable in Lean, so they are run here, and each step leaves a proof that a term
equals its value. `library/Evaluation.lean` has the steps.
"""

from ...._trusted.language import Definition
from ...printer.phrases import Unsupported
from ..expressions import TRUE, Expression
from .evaluator import Evaluator
from .values import step

__all__ = ["Evaluator", "proof_by_evaluation"]


def proof_by_evaluation(claim: Definition) -> Expression:
    """A proof of the statement of a theorem that has no parameters."""
    evaluator = Evaluator()
    said = evaluator.reader.statement(claim, ())
    value, proof = evaluator.run(said)
    if value is not TRUE:
        raise Unsupported("a claim that evaluates to False")
    return step("holds", said, proof)
