"""The values of the intended model, and the Python objects that they stand for.

A sequence is a tuple, a set is frozen, and a dictionary is the frozen set of its pairs. So every value can be
hashed, and `==` is the logic's equality. A type variable stands for `int`.
"""

from enum import Enum
from functools import cache
from typing import NamedTuple

from provenplay_proofs._trusted.kernel.terms import sort_of
from provenplay_proofs._trusted.language import BOOL, CHARACTER, GAME, GAMES, INT, SCORE
from provenplay_spec import Game, Score

_LENGTHS = [0, 1, 1, 2, 2, 3, 4]
_CLASSES = {"list": list, "sequence": tuple, "str": str, "set": set, "frozenset": frozenset, "dict": dict}
_CLASSES |= {"tuple": tuple, "None": type(None), "bool": bool, "int": int, "Score": Score, "Game": Game}


class Data(NamedTuple):
    """A fixed tuple, a record, a member of an enum, `None`, or one alternative of a union."""

    case: int
    fields: tuple


@cache
def is_plain(kind):
    """Its values are the Python objects themselves."""
    if kind.name == "Callable":
        return all(map(is_plain, kind.parts))
    return kind in (BOOL, INT, SCORE, GAME, GAMES)


@cache
def arbitrary(kind, inside=()):
    """The one value that an operation has outside its domain. None if each would hold one of `inside`."""
    kind = sort_of(kind)
    for case, fields in enumerate(() if kind in inside else kind.cases):
        if None not in (values := tuple(arbitrary(each, (*inside, kind)) for each in fields)):
            return Data(case, values)
    known = {
        "bool": True,
        "Game": Game(),
        "character": "?",
        "list": (),
        "set": frozenset(),
        "dict": frozenset(),
    }
    return None if kind.cases else known.get(kind.name, 7)


def draw_data(random, kind, leaf, depth=3):
    """A small value, whose parts often repeat. `leaf(type)` draws a game or a score."""

    def part(each):
        return draw_data(random, each, leaf, depth - bool(kind.declared))

    kind = sort_of(kind)
    if kind == INT or kind.kind == "TypeVar":
        return random.choice([0, 0, 1, 1, 2, 3, -1])
    if kind == CHARACTER:
        return random.choice("aab\0\U0010ffff")
    if is_plain(kind):
        return leaf(kind)
    if kind.name == "Callable":
        return cache(lambda *_: part(kind.parts[-1]))
    if depth <= 0:
        return arbitrary(kind)
    if kind.cases:
        case = random.randrange(len(kind.cases))
        return Data(case, tuple(map(part, kind.cases[case])))
    rows = [tuple(map(part, kind.parts)) for _ in range(random.choice(_LENGTHS))]
    if kind.name == "dict":
        return frozenset(dict(rows).items())
    return (tuple if kind.name == "list" else frozenset)(item for [item] in rows)


class Objects:
    """Translates both ways. `namespace(module)` is that module, as CPython imported it."""

    def __init__(self, namespace):
        self.namespace = namespace

    def class_of(self, kind):
        return (
            self.namespace(kind.declared.module)[kind.declared.name] if kind.declared else _CLASSES[kind.name]
        )

    def to_python(self, value, kind):
        if is_plain(kind) or kind.kind in ("TypeVar", "character"):
            return value
        if kind.name == "Callable":
            return lambda *given: self.to_python(
                value(*map(self.to_model, given, kind.parts)), kind.parts[-1]
            )
        if kind.name == "dict":
            return dict(tuple(map(self.to_python, pair, kind.parts)) for pair in value)
        if not kind.cases:
            items = [self.to_python(item, kind.parts[0]) for item in value]
            return "".join(items) if kind.name == "str" else self.class_of(kind)(items)
        fields = tuple(map(self.to_python, value.fields, kind.cases[value.case]))
        match kind.kind:
            case "Enum":
                return list(self.class_of(kind))[value.case]
            case "union":
                return fields[0]
        return fields if kind.name == "tuple" else self.class_of(kind)(*fields)

    def to_model(self, value, kind):
        if kind == BOOL:
            return bool(value)  # A quantifier's verdict is an `int` that has a witness.
        if is_plain(kind) or kind.kind in ("TypeVar", "character"):
            return frozenset(value) if kind == GAMES else value
        if kind.name == "Callable":
            return lambda *given: self.to_model(
                value(*map(self.to_python, given, kind.parts)), kind.parts[-1]
            )
        if kind.name == "dict":
            return frozenset(tuple(map(self.to_model, pair, kind.parts)) for pair in value.items())
        if not kind.cases:
            items = (self.to_model(item, kind.parts[0]) for item in value)
            return tuple(items) if sort_of(kind).name == "list" else frozenset(items)
        if kind.name == "union":
            case, fields = self._alternative(value, kind), [value]
        elif isinstance(value, Enum):
            case, fields = list(type(value)).index(value), []
        else:
            case = 0
            fields = [getattr(value, each.name) for each in kind.declared.fields] if kind.declared else value
        return Data(case, tuple(map(self.to_model, fields or (), kind.cases[case])))

    def _alternative(self, value, union):
        fitting = (
            case
            for case, part in enumerate(union.parts)
            if part.kind != "TypeVar" and isinstance(value, self.class_of(part))
        )
        return next(fitting, 0)
