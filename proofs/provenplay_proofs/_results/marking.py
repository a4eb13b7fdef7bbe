"""Mark a file as an answer to a handout: it must prove the handout's theorems and contracts, unchanged."""

import ast
import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Literal, NamedTuple, TypeAlias

from .._running.session import Session
from .._running.settings import Settings
from .._trusted.kernel.obligations import terminations
from .._trusted.kernel.solver import solver_name
from .._trusted.language import (
    GAME,
    GAMES,
    PRELUDE,
    Call,
    Constant,
    Definition,
    Joined,
    Keyed,
    Listed,
    Make,
    Module,
    Node,
    Primitive,
    Refused,
    closure,
    is_finite,
)
from .._trusted.reader.installed import PROVER
from .._trusted.reader.modules import Program
from .._trusted.verdicts import LEVELS, Result, Status, Verdict
from .meanings import is_blank, meaning, promises, type_meaning

Mark: TypeAlias = Literal["passed", "unfinished", "refuted", "changed", "disallowed", "missing", "unreadable"]


class Question(NamedTuple):
    """How one theorem or contract of the handout was answered."""

    name: str
    mark: Mark
    faults: tuple[str, ...] = ()
    """Why the answer was not given to the prover, or does not count."""
    results: tuple[Result, ...] = ()
    """What the prover said of it, and then of the student's own lemmas beneath it that failed."""


class Marking(NamedTuple):
    result: Result
    questions: tuple[Question, ...]
    """In the handout's order. There are none only if the handout itself is refused."""


class _Handout:
    def __init__(self, path: str) -> None:
        self.module = Program(path).main()
        self.wanted = _claims(self.module)
        if not self.wanted:
            fix = "Mark one with `@theorem`, or give a function an `@ensures`."
            raise Refused(f"{path}:1: the handout has no theorem.\n{fix}", path)
        self.meant = {name: meaning(each) for name, each in self.wanted.items()}

    def given(self, answers: Module) -> dict[str, Definition]:
        kinds = {name: each.kind for name, each in self.wanted.items()}
        return {each.name: each for each in answers.definitions if each.kind == kinds.get(each.name)}

    def changes(self, answer: Definition) -> Iterator[str]:
        question = self.wanted[answer.name]
        if meaning(answer) != self.meant[answer.name]:
            parts = "its code, its `@requires`" if question.ensures else "its statement, its level"
            yield f"`{answer.name}` differs from the handout in {parts} or a definition"
            return
        kept = promises(answer)
        for promise, source in promises(question).items():
            if promise not in kept:
                yield f"`{answer.name}` must ensure `{ast.unparse(source)}`, with the handout's definitions"


def mark(handout: str, path: str, settings: Settings, closed_book: bool = False) -> Result:
    """One result for the whole file. Hints, measures, blanks and further claims are the student's own.

    With `closed_book`, the only theorems of ours that a proof may cite are those that the handout imports.
    A mark never comes from the cache of proofs.
    """
    return mark_questions(handout, path, settings, closed_book).result


def mark_questions(handout: str, path: str, settings: Settings, closed_book: bool = False) -> Marking:
    """The result of `mark`, and a mark for each question, which no fault in an unrelated one can lower."""
    with Session(Program(path), replace(settings, cache=False)) as session:
        session.failures.may_offer = False
        try:
            sheet = _Handout(handout)
        except Refused as refusal:
            return Marking(session.refusal(path, refusal).publish(), ())
        result = _mark_file(sheet, path, session, closed_book).publish()
        if not os.path.lexists(path) or (os.path.isdir(path) and os.access(path, os.R_OK)):
            absent = ("no file was handed in",)
            return Marking(result, tuple(Question(name, "missing", absent) for name in sheet.wanted))
        return Marking(result, tuple(_mark_one(sheet, name, session, closed_book) for name in sheet.wanted))


def _mark_one(handout: _Handout, name: str, session: Session, closed_book: bool) -> Question:
    try:
        answers = session.program.main()
        if not (answer := handout.given(answers).get(name)):
            return Question(name, "missing", (f"`{name}` is missing",))
        if faults := tuple(_badly_filled(handout.wanted[name].involves, answers)):
            return Question(name, "disallowed", faults)
        if faults := tuple(handout.changes(answer)):
            return Question(name, "changed", faults)
        if faults := tuple(_evasions(answer, session)):
            return Question(name, "disallowed", faults)
        verdict = session.settle(answer)
        if closed_book and (faults := tuple(_borrowed(handout.module, [answer], session))):
            return Question(name, "disallowed", faults)
        beneath = [each for needed in session.prover.foundation(answer) for each in needed.subjects]
    except Refused as refusal:
        return Question(name, "unreadable", (refusal.message,))
    lemmas = [
        session.verdicts.get(each) for each in dict.fromkeys(beneath) if each.name not in handout.wanted
    ]
    failed = [each for each in lemmas if each and not each.passed and not verdict.passed]
    return Question(name, _mark_of(verdict), results=tuple(each.publish() for each in (verdict, *failed)))


def _mark_of(result: Result) -> Mark:
    if result.passed:
        return "passed"
    # The prover refuses a recursion that lacks its measure, but for a student that is a proof to finish.
    if result.status == "refused" and "cannot show termination" not in (result.message or ""):
        return "unreadable"
    return "refuted" if result.status == "refuted" else "unfinished"


