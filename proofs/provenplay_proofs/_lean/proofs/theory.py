"""Atoms that cannot all hold, because of arithmetic. Z3 finds them, and one of Lean's tactics proves it."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cache
from typing import Any

import z3

from ..._trusted.language import BOOL, INT, SCORE, Type
from ..printer import phrases
from ..printer.layout import Layout
from .atoms import Atoms, Theory, symbol
from .certificates import Lemma
from .expressions import PROOF, Expression, make

_STEPS = 5_000_000
_IN_SMT = {"equal": "=", "negative": "-", "cast": "to_real"}
_ON_INTEGERS, _ON_SCORES = "first | omega | grind only", "grind only"


@cache
def _context() -> Any:
    return z3.Context()


class Oracle:
    """A literal is the number of a formula, or minus that for its negation."""

    def __init__(
        self, atoms: Atoms, numbers: Mapping[Expression, int], nogoods: Iterable[Sequence[int]] = ()
    ) -> None:
        self._atoms, self._numbers = atoms, numbers
        self._lines = [f"(declare-const a{number} Bool)" for number in numbers.values()]
        self._names: dict[Hashable, str] = {BOOL: "Bool", INT: "Int", SCORE: "Real"}
        for term, number in numbers.items():
            if atoms.operands(term):
                self._lines.append(f"(assert (= a{number} {self._spelt(term)}))")
        for nogood in nogoods:
            denied = (f"(not a{each})" if each > 0 else f"a{-each}" for each in nogood)
            self._lines.append(f"(assert (or {' '.join(denied)}))")
        self._solver = z3.SimpleSolver(ctx=_context())
        self._solver.set(auto_config=False, rlimit=_STEPS, ctrl_c=False)
        self._solver.from_string("\n".join(self._lines))
        self._flags: dict[int, Any] = {}
        self._literals: dict[int, int] = {}

    def _sort(self, kind: Type) -> str:
        if kind not in self._names:
            self._names[kind] = f"T{len(self._names)}"
            self._lines.append(f"(declare-sort {self._names[kind]} 0)")
        return self._names[kind]

    def _text(self, term: Expression) -> str:
        if term.type == BOOL:
            return str(term.about).lower() if term.operator == "literal" else f"a{self._numbers[term]}"
        if term not in self._names:
            text, kind = self._spelt(term), self._sort(term.type)
            self._names[term] = f"t{len(self._names)}"
            self._lines.append(f"(define-fun {self._names[term]} () {kind} {text})")
        return self._names[term]

    def _spelt(self, term: Expression) -> str:
        operands = self._atoms.operands(term)
        parts = " ".join(map(self._text, operands))
        if term.operator == "literal":
            size = abs(term.about)
            text = str(size) if term.type == INT else f"(/ {size.numerator}.0 {size.denominator}.0)"
            return f"(- {text})" if term.about < 0 else text
        if term.operator == "power":
            return f"(* 1 1 {f'{parts} ' * int(term.about)})"
        if self._atoms.is_arithmetic(term):
            return f"({_IN_SMT.get(term.operator, term.operator)} {parts})"
        if (key := ("function", symbol(term) if operands else term)) not in self._names:
            signature = f"({' '.join(self._sort(each.type) for each in operands)}) {self._sort(term.type)}"
            self._names[key] = f"f{len(self._names)}"
            self._lines.append(f"(declare-fun {self._names[key]} {signature})")
        return f"({self._names[key]} {parts})" if operands else self._names[key]

    def _flag(self, literal: int) -> Any:
        if literal not in self._flags:
            flag = z3.Bool(f"a{abs(literal)}", _context())
            self._flags[literal] = flag if literal > 0 else z3.Not(flag)
            self._literals[self._flags[literal].get_id()] = literal
        return self._flags[literal]

    def conflict(self, literals: Sequence[int]) -> list[int] | None:
        """Some of them that cannot all hold, if Z3 finds any."""
        flags = (z3.Ast * len(literals))(*(self._flag(each).ast for each in literals))
        verdict = z3.Z3_solver_check_assumptions(_context().ref(), self._solver.solver, len(literals), flags)
        if verdict != z3.Z3_L_FALSE:
            return None
        return [self._literals[each.get_id()] for each in self._solver.unsat_core()]


def by_lemma(literals: Sequence[tuple[Expression, bool]]) -> Expression:
    """The proof that these formulas cannot all have these truth values, by arithmetic alone."""
    atoms = Atoms((each for each, _ in literals), Theory.ARITHMETIC, is_whole=False)
    names: dict[Expression, phrases.Name] = {}

    @cache
    def general(term: Expression) -> phrases.Phrase:
        if atoms.is_arithmetic(term):
            return phrases.phrase(term.operator, term.type, *map(general, term.parts), about=term.about)
        return phrases.variable(names.setdefault(term, phrases.Name(f"x{len(names)}", term.type)))

    claims = [
        general(each) if holds else phrases.phrase("not", BOOL, general(each)) for each, holds in literals
    ]
    together = phrases.TRUE
    for each in reversed(claims):
        together = phrases.phrase("and", BOOL, each, together)
    claim = phrases.phrase("all", BOOL, phrases.phrase("not", BOOL, together), about=tuple(names.values()))
    is_whole = all(each.type == INT for each in names)
    return make(
        "lemma", PROOF, *names, about=Lemma(Layout().text(claim), _ON_INTEGERS if is_whole else _ON_SCORES)
    )
