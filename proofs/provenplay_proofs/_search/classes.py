"""Which games, and which other values, a claim is about."""

import ast

from .._trusted import language as tree
from .._trusted.language import BOOL, GAME, GAMES, INT, SCORE, STREAMS, Definition, Type

_STATEMENTS = {tree.Assert, tree.Field, tree.Partial, tree.Repeat, tree.Arranged, tree.Table, tree.Make}


def reached(claim: Definition) -> list[Definition]:
    roots = tree.references(claim.body.statement, *claim.body.requires, *claim.body.ensures)
    return list(dict.fromkeys([claim, *roots, *(each for root in roots for each in root.reach)]))


def is_program(claim: Definition) -> bool:
    """It runs more than expressions in numbers and games: it has a loop or other data, or it may raise."""
    return any(
        each.module.name == tree.PRELUDE
        or (each.requires and (each is not claim or each.group))
        or each.body.value.forms & _STATEMENTS
        or not all(is_simple(kind) for kind in (each.result, *(one.type for one in each.parameters)))
        or not all(map(_is_on_simple_values, each.body.value.walk("executed")))
        for each in reached(claim)
    )


def _is_on_simple_values(node: tree.Node) -> bool:
    """A collection of them may be written where it is gone through, as in `n in (0, 1)`."""
    if isinstance(node, tree.Primitive):
        return all(is_simple(each.type) for each in (node, *node.operands))
    is_written = isinstance(node, tree.Listed | tree.Joined | tree.Loop | tree.Conditional | tree.Let)
    return all(map(is_simple, node.type.parts)) if is_written and node.type.parts else is_simple(node.type)


def is_simple(kind: Type) -> bool:
    if kind.name in ("Callable", *STREAMS):
        return all(map(is_simple, kind.parts))
    return kind in (BOOL, INT, SCORE, GAME, GAMES)


def literals(claim: Definition) -> list[object]:
    """The integers and the strings that are written in it and in what it calls, without their docstrings."""
    found = []
    for each in reached(claim):
        if each is claim or not each.module.name.startswith(("provenplay_", tree.PRELUDE)):
            for node in each.body.value.walk("executed"):
                if isinstance(node.source, ast.Constant):
                    found.append(node.source.value)
                if isinstance(node, tree.Constant):
                    found.append(chr(node.value) if node.type == tree.CHARACTER else node.value)
    return list(dict.fromkeys(each for each in found if type(each) in (int, str)))


def theories_of(claim: Definition) -> set[str]:
    """The parts of the spec that it reaches, such as `tempered`."""
    return {each.module.name.removeprefix("provenplay_spec.").partition(".")[0] for each in reached(claim)}


def reads_scores(claim: Definition) -> bool:
    """The atoms of its games can affect the claim.

    Sums and conjugates read atoms too, but only to pass them on to the atoms of another game.
    """

    def reads(node: tree.Node) -> bool:
        match node:
            case tree.Construct(parts=[left, right, _, _]):
                return reads(left) or reads(right)
            case tree.Primitive(operator="left_atom" | "right_atom"):
                return True
        return compares_games(node) or any(map(reads, node.children))

    def compares_games(node: tree.Node) -> bool:
        comparing = isinstance(node, tree.Contains) or getattr(node, "operator", "") in ("==", "len")
        return comparing and node.children[0].type.holds("Game")

    return any(reads(each.body.statement) for each in reached(claim))
