"""Which lists, sets and dictionaries nothing else can see, so that to change one is just to assign it anew.

A name *owns* an object from when it is given a new one until the name is used in a value that may keep it.
"""

import ast
from collections.abc import Callable, Collection, Iterator

from .. import language as tree
from ..language import MUTABLE, Definition, Node, Type

_COPYING = ("dict", "frozenset", "list", "max", "min", "set", "sorted", "tuple")
_READING = (*_COPYING, "all", "any", "bool", "len", "range", "sum")

Known = Callable[[ast.expr], object]
"""What an expression means outside the function, if it is such a name."""


def exposed(node: ast.AST, known: Known) -> Iterator[str]:
    """The names whose objects may be part of its value. What such an object holds is never owned."""
    looked_into: list[ast.AST] = []
    match node:
        case ast.Name(name):
            yield name
        case ast.Compare():
            return
        case (
            ast.Subscript(whole) | ast.Starred(whole) | ast.comprehension(iter=whole) | ast.IfExp(test=whole)
        ):
            looked_into = [whole]
        case ast.BinOp(left, _, right):
            looked_into = [left, right]
        case ast.Call(function, [argument], []) if known(function) in _READING:
            looked_into = [argument]
        case ast.Call(ast.Attribute(whole, "copy" | "count" | "get" | "index" | "pop"), arguments):
            parts = arguments if isinstance(whole, ast.Name) else [whole, *arguments]
            yield from (name for part in parts for name in exposed(part, known))
            return
        case ast.Lambda():  # It looks later.
            yield from (each.id for each in ast.walk(node) if isinstance(each, ast.Name))
    for part in ast.iter_child_nodes(node):
        if not (isinstance(part, ast.Name) and part in looked_into):
            yield from exposed(part, known)


def may_hold(kind: Type, *, is_new: bool) -> bool:
    """A value of this type may be, or may hold, an object that can be changed."""
    return any(each.name in (*MUTABLE, "Callable") for each in [*kind.inner(), *[kind] * (not is_new)])


def new_if(node: ast.expr, value: Node, known: Known, owned: Collection[str]) -> list[Definition] | None:
    """The value is a new object if these functions return new ones. None if it may not be new."""
    if value.type.name not in MUTABLE:
        return None
    match node:
        case ast.List() | ast.ListComp() | ast.Set() | ast.SetComp() | ast.Dict() | ast.DictComp():
            return []
        case ast.BinOp() | ast.Subscript(_, ast.Slice()) | ast.Call(ast.Attribute(_, "copy")) if (
            value.type.name != "set"
        ):
            return []
        case ast.BinOp(first) | ast.Call(ast.Attribute(first, "copy")):  # It is frozen if that one is.
            return (
                []
                if isinstance(first, ast.Name) and first.id in owned
                else new_if(first, value, known, owned)
            )
        case ast.IfExp(_, yes, no):
            arms = [new_if(arm, value, known, owned) for arm in (yes, no)]
            return None if None in arms else [each for arm in arms for each in arm or ()]
        case ast.Call(function) if known(function) in ("dict", "list", "set", "sorted"):
            return []
        case ast.Call(function) if isinstance(callee := known(function), Definition):
            calls = [each.definition for each in tree.reference_nodes(value) if each.source is node]
            return calls[:1] if calls and not callee.is_cached else None
    return None


def returns_new(functions: Collection[Definition]) -> bool:
    """A recursion that ends makes its result somewhere, so a function may count on itself."""
    reached = list(functions)
    for function in reached:
        if function.is_being_read or function.body.new_if is None:
            return False
        reached += [each for each in function.body.new_if if each not in reached]
    return True
