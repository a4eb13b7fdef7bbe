"""Write a proof as the table that the tactic `replay` reads. `library/Replay.lean` describes its rows."""

import json
from functools import cache
from typing import NamedTuple

from ..._trusted.language import Type
from ..printer import phrases
from ..printer.layout import Layout
from ..printer.names import function_name, type_text
from .expressions import PROOF, Expression, sort, walk

_LEAF, _APPLY, _BOUND, _FUN, _ALL, _FREE, _GIVEN = range(7)


class Lemma(NamedTuple):
    """A small claim that one of Lean's own tactics proves."""

    statement: str
    tactic: str


@cache
def _operator_text(operator: str, kind: Type, operands: tuple[Type, ...], about: object) -> str:
    """The printer's own text for the operator, so that a proof and a statement hold the very same term."""
    names = tuple(phrases.Name(f"x{place}", each) for place, each in enumerate(operands))
    body = phrases.phrase(operator, kind, *map(phrases.variable, names), about=about)
    layout = Layout().declaring(names, body)
    text = f"({layout.text(body)} : {type_text(kind)})"
    return f"fun {layout.binders(names)} => {text}" if names else text


class _Table:
    def __init__(self) -> None:
        self.rows: dict[tuple[int, ...], int] = {}
        self.leaves: dict[str, int] = {}
        self.lemmas: dict[Lemma, str] = {}
        self.places: dict[Expression, int] = {}

    def row(self, *numbers: int) -> int:
        return self.rows.setdefault(numbers, len(self.rows))

    def leaf(self, text: str) -> int:
        return self.row(_LEAF, self.leaves.setdefault(text, len(self.leaves)))

    def add(self, term: Expression) -> int:
        parts = [self.places[each] for each in term.parts]
        match term.operator:
            case "bound":
                return self.row(_BOUND, term.about)
            case "free":
                kind = parts[0] if term.type is PROOF else self.add(sort(term.type))
                return self.row(_FREE, kind, len(self.rows))
            case "all" | "fun":
                [body] = parts
                for each in reversed(term.about):
                    body = self.row(_ALL if term.operator == "all" else _FUN, self.add(sort(each)), body)
                return body
            case "given":
                return self.row(_GIVEN, *parts)
            case "use" | "apply":
                return self.row(_APPLY, *parts)
            case "same":
                return parts[0]
            case "sort":
                text = f"({type_text(term.about)})"
            case "inhabited":
                text = f"(inferInstance : Inhabited {type_text(term.about, is_part=True)})"
            case "text":
                text = term.about
            case "lemma":
                text = self.lemmas.setdefault(term.about, f"lemma_{len(self.lemmas) + 1}")
            case "call" | "equation":
                text = function_name(term.about) + (".eq_def" if term.operator == "equation" else "")
            case _:
                text = _operator_text(
                    term.operator, term.type, tuple(each.type for each in term.parts), term.about
                )
        return self.row(_APPLY, self.leaf(text), *parts) if parts else self.leaf(text)


def theorem_text(name: str, statement: str, proof: Expression) -> str:
    """The theorem, after the lemmas that its proof uses. Their names begin with its own."""
    table = _Table()
    for term in walk([proof]):
        table.places[term] = table.add(term)
    rows = [*table.rows, (_APPLY, table.places[proof])]
    lemmas = [
        f"theorem {name}.{label} :\n    {lemma.statement} := by\n  {lemma.tactic}\n\n"
        for lemma, label in table.lemmas.items()
    ]
    labels = set(table.lemmas.values())
    leaves = ",\n    ".join(f"{name}.{text}" if text in labels else text for text in table.leaves)
    numbers = json.dumps(rows, separators=(",", ":")).replace("],", "], ")
    tactic = f'replay [\n    {leaves}]\n"{_wrapped(numbers)}"'
    return f"{''.join(lemmas)}theorem {name} :\n    {statement} := by\n  {tactic}\n"


def _wrapped(text: str, rows: int = 8) -> str:
    parts = text.split(" ")
    return "\n".join("".join(parts[start : start + rows]) for start in range(0, len(parts), rows))
