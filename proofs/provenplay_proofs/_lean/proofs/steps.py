"""A step: the proof that one claim follows from the claims that it cites."""

from typing import NamedTuple

from ..._trusted.kernel.obligations import by_evaluation
from ..._trusted.language import NO_HINTS, Definition, Node
from ..printer.layout import Layout
from ..printer.names import theorem_name
from ..printer.phrases import Unsupported
from ..printer.translation import statement
from .certificates import theorem_text
from .evaluation import proof_by_evaluation
from .expressions import Expression, walk


class Step(NamedTuple):
    text: str
    """It declares `step_name(claim)`, a function from the theorems of `cited` to the claim's statement."""
    cited: tuple[Definition, ...]
    called: tuple[Definition, ...]
    """The functions that the text names."""


def step_name(claim: Definition) -> str:
    return f"{theorem_name(claim)}.step"


def step_of(claim: Definition, found: Node = NO_HINTS) -> Step:
    """`found` holds hints beyond the written ones. `Unsupported` says why there is no step."""
    if by_evaluation(claim, found):
        return written(claim, (), proof_by_evaluation(claim))
    raise Unsupported("a proof")


def written(claim: Definition, cited: tuple[Definition, ...], proof: Expression) -> Step:
    statements = [statement(each) for each in (*cited, claim)]
    said = " →\n    ".join(f"({Layout().text(each)})" for each in statements)
    named = [part.about for each in statements for part in each.walk() if part.operator == "call"]
    named += [part.about for part in walk([proof]) if part.operator in ("call", "equation")]
    return Step(theorem_text(step_name(claim), said, proof), cited, tuple(dict.fromkeys(named)))
