"""How types relate: which can stand for which, and which Python can hash, order or tell apart."""

from collections.abc import Sequence

from ..language import BOOL, CHARACTER, INT, MUTABLE, NONE, SCORE, SEQUENCES, SETS, Type, set_of, union

TUPLES = ("tuple", "NamedTuple")
NUMBERS = (BOOL, INT, SCORE)


def is_hashable(kind: Type) -> bool:
    return not kind.holds(*MUTABLE)


def is_ordered(kind: Type) -> bool:
    """Of any two values, one is less or they are equal."""
    return all(
        each in (*NUMBERS, CHARACTER) or each.kind in SEQUENCES + TUPLES for each in (kind, *kind.inner())
    )


def widens(kind: Type, wanted: Type) -> bool:
    """Each value of the first type is, as it stands, a value of the second."""
    if kind == wanted or (kind, wanted) == (INT, SCORE):
        return True
    if "union" in (kind.name, wanted.name):
        return all(any(widens(each, other) for other in wanted.alternatives) for each in kind.alternatives)
    if kind.kind in TUPLES and wanted.name in ("tuple", "sequence"):
        [fields] = kind.cases
        parts = wanted.parts if wanted.name == "tuple" else wanted.parts * len(fields)
        return len(fields) == len(parts) and all(map(widens, fields, parts))
    return kind.name == "frozenset" and wanted == set_of(kind.parts[0])


def joined(types: Sequence[Type]) -> Type | None:
    """The one type that all these widen to, if there is a natural one."""
    if widest := next((kind for kind in types if all(widens(each, kind) for each in types)), None):
        return widest
    if all(kind.kind in (*TUPLES, "sequence") for kind in types) and any(not kind.declared for kind in types):
        rows = [kind.parts if kind.name == "sequence" else kind.cases[0] for kind in types]
        if len({len(row) for row in rows}) == 1 and all(kind.name != "sequence" for kind in types):
            parts = [joined(column) for column in zip(*rows, strict=True)]
            return Type("tuple", tuple(filter(None, parts))) if all(parts) else None
        member = joined([part for row in rows for part in row])
        return member and Type("sequence", (member,))
    alternatives = union(types).alternatives
    if not all(each.declared for each in alternatives if each != NONE):
        rest = joined([each for each in alternatives if each != NONE]) if NONE in alternatives else None
        alternatives = (rest, NONE) if rest else ()
    return union(alternatives) if alternatives and not fault_in(union(alternatives)) else None


def fault_in(kind: Type) -> str | None:
    """Why the subset has no such type, supposing that it has its parts."""
    if kind.name != "Callable" and any(part.name == "Callable" for part in kind.parts):
        return "a function cannot be stored in data"
    if kind.name in (*SETS, "dict") and not is_hashable(kind.parts[0]):
        return f"a {kind.parts[0]} may not be hashable"
    if kind.name == "union":
        families = [_family(each) for each in kind.parts]
        has_any_tuple = "sequence" in families and any(isinstance(each, int) for each in families)
        if "TypeVar" in families or has_any_tuple or len(set(families)) < len(families):
            return "a value of one alternative may equal a value of another"
    return None


def _family(kind: Type) -> object:
    """Values of different families are never equal. Tuples of one length are a family, named or not."""
    if kind.kind in TUPLES:
        return len(kind.cases[0])
    if kind.kind in ("dataclass", "Enum"):
        return kind.declared
    return "number" if kind in NUMBERS else "set" if kind.name in SETS else kind.kind


def unify(pattern: Type, kind: Type, found: dict[Type, Type]) -> None:
    """Guess the types of the pattern's type variables. Each argument is checked afterwards."""
    if pattern.kind == "TypeVar":
        found[pattern] = joined([found.get(pattern, kind), kind]) or kind
    elif pattern.name == "union" or kind.name == "union":
        for each, other in zip(pattern.alternatives, kind.alternatives, strict=False):
            unify(each, other, found)
    else:
        parts = kind.cases[0] if kind.kind in TUPLES else kind.parts
        patterns = pattern.parts * len(parts) if len(pattern.parts) == 1 else pattern.parts
        for each, other in zip(patterns, parts, strict=False):
            unify(each, other, found)
