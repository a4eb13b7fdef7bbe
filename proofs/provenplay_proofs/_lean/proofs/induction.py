"""Well-founded induction on a measure."""

from collections.abc import Callable, Sequence

from ..._trusted.language import INT, Type
from .expressions import (
    FALSE,
    ZERO,
    Expression,
    Known,
    all_fresh,
    assumed,
    equation,
    for_all,
    formula,
    fresh,
    function,
    given,
    make,
    replaced,
    rule,
    sort,
    used,
    walk,
)
from .reading import display


def _falls(new: Sequence[Expression], old: Sequence[Expression]) -> Expression:
    if not new:
        return FALSE
    lower = formula("and", formula("<=", ZERO, new[0]), formula("<", new[0], old[0]))
    return formula("or", lower, formula("and", equation(new[0], old[0]), _falls(new[1:], old[1:])))


def by_induction(
    variables: Sequence[Expression],
    claim: Expression,
    measure: Sequence[Expression],
    step: Callable[[Known], Expression],
) -> Expression:
    """The claim, where `step` proves it from the same claim at all values of a smaller measure."""
    others = all_fresh((each.type for each in variables), claim)
    falls = _falls([replaced(each, variables, others) for each in measure], measure)
    smaller = assumed(
        "smaller", for_all(others, formula("implies", falls, replaced(claim, variables, others)))
    )
    proof = step(smaller)
    if not variables or smaller.proof not in walk([proof]):
        return proof

    # The library's induction is on one value, so the variables are packed into a tuple.
    def packed(values: Sequence[Expression]) -> Expression:
        return make("make", kind, *values, about=0) if values[1:] else values[0]

    def unpacked(whole: Expression) -> list[Expression]:
        return (
            [make("field", each.type, whole, about=(0, place)) for place, each in enumerate(variables)]
            if variables[1:]
            else [whole]
        )

    def at(term: Expression, whole: Expression) -> Expression:
        return replaced(term, variables, unpacked(whole))

    kind = Type("tuple", tuple(each.type for each in variables)) if variables[1:] else variables[0].type
    y = fresh(kind, *others)
    x = fresh(kind, y)
    lower = _falls([at(each, x) for each in measure], [at(each, y) for each in measure])
    below = assumed("below", for_all([x], formula("implies", lower, at(claim, x)))).proof
    stepped = used(
        given([*variables, smaller.proof], proof), *unpacked(y), given(others, used(below, packed(others)))
    )
    measures = display(
        Type("list", (Type("Callable", (kind, INT)),)), [function([y], at(each, y)) for each in measure]
    )
    return rule(
        "Rule.descent",
        sort(kind),
        function([y], at(claim, y)),
        measures,
        given([y, below], stepped),
        packed(variables),
    )
