"""What to write instead: the last line of a refusal.

It is only wording. The reader asks it after deciding to refuse.
"""

import ast
import builtins
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache

from ..language import Definition, Module
from .installed import SPEC, exports, public_modules

_STANDARD = {
    "floor": "math",
    "Fraction": "fractions",
    "Callable": "collections.abc",
    "dataclass": "dataclasses",
    **dict.fromkeys(["Annotated", "NamedTuple", "Optional", "TypeVar"], "typing"),
    **dict.fromkeys(["Enum", "auto"], "enum"),
    **dict.fromkeys(["cache", "lru_cache"], "functools"),
}

_INTEGERS = (
    "The game of n spare moves is integer(n), from provenplay_spec.normal. "
    "In a scoring game, number(n) is a final score."
)
NO_OPERATORS = (
    "Games have no such operator. Call add(g, h) or neg(g) from provenplay_spec, where the game 0 is ZERO. "
    "`==` compares trees. To compare values, call equivalent(g, h) or le(g, h) from provenplay_spec.normal. "
    + _INTEGERS
)
_NO_NOTATION = (
    f"Build a game with Game(left={{...}}, right={{...}}), ZERO or STAR from provenplay_spec. {_INTEGERS}"
)
_BOARDS = 'Make a Board with empty_board(2, 3) or board_of("..|.#"), from provenplay_spec.rulesets.'
_SETS = "Sets have `|`, `&`, `-`, `^`, `<=`, `==` and `in`. Their size is len(...)."
NO_INDICES = (
    "Only sequences have an order. Go through a set with all(... for x in g.left), any(...) or `for`."
)
REASONS = "`by` takes theorems, functions, tactics without parameters, and `induction`."
TOP_LEVEL = 'Keep to imports, constants, `class` and `def`. Put the rest under `if __name__ == "__main__":`.'
FOR_DATA = (
    "Members of sets and keys are numbers, strings, tuples, frozensets, games and records of those. "
    "The alternatives of a union are different dataclasses, or one type and None."
)
SUBSET = "See docs/writing-proofs.md for the subset."
USAGE = {
    "max": "Write max(a, b) or max(xs), perhaps with `default=`. In place of `key=`, compare tuples.",
    "min": "Write min(a, b) or min(xs), perhaps with `default=`. In place of `key=`, compare tuples.",
    "sorted": "Write sorted(xs), perhaps with `reverse=`. In place of `key=`, sort tuples.",
    "sum": "Write sum(xs), or sum(TERM for x in xs).",
    "range": "Write range(stop), range(start, stop) or range(start, stop, step).",
    "str": 'Numbers are not turned into text. Index a string of digits: `"0123456789"[n]`.',
    "old": "Write old(PARAMETER), in an invariant or a hint. `@ensures` needs no `old`.",
    "visited": "Write visited() in an invariant or a hint of a `for` loop.",
    "invariant": "Put it under `if PROOF:`, as the first statement of a loop's body.",
    "variant": "Put one under `if PROOF:`, as the first statement of a `while` loop's body.",
    "int": "Write floor(x) from math. A truth value is 0 or 1 in arithmetic already.",
    "Fraction": "Write Fraction(x, N), where N is a positive integer in digits.",
    "Game": "Write Game(left=..., right=..., left_atom=..., right_atom=...); each is optional.",
    "forall": "Write forall(lambda x: ...) for games, or forall(lambda n: ..., int) with a type for each.",
    "exists": "Write exists(lambda x: ...) for games, or exists(lambda n: ..., int) with a type for each.",
    "by": "Write by(REASON, ...) under `if PROOF:`, or `@theorem(by=[REASON, ...])`.",
    "induction": "Name it among the reasons, with no brackets: by(induction).",
    "defaults": "Write defaults(OPTION=..., ...) at the top level, above the theorems.",
    "PROOF": "Write `if PROOF:` as a statement, with hints below it.",
}


@cache
def _homes() -> dict[str, list[str]]:
    """The modules from which a user may import each name."""
    homes = {name: [module] for name, module in _STANDARD.items()}
    for module in public_modules():
        for name in exports(module):
            homes.setdefault(name, []).append(module)
    # What every theory shares needs only one of its homes.
    return {name: found if "." in found[0] else found[:1] for name, found in homes.items()}


def undefined(name: str) -> str:
    if hasattr(builtins, name):
        return f"`{name}` is not defined, or is not in the subset of Python that the prover reads"
    return f"`{name}` is not defined"


