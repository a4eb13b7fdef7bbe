"""How data is declared, made, tested and taken apart.

A tuple is a product, a union is a sum, inside an `Option` if it allows `None`, and a record is a structure.
"""

from ..._trusted.language import NONE, Class, Type
from .names import Naming, member_word, short, type_text
from .phrases import Unsupported


def class_text(declared: Class, name: Naming) -> str:
    own = short(declared)
    if declared.kind == "TypeVar":
        return (
            f"opaque {own}.any : NonemptyType.{{0}}\ndef {own} : Type := {own}.any.type\n"
            f"instance : Inhabited {own} := ⟨Classical.choice {own}.any.property⟩"
        )
    if any(
        each.name in ("set", "frozenset", "dict") and declared.type in each.inner()
        for each in declared.type.inner()
    ):
        raise Unsupported(f"the class `{declared.name}`, which holds a set or a dictionary of itself")
    if declared.kind == "Enum":
        lines = [f"inductive {own}", *(f"| {member_word(each.name)}" for each in declared.fields)]
    else:
        fields = (f"{member_word(each.name)} : {type_text(each.type, name=name)}" for each in declared.fields)
        lines = [f"structure {own} where", *fields]
    return "\n  ".join([*lines, "deriving Inhabited"])


def _turns(kind: Type, case: int) -> list[str]:
    """The way to an alternative of a union, from the outside."""
    if kind.parts[case] == NONE:
        return ["none"]
    is_optional = kind.parts[-1] == NONE
    is_last = case == len(kind.parts) - 1 - is_optional
    return ["some"] * is_optional + ["Sum.inr"] * case + ["Sum.inl"] * (not is_last)


_INSIDE = {"some": ".value", "Sum.inl": ".left", "Sum.inr": ".right"}
_TESTS = {"none": "{} = none", "some": "{} ≠ none", "Sum.inl": "{}.IsLeft", "Sum.inr": "¬{}.IsLeft"}


def constructor(declared: Class, case: int) -> str:
    return member_word(declared.fields[case].name) if declared.kind == "Enum" else "mk"


def maker(kind: Type, case: int, name: Naming) -> str:
    """A template, with a `$` for each field."""
    if kind.declared:
        return f"{name(kind.declared)}.{constructor(kind.declared, case)}" + "\t$" * len(kind.cases[case])
    *outer, last = _turns(kind, case)
    return "".join(f"{each} (" for each in outer) + last + " $" * (last != "none") + ")" * len(outer)


def tests(kind: Type, case: int, name: Naming) -> list[str]:
    """Templates that all hold of a value just if it is in this case."""
    if not kind.cases[1:]:
        return ["True"]
    if kind.declared:
        return [f"$ = {maker(kind, case, name)}"]
    found, inner = [], "$"
    for turn in _turns(kind, case):
        found.append(_TESTS[turn].format(inner))
        inner += _INSIDE.get(turn, "")
    return found


def reader(kind: Type, case: int, index: int) -> str:
    """A template for a field."""
    if kind.declared:
        return f"$.{member_word(kind.declared.fields[index].name)}"
    if kind.name == "tuple":
        return "$" + ".2" * index + ".1" * (index < max(len(kind.parts) - 1, 1))
    return "()" if kind.parts[case] == NONE else "$" + "".join(map(_INSIDE.__getitem__, _turns(kind, case)))
