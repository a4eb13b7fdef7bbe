"""The fuzzer's oracle sees each way in which a claim can fail, and its planted faults fit the prover."""

import ast

import pytest

from audit.fuzzer.ordinary import oracle
from audit.fuzzer.ordinary.claims import Program, program
from audit.fuzzer.ordinary.faults import FAULTS
from audit.fuzzer.prover import Disagreement

LOOP = """
    for i in range(2, 4):
        if PROOF:
            invariant({})
        n += i
    return True
"""


@pytest.mark.parametrize(
    ("body", "argument", "fate"),
    [
        ("return n > 0", "2", "true"),
        ("return n > 0", "0", "false"),
        ("return n is not True", "1", "false"),
        ("return list(n)[0] == 0", "{0, 8}", "false"),
        ("return 1 // n > 0", "0", "raises"),
        ("while n:\n        n -= 2", "3", "endless"),
        ("return positive(n)", "0", "broken"),
        ("return wrong(n) > 0", "2", "broken"),
        (LOOP.format("n == old(n) + sum(visited()) and i == 2 + len(visited())"), "5", "true"),
        (LOOP.format("i < 4"), "5", "broken"),
        ("return True", "9", "unsettled"),
    ],
)
def test_cpython_decides_the_fate_of_a_claim(body, argument, fate):
    code = f"""
@requires(lambda n: n > 0)
def positive(n):
    return True
@ensures(lambda result, n: result > n)
def wrong(n):
    return n
@requires(lambda n: n != 9)
def claim(n):
    {body.strip()}
"""
    assert oracle.in_cpython(Program(code, [[argument]]), 40)[0] == fate


def test_a_prover_that_proves_everything_is_caught(monkeypatch):
    monkeypatch.setattr(oracle, "holds", lambda _: True)
    code = "@theorem\ndef claim(n: int) -> bool:\n    return n // 2 * 2 == n"
    monkeypatch.setattr(oracle, "program", lambda _: Program(code, [["3"]]))
    with pytest.raises(Disagreement, match="false at"):
        oracle.compare(0, set())


def test_a_seed_gives_one_program_and_most_of_them_lie():
    programs = [program(seed) for seed in range(200)]
    assert programs[:20] == [program(seed) for seed in range(20)]
    fates = [oracle.in_cpython(each, 40)[0] for each in programs]
    assert set(fates) >= {"true", "false", "raises", "broken", "endless"}
    assert fates.count("true") < len(fates) / 3


def test_each_fault_has_one_place_in_the_prover():
    for fault in FAULTS.values():
        ast.parse(fault.planted())
