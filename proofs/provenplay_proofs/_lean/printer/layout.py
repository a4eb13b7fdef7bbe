"""The text of a phrase, with no more brackets and types than Lean needs."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import groupby

from ..._trusted.language import BOOL, Definition
from .names import function_name, type_text, word
from .phrases import Name, Phrase, Unsupported, variable

_LOOSEST, _CALL, _ATOM = 0, 1000, 1024

# An operator's text, how tightly it binds, and how tightly each operand must.
_OPERATORS: dict[str, tuple[str, int, tuple[int, ...]]] = {
    "iff": ("{} ↔ {}", 20, (21, 21)),
    "implies": ("{} → {}", 25, (26, 25)),
    "or": ("{} ∨ {}", 30, (31, 30)),
    "and": ("{} ∧ {}", 35, (36, 35)),
    "not": ("¬{}", 40, (51,)),
    "equal": ("{} = {}", 50, (51, 51)),
    "<": ("{} < {}", 50, (51, 51)),
    "<=": ("{} ≤ {}", 50, (51, 51)),
    ">": ("{} > {}", 50, (51, 51)),
    ">=": ("{} ≥ {}", 50, (51, 51)),
    "member": ("{} ∈ {}", 50, (51, 51)),
    "union": ("{} ∪ {}", 65, (65, 66)),
    "+": ("{} + {}", 65, (65, 66)),
    "-": ("{} - {}", 65, (65, 66)),
    "cons": ("{} :: {}", 67, (68, 67)),
    "*": ("{} * {}", 70, (70, 71)),
    "/": ("{} / {}", 70, (70, 71)),
    "div": ("{} / {}", 70, (70, 71)),
    "mod": ("{} % {}", 70, (70, 71)),
    "negative": ("-{}", 75, (76,)),
    "if": ("if {} then {} else {}", _LOOSEST, (1, 1, _LOOSEST)),
    "quotient": ("Int.fdiv {} {}", _CALL, (_ATOM, _ATOM)),
    "remainder": ("Int.fmod {} {}", _CALL, (_ATOM, _ATOM)),
    "game": ("Game.mk {} {} {} {}", _CALL, (_ATOM,) * 4),
    "sum": ("sum {} {} {}", _CALL, (_ATOM,) * 3),
    "greatest": ("{}.max {}", _CALL, (_ATOM, _ATOM)),
    "least": ("{}.min {}", _CALL, (_ATOM, _ATOM)),
    "default": ("default", _ATOM, ()),
    **{
        name: (f"{name} {{}} {{}}", _CALL, (_ATOM, _ATOM))
        for name in ("max", "min", "range", "tabulate", "insert")
    },
    **{name: (f"{name} {{}}", _CALL, (_ATOM,)) for name in ("abs", "counterexample")},
    "exists": ("Exists {}", _CALL, (_ATOM,)),
    **{name: (f"{{}}.{name} {{}}", _CALL, (_ATOM, _ATOM)) for name in ("item", "filter", "image", "unions")},
    **{
        name: (f"{{}}.{name}", _ATOM, (_ATOM,))
        for name in ("left", "right", "left_atom", "right_atom", "positions", "len", "floor", "toSet")
    },
}
# Lean takes the type of these from the operands that have it too, and takes a bare number for a `Nat`.
_UNIFORM = (
    "+",
    "-",
    "*",
    "/",
    "div",
    "mod",
    "negative",
    "power",
    "max",
    "min",
    "abs",
    "union",
    "if",
    "let",
    "same",
)
_RELATIONS = ("equal", "<", "<=", ">", ">=")


def _shows_its_type(term: Phrase) -> bool:
    if term.operator in _UNIFORM:
        parts = term.parts[1:] if term.operator in ("if", "let") else term.parts
        return any(map(_shows_its_type, parts))
    if term.operator in ("make", "list"):
        return bool(term.parts) and all(map(_shows_its_type, term.parts))
    return term.type == BOOL or term.operator not in ("literal", "set", "default", "insert")


@dataclass(frozen=True)
class Layout:
    call_name: Callable[[Definition], str] = function_name
    spellings: Mapping[Name, str] = field(default_factory=dict)

    def declaring(self, names: tuple[Name, ...], body: Phrase) -> "Layout":
        """Each name gets a spelling that hides nothing that the body uses."""
        parts = list(body.walk())
        used = [each.about for each in parts if each.operator == "variable" and each.about not in names]
        taken = {self.spellings[each] for each in used if each in self.spellings}
        taken |= {self.call_name(each.about).partition(".")[0] for each in parts if each.operator == "call"}
        spellings = dict(self.spellings)
        for name in names:
            spelling = name.spelling if name.spelling.strip("_") else "x"
            while word(spelling) in taken:
                spelling += "_"
            spellings[name] = word(spelling)
            taken.add(word(spelling))
        return replace(self, spellings=spellings)

    def binders(self, names: tuple[Name, ...]) -> str:
        groups = groupby(names, key=lambda name: name.type)
        return " ".join(
            f"({' '.join(map(self.spellings.__getitem__, each))} : {type_text(kind)})"
            for kind, each in groups
        )

    def text(
        self, term: Phrase, tightness: int = _LOOSEST, *, is_typed: bool = True, is_last: bool = True
    ) -> str:
        """`is_typed` says that the place fixes its type. `is_last` says that no operator follows it."""
        if not is_typed and not _shows_its_type(term):
            return f"({self.text(term)} : {type_text(term.type)})"
        text, binds = self._spelt(term, is_last)
        if binds >= tightness or (binds == _LOOSEST and is_last and 1 < tightness < 40):
            return text
        return f"({self._spelt(term, True)[0]})"

    def _spelt(self, term: Phrase, is_last: bool) -> tuple[str, int]:
        parts = term.parts
        match term.operator:
            case "variable":
                return self.spellings[term.about], _ATOM
            case "literal":
                is_fraction = term.type != BOOL and Fraction(term.about).denominator > 1
                return str(term.about), 70 if is_fraction else 75 if term.about < 0 else _ATOM
            case "same":
                return self._spelt(parts[0], is_last)
            case "cast":
                is_bare = parts[0].operator not in _UNIFORM and _shows_its_type(parts[0])
                return (
                    f"({self.text(parts[0]) if is_bare else f'({self.text(parts[0])} : Int)'} : Rat)",
                    _ATOM,
                )
            case "power":
                return f"{self.text(parts[0], 76, is_typed=False)} ^ {term.about}", 75
            case "call" | "apply":
                texts = [self.text(each, _ATOM) for each in parts]
                head = [self.call_name(term.about)] if term.operator == "call" else []
                return " ".join([*head, *texts]), _CALL if parts else _ATOM
            case "set" | "list" | "make":
                brackets = {"set": "{}", "list": "[]", "make": "()"}[term.operator]
                return ", ".join(map(self.text, parts)).join(brackets).replace("{}", "∅"), _ATOM
            case "field":
                place, count = term.about[1], len(parts[0].type.parts)
                whole = self.text(parts[0], _ATOM, is_typed=False)
                return whole + ".2" * place + ".1" * (place < count - 1), _ATOM
            case "all" | "some" | "fun" | "let":
                return self._binding(term), _LOOSEST
            case "image" | "unions" if parts[1].operator == "fun":
                inner = self.declaring(parts[1].about, parts[1])
                source = f"{inner.spellings[parts[1].about[0]]} ∈ {self.text(parts[0], 1, is_typed=False)}"
                body = inner.text(parts[1].parts[0], is_typed=False)
                return (
                    (f"{{{body} | {source}}}", _ATOM)
                    if term.operator == "image"
                    else (f"⋃ {source}, {body}", _LOOSEST)
                )
        if term.operator not in _OPERATORS:
            raise Unsupported(f"the operation `{term.operator}`")
        template, binds, operands = _OPERATORS[term.operator]
        typed = [True] * len(parts)
        if term.operator in _RELATIONS:
            typed[0] = any(map(_shows_its_type, parts))
        elif term.operator == "member":
            typed[1] = False
        elif template.startswith("{}."):
            typed[0] = False
        texts = [
            self.text(part, tightness, is_typed=typed[place], is_last=is_last and place == len(parts) - 1)
            for place, (part, tightness) in enumerate(zip(parts, operands, strict=True))
        ]
        return template.format(*texts), binds

    def _binding(self, term: Phrase) -> str:
        names, body = term.about, term.parts[-1]
        inner = self.declaring(names, body)
        if not names:
            return self.text(body)
        if term.operator == "let":
            value = self.text(term.parts[0], is_typed=False)
            return f"let {inner.spellings[names[0]]} := {value}; {inner.text(body)}"
        if term.operator == "fun":
            return f"fun {inner.binders(names)} => {inner.text(body, is_typed=False)}"
        sign, link = ("∀", "implies") if term.operator == "all" else ("∃", "and")
        guard = body.parts[0] if body.operator == link else body
        if (
            guard is not body
            and guard.operator == "member"
            and (guard.parts[0],) == tuple(map(variable, names))
        ):
            return f"{sign} {inner.text(guard)}, {inner.text(body.parts[1])}"
        return f"{sign} {inner.binders(names)}, {inner.text(body)}"
