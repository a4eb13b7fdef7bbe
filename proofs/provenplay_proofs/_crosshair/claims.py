"""What an obligation is."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from provenplay import Form

from .shapes import Shape
from .trees import in_spec

Law = Callable[..., bool]
Case = dict[str, Shape]
"""The shape of each parameter of a law, in order."""


class Obligation(NamedTuple):
    id: str
    """The id of the result in the catalogue, if there is one, and then the part that is checked."""
    form: type[Form]
    law: Law
    false_variant: Law
    """A near miss, which has to be refuted. It shows that these shapes could have revealed a fault."""
    cases: Sequence[Case]
    hypothesis: Law = lambda *games: True


def cases(names: str, *shapes: Shape | list[Shape]) -> list[Case]:
    """One case for each shape, or each list of shapes, of the parameters that have these names."""
    rows = [row if isinstance(row, list) else [row] for row in shapes]
    return [dict(zip(names.split(), row, strict=True)) for row in rows]


def agreement(
    id: str,
    form: type[Form],
    operation: Callable[..., Any],
    definition: Callable[..., Any],
    other_definition: Callable[..., Any],
    cases: Sequence[Case],
) -> Obligation:
    """The library's operation gives what the spec's definition does, and not what the other one does."""

    def agrees_with(reference: Callable[..., Any]) -> Law:
        expected = in_spec(reference)
        return lambda *arguments: operation(*arguments) == expected(*arguments)

    return Obligation(id, form, agrees_with(definition), agrees_with(other_definition), cases)
