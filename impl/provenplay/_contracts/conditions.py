"""Conditions, and how a theory lists them. An operation is named as in `tempered.Form.__add__`."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from .reference import spec

UNPROVED = "a known law, not in the catalogue"


class Condition(NamedTuple):
    kind: Literal["require", "ensure", "each"]
    """It is about the arguments, the result, or each game that the result yields."""
    source: str
    """An id of the catalogue, a definition of the spec, or `UNPROVED`."""
    claim: str
    holds: Callable[..., object]
    """It is given the result, unless it is a precondition, and then all the arguments."""


class Contracts:
    """The conditions of one module's operations. Each method takes their names, split by spaces."""

    def __init__(self, module: str, **classes: type) -> None:
        """`classes` names any that the module does not export."""
        self.module, self.classes = module, classes
        self.conditions: defaultdict[str, list[Condition]] = defaultdict(list)

    def _add(self, operations: str, condition: Condition) -> None:
        for operation in operations.split():
            self.conditions[operation].append(condition)

    def require(self, operations: str, source: str, claim: str, holds: Callable[..., object]) -> None:
        """A hypothesis. If it fails, the library has to refuse the call."""
        self._add(operations, Condition("require", source, claim, holds))

    def ensure(self, operations: str, source: str, claim: str, holds: Callable[..., object]) -> None:
        self._add(operations, Condition("ensure", source, claim, holds))

    def each(self, operations: str, source: str, claim: str, holds: Callable[..., object]) -> None:
        self._add(operations, Condition("each", source, claim, holds))

    def agree(self, operations: str, definition: Callable[..., Any], source: str | None = None) -> None:
        """The result is what the definition gives for the same arguments."""
        claim = f"the result is that of the spec's {definition.__name__}"
        self.ensure(
            operations, source or cite(definition), claim, lambda x, *args: x == spec(definition, *args)
        )


def cite(definition: Callable[..., Any]) -> str:
    return f"{definition.__module__}.{definition.__name__}"
