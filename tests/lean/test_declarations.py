"""Lean accepts the definitions of awkward programs, and each name in them means what it does in Python."""

import pytest

from provenplay_proofs._lean import termination
from provenplay_proofs._lean.printer import names
from provenplay_proofs._lean.printer.declarations import (
    group_declaration,
    group_of,
    in_module,
    statement_declaration,
)
from provenplay_proofs._lean.printer.phrases import Unsupported
from provenplay_proofs._trusted.reader.modules import Program

HEAD = """
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple, TypeVar
from provenplay_spec import *
from provenplay_spec.core import decreases, ensures, invariant, requires, theorem, variant
"""


def read(folder, text, **siblings):
    for name, each in {"main": text, **siblings}.items():
        (path := folder / f"{name}.py").parent.mkdir(exist_ok=True)
        path.write_text(HEAD * (name == "main") + each, encoding="utf-8")
    return Program(str(folder / "main.py")).main()


def lean_text(module):
    """All of its definitions and statements. The theorems that a termination cites are assumed."""
    texts = {}

    def add(key, owner, declaration, cited=()):
        for each in declaration.mentions:
            define(each)
        for claim in cited:
            state(claim)
            name = f"{names.ROOT}.{names.theorem_name(claim)}"
            texts[name] = f"axiom {name} : {name}.statement\n"
        texts[key] = in_module(owner, [declaration])

    def define(item):
        if (group := group_of(item)) not in texts:
            declaration = group_declaration(group, termination.ending)
            add(group, item.module, declaration, termination.needed_to_terminate(group))

    def state(claim):
        add(claim, claim.module, statement_declaration(claim))

    for each in module.definitions:
        if each.kind != "theorem":
            define(each)
        if each.is_claim:
            state(each)
    # The test's own file wraps this in the root namespace.
    return f"end {names.ROOT}\n{''.join(texts.values())}namespace {names.ROOT}\n"


NAMES = '''
from a_b import one as first, id, mem_empty
from aB import one
from pack import shared as outer
from pack.inner import inner, Spot, Shade

T = TypeVar("T")

def fun(at: int, then: int, λ: int, _: int, rec: int, Int: int, Spec: int) -> int:
    """It ends here: -/ or opens /- another. /-/

    >>> fun(1, 2, 3, 4, 5, 6, 7)
    """
    return at + then + λ + _ + rec + Int + Spec

def _größe(default: int, tabulate: list[int]) -> int:
    return [x + default for x in tabulate][0]

def same(x: T) -> T:
    return x

def same_int(x: int) -> int:
    return x + 1

def statement() -> int:
    return 7

def loop(n: int) -> int:
    return n

@ensures(lambda result: result == statement())
def seven(one: int) -> int:
    return statement() + loop(0) * one

def hidden(one: int) -> int:
    return one + first() + Tree(2, 3).mk

def each() -> list[int]:
    return [first(), one(), id(1), mem_empty, outer(), inner(), same(1), same_int(1), Spot(8, Shade.end).at]

@dataclass(frozen=True)
class Tree:
    mk: int
    where: int
'''
SIBLINGS = {
    "a_b": "def one() -> int:\n    return 1\ndef id(n: int) -> int:\n    return n + 2\nmem_empty = 4\n",
    "aB": "def one() -> int:\n    return 2\n",
    "other": "def shared() -> int:\n    return 6\n",
    "pack/__init__": "def shared() -> int:\n    return 5\n",
    "pack/inner": "from enum import Enum\nfrom typing import NamedTuple\nfrom other import shared\n"
    "class Shade(Enum):\n    end = 1\n    mk = 2\nclass Spot(NamedTuple):\n    at: int\n    shade: Shade\n"
    "def inner() -> int:\n    return shared()\n",
}


def test_no_name_is_captured(tmp_path, lean_rejects):
    checks = """
example : Own.Main.each = [1, 2, 3, 4, 5, 6, 1, 2, 8] := rfl
example : Own.Main.hidden 10 = 13 := rfl
example : Own.Main.fun' 1 2 4 8 16 32 64 = 127 := rfl
example : Own.Main.«_größe» 1 [2] = 3 := rfl
example : Own.Main.seven.contract.statement = ∀ n, Own.Main.seven n = 7 := rfl
"""
    assert lean_rejects(lean_text(read(tmp_path, NAMES, **SIBLINGS)) + checks) == []


FIELDS = """
class Pair(NamedTuple):
    first: int
    loop: int

Player = Game({ZERO}, ())
Main = Pair(1, 2)

def first() -> int:
    return 3

def counted() -> Pair:
    for i in range(1):
        pass
    return Main

def sides_differ() -> bool:
    return Player.left != Player.right

def fields() -> list[int]:
    return [Main.first, counted().loop]
"""


def test_a_field_of_a_constant_is_not_taken_for_a_longer_name(tmp_path, lean_rejects):
    """Lean has declarations named `Player.left`, `Main.first` and `counted.loop` here."""
    checks = """
example : Own.Main.sides_differ = (Game.left Own.Main.Player ≠ Game.right Own.Main.Player) := rfl
example : Own.Main.fields = [1, Own.Main.Pair.loop Own.Main.counted] := rfl
"""
    assert lean_rejects(lean_text(read(tmp_path, FIELDS)) + checks) == []


def test_every_keyword_of_lean_is_known(lean_rejects):
    known = ", ".join(f'"{each}"' for each in sorted(names.RESERVED))
    check = f"""
open Lean in
#eval show CoreM Unit from do
  let words := (Parser.getTokenTable (← getEnv)).values.filter (·.all fun c => c.isAlphanum || c == '_')
  let unknown := words.filter (!#[{known}].contains ·)
  cond (unknown.isEmpty && words.contains "fun") (pure ()) (throwError "{{unknown}}")
"""
    assert lean_rejects(check, "Replay") == []


