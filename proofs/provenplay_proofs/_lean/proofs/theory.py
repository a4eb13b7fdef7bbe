"""Atoms that cannot all hold, because of arithmetic. Z3 finds them, and `lemmas` proves it."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any

import z3

from ..._trusted.language import BOOL, INT, SCORE, Type
from .atoms import Atoms, is_gate, symbol
from .expressions import Expression

_STEPS, _FEW_STEPS = 1_000_000, 20_000
_IN_SMT = {"equal": "=", "iff": "=", "implies": "=>", "if": "ite", "negative": "-", "cast": "to_real"}


class Oracle:
    """It is asked about some of these claims at a time, by their keys."""

    def __init__(self, atoms: Atoms, claims: Mapping[int, Expression], *, is_whole: bool) -> None:
        """Unless `is_whole`, gates and conditionals are unknowns."""
        self._atoms, self._is_whole = atoms, is_whole
        self._lines: list[str] = []
        self._names: dict[Hashable, str] = {BOOL: "Bool", INT: "Int", SCORE: "Real"}
        for key, claim in claims.items():
            text = self._text(claim)
            self._lines.append(f"(declare-const a{key} Bool) (assert (=> a{key} {text}))")
            if not is_whole:
                self._lines.append(f"(declare-const a{-key} Bool) (assert (=> a{-key} (not {text})))")
        # With a context of its own, its answers do not depend on what was asked before.
        self._solver = z3.SimpleSolver(ctx=z3.Context())
        self._solver.set(auto_config=False, ctrl_c=False)
        self._solver.from_string("\n".join(self._lines))
        self._flags: dict[int, Any] = {}
        self._keys: dict[int, int] = {}

    def _sort(self, kind: Type) -> str:
        if kind not in self._names:
            self._names[kind] = f"T{len(self._names)}"
            self._lines.append(f"(declare-sort {self._names[kind]} 0)")
        return self._names[kind]

    def _text(self, term: Expression) -> str:
        if term.type == BOOL and term.operator == "literal":
            return str(term.about).lower()
        if term not in self._names:
            text, kind = self._spelt(term), self._sort(term.type)
            self._names[term] = f"t{len(self._names)}"
            self._lines.append(f"(define-fun {self._names[term]} () {kind} {text})")
        return self._names[term]

    def _spelt(self, term: Expression) -> str:
        is_logic = self._is_whole and (is_gate(term) or term.operator == "if")
        operands = term.parts if is_logic else self._atoms.operands(term)
        parts = " ".join(map(self._text, operands))
        if term.operator == "literal":
            size = abs(term.about)
            text = str(size) if term.type == INT else f"(/ {size.numerator}.0 {size.denominator}.0)"
            return f"(- {text})" if term.about < 0 else text
        if term.operator == "power":
            return f"(* 1 1 {f'{parts} ' * int(term.about)})"
        if is_logic or self._atoms.is_arithmetic(term):
            return f"({_IN_SMT.get(term.operator, term.operator)} {parts})"
        if (key := ("function", symbol(term) if operands else term)) not in self._names:
            signature = f"({' '.join(self._sort(each.type) for each in operands)}) {self._sort(term.type)}"
            self._names[key] = f"f{len(self._names)}"
            self._lines.append(f"(declare-fun {self._names[key]} {signature})")
        return f"({self._names[key]} {parts})" if operands else self._names[key]

    def _flag(self, key: int) -> Any:
        if key not in self._flags:
            self._flags[key] = z3.Bool(f"a{key}", self._solver.ctx)
            self._keys[self._flags[key].get_id()] = key
        return self._flags[key]

    def conflict(self, keys: Sequence[int], steps: int = _STEPS) -> list[int] | None:
        """Some of these claims that cannot all hold, if Z3 finds any. Minus a key stands for the negation."""
        self._solver.set(rlimit=steps)
        flags = (z3.Ast * len(keys))(*(self._flag(each).ast for each in keys))
        verdict = z3.Z3_solver_check_assumptions(
            self._solver.ctx.ref(), self._solver.solver, len(keys), flags
        )
        if verdict != z3.Z3_L_FALSE:
            return None
        return [self._keys[each.get_id()] for each in self._solver.unsat_core()]

    def trimmed(self, core: list[int]) -> list[int]:
        """Without each claim that Z3 quickly does without."""
        for key in list(core):
            if key in core:
                core = self.conflict([each for each in core if each != key], _FEW_STEPS) or core
        return core
