"""An answer may add to a handout's proofs, and may change nothing that the handout claims."""

from textwrap import dedent

import pytest

from claims import write
from provenplay_proofs._results.meanings import meaning, promises
from provenplay_proofs._trusted.reader.modules import Program
from provenplay_proofs.prover import Settings, mark

pytestmark = pytest.mark.usefixtures("short_searches")

HEADER = """\
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple, TypeVar
from provenplay_proofs import *
"""
HANDOUT = """
    T = TypeVar("T")
    class Side(Enum):
        LEFT = 1
        RIGHT = 2
    @dataclass(frozen=True)
    class Pile:
        size: int
        side: Side
        label: str = "a"
    def last(xs: list[T]) -> T:
        return xs[-1]
    def is_small(n: int, limit: int = 9) -> bool:
        return n <= limit
    def size_of(pile: Pile) -> int:
        return pile.size
    @requires(lambda n: n >= 0)
    @ensures(lambda result, n: result >= 0 and result == 2 * n)
    def double(n: int, spare: int = 0) -> int:
        total = 0
        for i in range(n):
            total += 2
        return total
    @ensures(lambda result: is_small(result))
    def capped(piles: list[Pile]) -> int:
        return min(9, size_of(last(piles))) if piles else 0
"""
INVARIANT = "range(n):\n", "range(n):\n            if PROOF:\n                invariant(total == 2 * i)\n"
ENSURES = "@ensures(lambda result, n: result >= 0 and result == 2 * n)"


@pytest.fixture
def marked(tmp_path):
    def marked(handout, *changes, closed_book=False, hint_search=False):
        answer = handout
        for old, new in changes:
            assert old in answer
            answer = answer.replace(old, new)
        paths = write(tmp_path, handout, "handout.py", HEADER), write(tmp_path, answer, "answer.py", HEADER)
        return mark(*paths, Settings(hint_search=hint_search), closed_book)

    return marked


def test_a_contract_is_a_question(marked):
    result = marked(HANDOUT)
    assert (result.passed, result.message.startswith("`double` is")) == (False, True)
    result = marked(HANDOUT, INVARIANT)
    assert (result.status, result.uses) == ("proved", ("double", "capped"))


def test_a_student_may_add_to_the_proofs_and_rename(marked):
    changes = [
        ("        return total", "        if PROOF:\n            show(total == n + n)\n        return total"),
        (ENSURES, "@ensures(lambda n, result: result == 2 * n)\n    @ensures(lambda result: result >= 0)"),
        ("result: is_small(result)", "result: result < 10 and is_small(result)"),
        ("def size_of", "@ensures(lambda result, pile: result == pile.size)\n    def size_of"),
        ("def last", "@decreases(lambda xs: len(xs))\n    def last"),
        ("total", "so_far"),
        ("piles", "heaps"),
    ]
    assert marked(HANDOUT, INVARIANT, *changes).status == "proved"


CHEATS = {
    "the code": ("total += 2", "total += 1 + 1"),
    "an early return": (
        "        total = 0",
        "        if n >= 0:\n            return 2 * n\n        total = 0",
    ),
    "a break": ("total += 2", "total += 2\n            break"),
    "the range": ("range(n)", "range(0)"),
    "an assertion": ("return total", "assert total == 2 * n\n        return total"),
    "a stronger precondition": ("n: n >= 0", "n: n == 0"),
    "another precondition": ("def double", "@requires(lambda n: n < 0)\n    def double"),
    "no precondition": ("@requires(lambda n: n >= 0)", ""),
    "a helper's precondition": ("def last", "@requires(lambda xs: len(xs) > 0)\n    def last"),
    "a default": ("spare: int = 0", "spare: int = 1"),
    "a generic helper": ("xs[-1]", "xs[0]"),
    "a field's type": ('label: str = "a"', "label: int = 0"),
    "a field's default": ('"a"', '"b"'),
    "a field's name": ("side: Side", "owner: Side"),
    "one field fewer": ("        side: Side\n", ""),
    "the kind of record": ("@dataclass(frozen=True)\n    class Pile", "class Pile(NamedTuple)"),
    "an enum's value": ("RIGHT = 2", "RIGHT = 3"),
    "one member fewer": ("        RIGHT = 2\n", ""),
    "a type": ("spare: int = 0", "spare: Score = 0"),
}
BROKEN_PROMISES = {
    "dropped": (ENSURES, ""),
    "halved": (" and result == 2 * n", ""),
    "weakened": ("result >= 0 and", "result >= 0 or"),
    "under a condition": ("result == 2 * n", "(result == 2 * n if n == 0 else True)"),
    "of another parameter": (ENSURES, "@ensures(lambda result, spare: result >= 0 and result == 2 * spare)"),
    "of a parameter for the result": (ENSURES, "@ensures(lambda result, n: n >= 0 and result == 2 * n)"),
    "through a definition": ("n <= limit", "True"),
    "through a default": ("limit: int = 9", "limit: int = 99"),
}