RECURSIONS = """
@dataclass(frozen=True)
class Cell:
    weight: int
    after: "Cell | None"
    others: "tuple[Cell, ...]"

def weight(cell: Cell | None) -> int:
    if cell is None:
        return 0
    return cell.weight + weight(cell.after) + max((weight(x) for x in cell.others), default=0)

def short_circuit(n: int) -> bool:
    return (n <= 0 or short_circuit(n - 1)) and (n < 0 and short_circuit(n + 1))

def summed(n: int) -> int:
    return 1 + sum(summed(i) for i in range(n))

def listed(n: int) -> int:
    return len([listed(i) for i in range(n)])

def filtered(g: Game) -> bool:
    return len({x for x in options(g) if filtered(x)}) > 1

def earlier(g: Game) -> bool:
    return later(g)

def later(g: Game) -> bool:
    return any(not earlier(x) for x in g.right)

def halved(xs: list[int]) -> int:
    return len(xs) if len(xs) < 2 else halved(xs[: len(xs) // 2]) + halved(xs[len(xs) // 2 :])

def emptied(members: set[int]) -> int:
    return emptied(members - {max(members)}) + 1 if members else 0

@decreases(lambda wanted, found: len(wanted - found))
def grown(wanted: set[int], found: set[int]) -> set[int]:
    more = {x for x in wanted if x - 1 in found}
    return found if more <= found else grown(wanted, found | more)

@requires(lambda a, b: a > 0 and b >= 0)
@decreases(lambda b: b)
def divisor(a: int, b: int) -> int:
    return divisor(b, a % b) if b else a

@ensures(lambda result, n: 0 <= result <= max(n, 0))
def lowered(n: int) -> int:
    return lowered(n - 2) if n > 1 else 0

def by_contract(n: int) -> int:
    return by_contract(lowered(n - 1)) if n > 0 else 0
"""


def test_each_kind_of_recursion_ends_and_has_its_equation(tmp_path, lean_rejects):
    checks = """
example (g : Game) : Own.Main.later g = ∃ x ∈ g.right, ¬Own.Main.earlier x := Own.Main.later.eq_def g
example (n : Int) : Own.Main.summed n = 1 + sum 0 n Own.Main.summed := Own.Main.summed.eq_def n
"""
    assert lean_rejects(lean_text(read(tmp_path, RECURSIONS)) + checks, "Termination") == []


def test_a_recursion_that_does_not_end_is_rejected(tmp_path, lean_rejects):
    module = read(tmp_path, "def endless(n: int) -> bool:\n    return n == 0 or not endless(n - 1)\n")
    assert lean_rejects(lean_text(module), "Termination")


LOOPS = """
def has_pair(xs: list[int], wanted: int) -> bool:
    for i in range(len(xs)):
        for j in range(i):
            if xs[i] + xs[j] == wanted:
                return True
    while wanted > 0:
        wanted -= 2
    return wanted == 0

def first_even(xs: list[int]) -> int | None:
    for x in xs:
        if x % 2 == 0:
            return x
    return None

def once(n: int) -> int:
    while n > 0:
        break
    return n

@theorem
def counted(n: int) -> bool:
    total = 0
    for i in range(n):
        if PROOF:
            invariant(total >= 0)
        total += 1
    return total >= 0
"""


def test_loops_have_their_equations(tmp_path, lean_rejects):
    checks = """
open Own.Main in
example (n total i : Int) :
    counted.loop n total i = if i < n then counted.loop n (total + 1) (i + 1) else total ≥ 0 :=
  counted.loop.eq_def n total i
open Own.Main in
example := And.intro (has_pair.loop_2.eq_def) (And.intro first_even.loop.eq_def once.loop.eq_def)
"""
    assert lean_rejects(lean_text(read(tmp_path, LOOPS)) + checks) == []


def test_a_definition_reads_as_if_written_by_hand(tmp_path):
    text = '''
def trimmed(g: Game, spare: Game) -> Game:
    """Keep the ends, such as 1/-1.

    >>> trimmed(ZERO, ZERO) == ZERO
    True
    """
    ends = {x for x in g.left if not options(x) and x != spare}
    return g if spare not in ends and any(not x.left for x in g.right) else Game(ends, g.right)
'''
    module = read(tmp_path, text)
    declaration = group_declaration([module.names["trimmed"]], termination.ending)
    assert in_module(module, [declaration]).splitlines()[1:-2] == [
        "namespace Provenplay.Own.Main",
        "export Provenplay.Spec.Games (options)",
        "",
        "/-- Keep the ends, such as 1/ -1. -/",
        "def trimmed (g spare : Game) : Game :=",
        "  let ends := g.left.filter (fun x => (options x).IsEmpty ∧ x ≠ spare)",
        "  if spare ∉ ends ∧ ∃ x ∈ g.right, x.left.IsEmpty then g else Game.mk ends g.right",
        "",
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("def f(s: set[int]) -> list[int]:\n    return list(s)", "the order of a set"),
        (
            "def f(n: int) -> int:\n    for i in range(n):\n        return f(i)\n    return 0",
            "in a loop or after one",
        ),
        (
            "@dataclass(frozen=True)\nclass C:\n    inner: 'frozenset[C]'\ndef f(c: C) -> C:\n    return c",
            "holds a set or a dictionary of itself",
        ),
    ],
)
def test_what_lean_is_not_given_has_a_cause(tmp_path, text, cause):
    with pytest.raises(Unsupported, match=cause):
        lean_text(read(tmp_path, text))
