"""Turn "these hypotheses can be met" into claims whose counterexamples are the instances."""

import ast
from collections.abc import Iterator
from copy import copy
from dataclasses import replace

from .._trusted.language import BOOL, Definition, Refused


def denials(theorem: Definition) -> Iterator[tuple[str, Definition]]:
    """For its preconditions and for each conclusion: the hypothesis, and the claim that this never holds."""
    for text, denial in _denials(theorem):
        try:
            _ = denial.body
        except Refused:  # Such as a list that took its type from the conclusion.
            continue
        yield text, denial


def _denials(theorem: Definition) -> Iterator[tuple[str, Definition]]:
    source = theorem.source
    if not isinstance(source, ast.FunctionDef):
        return
    if theorem.requires:
        variant = copy(source)
        variant.body = [ast.fix_missing_locations(ast.copy_location(ast.Return(ast.Constant(False)), source))]
        clauses = [each.definition.source for each in theorem.body.requires]
        tests = [each for each in clauses if isinstance(each, ast.expr)]
        yield (
            ast.unparse(ast.BoolOp(ast.And(), tests) if tests[1:] else tests[0]),
            replace(theorem, source=variant, kind="theorem", result=BOOL, ensures=(), measure=None),
        )
    if theorem.kind != "theorem":
        return
    statements, guards = _without_guards(source.body)
    *earlier, last = statements
    conclusion = last.value if isinstance(last, ast.Return) else None
    chains = _chains(theorem, conclusion, guards) if conclusion else []
    for chain in chains or (
        [[ast.Constant(True)]] if any(theorem.hypotheses) and not theorem.requires else []
    ):
        test = ast.BoolOp(ast.And(), chain) if chain[1:] else chain[0]
        variant = copy(source)
        denial = ast.copy_location(ast.Return(ast.UnaryOp(ast.Not(), test)), last)
        variant.body = [*earlier, ast.fix_missing_locations(denial)]
        yield (
            (ast.unparse(test) if chains else "the classes of its parameters"),
            replace(theorem, source=variant),
        )


def _without_guards(statements: list[ast.stmt]) -> tuple[list[ast.stmt], list[ast.expr]]:
    """An `if` with one arm `return True` states a hypothesis. Gives what remains, and those hypotheses."""
    for index, statement in enumerate(statements):
        if not isinstance(statement, ast.If):
            continue
        yes, no = statement.body, statement.orelse + statements[index + 1 :]
        for skipped, taken, guard in ((yes, no, _negation(statement.test)), (no, yes, statement.test)):
            if _returns_true(skipped) and taken and isinstance(taken[-1], ast.Return):
                remaining, guards = _without_guards(taken)
                return statements[:index] + remaining, [guard, *guards]
    return statements, []


def _returns_true(statements: list[ast.stmt]) -> bool:
    return [ast.unparse(each) for each in statements] == ["return True"]


def _negation(test: ast.expr) -> ast.expr:
    match test:
        case ast.UnaryOp(ast.Not(), operand):
            return operand
    return ast.UnaryOp(ast.Not(), test)


def _chains(theorem: Definition, node: ast.expr, outer: list[ast.expr]) -> list[list[ast.expr]]:
    """For each conclusion in the expression, the hypotheses above it, if it has any."""
    match node:
        case ast.Call(ast.Name(name), [hypothesis, conclusion]) if (
            theorem.module.names.get(name) == "implies"
        ):
            return _chains(theorem, conclusion, [*outer, hypothesis])
        case ast.BoolOp(ast.Or(), [ast.UnaryOp(ast.Not(), hypothesis), conclusion]) | ast.IfExp(
            hypothesis, conclusion, ast.Constant(True)
        ):
            return _chains(theorem, conclusion, [*outer, hypothesis])
        case ast.IfExp(test, ast.Constant(True), conclusion):
            return _chains(theorem, conclusion, [*outer, _negation(test)])
        case ast.BoolOp(ast.And(), parts):
            if inner := [chain for part in parts for chain in _chains(theorem, part, [])]:
                return [outer + chain for chain in inner]
    return [outer] if outer else []
