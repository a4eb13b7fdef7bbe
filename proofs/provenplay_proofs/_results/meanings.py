"""What a claim says, in a form that can be compared between two programs.

Hints, invariants, variants and measures are left out, and so are the names of variables and functions.
"""

import ast
from collections.abc import Hashable, Iterator
from functools import cache

from .._trusted.language import (
    BOOL,
    MAIN,
    PRELUDE,
    RESULT,
    Conditional,
    Constant,
    Definition,
    Node,
    Noted,
    Repeat,
    Type,
    Variable,
    spelling,
)


def is_blank(definition: Definition) -> bool:
    """A blank's body is the student's to fill in. A default, such as `your_sum.start`, is no blank."""
    name = definition.name
    return definition.module.name == MAIN and name.startswith(("your_", "YOUR_")) and "." not in name


def meaning(claim: Definition) -> Hashable:
    """Equal for two claims only if they have the same level and the same code, apart from `@ensures`."""
    return claim.kind, claim.options.expect, claim.options.bounded, _Shapes(claim).of_definitions()


def promises(claim: Definition) -> dict[Hashable, ast.AST]:
    """The meaning of each conjunct of its `@ensures`, for comparing claims that have the same `meaning`."""
    found: dict[Hashable, ast.AST] = {}
    for clause in claim.body.ensures:
        for part in _conjuncts(clause.definition.body.value):
            shapes = _Shapes(claim)
            shapes.of_part((*claim.parameters, Variable(claim.result, RESULT)))
            promise = shapes.of_tree(part), shapes.of_definitions(start=1)
            found[promise] = part.source or clause.definition.source
    return found


def type_meaning(kind: Type) -> Hashable:
    """Its spelling, with the defaults of its records and the values of its enums."""
    classes = [each.declared for each in (kind, *kind.inner()) if each.declared]
    values = (field.value and ast.unparse(field.value) for each in classes for field in each.fields)
    return spelling(kind), *values


def _conjuncts(claim: Node) -> Iterator[Node]:
    if isinstance(claim, Conditional) and claim.no == Constant(BOOL, False):
        yield from _conjuncts(claim.test)
        yield from _conjuncts(claim.yes)
    else:
        yield claim


class _Shapes:
    """Numbers the definitions, and the variables of each, in the order in which it meets them."""

    def __init__(self, claim: Definition) -> None:
        self.definitions = [claim]
        self.variables: dict[str, int] = {}
        self.of_type = cache(type_meaning)

    def of_definitions(self, start: int = 0) -> Hashable:
        shapes = []
        for index, definition in enumerate(self.definitions):  # The list grows as each names others.
            if index < start:
                continue
            if definition.module.name == PRELUDE:  # It means Python's operation, however it is defined.
                shapes.append(self.of_part((definition.name, definition.types)))
                continue
            self.variables, body = {}, definition.body
            header = definition.parameters, definition.result, definition.defaults, definition.keyword_only
            shapes.append(self.of_part(header))
            shapes.append(tuple(self.of_tree(clause.definition.body.value) for clause in body.requires))
            # A call runs the body alone, so only the claim itself has the hypotheses of its classes.
            shapes.append(tuple(map(self.of_tree, () if index else body.hypotheses)))
            shapes.append(definition.name if is_blank(definition) else self.of_tree(body.value))
        return tuple(shapes)

    def of_tree(self, root: Node) -> Hashable:
        nodes = (node for node in root.walk("executed") if not isinstance(node, Noted))
        return tuple(self.of_part((type(node), *_fields(node))) for node in nodes)

    def of_part(self, part: object) -> Hashable:
        """What a part of a node adds to its children, which are listed after it."""
        match part:
            case Definition():
                self.definitions.extend([] if part in self.definitions else [part])
                return self.definitions.index(part)
            case Type():
                return self.of_type(part)
            case Variable():
                return self.of_type(part.type), self.variables.setdefault(part.name, len(self.variables))
            case Noted():
                return self.of_part(part.body)
            case Node():
                return None
            case tuple():
                return tuple(map(self.of_part, part))
        return part


def _fields(node: Node) -> tuple[object, ...]:
    if isinstance(node, Variable):
        return (node,)
    if isinstance(node, Repeat):
        return node.type, node.depth, node.binds, node.start, node.body
    return tuple(getattr(node, name) for name in node.field_names())
