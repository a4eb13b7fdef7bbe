"""The prover's own goals, with a note of where each fact came from."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..._trusted.kernel.demands import Demands
from ..._trusted.kernel.evaluator import Context, Scope
from ..._trusted.kernel.execution import Execution
from ..._trusted.kernel.induction import Induction
from ..._trusted.kernel.terms import Term
from ..._trusted.language import Definition, Node


@dataclass
class Cause:
    """A call of one of the kernel's methods."""

    method: str
    arguments: tuple[Any, ...]
    result: Any = None


class Origin(NamedTuple):
    cause: Cause
    scope: Scope
    opened: tuple[Term, Sequence[Term]] | None
    """The quantifier whose body was written out last, and the values of its variables."""


def _noted(method: str) -> Callable[..., Any]:
    def noting(self: "Recording", *arguments: Any) -> Any:
        self.causes.append(cause := Cause(method, arguments))
        cause.result = getattr(super(Recording, self), method)(*arguments)
        self.causes.pop()
        return cause.result

    return noting


class Recording(Demands):
    def __init__(self, subject: Definition, found: Node) -> None:
        self.causes = [Cause("", ())]
        self.origins: dict[Term, Origin] = {}
        self._opened: tuple[Term, Sequence[Term]] | None = None
        super().__init__(subject, found)

    def emit(self, fact: Term, context: Context) -> None:
        facts: dict[Term, None] = self.facts
        self.facts = {}
        super().emit(fact, context)
        [whole], self.facts = self.facts, facts
        facts[whole] = None
        self.origins.setdefault(whole, Origin(self.causes[-1], context.scope, self._opened))

    def opened(self, abstraction: Term, arguments: Sequence[Term], context: Context) -> Term:
        body = super().opened(abstraction, arguments, context)
        self._opened = abstraction, arguments
        return body

    # Each of these states facts about its result, or about its first arguments.
    cite, unfold, folded, special = map(_noted, ("cite", "unfold", "folded", "special"))
    named, mark, abstraction, equal = map(_noted, ("named", "mark", "abstraction", "equal"))
    collect, construct, extremum, total = map(_noted, ("collect", "construct", "extremum", "total"))
    observe, length, signed_item, partial = map(_noted, ("observe", "length", "signed_item", "partial"))
    field, height = map(_noted, ("field", "height"))


class RecordedInduction(Recording, Induction):
    pass


@dataclass
class Visit:
    """A statement of a function, as the kernel reached it on one path."""

    node: Node
    context: Context
    assumed: Term | None
    """The test that led here, or the invariants of the loop whose round begins here."""
    variants: dict[int, list[Term]]
    """Those of the loops that are going round, by their depths."""
    first_goal: int
    last_goal: int = 0
    values: list[Term] = field(default_factory=list)
    owed: list[Term] = field(default_factory=list)
    next: list["Visit"] = field(default_factory=list)


class RecordedExecution(Recording, Execution):
    def __init__(self, definition: Definition, found: Node) -> None:
        self._visits = [Visit(definition.body.value, Context({}), None, {}, 0)]
        super().__init__(definition, found)
        [self.start] = self._visits[0].next

    def follow(self, node: Node, context: Context, rounds: Mapping[int, Any]) -> None:
        variants = {depth: each.variant for depth, each in rounds.items()}
        visit = Visit(node, context, self.assumed[-1] if self.assumed else None, variants, len(self.goals))
        self._visits[-1].next.append(visit)
        self._visits.append(visit)
        super().follow(node, context, rounds)
        self._visits.pop().last_goal = len(self.goals)

    def run(self, node: Node, context: Context) -> Term:
        self._visits[-1].values.append(value := super().run(node, context))
        return value

    def owe(self, claim: Term, *place: Any) -> None:
        self._visits[-1].owed.append(claim)
        super().owe(claim, *place)
