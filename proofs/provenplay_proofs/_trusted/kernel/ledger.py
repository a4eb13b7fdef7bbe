"""Add up receipts. A theorem is proved when there is one for every obligation beneath it."""

from collections.abc import Sequence
from dataclasses import InitVar, dataclass
from pathlib import Path
from typing import NoReturn, final

from ..language import NO_HINTS, Definition, Node
from . import digests
from .cache import Cache
from .obligations import Obligation, foundation, premises

_SEAL = object()
"""Nothing outside the kernel has this, and so nothing else can make a receipt or a proof."""


@dataclass(frozen=True)
class Receipt:
    """The obligation that has this digest follows from its premises.

    The digest is of what was tried. So a reply that goes astray between processes proves nothing else.
    """

    digest: str
    seal: InitVar[object]

    def __post_init__(self, seal: object) -> None:
        if seal is not _SEAL:
            raise TypeError("only the kernel writes a receipt")


@final
@dataclass(frozen=True)
class Proof:
    """These theorems hold, and these functions keep their contracts, for all values of their parameters."""

    theorems: frozenset[Definition]
    seal: InitVar[object]

    def __post_init__(self, seal: object) -> None:
        if seal is not _SEAL:
            raise TypeError("only the ledger makes a proof")

    def __reduce__(self) -> NoReturn:
        raise TypeError("a proof cannot be stored")


class Ledger:
    """The obligations of one program. With a `cache` folder, receipts also last from one run to the next."""

    def __init__(self, cache: Path | None = None) -> None:
        self._cache = Cache(cache, "proofs")
        self._graph: dict[Obligation, list[Obligation]] = {}
        self._foundations: dict[Obligation, tuple[Obligation, ...]] = {}
        self._found: dict[Obligation, Node] = {}
        self._digests: dict[Obligation, str] = {}
        self._discharged: dict[str, bool] = {}

    def premises(self, obligation: Obligation) -> tuple[Obligation, ...]:
        if obligation not in self._graph:
            self._graph[obligation] = premises(obligation)
        return tuple(self._graph[obligation])

    def foundation(self, obligation: Obligation) -> tuple[Obligation, ...]:
        """The obligation, last, after all that it rests on. Circular reasoning is refused."""
        if obligation not in self._foundations:
            self._foundations[obligation] = tuple(foundation(obligation, self._graph))
        return self._foundations[obligation]

    def add_hints(self, theorem: Definition, found: Node) -> None:
        """From now on the theorem's proof has these hints too, and so rests on whatever they cite."""
        obligation = Obligation.of(theorem)
        self._graph[obligation] = premises(obligation, found)
        self._found[obligation] = found
        self._digests.pop(obligation, None)
        self._foundations.clear()

    def found_hints(self, obligation: Obligation) -> Node:
        return self._found.get(obligation, NO_HINTS)

    def digest(self, obligation: Obligation) -> str:
        if obligation not in self._digests:
            self._digests[obligation] = digests.of_obligation(obligation, self.found_hints(obligation))
        return self._digests[obligation]

    def enter(self, receipt: Receipt) -> None:
        if not isinstance(receipt, Receipt):
            raise TypeError("the ledger takes only receipts")
        if not self._discharged.get(receipt.digest):
            self._discharged[receipt.digest] = True
            self._cache.put(receipt.digest, "discharged")

    def is_discharged(self, obligation: Obligation) -> bool:
        if (digest := self.digest(obligation)) not in self._discharged:
            self._discharged[digest] = self._cache.get(digest) == "discharged"
        return self._discharged[digest]

    def proof(self, theorems: Sequence[Definition]) -> Proof | None:
        """None while any obligation beneath these theorems is open."""
        if not all(each.kind == "theorem" or each.is_verified for each in theorems):
            return None
        beneath = {each for theorem in theorems for each in self.foundation(Obligation.of(theorem))}
        return Proof(frozenset(theorems), _SEAL) if all(map(self.is_discharged, beneath)) else None
