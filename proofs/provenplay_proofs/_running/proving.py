"""Have the backend try what the ledger still lacks."""

from collections.abc import Sequence

from .._trusted.kernel.attempts import Attempt
from .._trusted.kernel.ledger import Ledger, Proof
from .._trusted.kernel.obligations import Obligation, terminations
from .._trusted.language import Definition, references
from . import tasks
from .backends import Pending, Reply
from .scheduler import Scheduler
from .settings import Settings, cache_folder


class Prover:
    """The kernel alone, with the hints that it is given. It searches for nothing."""

    def __init__(self, scheduler: Scheduler, settings: Settings) -> None:
        self.ledger = Ledger(cache_folder(settings))
        self._scheduler, self._seed = scheduler, settings.seed

    def foundation(self, theorem: Definition) -> Sequence[Obligation]:
        return self.ledger.foundation(Obligation.of(theorem))

    def start(self, theorem: Definition) -> None:
        """Set the backend going on all that the theorem needs."""
        for obligation in self.foundation(theorem):
            if not self.ledger.is_discharged(obligation):
                self.submit(obligation)

    def submit(self, obligation: Obligation) -> Pending[Attempt]:
        return self._scheduler.submit(
            tasks.discharge, obligation, self.ledger.found_hints(obligation), self._seed
        )

    def failure(self, obligation: Obligation) -> Reply[Attempt] | None:
        """None if the obligation is discharged."""
        if self.ledger.is_discharged(obligation):
            return None
        reply = self._scheduler.wait(self.submit(obligation))
        if reply.last and reply.last.receipt:
            self.ledger.enter(reply.last.receipt)
        return None if self.ledger.is_discharged(obligation) else reply

    def proof(self, theorem: Definition) -> Proof | None:
        self.start(theorem)
        for obligation in self.foundation(theorem):
            self.failure(obligation)
        return self.ledger.proof([theorem])

    def require_termination(self, theorem: Definition) -> None:
        """No search runs or unfolds a definition before it is known to terminate."""
        for obligation in terminations([theorem, *references(theorem.body.statement)]):
            for needed in self.ledger.foundation(obligation):
                # A search may go on if a contract is in doubt, since it counts its calls.
                if (failure := self.failure(needed)) and "returns" not in (obligation.kind, needed.kind):
                    subject = needed.definition
                    problem = f"cannot show termination, as the proof of `{subject.name}` is open"
                    subject.module.refuse(subject.source, problem, failure.stopped or "Add hints to it.")
