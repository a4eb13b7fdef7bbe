"""Each refusal gives the file, the line, a caret and the mend."""

import re

import pytest

from claims import HEADER, kernel_proves, write
from provenplay_proofs import check
from provenplay_proofs._trusted.language import Refused
from provenplay_proofs._trusted.reader.modules import Program

pytestmark = pytest.mark.usefixtures("no_workers")

CLAIM = "@theorem\ndef claim(g: Game, h: Game, n: int) -> bool:\n"
BOARDS = "from provenplay_spec.rulesets import domineering\n"

# The text, with § where the caret belongs, and what the message must say.
MISTAKES = [
    ("@theorem\ndef claim(§g) -> bool:\n    return True", "`g` has no annotation.*bool, int, Score"),
    ("@theorem\ndef claim(g: §float) -> bool:\n    return True", "`float` is not a type"),
    ("@theorem\n§def claim(g: Game):\n    return True", "no return annotation"),
    ("@theorem\ndef claim(g: Game) -> §int:\n    return 1", "Write `-> bool`"),
    (CLAIM + "    return §g <= h", "no such operator.*le\\(g, h\\)"),
    (CLAIM + "    return §g + h == h", "Call add\\(g, h\\)"),
    (CLAIM + "    return §g == 0", "0 is ZERO.*compares trees.*equivalent.*spare moves is integer"),
    (CLAIM + "    return §lt(g, h)", "`lt` is not defined\n.*Write `from provenplay_spec.normal import lt`"),
    (
        "from provenplay_spec.tempered import ge_test\n" + CLAIM + "    return §ge(g, h)",
        "Write `from provenplay_spec.tempered import ge` or",
    ),
    (CLAIM + "    return §right_wins_first(g)", "Write `from provenplay_spec.normal import"),
    (BOARDS + CLAIM + "    return §domineering(2, 2) == g", "\\(board: Board\\).*empty_board"),
    (BOARDS + CLAIM + "    return domineering(§'..|..') == g", "board_of"),
    (CLAIM + "    return le(g, §n)", "`n` has type int, where Game is expected"),
    (CLAIM + "    return §le(g, h, h)", "`le` takes 2 arguments, but is given 3"),
    (CLAIM + "    §if n > 0:\n        return True", "this path returns `None`"),
    (CLAIM + "    return §birthdya(g) > 0", "not defined.*Did you mean `birthday`"),
    ("@§cache\ndef f(n: int) -> int:\n    return n", "`@cache` is not supported"),
    (CLAIM + "    return §g.left and g.right", "Write `bool\\(g.left\\)`"),
    (CLAIM + "    return implies(§g.left, True)", "Write `bool\\(g.left\\)`"),
    (CLAIM + "    if PROOF:\n        §pass\n    return True", "Hints are calls or comprehensions"),
    (CLAIM + "    if PROOF:\n        le(g, h)\n    else:\n        §return True", "has no `else`"),
    (CLAIM + "    §def inner() -> bool:\n        return True\n    return inner()", "top-level `def`"),
    ("f = §lambda n: n", "top-level `def`"),
    ("@theorem\n§def claim() -> bool:\n    'Only words.'", "returns `None`"),
    ("§if True:\n    def claim() -> bool:\n        return True", "top level"),
    (
        "def up(n: int) -> int:\n    return §up(n + 1) if n < 9 else 0\n" + CLAIM + "    return up(n) == 0",
        "termination.*measure.*@decreases",
    ),
    (CLAIM + "    return n > §0.5", "Fraction\\(1, 2\\)"),
    (CLAIM + "    return §g.lefts == h.left", "It has left, right"),
    ("from math import §*", "binds names that the prover cannot see.*floor"),
    ("ALWAYS = §forall(lambda g: g == g)", "constant cannot wait on a quantifier"),
    (CLAIM + "    return n < §0x" + "f" * 5000, "number is too long"),
    (
        "@theorem\n§def claim() -> bool:\n    if PROOF:\n        use(claim(), ZERO)\n"
        "    return forall(lambda g: True)",
        "Move the quantifier into a function",
    ),
    ("§from provenplay import normal", "not one that the prover can read"),
    ("§from nowhere import f", "`nowhere` is missing"),
    ("from provenplay_spec import §plus", "has no `plus`"),
    ("§def add(n: int) -> int:\n    return n", "already defined"),
    (CLAIM + "    return §lt(g, h)", "Write `from provenplay_spec.normal import lt`"),
    (CLAIM + "    return §ge(g, h)", "scoring import ge` or `from provenplay_spec.tempered import ge`"),
    (CLAIM + "    return §true", "Did you mean `True`"),
    ("@§theorm\ndef claim() -> bool:\n    return True", "Did you mean `theorem`"),
    ("def f(g: §Milnor) -> bool:\n    return True", "Write `from provenplay_spec.scoring import Milnor`"),
    ("from provenplay_proofs import §subtract", "Write `from provenplay_spec import subtract`"),
    ("from provenplay_proofs.theorems.normal import §le_transitiv", "Did you mean `le_transitive`"),
    ("§from provenplay_spec.nromal import lt", "Did you mean `provenplay_spec.normal`"),
    (CLAIM + "    §assert le(g, g)", "Write `return CLAIM`"),
    (CLAIM + "    return le(g, §0)", "Build a game with"),
    (CLAIM + "    return le(g, §'{0|1}')", "Build a game with"),
    (CLAIM + "    return g.left == §{}", "The empty set is `set\\(\\)`"),
    (CLAIM + "    return §n / 2 < n", "Write `x // 2`"),
    ("@theorem(§expect='true')\ndef claim() -> bool:\n    return True", "not an option"),
    ("def claim(n: int) -> bool§\n    return True", "not valid Python"),
    (
        "def f(xs: list[int]) -> int:\n    §xs.append(1)\n    return 0\n" + CLAIM + "    return f([]) == 0",
        "first write `xs = list\\(xs\\)`",
    ),
    (CLAIM + "    rows = [[n]]\n    §rows[0][0] = 1\n    return True", "`part = list\\(rows\\[0\\]\\)`"),
    (CLAIM + "    §raise ValueError", "@requires"),
    (
        CLAIM + "    §try:\n        return True\n    except ValueError:\n        return False",
        "Test for the case with `if`",
    ),
    (CLAIM + "    §global m\n    return True", "Pass the value as a parameter"),
    (CLAIM + "    §print(n)\n    return True", "output in the `__main__` block"),
    (CLAIM + "    while n > 0:\n        §invariant(n > 0)\n    return True", "under `if PROOF:`"),
    (
        CLAIM + "    for x in [n]:\n        if PROOF:\n            invariant(§x > 0)\n    return True",
        "use `visited\\(\\)`",
    ),
    (
        CLAIM + "    m = 0\n    §for x in g.left:\n        m = x\n    return True",
        "`m` has type int before this loop",
    ),
    (CLAIM + "    while True:\n        return True\n    §return False", "never runs"),
    (CLAIM + "    return §sorted([n], key=abs) == []", "In place of `key=`"),
    ("from enum import Enum\nclass Side(Enum):\n    ONE = 1\nALL = None in §Side", "isinstance"),
    ("§class Point:\n    x: int", "frozen=True"),
    ("from typing import NamedTuple\nclass Link(NamedTuple):\n    rest: §Link | None", "in quotes"),
    ("@requires(§lambda m: m > 0)\n" + CLAIM + "    return True", "Choose from g, h, n"),
    (CLAIM + "    é = n; return §é", "`é` has type int"),
]


