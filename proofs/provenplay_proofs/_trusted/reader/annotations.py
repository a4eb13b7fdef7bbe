"""Read annotations as types."""

import ast
from collections.abc import Container

from ..language import BOOL, GAMES, NONE, SETS, TYPES, Alias, Definition, Meaning, Module, Type, set_of, union
from . import mends
from .names import look_up, unqualified
from .relations import fault_in

ALLOWED = (
    "The types are bool, int, Score, str, Game, Games, list[...], tuple[...], set[...], frozenset[...], "
    "dict[..., ...], Callable[[...], ...], your frozen dataclasses, named tuples and enums, "
    "and unions such as `X | None`."
)


def is_type(module: Module, node: ast.expr) -> bool:
    match node:
        case ast.Subscript(ast.Name(name)):
            return not isinstance(module.names.get(name), Definition)
        case ast.BinOp(left, ast.BitOr(), right):
            return is_type(module, left) or is_type(module, right)
        case ast.Name(name):
            meaning = module.names.get(name, name)
            return isinstance(meaning, Alias) or meaning in TYPES
    return False


def read_type(module: Module, node: ast.expr, hidden: Container[str] = ()) -> Alias:
    """`hidden` holds the names of a function's own variables."""

    def meaning(part: ast.expr) -> Meaning | None:
        return look_up(module, part.id) if isinstance(part, ast.Name) and part.id not in hidden else None

    def plain(part: ast.expr) -> Type:
        return plain_type(module, part, hidden)

    kind = None
    match node:
        case ast.Name() if isinstance(alias := meaning(node), Alias):
            return alias
        case ast.Name():
            kind = TYPES.get(str(meaning(node)))
        case ast.Constant(None):
            kind = NONE
        case ast.Constant(str(text)):
            return read_type(module, _quoted(module, node, text), hidden)
        case ast.BinOp(left, ast.BitOr(), right) if _can_be_joined(left, right):
            kind = union([plain(left), plain(right)])
        case ast.Subscript(head, inside):
            match meaning(head), inside.elts if isinstance(inside, ast.Tuple) else [inside]:
                case "set" | "frozenset" | "list" as name, [member] if member is inside:
                    kind = set_of(plain(member), name) if name in SETS else Type(name, (plain(member),))
                case "tuple", [member, ast.Constant(value)] if value is Ellipsis:
                    kind = Type("sequence", (plain(member),))
                case "tuple", parts:
                    kind = Type("tuple", tuple(map(plain, parts)))
                case "dict", [key, value]:
                    kind = Type("dict", (plain(key), plain(value)))
                case "Optional", [other] if other is inside:
                    kind = union([plain(other), NONE])
                case "Union", [_, *_] as parts:
                    kind = union(map(plain, parts))
                case "Callable", [ast.List([_, *_] as parameters), result]:
                    kind = Type("Callable", tuple(map(plain, [*parameters, result])))
                case "Annotated", [base, test]:
                    hypothesis = function_named(module, test)
                    if [each.type for each in hypothesis.parameters] == [
                        plain(base)
                    ] and hypothesis.result == BOOL:
                        return Alias(plain(base), hypothesis)
    if not kind:
        text = ast.unparse(node)
        mend = mends.for_name(text.partition("[")[0], module, module.names, "")
        module.refuse(
            node,
            f"`{text}` is not a type that the prover knows, or is not imported",
            f"{mend} {ALLOWED}".strip(),
        )
    if not any(each.declared and each.declared.is_unfinished for each in _mentioned(kind)):
        require_supported(module, node, kind)
    return Alias(kind)


def read_alias(module: Module, node: ast.expr) -> Alias:
    """An alias of a class can be called and tested for, so to Python it must be that class itself."""
    alias = read_type(module, node)
    is_class = alias.type.declared or (alias.type in TYPES.values() and alias.type != GAMES)
    if is_class and not alias.hypothesis and not isinstance(node, ast.Name):
        module.refuse(
            node, "this is another way to write one class", f"Write `{alias.type}`, without quotes."
        )
    return alias


def require_supported(module: Module, node: ast.AST, kind: Type) -> Type:
    for each in _mentioned(kind):
        if fault := fault_in(each):
            module.refuse(node, f"{each} is not supported: {fault}", mends.FOR_DATA)
    return kind


def _mentioned(kind: Type) -> list[Type]:
    return [kind, *(each for part in kind.parts for each in _mentioned(part))]


def _can_be_joined(left: ast.expr, right: ast.expr) -> bool:
    """Python cannot evaluate `"Node" | None`, or `None | None`."""
    constants = [each.value for each in (left, right) if isinstance(each, ast.Constant)]
    return constants in ([], [None])


def _quoted(module: Module, node: ast.expr, text: str) -> ast.expr:
    try:
        inner = ast.parse(text, mode="eval").body
    except (SyntaxError, ValueError, MemoryError):
        module.refuse(node, f"{text!r} is not a type", ALLOWED)
    for part in ast.walk(inner):
        ast.copy_location(part, node)
    return unqualified(module, inner)


def plain_type(module: Module, node: ast.expr, hidden: Container[str] = ()) -> Type:
    alias = read_type(module, node, hidden)
    if alias.hypothesis:
        mend = f"Write `{alias.type}`, and state the rest as a theorem."
        module.refuse(node, f"`{ast.unparse(node)}` here would be a claim that nothing checks", mend)
    return alias.type


def function_named(module: Module, node: ast.expr) -> Definition:
    meaning = module.names.get(node.id) if isinstance(node, ast.Name) else None
    if not isinstance(meaning, Definition) or meaning.kind != "function":
        module.refuse(node, "this must name a function", "Define or import the function above this line.")
    return meaning
