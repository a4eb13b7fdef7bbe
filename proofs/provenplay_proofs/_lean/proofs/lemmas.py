"""Small claims that are left to Lean's own tactics."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations_with_replacement, product

from ..._trusted.language import BOOL, INT
from ..printer import phrases
from ..printer.layout import Layout
from .atoms import Atoms
from .certificates import Lemma
from .expressions import ONE, PROOF, TRUE, Expression, make, negation, nested, number

_ON_INTEGERS = "first | omega | grind only"
# `grind` can overlook an equation with a fraction in it, and does not overlook two inequalities.
_ON_SCORES = "first | grind only | (simp only [Rat.le_antisymm_iff]; grind only)"


class _General:
    """A claim, said of any values in place of its unknowns."""

    def __init__(self, claim: Expression, is_unknown: Callable[[Expression], bool]) -> None:
        self._is_unknown, self._phrase = is_unknown, cache(self._new_phrase)
        self.names: dict[Expression, phrases.Name] = {}
        body = self._phrase(claim)
        self._statement = phrases.phrase("all", BOOL, body, about=tuple(self.names.values()))

    def _new_phrase(self, term: Expression) -> phrases.Phrase:
        if self._is_unknown(term):
            return phrases.variable(
                self.names.setdefault(term, phrases.Name(f"x{len(self.names)}", term.type))
            )
        return phrases.phrase(term.operator, term.type, *map(self._phrase, term.parts), about=term.about)

    def text(self, term: Expression) -> str:
        spellings = {name: name.spelling for name in self.names.values()}
        return Layout(spellings=spellings).text(self._phrase(term), is_typed=False)

    def by(self, tactic: str) -> Expression:
        return make("lemma", PROOF, *self.names, about=Lemma(Layout().text(self._statement), tactic))


def by_tactic(claim: Expression, is_unknown: Callable[[Expression], bool], tactic: str) -> Expression:
    return _General(claim, is_unknown).by(tactic)


def by_arithmetic(literals: Sequence[Expression], atoms: Atoms) -> Expression:
    """These comparisons of numbers cannot all hold."""
    unknowns = {each for each in atoms.terms if not atoms.is_arithmetic(each)}
    lemma = _General(negation(nested("and", [*literals, TRUE])), unknowns.__contains__)
    products = [each.parts for each in atoms.terms if each.operator in ("*", "power")]
    factors = [x for parts in products if all(x.operator != "literal" for x in parts) for x in parts]
    if not factors:
        return lemma.by(_ON_INTEGERS if all(each.type == INT for each in unknowns) else _ON_SCORES)
    return lemma.by("\n  ".join(_multiplying(lemma, literals, list(dict.fromkeys(factors)))))


def _slack(literal: Expression) -> Expression | None:
    """A number that is at least 0 if the comparison holds."""
    is_denied = literal.operator == "not"
    comparison = literal.parts[0] if is_denied else literal
    if comparison.operator not in ("<", "<="):
        return None
    low, high = comparison.parts[::-1] if is_denied else comparison.parts
    gap, is_strict = make("-", low.type, high, low), (comparison.operator == "<") != is_denied
    return make("-", INT, gap, ONE) if is_strict and gap.type == INT else gap


def _multiplying(lemma: _General, literals: Sequence[Expression], factors: list[Expression]) -> Iterator[str]:
    """The tactics know no inequalities between products, so they are told that some products are at least 0.

    First they get the products of the comparisons, and then those with each sign that a factor may have.
    """
    slacks = [each for each in map(_slack, literals) if each]
    variables = " ".join(each.spelling for each in lemma.names.values())
    yield f"rintro {variables} ⟨{'_, ' * len(literals)}_⟩"
    for place, each in enumerate(slacks):
        yield f"have slack{place} : 0 ≤ {lemma.text(each)} := by first | omega | grind only"
    for (i, first), (j, second) in combinations_with_replacement(enumerate(slacks), 2):
        if first.type == second.type:
            yield f"have := {'Int' if first.type == INT else 'Rat'}.mul_nonneg slack{i} slack{j}"
    yield "try grind only"
    for factor in factors:
        numbers = "Int" if factor.type == INT else "Rat"
        signs = [factor, make("-", factor.type, number(0, factor.type), factor)]
        signs += [make("-", INT, each, ONE) for each in signs if factor.type == INT]
        others = [each for each in (*slacks, *signs) if each.type == factor.type]
        for sign, other in product(signs, others):
            yield f"all_goals have := @{numbers}.mul_nonneg ({lemma.text(sign)}) ({lemma.text(other)})"
    yield "all_goals subst_vars"
    yield "all_goals grind +splitImp (splits := 40) only"
