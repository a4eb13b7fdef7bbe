"""Turn "these hypotheses can be met" into claims whose counterexamples are the instances."""

import ast
from collections.abc import Iterator
from copy import copy
from dataclasses import replace

from .._trusted.language import Definition


def denials(theorem: Definition) -> Iterator[tuple[str, Definition]]:
    """For each `implies` that the theorem asserts: its hypothesis, and the claim that this never holds."""
    source = theorem.source
    if not isinstance(source, ast.FunctionDef):
        return
    *earlier, last = source.body
    conclusion = last.value if isinstance(last, ast.Return) else None
    chains = list(_hypotheses(theorem, conclusion, [])) if conclusion else []
    for chain in chains or ([[ast.Constant(True)]] if any(theorem.hypotheses) else []):
        test = ast.BoolOp(ast.And(), chain) if chain[1:] else chain[0]
        variant = copy(source)
        denial = ast.copy_location(ast.Return(ast.UnaryOp(ast.Not(), test)), last)
        variant.body = [*earlier, ast.fix_missing_locations(denial)]
        yield (
            (ast.unparse(test) if chains else "the classes of its parameters"),
            replace(theorem, source=variant),
        )


def _hypotheses(theorem: Definition, node: ast.expr, outer: list[ast.expr]) -> Iterator[list[ast.expr]]:
    match node:
        case ast.Call(ast.Name(name), [hypothesis, conclusion]) if (
            theorem.module.names.get(name) == "implies"
        ):
            chain = [*outer, hypothesis]
            yield from list(_hypotheses(theorem, conclusion, chain)) or [chain]
        case ast.BoolOp(ast.Or(), [ast.UnaryOp(ast.Not(), hypothesis), _]):
            yield [*outer, hypothesis]
        case ast.BoolOp(ast.And(), parts):
            for part in parts:
                yield from _hypotheses(theorem, part, outer)
