"""What each proof rests on: the theorems that it cites, and the termination of all that it reaches."""

from graphlib import CycleError, TopologicalSorter
from typing import Literal, NamedTuple

from .. import language as tree
from ..language import NO_HINTS, Definition, Node, is_finite


class Obligation(NamedTuple):
    """A theorem `holds`. A function, with the recursive group that it leads, `terminates` or `returns`.

    The last says more: if its preconditions hold, it terminates, never raises, and keeps its contract.
    """

    kind: Literal["holds", "terminates", "returns"]
    definition: Definition

    @classmethod
    def of(cls, definition: Definition) -> "Obligation":
        if definition.kind == "theorem":
            return cls("holds", definition)
        return cls(
            "returns" if definition.is_verified else "terminates", (definition.group or [definition])[0]
        )

    @property
    def subjects(self) -> list[Definition]:
        return [self.definition] if self.kind == "holds" else self.definition.group or [self.definition]

    @property
    def guidance(self) -> list[Node]:
        """The hints and measures that are written for it."""
        return [node for each in self.subjects for node in each.body.guidance]


def terminations(definitions: list[Definition]) -> list[Obligation]:
    """What gives a meaning to these definitions and all that they call."""
    reached = dict.fromkeys(each for named in dict.fromkeys(definitions) for each in named.involves)
    for each in reached:
        if each.kind in ("theorem", "tactic") and each.group:
            mend = "Move the recursion into a function. For induction, cite the theorem under `if PROOF:`."
            each.module.refuse(each.source, f"a {each.kind} may not be recursive", mend)
        for callee in each.callees if each.kind != "tactic" else ():
            if callee.kind == "theorem" and callee.has_loop:
                problem = f"`{callee.name}` is a theorem with a loop, so it can be cited but not called"
                each.module.refuse(each.source, problem, "Move the loop into a function.")
    return list(dict.fromkeys(Obligation.of(each) for each in reached if each.group or each.is_verified))


def premises(obligation: Obligation, found: Node = NO_HINTS) -> list[Obligation]:
    """The obligations that this one assumes. `found` holds hints beyond the written ones."""
    subject, own, guidance = obligation.definition, obligation.subjects, [*obligation.guidance, found]
    tactics = [
        each for used in tree.references(*guidance) for each in (used, *used.reach) if each.kind == "tactic"
    ]
    hints = tree.reference_nodes(*guidance, *(each.body.value for each in tactics))
    cited = [node.definition for node in hints if isinstance(node, tree.Cite | tree.Everywhere)]
    theorems = [each for each in dict.fromkeys(cited) if each.kind == "theorem"]
    stated = [named for each in theorems for named in each.mentions]
    called = terminations([*tree.references(*(each.body.statement for each in own)), *own])
    # The kernel assumes nothing of the obligation's own functions, except at smaller arguments.
    needed = [
        each for each in called + terminations([*tree.references(*guidance), *stated]) if each != obligation
    ]
    needed += [Obligation("holds", each) for each in theorems if each is not subject]
    return list(dict.fromkeys(needed))


def foundation(obligation: Obligation, graph: dict[Obligation, list[Obligation]]) -> list[Obligation]:
    """The obligation, last, after all that it rests on. `graph` remembers each one's premises."""
    found, pending = {}, [obligation]
    while pending:
        if (current := pending.pop()) not in found:
            if current not in graph:
                graph[current] = premises(current)
            found[current] = graph[current]
            pending += graph[current]
    try:
        return list(TopologicalSorter(found).static_order())
    except CycleError as error:
        circle: list[Definition] = [each.definition for each in reversed(error.args[1])]
        problem = f"this reasoning is circular: {' needs '.join(each.name for each in circle)}"
        circle[0].module.refuse(
            circle[0].source, problem, "Join the claims into one theorem, and use induction."
        )


def by_evaluation(theorem: Definition, found: Node = NO_HINTS) -> bool:
    """A claim with no parameters, hints, quantifiers or orders of sets is settled by running it."""
    hinted = any(
        isinstance(node, tree.Listed) for hints in (theorem.body.hints, found) for node in hints.walk()
    )
    is_plain = not (theorem.parameters or hinted or theorem.body.notes or theorem.requires)
    return theorem.kind == "theorem" and is_plain and is_finite(theorem) and not theorem.varies
