"""Short ways to write the trees that the reader makes."""

from collections.abc import Sequence
from functools import reduce

from .. import language as tree
from ..language import BOOL, GAMES, INT, Node, Type, Variable

Steps = list[tuple[Variable, Node]]
"""Variables to be given values, in order."""

TRUE, FALSE = tree.Constant(BOOL, True), tree.Constant(BOOL, False)
ZERO, ONE = tree.Constant(INT, 0), tree.Constant(INT, 1)
EMPTY = tree.Listed(GAMES, ())


def negation(node: Node) -> Node:
    return tree.Primitive(BOOL, "not", (node,))


def conjunction(nodes: Sequence[Node]) -> Node:
    return reduce(lambda first, second: tree.Conditional(BOOL, first, second, FALSE), nodes or [TRUE])


def disjunction(nodes: Sequence[Node]) -> Node:
    return reduce(lambda first, second: tree.Conditional(BOOL, first, TRUE, second), nodes or [FALSE])


def test(a: Node, operator: str, b: Node) -> Node:
    return tree.Primitive(BOOL, operator, (a, b))


def arithmetic(a: Node, operator: str, b: Node) -> Node:
    return b if (a, operator) == (ZERO, "+") else tree.Primitive(INT, operator, (a, b))


def length(collection: Node) -> Node:
    return tree.Primitive(INT, "len", (collection,))


def item(sequence: Node, index: Node) -> Node:
    """At an index that is not negative."""
    return tree.Partial(sequence.type.parts[0], "item", (sequence, index))


def keys(dictionary: Node) -> Node:
    return tree.Primitive(tree.set_of(dictionary.type.parts[0]), "keys", (dictionary,))


def fields(data: Node) -> list[Node]:
    """Of a tuple or a record."""
    return [tree.Field(kind, (data,), 0, index) for index, kind in enumerate(data.type.cases[0])]


def packed(parts: Sequence[Node]) -> Node:
    return tree.Make(Type("tuple", tuple(part.type for part in parts)), tuple(parts), 0)


def retyped(node: Node, kind: Type) -> Node:
    """The same members, as another kind of sequence or of set."""
    return node if node.type == kind else tree.Primitive(kind, "same", (node,))


def unreachable(kind: Type, claim: str) -> Node:
    """Python raises if it ever gets here."""
    return tree.Assert(kind, FALSE, tree.Arbitrary(kind), claim)


def after(steps: Steps, body: Node) -> Node:
    for variable, value in reversed(steps):
        body = tree.Let(body.type, (variable,), value, body)
    return body