def _likeliest_first(homes: list[str], module: Module) -> list[str]:
    """A theory from which the file already imports, and failing that normal play."""
    used = [f"{each.module.name}." for each in module.names.values() if isinstance(each, Definition)]
    return sorted(
        homes,
        key=lambda home: (not any(each.startswith(f"{home}.") for each in used), home != f"{SPEC}.normal"),
    )


def for_name(name: str, module: Module, known: Iterable[str], otherwise: str) -> str:
    """For a name that means nothing here: it is not imported, or else misspelt."""
    homes, known = _homes(), list(known)
    if name in homes and name not in known:
        lines = [f"`from {home} import {name}`" for home in _likeliest_first(homes[name], module)]
        return f"Write {' or '.join(lines)}."
    near = get_close_matches(name, [each for each in known if each != name], 1, 0.7)
    return f"Did you mean `{near[0]}`?" if near else otherwise


def for_module(name: str) -> str:
    if name.partition(".")[0] == "provenplay":
        return "Proofs are about the spec, not the library. Import from provenplay_spec or provenplay_proofs."
    if near := get_close_matches(name, public_modules(), 1, 0.8):
        return f"Did you mean `{near[0]}`?"
    return "Import from provenplay_spec, provenplay_proofs, or your own files in the same subset."


def for_arguments(names: Iterable[str], types: Iterable[object]) -> str:
    """For a call with too many or too few."""
    parameters = dict(zip(names, map(str, types), strict=True))
    listed = ", ".join(f"{name}: {kind}" for name, kind in parameters.items())
    return f"Give it ({listed})." + f" {_BOARDS}" * ("Board" in parameters.values())


def for_type(text: str, found: str, wanted: str) -> str:
    """For an expression of the wrong type."""
    is_set = found.startswith(("set", "frozenset"))
    if wanted == "bool" and (
        found.startswith(("set", "frozenset", "list", "tuple", "str", "dict")) or found in ("int", "Score")
    ):
        return f"Write `bool({text})`."
    if wanted == "a number" and (is_set or found == "Game"):
        return _SETS if is_set else NO_OPERATORS
    if wanted.rstrip("]").endswith("Game") and found.rstrip("]").endswith(("int", "Score", "str")):
        return _NO_NOTATION
    if wanted == "Board":
        return _BOARDS
    if found.startswith("Callable") and not wanted.startswith("Callable"):
        return f"Call it: `{text}(...)`."
    return "Change the expression, or the annotation that it must match."


def for_method(name: str) -> str:
    if name in ("append", "extend", "insert", "remove", "reverse", "sort", "pop", "add", "discard"):
        return "A change in place is a statement of its own, such as `xs.append(x)` or `x = xs.pop()`."
    return "Write it with operators and slices, or as a function of your own. " + SUBSET


def for_shared(node: ast.expr, kind: str) -> str:
    """For a change to an object that the function does not own."""
    text = ast.unparse(node)
    if isinstance(node, ast.Name):
        return f"Change a copy of your own: first write `{text} = {kind}({text})`. Then return it."
    return f"Change a copy, `part = {kind}({text})`, and then put that in its place."


def for_syntax(node: ast.AST, otherwise: str = SUBSET) -> str:
    """For a statement, an expression or an operator that is outside the subset."""
    match node:
        case ast.Raise():
            return "Rule the case out with `@requires(...)` or `assert`, or return `None` for it."
        case ast.Try():
            return "Nothing may raise. Test for the case with `if` beforehand."
        case ast.Global() | ast.Nonlocal():
            return "Pass the value as a parameter, and return the new one."
        case ast.Expr(ast.Call(ast.Name("invariant" | "variant" as marker))):
            return USAGE[marker]
        case ast.Expr(ast.Call()):
            return (
                "Assign its value to a name. Hints go under `if PROOF:`, and output in the `__main__` block."
            )
        case ast.Yield() | ast.YieldFrom() | ast.Expr(ast.Yield() | ast.YieldFrom()):
            return "Append the values to a list, and return that."
        case ast.JoinedStr():
            return "Join strings with `+`."
        case ast.NamedExpr():
            return "Assign the name on a line of its own."
        case ast.BinOp(_, ast.Div()):
            return "`/` may round. Write `x // 2`, or Fraction(x, 2) from fractions, or multiply through."
    return otherwise
