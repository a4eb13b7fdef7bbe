"""Make the pieces for the claims of one session. The workers write the steps."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeAlias

from ..._running.backends import Pending, allow
from ..._running.session import Session
from ..._trusted.kernel import digests
from ..._trusted.kernel.cache import prover_digest
from ..._trusted.kernel.obligations import Obligation
from ..._trusted.language import Alias, Class, Definition, Node, Refused
from ..printer.declarations import Declaration, group_declaration, group_of, statement_declaration
from ..printer.names import Item, function_name, namespace, theorem_name
from ..printer.phrases import Loop, Unsupported
from ..printer.translation import loops_in, statement
from ..proofs.steps import step_name, step_of
from ..running.store import Store
from ..termination import ending, needed_to_terminate
from .pieces import Kind, Piece, hoisted, library

_SECONDS = 120
"""For writing one step, at an `effort` of 1."""

Written: TypeAlias = dict[str, Any]
"""A step as JSON: its `text` with the names of what is `cited` and `called`, or else its `fault`."""


def write_step(claim: Definition, found: Node) -> Iterator[Written]:
    allow(_SECONDS * claim.options.effort)
    try:
        step = step_of(claim, found)
    except Unsupported as error:
        yield {"fault": _unsupported(error)}
    else:
        # A loop is declared with its function, or with the statement of its theorem.
        loops = [each.owner for each in step.called if isinstance(each, Loop)]
        called = [each for each in step.called if not isinstance(each, Loop)]
        called += [each for each in loops if each.kind != "theorem"]
        yield {"text": step.text, "cited": [*map(_label, step.cited)], "called": [*map(_label, called)]}


class Gatherer:
    def __init__(self, session: Session, store: Store) -> None:
        self._session, self._store = session, store
        self._steps: dict[Definition, Written] = {}
        self._pieces: dict[tuple[Kind, Item], Piece] = {}

    def write_steps(self, claims: Iterable[Definition]) -> None:
        """Theirs, and those of all that they cite. The workers get each one as soon as it is known of."""
        queue: dict[Definition, Pending[Written] | None] = {}

        def add(claims: Iterable[Definition]) -> None:
            for claim in claims:
                self._session.scheduler.check_deadline()
                if claim not in self._steps and claim not in queue:
                    queue[claim] = self._start(claim)

        add(claims)
        while queue:
            claim = next(iter(queue))
            if pending := queue.pop(claim):
                self._steps[claim] = self._finish(claim, pending)
            add(self._cited(claim))

    def _start(self, claim: Definition) -> Pending[Written] | None:
        if not self._session.prover.proof(claim):
            self._steps[claim] = {"fault": "Z3 has not proved it"}
        elif remembered := self._store.get(self._key(claim)):
            self._steps[claim] = remembered
        else:
            return self._session.scheduler.submit(write_step, claim, self._found(claim))
        return None

    def _finish(self, claim: Definition, pending: Pending[Written]) -> Written:
        try:
            reply = self._session.scheduler.wait(pending)
        except Refused as refusal:
            return {"fault": refusal.message}
        written = {
            **(reply.last or {"fault": f"writing it stopped: {reply.stopped}"}),
            "seconds": reply.seconds,
        }
        if reply.last or reply.stopped == "it reached the time limit":  # Anything else may be an accident.
            self._store.put(self._key(claim), written)
        return written

    def _found(self, claim: Definition) -> Node:
        return self._session.ledger.found_hints(Obligation.of(claim))

    def _key(self, claim: Definition) -> str:
        obligation = self._session.ledger.digest(Obligation.of(claim))
        return sha256(f"{_writer_digest()} {obligation} {claim} {step_name(claim)}".encode()).hexdigest()

    def _named(self, claim: Definition, role: str) -> list[Item]:
        """What its step cites or calls. A worker has copies of our definitions, so it sends only names."""
        names = self._steps[claim].get(role, [])
        involved = digests.involved(Obligation.of(claim), self._found(claim))
        known: dict[str, Item] = {_label(each): each for each in involved}
        if not known.keys() >= set(names):
            modules = dict.fromkeys([claim.module.prelude(), *(each.module for each in involved)])
            meant = [each for module in modules for each in module.names.values()]
            others = [each.type.declared if isinstance(each, Alias) else each for each in meant]
            known = {_label(each): each for each in others if isinstance(each, Definition | Class)} | known
        if strangers := [name for name in names if name not in known]:
            self._steps[claim] = {"fault": f"its proof names `{strangers[0]}`, on which it does not rest"}
            return []
        return [known[name] for name in names]

    # Pieces

    def definition(self, item: Item) -> Piece:
        first, *_ = group = group_of(item)

        def make() -> tuple[Declaration, list[Piece]]:
            if isinstance(first, Class) or not first.group:
                return group_declaration(group, ending), [library("Prelude")]
            lemmas = map(self.theorem, needed_to_terminate(group))
            return group_declaration(group, ending), [library("Termination"), *lemmas]

        name = f"{namespace(first.module)}.{first.name}" if isinstance(first, Class) else function_name(first)
        return self._piece("definition", first, name, make)

    def statement(self, claim: Definition) -> Piece:
        name = f"{theorem_name(claim)}.statement"
        return self._piece(
            "statement", claim, name, lambda: (statement_declaration(claim), [library("Prelude")])
        )

    def theorem(self, claim: Definition) -> Piece:
        name = theorem_name(claim)

        def make() -> tuple[str, list[Piece]]:
            self.write_steps([claim])
            step = self._step(claim)
            cited = [self.theorem(each) for each in self._cited(claim)]
            proof = "\n    ".join(each.name for each in (step, *cited))
            return f"theorem {name} :\n    {name}.statement :=\n  {proof}", [
                self.statement(claim),
                step,
                *cited,
            ]

        return self._piece("theorem", claim, name, make)

    def _cited(self, claim: Definition) -> list[Definition]:
        return [each for each in self._named(claim, "cited") if isinstance(each, Definition)]

    def _step(self, claim: Definition) -> Piece:
        called = self._named(claim, "called")
        written = self._steps[claim]
        if "fault" in written:
            return Piece("step", step_name(claim), fault=written["fault"])
        imported, text = hoisted(written["text"])
        stated = [each for one in (*self._cited(claim), claim) for each in self._vocabulary(one)]
        needs = dict.fromkeys([library("Replay"), *imported, *stated, *map(self.definition, called)])
        return Piece("step", step_name(claim), text, tuple(needs), claim.module, seconds=written["seconds"])

    def _vocabulary(self, claim: Definition) -> tuple[Piece, ...]:
        """What a step needs in order to spell out this statement."""
        piece = self.statement(claim)
        return (piece,) if piece.fault or loops_in(statement(claim)) else piece.needs

    def _piece(
        self,
        kind: Kind,
        subject: Item,
        name: str,
        make: Callable[[], tuple[Declaration | str, list[Piece]]],
    ) -> Piece:
        """Whatever goes wrong becomes the fault of this piece, so that other results go on."""
        if (key := (kind, subject)) not in self._pieces:
            self._pieces[key] = Piece(kind, name, fault="it rests on itself")
            try:
                made, needs = make()
                text, declaration = (made, None) if isinstance(made, str) else (made.text, made)
                needs += map(self.definition, declaration.mentions if declaration else ())
                line = subject.source.lineno
                piece = Piece(
                    kind, name, text, tuple(dict.fromkeys(needs)), subject.module, declaration, line
                )
            except TimeoutError:
                raise
            except Unsupported as error:
                piece = Piece(kind, name, fault=_unsupported(error))
            except Exception as error:
                piece = Piece(kind, name, fault=f"the exporter failed with {type(error).__name__}: {error}")
            self._pieces[key] = piece
        return self._pieces[key]


def _label(item: Item) -> str:
    return repr(item) if isinstance(item, Definition) else f"{item.module.name}.{item.name}"


def _unsupported(error: Unsupported) -> str:
    return f"the exporter cannot write {error}"


@cache
def _writer_digest() -> str:
    """It changes with anything that may change the text of a step."""
    here = Path(__file__)
    writers = ("termination.py", "printer/*.py", "proofs/**/*.py")
    files = sorted([here, *(file for each in writers for file in here.parents[1].glob(each))])
    return sha256(b"\0".join([prover_digest().encode(), *map(Path.read_bytes, files)])).hexdigest()
