"""See formulas without quantifiers: as gates over atoms, and atoms as arithmetic over unknown functions."""

from collections.abc import Hashable, Iterable
from enum import IntEnum
from functools import cache, lru_cache

from ..._trusted.language import BOOL, Type
from .expressions import Expression, all_fresh, equation, function, make

_GATES = ("not", "and", "or", "implies", "iff", "equal", "if")
_ARITHMETIC = ("literal", "equal", "<", "<=", "+", "-", "*", "/", "div", "mod", "negative", "power", "cast")


class Theory(IntEnum):
    """What is known of atoms. A fault that one theory finds is proved from laws in the one below it."""

    ARITHMETIC = 0
    FUNCTIONS = 1
    CASTS = 2


def is_gate(term: Expression) -> bool:
    return term.operator in _GATES and term.parts[-1].type == BOOL


@lru_cache(maxsize=1 << 14)
def _shape(binder: Expression) -> tuple[Expression, tuple[Expression, ...]]:
    """A binder, as a function of its largest parts that do not depend on its variables."""

    def holes(term: Expression) -> list[Expression]:
        return [hole for part in term.parts for hole in (holes(part) if part.loose else [part])]

    def punched(term: Expression, binders: int) -> Expression:
        parts = []
        for part in term.parts:
            inside = binders + term.binds
            parts.append(
                punched(part, inside)
                if part.loose
                else make("bound", part.type, about=inside + next(indices))
            )
        return term.with_parts(parts)

    found = holes(binder)
    indices, types = reversed(range(len(found))), tuple(each.type for each in found)
    if not found:
        return binder, ()
    return make("fun", Type("Callable", (*types, binder.type)), punched(binder, 0), about=types), tuple(found)


def arguments(term: Expression) -> tuple[Expression, ...]:
    """Equal arguments give equal terms. This holds of a quantifier or a function too."""
    return _shape(term)[1] if term.binds else term.parts


def symbol(term: Expression) -> Hashable:
    if term.binds:
        return _shape(term)[0]
    return term.operator, term.type, term.about, *(each.type for each in term.parts)


def head(term: Expression) -> Expression:
    """The function that gives the term from its arguments."""
    if term.binds:
        return _shape(term)[0]
    variables = all_fresh(part.type for part in term.parts)
    return function(variables, term.with_parts(variables))


class Atoms:
    """The formulas and terms that matter to some claims.

    The arguments of a function matter only if it is applied twice. Any other application is just an unknown.
    """

    def __init__(self, claims: Iterable[Expression], theory: Theory, *, is_whole: bool = True) -> None:
        """Unless `is_whole`, gates and conditionals are unknowns too."""
        self.theory, self.is_whole = theory, is_whole
        self.terms: dict[Expression, None] = {}
        self.operands = cache(self._operands)
        self.applications: dict[Hashable, list[Expression]] = {}
        pending = list(claims)
        for term in pending:
            if term not in self.terms:
                self.terms[term] = None
                pending += self._revealed(term)

    def _revealed(self, term: Expression) -> Iterable[Expression]:
        if is_gate(term):
            return term.parts if self.is_whole else ()
        if term.operator == "if":
            return branches(term) if self.is_whole else ()
        if self.is_arithmetic(term):
            return term.parts
        if self.theory == Theory.ARITHMETIC:
            return ()
        alike = self.applications.setdefault(symbol(term), [])
        alike.append(term)
        return [part for each in (alike if len(alike) == 2 else alike[2:][-1:]) for part in arguments(each)]

    def is_arithmetic(self, term: Expression) -> bool:
        return (
            term.operator in _ARITHMETIC
            and not is_gate(term)
            and (self.theory == Theory.CASTS or term.operator != "cast")
        )

    def is_application(self, term: Expression) -> bool:
        return not is_gate(term) and len(self.applications.get(symbol(term), ())) > 1

    def _operands(self, term: Expression) -> tuple[Expression, ...]:
        """Those that the theory sees. An unknown has none."""
        return arguments(term) if self.is_arithmetic(term) or self.is_application(term) else ()

    def inside(self, atom: Expression) -> list[Expression]:
        """The outermost formulas and conditionals in an atom."""
        found, pending = [], list(dict.fromkeys(self.operands(atom)))
        seen = set(pending)
        for term in pending:
            if term.type == BOOL or term.operator == "if":
                found.append(term)
                continue
            pending += [each for each in dict.fromkeys(self.operands(term)) if each not in seen]
            seen.update(self.operands(term))
        return found


def branches(conditional: Expression) -> tuple[Expression, Expression, Expression]:
    """Its test, and what holds if that is true, and if it is false."""
    test, yes, no = conditional.parts
    return test, equation(conditional, yes), equation(conditional, no)
