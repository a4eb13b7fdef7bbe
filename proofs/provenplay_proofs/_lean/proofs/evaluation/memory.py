"""No term is evaluated twice, so proofs share their parts."""

from abc import ABC, abstractmethod

from ...printer.phrases import Unsupported
from ..expressions import (
    Expression,
    opened,
    rule,
    sort,
)
from .values import (
    Evaluated,
    cells,
    step,
)


class TooLong(Unsupported):
    """The evaluation has passed a limit."""


class Memory(ABC):
    def __init__(self, most_terms: int) -> None:
        self.most_terms = most_terms
        self.results: dict[Expression, Evaluated] = {}
        self.ages: dict[Expression, int] = {}
        """When each value was first met. A set lists its newest member first."""

    def result(self, term: Expression) -> Evaluated:
        if (found := self.results.get(term)) is None:
            if len(self.results) > self.most_terms:
                raise TooLong(f"an evaluation of more than {self.most_terms:,} terms")
            found = self.results[term] = self._result(term)
            if found.value not in self.ages:
                self.ages[found.value] = len(self.ages)
        return found

    @abstractmethod
    def _result(self, term: Expression) -> Evaluated:
        """Of a term that has not been met before."""

    def _via(self, term: Expression, other: Expression, proof: Expression) -> Evaluated:
        """The proof says that the term equals the other, which is nearer to its value."""
        value, rest = self.result(other)
        if value is not other:
            proof = rule("Rule.trans", sort(term.type), term, other, value, proof, rest)
        return Evaluated(value, proof)

    def _each(self, claim: Expression, value: Expression, items: Expression) -> Expression:
        """A proof that the claim has this value at every item."""
        common = sort(claim.about[0]), claim, value
        proof = step("each_nil", *common)
        for cell in reversed(list(cells(items))):
            here = self.result(opened(claim, cell.parts[0])).proof
            proof = step("each_cons", *common, *cell.parts, here, proof)
        return proof
