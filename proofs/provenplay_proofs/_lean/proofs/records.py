"""What Z3 knows unasked of tuples, records, unions and enums."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from ..._trusted.kernel.terms import sort_of
from ..._trusted.language import BOOL, INT, Type
from .atoms import arguments
from .expressions import (
    FALSE,
    TRUE,
    ZERO,
    Expression,
    Known,
    by_computation,
    equation,
    formula,
    make,
    negation,
    nested,
    walk,
)
from .lemmas import by_tactic

_SIMPLIFY = "simp [Option.value, Sum.IsLeft, Sum.left, Sum.right]"


def _fields(data: Expression, case: int) -> list[Expression]:
    kinds = enumerate(data.type.cases[case])
    return [make("field", sort_of(kind), data, about=(case, place)) for place, kind in kinds]


def _is(data: Expression, case: int) -> Expression:
    return make("is", BOOL, data, about=case)


def _by_cases(kind: Type) -> str:
    alternatives = " | ".join("_" * len(kind.cases))
    return (
        f"intro x; {f'rcases x with {alternatives}' if kind.name == 'union' else 'cases x'} <;> {_SIMPLIFY}"
    )


def case_of(test: Expression) -> Known:
    """A test of the case of a value that is made in place."""
    [made] = test.parts
    claim = equation(test, TRUE if made.about == test.about else FALSE)
    return Known(claim, lambda: by_tactic(claim, made.parts.__contains__, _SIMPLIFY))


def _laws(data: Expression) -> Iterator[Known]:
    """It is in exactly one case, and is made of its fields."""
    cases = range(len(data.type.cases))
    if data.operator == "make":
        yield from map(by_computation, _fields(data, data.about), data.parts)
        yield from (case_of(_is(data, each)) for each in cases if cases[1:])
        return
    remade = [equation(data, make("make", data.type, *_fields(data, each), about=each)) for each in cases]
    claim = remade[0]
    if cases[1:]:
        apart = [negation(formula("and", _is(data, a), _is(data, b))) for a, b in combinations(cases, 2)]
        one = nested("or", [formula("and", _is(data, each), remade[each]) for each in cases])
        claim = nested("and", [one, *apart])
    yield Known(claim, lambda: by_tactic(claim, lambda part: part is data, _by_cases(data.type)))


def about_heights(claim: Expression) -> list[Known]:
    """A value is higher than each of its fields, and a record is higher than 0."""

    def height(value: Expression) -> Expression:
        return make("height", INT, value)

    def law(said: Expression, data: Expression) -> Known:
        return Known(
            said, lambda: by_tactic(said, lambda part: part is data, f"{_by_cases(data.type)} <;> omega")
        )

    found = []
    for term in walk([claim]):
        if term.operator == "height":
            found.append(law(formula("<", ZERO, term), term.parts[0]))
        elif term.operator == "field" and not term.loose:
            lower = formula("<", height(term), height(data := term.parts[0]))
            found.append(
                law(
                    formula("implies", _is(data, term.about[0]), lower) if data.type.cases[1:] else lower,
                    data,
                )
            )
    return found


def about_data(claims: Sequence[Expression]) -> list[Known]:
    """The laws of all the data in these claims, and of the data in its fields unless those go on for ever."""
    found: list[Known] = []
    terms = list(seen := dict.fromkeys(claims))

    def add(more: Iterable[Expression]) -> None:
        for each in more:
            if each not in seen:
                seen[each] = None
                terms.append(each)

    for term in terms:
        add(arguments(term))
        if term.type.cases:
            found += _laws(term)
            fields = [each for case in range(len(term.type.cases)) for each in _fields(term, case)]
            add(each for each in fields if term.operator != "make" and not _is_endless(each.type))
    return found


def _is_endless(kind: Type) -> bool:
    return any(each.declared and each.declared.is_recursive for each in kind.inner())
