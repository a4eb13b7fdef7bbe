"""Values that can leave a worker and be stored, and whose `repr` is Python that makes them again."""

from collections.abc import Mapping, Set
from dataclasses import is_dataclass
from enum import Enum
from fractions import Fraction

from provenplay_spec import Game

from .._trusted.language import MOST_BITS, Alias, Module
from .samples import Function, fields_of

_MOST_PARTS = 10_000


class Source(str):
    """The text of a value that only its own file can make: a record, a member of an enum, or a function."""

    def __repr__(self) -> str:
        return str(self)


def plain(values: Mapping[str, object], module: Module) -> dict[str, object]:
    """A class is called by the name that it has in this module."""
    declared = [(name, each.type.declared) for name, each in module.names.items() if isinstance(each, Alias)]
    names = {vars(each).get("python"): name for name, each in reversed(declared) if each}

    def copied(value: object) -> object:
        name = names.get(type(value), type(value).__name__)
        if callable(value):
            return Source(value.text if isinstance(value, Function) else "a function")
        if isinstance(value, Enum):
            return Source(f"{name}.{value.name}")
        if (fields := fields_of(value)) is not None:
            return Source(f"{name}({', '.join(f'{key}={copied(each)!r}' for key, each in fields.items())})")
        if isinstance(value, list | tuple | set | frozenset):
            return type(value)(map(copied, value))
        if isinstance(value, dict):
            return {copied(key): copied(each) for key, each in value.items()}
        if isinstance(value, int) and hasattr(value, "witness"):  # A quantifier's verdict.
            return bool(value)
        return value if isinstance(value, int | str | Fraction | Game | range | None) else Source("...")

    too_long = Source("a value too long to print")
    return {name: too_long if _is_too_long(value) else copied(value) for name, value in values.items()}


def written(arguments: Mapping[str, object]) -> str:
    """Such as `at n = 2`, for plain values."""
    listed = ", ".join(f"{name} = {value!r}" for name, value in arguments.items())
    return f"at {listed}" if listed else "when run"


def _is_too_long(value: object) -> bool:
    parts, seen = [value], set[int]()
    for part in parts:
        if isinstance(part, int | Fraction) and (abs(part.numerator) | part.denominator) >> MOST_BITS:
            return True
        if isinstance(part, str | list | tuple | dict) and len(part) > _MOST_PARTS:
            return True
        if id(part) not in seen:
            seen.add(id(part))
            if isinstance(part, dict):
                parts += [*part, *part.values()]
            elif isinstance(part, Set | list | tuple):
                parts += part
            elif is_dataclass(part):
                parts += vars(part).values()
    return False
