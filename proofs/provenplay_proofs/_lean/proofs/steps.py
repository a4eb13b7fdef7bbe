"""A step: the proof that one claim follows from the claims that it cites."""

from functools import partial
from typing import NamedTuple

from ..._trusted import language as tree
from ..._trusted.kernel.obligations import by_evaluation
from ..._trusted.kernel.terms import Term
from ..._trusted.language import NO_HINTS, Definition, Node
from ..printer.layout import Layout
from ..printer.names import theorem_name
from ..printer.phrases import Unsupported
from ..printer.translation import statement
from .certificates import theorem_text
from .contracts import Contract
from .evaluation import proof_by_evaluation
from .expressions import Expression, Known, assumed, given, negation, rule, walk
from .induction import by_induction
from .recording import RecordedExecution, RecordedInduction
from .refutation import NoProof
from .replay import Replay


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
    try:
        return _replayed(claim, found)
    except NoProof as error:
        raise Unsupported(f"the proof that its goals add up to its statement: {error}") from error


def _replayed(claim: Definition, found: Node) -> Step:
    if claim.kind != "theorem" or claim.has_loop:
        execution = RecordedExecution(claim, found)
        replay = Replay(execution)
        prove = Contract(execution, replay).proof
    else:
        induction = RecordedInduction(claim, found)
        replay = Replay(induction)
        prove = partial(_theorem, induction, replay)

    def inductive(smaller: Known) -> Expression:
        replay.smaller = smaller
        return prove()

    said, measure = replay.reader.statement(claim, replay.parameters), replay.kernel.size
    proof = by_induction(replay.parameters, said, [replay.lower(each, {}) for each in measure], inductive)
    cited = [each.proof for each in replay.cited.values()]
    return written(claim, tuple(replay.cited), given([*cited, *replay.parameters], proof))


def _theorem(kernel: RecordedInduction, replay: Replay) -> Expression:
    """Its goals may assume that it is false, and so that its hypotheses hold."""
    said = replay.reader.statement(kernel.subject, replay.parameters)
    denial = assumed("false", negation(said))
    shown: dict[Term, Known] = {}
    for goal in kernel.step():
        shown.setdefault(goal.conclusion, replay.goal(goal, dict(shown), [denial]))
    needed = [part for part, _ in kernel.conjuncts]
    if tree.Assert in kernel.subject.body.value.forms:  # The prover counts these among what may raise.
        needed += [each.conclusion for each in kernel.goals]
    proof = replay.wording.restated(said, [shown[each] for each in needed])
    return rule("Rule.even_if_not", said, given([denial.proof], proof))


def written(claim: Definition, cited: tuple[Definition, ...], proof: Expression) -> Step:
    statements = [statement(each) for each in (*cited, claim)]
    said = " →\n    ".join(f"({Layout().text(each)})" for each in statements)
    named = [part.about for each in statements for part in each.walk() if part.operator == "call"]
    named += [part.about for part in walk([proof]) if part.operator == "call"]
    return Step(theorem_text(step_name(claim), said, proof), cited, tuple(dict.fromkeys(named)))
