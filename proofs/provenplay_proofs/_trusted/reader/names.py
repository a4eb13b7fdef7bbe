"""Which names a piece of text binds, and what a module's names mean."""

import ast
from collections.abc import Iterable, Iterator
from typing import TypeVar

from ..language import Meaning, Module

RESERVED = ("abs", "all", "any", "bool", "frozenset", "int", "len", "max", "min", "range", "set", "sum")
BUILTINS = (
    *RESERVED,
    *(
        "dict",
        "divmod",
        "enumerate",
        "isinstance",
        "list",
        "ord",
        "reversed",
        "sorted",
        "str",
        "tuple",
        "zip",
    ),
)
"""A module may define those that are not reserved, if it has not used them yet."""
MODULE = "module "
"""The meaning of an imported module's name begins with this."""

Tree = TypeVar("Tree", bound=ast.AST)


def look_up(module: Module, name: str) -> Meaning | None:
    if name in module.names or name not in BUILTINS:
        return module.names.get(name)
    module.builtins_used.add(name)
    return name


def bound_in(function: object) -> set[str]:
    """Every name that it binds, in any scope. This is `ast.walk`, which is three times as slow."""
    names: set[str] = set()
    parts: list[object] = [function]
    for part in parts:
        if isinstance(part, ast.Name):
            if not isinstance(part.ctx, ast.Load):
                names.add(part.id)
        elif isinstance(part, list):
            parts += part
        elif isinstance(part, ast.AST):
            parts += [getattr(part, name, None) for name in part._fields]
            if isinstance(part, ast.arg):
                names.add(part.arg)
            elif isinstance(part, ast.MatchAs | ast.MatchStar) and part.name:
                names.add(part.name)
    return names


def mentioned_in(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}


def seen_later(node: ast.AST) -> set[str]:
    """The names in its generators, which look them up only as they are gone through."""
    return {
        name for each in ast.walk(node) if isinstance(each, ast.GeneratorExp) for name in mentioned_in(each)
    }


def statements_in(statements: Iterable[ast.stmt]) -> Iterator[ast.stmt]:
    """Each, and then those inside it."""
    for statement in statements:
        yield statement
        for block in (statement, *getattr(statement, "cases", ())):
            yield from statements_in([*getattr(block, "body", ()), *getattr(block, "orelse", ())])


def unqualified(module: Module, text: Tree, hidden: Iterable[str] = ()) -> Tree:
    """Make each `module.name` in the text one name, with a dot in it, as `import module` has bound them."""
    imported = {
        name
        for name, meaning in module.names.items()
        if isinstance(meaning, str) and meaning.startswith(MODULE)
    }
    if not imported:
        return text
    local = bound_in(text).union(hidden)

    class Joiner(ast.NodeTransformer):
        def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
            self.generic_visit(node)
            match node:
                case ast.Attribute(ast.Name(root), name, ast.Load()) if (
                    root in imported and root not in local
                ):
                    return ast.copy_location(ast.Name(f"{root}.{name}", ast.Load()), node)
            return node

    joined: Tree = Joiner().visit(text)
    return joined
