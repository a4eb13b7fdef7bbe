"""What an evaluation needs: the classes that a file declares, and ways to remember a call."""

import ast
from collections import namedtuple
from collections.abc import Hashable
from dataclasses import make_dataclass
from enum import Enum
from typing import Any

from ..language import Class


def class_of(declared: Class) -> Any:
    """A class that behaves as the one in the text, which is never run. There is one for each declaration."""
    if "python" not in vars(declared):
        vars(declared)["python"] = made = _made(declared)
        made.__module__ = __name__
    return vars(declared)["python"]


def _made(declared: Class) -> Any:
    names = [field.name for field in declared.fields]
    values = {field.name: ast.literal_eval(field.value) for field in declared.fields if field.value}
    if declared.kind == "Enum":
        return Enum(declared.name, values)
    if declared.kind == "NamedTuple":
        return namedtuple(declared.name, names, defaults=values.values())
    return make_dataclass(declared.name, [(name, object) for name in names], namespace=values, frozen=True)


def _is_record(value: object) -> bool:
    return hasattr(type(value), "__match_args__") and type(value).__module__ == __name__


def _fields(record: Any) -> list[object]:
    return [getattr(record, name) for name in record.__match_args__]


def key_of(value: Any) -> Hashable:
    """Equal only for values that no accepted text can tell apart, unless by the order of a set."""
    parts = value
    if isinstance(value, set | frozenset):
        parts = frozenset(map(key_of, value))
    elif isinstance(value, list | tuple | dict):
        parts = tuple(map(key_of, value.items() if isinstance(value, dict) else value))
    elif _is_record(value):
        parts = tuple(map(key_of, _fields(value)))
    return id(type(value)), parts


def detached(value: Any) -> Any:
    """An equal value that shares nothing that the caller could go on to change."""
    if isinstance(value, dict):
        return {key: detached(each) for key, each in value.items()}
    if _is_record(value):
        return type(value)(*map(detached, _fields(value)))
    if isinstance(value, list | tuple):
        return type(value)(map(detached, value))
    return value.copy() if isinstance(value, set) else value
