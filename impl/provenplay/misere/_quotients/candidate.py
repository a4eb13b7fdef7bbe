"""A guess at a misère quotient (Plambeck and Siegel, "Misère quotients for impartial games").

The games are *heaps*, numbered so that a move replaces a heap by some with smaller numbers. A
position is a sum of heaps, written as a tuple with the largest first. Python's order on those
tuples is then the lexicographic order on positions: it respects sums, and every move goes down it.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol, TypeAlias

from ..._core.limits import check_time

Position: TypeAlias = tuple[int, ...]

Table: TypeAlias = Sequence[Sequence[int]]
"""Products of elements: a row for each element, or a row for each heap."""

IDENTITY = 0


class Moves(Protocol):
    """For each heap, the positions that one move turns it into."""

    def __len__(self) -> int: ...
    def __getitem__(self, heap: int, /) -> Sequence[Position]: ...


@dataclass(frozen=True)
class Candidate:
    """A commutative monoid on 0, 1, 2, ..., the elements that it calls P, and each heap's image."""

    table: Table
    p_portion: frozenset[int]
    images: tuple[int, ...]

    def image(self, position: Iterable[int]) -> int:
        element = IDENTITY
        for heap in position:
            element = self.table[element][self.images[heap]]
        return element

    def option_images(self, options: Iterable[Position]) -> set[int]:
        check_time()
        return {self.image(option) for option in options}

    @cached_property
    def least_positions(self) -> dict[int, Position]:
        """The least position with each image, in increasing order."""
        least: dict[int, Position] = {IDENTITY: ()}
        for element, rest, heap in ascending([self.table[image] for image in self.images]):
            least[element] = (heap, *least[rest])
        return least


def ascending(steps: Table) -> Iterator[tuple[int, int, int]]:
    """Visit the elements after the identity, in the order of their least positions.

    `steps[heap][x]` is x times the heap's image. Yields (element, rest, heap), where the element's
    least position is that of `rest` with one more `heap`, and no heap in it is larger.
    """
    found = {IDENTITY: None}
    for heap, step in enumerate(steps):
        if step[IDENTITY] in found:
            continue
        queue = list(found)
        for rest in queue:
            if (element := step[rest]) not in found:
                check_time()
                found[element] = None
                queue.append(element)
                yield element, rest, heap
