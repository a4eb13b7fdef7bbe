"""The Python objects of a proof by evaluation: the classes that a file declares, and keys for remembered results."""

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
        vars(declared)["python"] = _made(declared)
    return vars(declared)["python"]


def _made(declared: Class) -> object:
    names = [field.name for field in declared.fields]
    values = {field.name: ast.literal_eval(field.value) for field in declared.fields if field.value}
    if declared.kind == "Enum":
        return Enum(declared.name, values)
    if declared.kind == "NamedTuple":
        return namedtuple(declared.name, names, defaults=values.values())
    return make_dataclass(declared.name, [(name, object) for name in names], namespace=values, frozen=True)


def key_of(value: object) -> Hashable:
    """Equal only for values that no accepted text can tell apart, unless by the order of a set."""
    if isinstance(value, list | tuple):
        return type(value), tuple(map(key_of, value))
    if isinstance(value, dict):
        return dict, tuple(map(key_of, value.items()))
    if isinstance(value, set | frozenset):
        return type(value), frozenset(map(key_of, value))
    if hasattr(value, "__dataclass_fields__") and type(value).__module__ != "provenplay_spec.core":
        return type(value), tuple(map(key_of, vars(value).values()))
    return type(value), value
