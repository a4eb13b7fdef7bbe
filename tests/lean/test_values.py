"""Lean confirms the values that CPython computes, and a fault in the printer does not go unnoticed."""

from contextlib import closing
from pathlib import Path

import pytest

from audit import lean_printer
from audit._calls import sample_calls
from provenplay_proofs._lean.printer import layout, translation
from provenplay_proofs._lean.printer.phrases import Unsupported
from provenplay_proofs._lean.project.gathering import Gatherer
from provenplay_proofs._lean.proofs import certificates
from provenplay_proofs._lean.proofs.evaluation import Evaluator, TooLong, Untrue, proof_by_evaluation
from provenplay_proofs._lean.running.store import Store
from provenplay_proofs._running.session import Session
from provenplay_proofs._running.settings import Settings
from provenplay_proofs._trusted.reader.modules import Program

OPERATORS = str(Path(__file__).with_name("every_operator.py"))


def compared(checker, *names):
    program = Program(OPERATORS)
    chosen = [program.main().names[name] for name in names] or program.main().definitions
    with Session(program, Settings(jobs=0)) as own, closing(Store(None)) as store:
        return lean_printer.Comparison(Gatherer(own, store), checker).run(chosen)


def test_lean_confirms_every_operator(checker):
    found = compared(checker)
    assert found.failures == found.skipped == {}
    assert all(len({call.value for call in calls}) > 2 for calls in found.confirmed.values())


def test_the_small_file_reaches_every_operator_that_has_a_value():
    phrases = list(map(translation.meaning, lean_printer.exported(Program(OPERATORS).main().definitions)))
    reached = {part.operator for each in phrases for part in each.walk()}
    only_in_proofs = {"cons", "insert", "exists", "positions", "listing", "not equal", "not member"}
    assert {*layout._INFIX, *layout._FUNCTIONS} - reached - only_in_proofs == {"counterexample", "default"}


def test_lean_confirms_a_slice_of_the_catalogue(lean):
    report = lean_printer.run(quick=True)
    assert report.failures == []
    assert not report.summary.startswith("Lean confirmed 0 ")


@pytest.mark.parametrize(
    ("table", "key", "wrong", "function"),
    [
        (layout._FUNCTIONS, "quotient", "Int.tdiv", "divisions"),
        (layout._FUNCTIONS, "least", ".max", "extremes"),
        (layout._FUNCTIONS, "right_atom", ".left_atom", "games"),
        (layout._INFIX, "-", ("-", 65, 1), "arithmetic"),
        (layout._INFIX, ">=", (">", 50, None), "logic"),
    ],
    ids=["rounding", "minimum", "atom", "brackets", "order"],
)
def test_lean_rejects_a_definition_with_the_wrong_text(checker, monkeypatch, table, key, wrong, function):
    monkeypatch.setitem(table, key, wrong)
    monkeypatch.setattr(certificates, "_operator_text", certificates._operator_text.__wrapped__)
    [failure] = compared(checker, function).failures.values()
    assert f"{function}.agrees: Lean says" in failure and "(kernel)" in failure


@pytest.mark.parametrize(
    ("name", "wrong", "function"),
    [
        ("_RENAMED", {**translation._RENAMED, "remainder": "mod"}, "divisions"),
        ("_RENAMED", {**translation._RENAMED, "<": "<="}, "loops"),
        ("denied", lambda claim: claim, "ranges"),
        ("_choice", lambda test, yes, no, right=translation._choice: right(test, no, yes), "composed"),
    ],
    ids=["remainder", "order", "denial", "arms"],
)
def test_cpython_disagrees_with_a_wrong_translation(monkeypatch, name, wrong, function):
    monkeypatch.setattr(translation, name, wrong)
    [failure] = compared(None, function).failures.values()
    assert failure.startswith("CPython")


def test_sampled_calls_meet_the_preconditions():
    calls = sample_calls(Program(OPERATORS).main().names["divisions"])
    assert {call.arguments[1] > 0 for call in calls} == {True, False}
    assert all(call.arguments[1] for call in calls)


# Proofs by evaluation


def claim(said):
    lines = ["from provenplay_proofs import forall, theorem", "from provenplay_spec import STAR, ZERO, add"]
    lines += ["@theorem", "def claim() -> bool:", f"    return {said}"]
    return Program("claim.py", "\n".join(lines)).main().names["claim"]


@pytest.mark.parametrize("name", ["normal.ups.small_cases", "misere.integer_quotient.weights_of_day_one"])
def test_lean_accepts_a_proof_by_evaluation(lean, checker, name):
    with Session(Program(), Settings(jobs=0)) as session:
        theorem = Gatherer(session, lean).theorem(session.theorem(name))
    assert checker.failures(checker.submit([theorem])) == []


def test_an_evaluation_says_why_it_gives_no_proof():
    with pytest.raises(Untrue):
        proof_by_evaluation(claim("add(STAR, STAR) == ZERO"))
    with pytest.raises(Unsupported, match="a quantifier"):
        proof_by_evaluation(claim("forall(lambda n: n * n >= 0, int)"))
    evaluator = Evaluator(most_terms=20)
    with pytest.raises(TooLong, match="more than 20 terms"):
        evaluator.proof(evaluator.reader.statement(claim("add(STAR, STAR) != ZERO"), ()))
