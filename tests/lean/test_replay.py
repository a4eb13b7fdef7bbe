"""Z3's arguments become proofs that Lean accepts, and what does not follow gets no proof."""

from itertools import product
from pathlib import Path
from random import Random

import pytest

from claims import write
from provenplay_proofs._lean.printer.layout import Layout
from provenplay_proofs._lean.printer.phrases import Name, phrase, variable
from provenplay_proofs._lean.proofs.certificates import theorem_text
from provenplay_proofs._lean.proofs.expressions import formula, free, given, make
from provenplay_proofs._lean.proofs.refutation import NoProof, entailed
from provenplay_proofs._trusted.language import BOOL

EVERY_FACT = Path(__file__).with_name("every_fact.py")
LETTERS = [free(name, BOOL) for name in "abcd"]
MEANINGS = {
    "not": lambda a: not a,
    "and": lambda a, b: a and b,
    "or": lambda a, b: a or b,
    "implies": lambda a, b: not a or b,
    "iff": lambda a, b: a == b,
    "equal": lambda a, b: a == b,
    "if": lambda a, b, c: b if a else c,
}


def random_formula(random, depth):
    if not depth:
        return random.choice(LETTERS)
    operator = random.choice(list(MEANINGS))
    parts = (
        random_formula(random, random.randrange(depth))
        for _ in range(MEANINGS[operator].__code__.co_argcount)
    )
    return make(operator, BOOL, *parts)


def value(claim, truths):
    return (
        truths[claim]
        if claim in truths
        else MEANINGS[claim.operator](*(value(each, truths) for each in claim.parts))
    )


def claims():
    """Each with whether it always holds."""
    random = Random(0)
    for _ in range(400):
        claim = formula(
            "or", *(formula("or", random_formula(random, 4), random_formula(random, 4)) for _ in "ab")
        )
        rows = (dict(zip(LETTERS, row, strict=True)) for row in product([False, True], repeat=len(LETTERS)))
        yield claim, all(value(claim, each) for each in rows)


def test_the_search_agrees_with_truth_tables():
    kinds = set()
    for claim, always_holds in claims():
        kinds.add(always_holds)
        if always_holds:
            assert entailed([], claim)
        else:
            with pytest.raises(NoProof):
                entailed([], claim)
    assert kinds == {True, False}


def test_lean_accepts_the_proofs_of_the_search(lean_rejects):
    names = {each: Name(each.about, BOOL) for each in LETTERS}

    def said(claim):
        return (
            variable(names[claim])
            if claim in names
            else phrase(claim.operator, BOOL, *map(said, claim.parts))
        )

    true = [claim for claim, always_holds in claims() if always_holds][:25]
    texts = [
        theorem_text(
            f"claim_{number}",
            Layout().text(phrase("all", BOOL, said(claim), about=tuple(names.values()))),
            given(LETTERS, entailed([], claim)),
        )
        for number, claim in enumerate(true)
    ]
    assert len(true) == 25 and lean_rejects("\n".join(texts), "Replay") == []


def test_lean_accepts_every_kind_of_fact(lean, run):
    result = run("prove", "--lean", "--json", "--no-hint-search", EVERY_FACT)
    assert [each for each in result.records if not each["lean"]] == []
    assert len(result.records) == EVERY_FACT.read_text().count("\n@theorem") + 3


def test_a_caller_that_needs_more_than_a_contract_is_told_so(run, tmp_path):
    text = """
def down(n: int) -> int:
    while n > 0:
        n -= 1
    return n

@theorem
def ends_low(n: int) -> bool:
    return down(n) <= 0
"""
    [record] = run("export", "--lean", tmp_path / "out", "--json", write(tmp_path, text)).records
    assert (record["status"], record["exported"]) == ("proved", False)
    assert "how the loop in `down` ends" in record["lean_failures"][0]["reason"]


def test_an_assertion_is_a_part_of_a_theorem(run, tmp_path):
    text = "@theorem\ndef grows(n: int) -> bool:\n    assert n < n + 1\n    return True\n"
    assert run("export", "--lean", tmp_path / "out", write(tmp_path, text)).status == 0
    [statements] = (tmp_path / "out" / "Provenplay" / "Statements").rglob("*.lean")
    assert "∀ n : Int, n < n + 1" in statements.read_text(encoding="utf-8")
