"""The prover's own goals, with a note of where each fact came from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..._trusted import language as tree
from ..._trusted.kernel.demands import Demands
from ..._trusted.kernel.evaluator import Context, Scope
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
    def __init__(self, subject: Definition, found: Node = tree.NO_HINTS, *more: Any) -> None:
        self.causes = [Cause("", ())]
        self.origins: dict[Term, Origin] = {}
        self._opened: tuple[Term, Sequence[Term]] | None = None
        super().__init__(subject, found, *more)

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


class RecordedInduction(Recording, Induction):
    pass
