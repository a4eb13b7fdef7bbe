"""The types of the subset. Each has at least one value, and each of its values is finite."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from .definitions import Module


class Type(NamedTuple):
    """`parts` holds the types of the members or alternatives, or a function's parameters and its result.

    A "tuple" has a fixed length, and a "sequence" is a tuple of any length. A "set" may be frozen or not.
    """

    name: str
    parts: tuple[Type, ...] = ()
    declared: Class | None = None

    def __str__(self) -> str:
        parts = ", ".join(map(str, self.parts))
        match self.name:
            case "class" if self.declared:
                return self.declared.name
            case "Callable":
                return f"Callable[[{', '.join(map(str, self.parts[:-1]))}], {self.parts[-1]}]"
            case "union":
                return " | ".join(map(str, self.parts))
            case "sequence":
                return f"tuple[{parts}, ...]"
            case "tuple":
                return f"tuple[{parts or '()'}]"
        return f"{self.name}[{parts}]" if self.parts and self != STR else self.name

    @property
    def kind(self) -> str:
        """Its name, or else what kind of class it is."""
        return self.declared.kind if self.declared else self.name

    @property
    def cases(self) -> tuple[tuple[Type, ...], ...]:
        """For data that is made of fields: the types of the fields, in each of its forms."""
        fields = self.declared.fields if self.declared else ()
        match self.kind:
            case "tuple" | "None":
                return (self.parts,)
            case "union":
                return tuple((part,) for part in self.parts)
            case "dataclass" | "NamedTuple":
                return (tuple(field.type for field in fields),)
            case "Enum":
                return ((),) * len(fields)
        return ()

    @property
    def alternatives(self) -> tuple[Type, ...]:
        return self.parts if self.name == "union" else (self,)

    def inner(self) -> list[Type]:
        """The types of all that a value may hold, at any depth."""
        found: dict[Type, None] = {}
        pending = [self]
        while pending:
            kind = pending.pop()
            held = [*kind.parts, *(field for case in kind.cases for field in case)]
            pending += [each for each in dict.fromkeys(held) if each not in found]
            found.update(dict.fromkeys(held))
        return list(found)

    def holds(self, *kinds: str) -> bool:
        """It is of one of these kinds, or a value of it may hold one that is."""
        return any(each.kind in kinds for each in (self, *self.inner()))


class Member(NamedTuple):
    """A field of a record with its default, if it has one, or a member of an enum with its value."""

    name: str
    type: Type
    value: ast.expr | None


@dataclass(frozen=True, eq=False, repr=False)
class Class:
    """A type that a file declares. Its fields are read late, since they may name what comes after it."""

    name: str
    kind: Literal["dataclass", "NamedTuple", "Enum", "TypeVar"]
    module: Module
    source: ast.stmt
    read: Callable[[Class], tuple[Member, ...]]

    @property
    def type(self) -> Type:
        return Type("class", (), self)

    @cached_property
    def fields(self) -> tuple[Member, ...]:
        return self.read(self)

    @property
    def is_unfinished(self) -> bool:
        return "fields" not in vars(self)

    @cached_property
    def is_recursive(self) -> bool:
        return self.type in self.type.inner()


BOOL, INT, SCORE, GAME, HINTS = Type("bool"), Type("int"), Type("Score"), Type("Game"), Type("hints")
NONE, CHARACTER = Type("None"), Type("character")
GAMES, STR = Type("set", (GAME,)), Type("str", (CHARACTER,))
TYPES = {"bool": BOOL, "int": INT, "Score": SCORE, "Game": GAME, "Games": GAMES, "str": STR}

SEQUENCES = ("list", "sequence", "str")
SETS = ("set", "frozenset")
STREAMS = ("generator", "range")
"""These are used where they are written, and never stored."""
MUTABLE = ("list", "set", "dict")


def set_of(member: Type, name: str = "set") -> Type:
    """Sets of games are one type, whether they are frozen or not."""
    return GAMES if member == GAME else Type(name, (member,))


def union(types: Iterable[Type]) -> Type:
    distinct = dict.fromkeys(each for kind in types for each in kind.alternatives)
    parts = sorted(distinct, key=lambda kind: (kind == NONE, str(kind)))
    return Type("union", tuple(parts)) if parts[1:] else parts[0]


def substituted(kind: Type, types: Mapping[Type, Type]) -> Type:
    """With these types in place of its type variables."""
    parts = tuple(substituted(part, types) for part in kind.parts)
    if kind.name == "union":
        return union(parts)
    if kind.name in SETS:
        return set_of(parts[0], kind.name)
    return types.get(kind, kind._replace(parts=parts))


def spelling(kind: Type) -> str:
    """Text that tells it from every other type, and that changes whenever a class in it does."""

    def outline(kind: Type) -> str:
        name = f"{kind.declared.module.name}.{kind.declared.name}" if kind.declared else kind.name
        return f"{name}[{', '.join(map(outline, kind.parts))}]"

    classes = [each.declared for each in (kind, *kind.inner()) if each.declared]
    fields = [[(field.name, outline(field.type)) for field in each.fields] for each in classes]
    return f"{outline(kind)} {[each.kind for each in classes]} {fields}" if classes else outline(kind)
