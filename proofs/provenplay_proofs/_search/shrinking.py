"""Simpler values, with which a counterexample is made as small as it can be."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache
from typing import Any

from provenplay_spec import Game

from .._trusted.kernel.objects import class_of
from .._trusted.language import GAMES, NONE, SEQUENCES, SETS, Type
from .samples import fields_of, made


@cache
def _without_scores(g: Game) -> Game:
    return Game(map(_without_scores, g.left), map(_without_scores, g.right))


def simpler(value: Any, kind: Type) -> Iterator[object]:
    """Values of the type that are one step simpler. Following them always comes to an end."""
    if kind.name == "union":
        yield from [None] if value is not None and NONE in kind.parts else []
        yield from (each for part in kind.parts if _is_of(value, part) for each in simpler(value, part))
        held = fields_of(value) or {}
        yield from (each for each in held.values() if any(_is_of(each, p) for p in kind.parts if p.declared))
    elif kind.name in (*SEQUENCES, *SETS, "dict") and kind != GAMES:
        member = Type("tuple", kind.parts) if kind.name == "dict" else kind.parts[0]
        items = list(value.items() if kind.name == "dict" else value)
        items = sorted(items, key=repr) if kind.name in SETS else items
        yield from (made(kind, items[:index] + items[index + 1 :]) for index in range(len(items)))
        yield from (made(kind, each) for each in _one_simpler(items, [member] * len(items)))
    elif kind.kind in ("tuple", "dataclass", "NamedTuple"):
        fields = list(value if isinstance(value, tuple) else vars(value).values())
        yield from (each for each in fields if kind.declared and _is_of(each, kind))
        yield from (made(kind, each) for each in _one_simpler(fields, kind.cases[0]))
    else:
        yield from _simpler(value)


def _one_simpler(parts: list[object], kinds: Sequence[Type]) -> Iterator[list[object]]:
    for index, (part, kind) in enumerate(zip(parts, kinds, strict=True)):
        yield from ([*parts[:index], other, *parts[index + 1 :]] for other in simpler(part, kind))


def _is_of(value: object, alternative: Type) -> bool:
    """A union is of records, or else of one type and `None`."""
    if alternative.declared and alternative.kind != "TypeVar":
        return type(value) is class_of(alternative.declared)
    return value is not None and alternative != NONE and fields_of(value) is None


def _simpler(value: object) -> Iterator[object]:
    """For a game, a set of games, or a number."""
    if isinstance(value, Game):
        yield from [Game()] if value != Game() else []
        yield from sorted(value.left | value.right, key=repr)
        yield from {_without_scores(value)} - {value}
        for name, part in vars(value).items():
            yield from (replace(value, **{name: other}) for other in _simpler(part))  # type: ignore[arg-type]
    elif isinstance(value, frozenset):
        for member in sorted(value, key=repr):
            yield value - {member}
            yield from (value - {member} | {other} for other in _simpler(member))
    elif isinstance(value, int | Fraction) and not isinstance(value, bool) and value:
        whole = int(value)
        nearer = [0, int(Fraction(whole, 2)), whole - (whole > 0) + (whole < 0), whole]
        yield from (each for each in dict.fromkeys(nearer) if each != value)
