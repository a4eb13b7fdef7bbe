"""Read frozen dataclasses, named tuples and enums. None may have a method, so `==` keeps its meaning."""

import ast

from ..language import INT, STR, Class, Member, Module, Type
from .annotations import plain_type, require_supported
from .names import mentioned_in

_TYPE_NAMES = {"bool", "dict", "frozenset", "int", "list", "set", "str", "tuple"}
_FORMS = "Mark it `@dataclass(frozen=True)`, or give it the one base `NamedTuple` or `Enum`."


def read_class(module: Module, source: ast.ClassDef, is_postponed: bool) -> Class:
    """`is_postponed` says that the module has `from __future__ import annotations`."""

    def meaning(node: ast.expr) -> object:
        return module.names.get(node.id) if isinstance(node, ast.Name) else None

    match source.decorator_list, source.bases, source.keywords or getattr(source, "type_params", []):
        case [ast.Call(decorator, [], options)], [], [] if meaning(decorator) == "dataclass" and _is_frozen(
            options
        ):
            declared = Class(source.name, "dataclass", module, source, _read_fields)
        case [], [base], [] if meaning(base) == "NamedTuple":
            declared = Class(source.name, "NamedTuple", module, source, _read_fields)
        case [], [base], [] if meaning(base) == "Enum":
            declared = Class(source.name, "Enum", module, source, _read_members)
            _ = declared.fields
            return declared
        case _:
            module.refuse(source, f"`{source.name}` is not a kind of class that the prover can read", _FORMS)
    for statement in _statements(source):
        if isinstance(statement, ast.AnnAssign) and not is_postponed:
            for name in sorted(mentioned_in(statement.annotation) - module.names.keys() - _TYPE_NAMES):
                mend = "Put the whole annotation in quotes, or write `from __future__ import annotations`."
                module.refuse(statement.annotation, f"`{name}` is not defined yet", mend)
    return declared


def type_variable(module: Module, source: ast.stmt, name: str) -> Class:
    declared = Class(name, "TypeVar", module, source, _read_fields)
    _ = declared.fields
    return declared


def _is_frozen(options: list[ast.keyword]) -> bool:
    return {ast.unparse(each) for each in options} - {"slots=True"} == {"frozen=True"}


def _statements(source: ast.stmt) -> list[ast.stmt]:
    """Without `pass` and docstrings."""
    return [
        each
        for each in getattr(source, "body", [])
        if not isinstance(each, ast.Pass)
        and not (isinstance(each, ast.Expr) and isinstance(each.value, ast.Constant))
    ]


def _read_fields(declared: Class) -> tuple[Member, ...]:
    module, fields = declared.module, list[Member]()
    for statement in _statements(declared.source):
        match statement:
            case ast.AnnAssign(ast.Name(name), annotation, default, simple=1):
                # A field that has a default is a name of the class, which later annotations would see.
                kind = plain_type(
                    module, annotation, [each.name for each in fields if each.value] + [name] * bool(default)
                )
                if not default and any(each.value for each in fields):
                    module.refuse(
                        statement, "this field needs a default, as an earlier one has", "Move it up."
                    )
                if default and not _is_literal(default):
                    module.refuse(
                        default, "this default is not written out", "Use a number, a string, a tuple or None."
                    )
                fields.append(Member(_member_name(module, statement, name, fields), kind, default))
            case _:
                mend = "Give the class only `name: TYPE` lines. Write a method as a function outside it."
                module.refuse(statement, "this cannot stand in a record", mend)
    return tuple(fields)


def _is_literal(node: ast.expr) -> bool:
    match node:
        case ast.Tuple(items):
            return all(map(_is_literal, items))
        case ast.Constant(int() | str() | None) | ast.UnaryOp(ast.USub(), ast.Constant(int())):
            return True
    return False


def _read_members(declared: Class) -> tuple[Member, ...]:
    module, members, values = declared.module, list[Member](), list[object]()
    for statement in _statements(declared.source):
        match statement:
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name(maker), [], [])) if (
                module.names.get(maker) == "auto"
                and values == list(range(1, len(values) + 1))
                and maker not in (each.name for each in members)
            ):
                values.append(len(values) + 1)
            case ast.Assign([ast.Name(name)], value) if _is_literal(value):
                values.append(ast.literal_eval(value))
            case _:
                module.refuse(
                    statement,
                    "this cannot stand in an enum",
                    'Write `NAME = 1`, `NAME = "a"` or `NAME = auto()`.',
                )
        last = values[-1]
        if (
            type(last) not in (int, str)
            or type(last) is not type(values[0])
            or last in values[:-1]
            or name in ("name", "value")
        ):
            module.refuse(
                statement,
                "this member is not supported",
                "Give each its own integer, or each its own string.",
            )
        written = ast.copy_location(ast.Constant(last if isinstance(last, int) else str(last)), statement)
        members.append(
            Member(_member_name(module, statement, name, members), INT if type(last) is int else STR, written)
        )
    return tuple(members)


def _member_name(module: Module, statement: ast.stmt, name: str, earlier: list[Member]) -> str:
    if name.startswith("_") or name == "mro" or name in (each.name for each in earlier):
        module.refuse(statement, f"`{name}` cannot be a name in this class", "Choose another name.")
    return name


def finish(declared: Class) -> None:
    """Once every class that it may name has been declared, check what depends on their fields."""
    module = declared.module
    for field in declared.fields:
        require_supported(module, declared.source, Type("tuple", (field.type,)))
    if declared.kind != "TypeVar" and declared.type.holds("TypeVar"):
        module.refuse(declared.source, "a class cannot have a type variable", "Write the type itself.")
    if declared.kind != "TypeVar" and not _has_value(declared.type, ()):
        mend = "Let a recursive field be `None` or an empty tuple, and give an enum a member."
        module.refuse(declared.source, f"no finite value has the type `{declared.name}`", mend)


def _has_value(kind: Type, inside: tuple[Type, ...]) -> bool:
    if not kind.declared and not kind.cases:
        return True
    return kind not in inside and any(
        all(_has_value(each, (*inside, kind)) for each in case) for case in kind.cases
    )