@pytest.mark.parametrize(("text", "advice"), MISTAKES)
def test_a_mistake_is_explained(text, advice, tmp_path):
    path = write(tmp_path, text.replace("§", ""))
    before = (HEADER + text).partition("§")[0].split("\n")
    with pytest.raises(Refused) as refusal:
        kernel_proves(path)
    place, _, caret, _ = refusal.value.message.split("\n")
    assert place.startswith(f"{path}:{len(before)}: ")
    assert caret == " " * (4 + len(before[-1])) + "^"
    assert re.search(advice, refusal.value.message, re.DOTALL)


def test_a_forgotten_import_of_the_decorator_is_not_mended_by_removing_it(tmp_path):
    [result] = check(write(tmp_path, "@theorem\ndef claim() -> bool:\n    return True", header=""))
    assert result.message.endswith("Write `from provenplay_proofs import theorem`.")


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"\x00\xff\xfe",
        "x = 1".encode("utf-16"),
        b"# coding: nonsense\n",
        b"x = " + b"(" * 5000,
        b"x = " + b"-" * 2000 + b"1",
        b"x = " + b"+".join([b"1"] * 20_000),
        b"x = " + b"9" * 5000,
        b"x = " + b"frozenset[" * 150 + b"int" + b"]" * 150,
        (
            HEADER
            + CLAIM
            + "    if n > 0:\n        if n > 1:\n            return True\n" * 40
            + "    return True"
        ).encode(),
    ],
    ids=lambda content: repr(content[:12]),
)
def test_no_file_gives_a_traceback(content, tmp_path):
    (tmp_path / "odd.py").write_bytes(content)
    assert [result.status for result in check(tmp_path / "odd.py")] == ["refused"]


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    for path, problem in ((tmp_path / "missing.py", "cannot be read"), (tmp_path, "has no theorem")):
        [result] = check(path)
        assert result.status == "refused"
        assert problem in result.message


def test_one_bad_function_loses_no_other_theorem(tmp_path):
    text = "def unused(n: int) -> int:\n    return n / 2\n" + CLAIM + "    return n == n"
    assert [(each.id, each.status) for each in check(write(tmp_path, text))] == [
        ("claim", "proved"),
        ("unused", "refused"),
    ]


def test_a_long_function_and_a_long_sum_are_read(tmp_path):
    cases = "".join(f"    if n == {index}:\n        return True\n" for index in range(300))
    path = write(tmp_path, CLAIM + cases + "    return 0 <= " + " + ".join(["n"] * 250))
    assert Program(path).main().names["claim"].body.value.type.name == "bool"