def _mark_file(handout: _Handout, path: str, session: Session, closed_book: bool) -> Verdict:
    questions, wanted = handout.module, handout.wanted
    try:
        answers = session.program.main()
        given = handout.given(answers)
        faults = [f"`{name}` is missing" for name in wanted if name not in given]
        faults += list(_badly_filled(questions.definitions, answers)) or [
            fault for name in wanted if name in given for fault in handout.changes(given[name])
        ]
        faults += [] if faults else [each for name in wanted for each in _evasions(given[name], session)]
        if closed_book and not faults:
            faults += _borrowed(questions, [given[name] for name in wanted], session)
    except Refused as refusal:
        return session.refusal(path, refusal)
    summary = Verdict(id=path, status="unknown", path=path, solver=solver_name(), spec=session.digest([]))
    if faults:
        return replace(summary, message="\n".join(faults))
    session.start(given[name] for name in wanted)
    results = [session.settle(given[name]) for name in wanted]
    summary = replace(summary, seconds=session.scheduler.take_seconds(), uses=tuple(wanted))
    if closed_book and (faults := _borrowed(questions, [given[name] for name in wanted], session)):
        return replace(summary, message="\n".join(faults))  # A hint that was guessed cites it.
    # A false lemma of the student's was settled on the way, and is the first thing to fix.
    if failed := [result for result in session.verdicts.values() if not result.passed]:
        first = max(failed, key=lambda result: result.status == "refused")
        failed.sort(key=lambda result: result is first)  # Its details follow the message.
        message = "\n".join(
            f"`{each.id}` is {each.status}" + f": {each.message}" * bool(each.message) for each in failed
        )
        status: Status = "unknown" if first.status == "proved" else first.status
        return replace(first, id=path, status=status, seconds=summary.seconds, message=message)
    status = max(
        (each.status for each in results if each.status in LEVELS), key=LEVELS.index, default="refuted"
    )
    warning = "; ".join(f"`{each.id}`: {each.warning}" for each in results if each.warning) or None
    proved = tuple(given[name] for name, result in zip(wanted, results, strict=True) if result.proof)
    proof = session.ledger.proof(proved)
    return replace(summary, status=status, expected=status, theorems=proved, proof=proof, warning=warning)


def _claims(module: Module) -> dict[str, Definition]:
    """The questions. A blank theorem is none, but a blank function's contract says how to fill it in."""
    claims = [each for each in module.definitions if each.is_claim]
    return {each.name: each for each in claims if each.ensures or not is_blank(each)}


def _badly_filled(definitions: Iterable[Definition], answers: Module) -> Iterator[str]:
    """A question that asks for a value is not answered by the call that would compute it."""
    for blank in filter(is_blank, definitions):
        answer = answers.names.get(blank.name)
        if blank.kind != "constant" or not isinstance(answer, Definition):
            continue
        if blank.result not in (GAME, GAMES) and not _is_written_out(answer.body.value):
            yield f"`{blank.name}` must be written out, not computed"
        elif type_meaning(answer.result) != type_meaning(blank.result):
            yield f"`{blank.name}` must have the type {blank.result}"


def _is_written_out(value: Node) -> bool:
    match value:
        case _ if value.type in (GAME, GAMES):
            return True
        case Listed() | Joined() | Make() | Primitive(operator="same"):
            return all(map(_is_written_out, value.children))
        case Keyed(subject=Listed(parts=[])):  # A dictionary is read as an empty one, and its updates.
            return True
        case Call(definition=Definition(name="updated", module=module)) if module.name == PRELUDE:
            return all(map(_is_written_out, value.children))
    return all(isinstance(node, Constant | Primitive) for node in value.walk())


def _evasions(claim: Definition, session: Session) -> Iterator[str]:
    """A search skips a case that never ends or that a quantifier leaves open, and what raises is refuted."""
    level = "bounded" if claim.options.bounded else claim.options.expect
    for blank in filter(is_blank, claim.involves if level != "proved" else ()):
        needed = [each for own in terminations([blank]) for each in session.ledger.foundation(own)]
        if claim.options.expect == "tested" and not is_finite(blank):
            yield f"`{blank.name}` is tested, and so may not use a quantifier"
        elif any(map(session.prover.failure, needed)):
            yield f"`{blank.name}` must be shown to return, so its loops and contracts must be proved"
        elif claim.options.expect == "refuted" and blank.may_raise and not blank.is_verified:
            yield f"`{blank.name}` may not raise: give it an `@ensures`, and that will be proved too"


def _borrowed(questions: Module, claims: list[Definition], session: Session) -> list[str]:
    """A function's contract is cited too, by calling the function."""

    def is_ours(definition: Definition) -> bool:
        return definition.module.name.startswith(f"{PROVER}.")

    named = [each for each in questions.names.values() if isinstance(each, Definition)]
    called = [each for each in closure(filter(is_ours, named)) if each.kind == "function"]
    allowed = {repr(each.generic or each) for each in named + called}
    beneath = [each for claim in claims for each in session.prover.foundation(claim)]
    cited = dict.fromkeys(
        lemma.generic or lemma
        for obligation in beneath
        if not is_ours(obligation.definition)
        for premise in session.ledger.premises(obligation)
        for lemma in premise.subjects
    )
    return [
        f"`{lemma.name}` may not be cited, as the handout does not import it"
        for lemma in cited
        if lemma.is_claim and is_ours(lemma) and repr(lemma) not in allowed
    ]