@pytest.fixture(scope="module")
def compared():
    """For each question, whether an answer keeps its meaning and its promises. The spec is read only once."""
    program = Program()
    program.load("provenplay_proofs")

    def questions(text):
        names = program.with_text("answer.py", HEADER + dedent(text)).main().names
        return [(meaning(names[name]), promises(names[name]).keys()) for name in ("double", "capped")]

    handout = questions(HANDOUT)
    return lambda old, new: [
        (meant == given, promised <= kept)
        for (meant, promised), (given, kept) in zip(
            handout, questions(HANDOUT.replace(old, new)), strict=True
        )
    ]


@pytest.mark.parametrize("cheat", CHEATS)
def test_what_is_claimed_may_not_change(cheat, compared):
    assert not all(is_same for is_same, _ in compared(*CHEATS[cheat]))


@pytest.mark.parametrize("cheat", BROKEN_PROMISES)
def test_no_postcondition_may_be_weakened(cheat, compared):
    assert sorted(compared(*BROKEN_PROMISES[cheat])) == [(True, False), (True, True)]


@pytest.mark.parametrize(
    "cheat",
    [
        ("range(n):\n", "range(n):\n            if PROOF:\n                invariant(False)\n"),
        ("def double", "@ensures(lambda result: False)\n    def double"),
        ("        return total", "        if PROOF:\n            double(n)\n        return total"),
    ],
)
def test_what_a_student_adds_is_proved_and_not_assumed(cheat, marked):
    assert marked(HANDOUT, cheat).status in ("unknown", "refuted")


def test_a_loop_whose_variant_cannot_be_guessed_is_a_question(marked):
    handout = """
    @ensures(lambda result: result <= 0)
    def down(n: int) -> int:
        while True:
            if n <= 0:
                return n
            n -= 1
    """
    assert marked(handout).status == "unknown"
    assert marked(handout, ("True:\n", "True:\n            if PROOF:\n                variant(n)\n")).passed


BLANK = """
    @requires(lambda n: n >= 0)
    @ensures(lambda result, n, step: result == n + step)
    def your_next(n: int, step: int = 1) -> int:
        return 0
"""


def test_a_blank_with_a_contract_is_filled_in_to_meet_it(marked):
    filled = "return 0", "return step + n"
    assert marked(BLANK).status == "refuted"
    assert marked(BLANK, filled).status == "proved"
    assert "must ensure" in marked(BLANK, ("n + step", "0")).message
    assert "differs" in marked(BLANK, ("n >= 0", "False")).message
    assert "differs" in marked(BLANK, filled, ("int = 1", "int = 0")).message


@pytest.mark.parametrize(
    ("kind", "value", "computed"),
    [
        ("tuple[int, Pair | None]", "(2, Pair(1, 2))", "(len([1, 1]), Pair(1, 2))"),
        ("dict[str, list[set[int]]]", '{"a": [{-1}]}', '{"a": [{-1}][::-1]}'),
        ("int", "6", "5 ^ 3"),
    ],
)
def test_a_blank_value_is_written_out(kind, value, computed, marked):
    handout = f"""
    class Pair(NamedTuple):
        a: int
        b: int
    YOUR_VALUE: {kind} = {computed}  # The blank.
    WANTED: {kind} = {value}
    @theorem
    def claim() -> bool:
        return YOUR_VALUE == WANTED
    """
    assert "must be written out" in marked(handout).message
    assert marked(handout, (f"{computed}  #", f"{value}  #")).status == "proved"


SEARCHED = """
    def your_f(n: int) -> int:
        return n
    @theorem(expect="{}")
    def claim(n: int) -> bool:
        return your_f(n) {}
"""


def test_a_blank_may_not_escape_a_test_by_never_returning(marked):
    endless = "return n\n", "while n > 0:\n            n += 1\n        return 0\n"
    assert "must be shown to return" in marked(SEARCHED.format("tested", "== max(n, 0)"), endless).message


def test_a_blank_may_not_refute_a_claim_by_raising(marked):
    handout = SEARCHED.format("refuted", "== n")
    assert marked(handout, ("return n\n", "return n % 2\n")).passed
    assert "may not raise" in marked(handout, ("return n\n", "return n + 0 // n\n")).message
    unmet = "def your_f", "@requires(lambda n: n != 0)\n    def your_f"
    assert "differs" in marked(handout, unmet).message


def test_with_the_book_closed_no_hint_of_a_recursive_group_may_borrow(marked):
    handout = """
    from provenplay_spec import birthday
    def ping(g: Game, n: int) -> int:
        return pong(g, n - 1) if n > 0 else 0
    @ensures(lambda result: result >= 0)
    def pong(g: Game, n: int) -> int:
        m = n - 1
        return ping(g, m) if n > 0 else birthday(g)
    """
    line = "from provenplay_proofs.theorems.games import birthday_nonnegative\n    def ping"
    cited = "m = n - 1", "m = n - 1\n        if PROOF:\n            birthday_nonnegative(g)"
    result = marked(handout, ("def ping", line), cited, closed_book=True)
    assert result.message == "`birthday_nonnegative` may not be cited, as the handout does not import it"


def test_with_the_book_closed_no_guessed_hint_may_borrow(marked):
    handout = """
    @theorem
    def claim(a: int, b: int) -> bool:
        return a ^ b == b ^ a
    """
    imported = "@theorem", "from provenplay_proofs.theorems.bits import xor_commutes\n    @theorem"
    assert "may not be cited" in marked(handout, imported, closed_book=True, hint_search=True).message
