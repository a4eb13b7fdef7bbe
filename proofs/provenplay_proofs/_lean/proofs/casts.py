"""What Lean must be told about integers among the rationals, since `grind` keeps the two apart."""

from collections.abc import Iterable, Iterator
from itertools import combinations, permutations
from math import floor

from ..._trusted.language import INT, SCORE
from .expressions import ZERO, Expression, Known, cast, equation, formula, make, number, rule

_LEMMAS = {"+": "Rule.cast_add", "-": "Rule.cast_sub", "*": "Rule.cast_mul", "negative": "Rule.cast_neg"}
_MOST_COMBINED = 6


def pushed(integer: Expression) -> Known | None:
    """The cast of a sum is the sum of the casts, and so on."""
    if integer.operator not in _LEMMAS:
        return None
    inside = make(integer.operator, SCORE, *map(cast, integer.parts))
    return Known(equation(cast(integer), inside), rule(_LEMMAS[integer.operator], *integer.parts))


def _ordered(a: Expression, b: Expression) -> Known:
    below = formula("and", formula("<=", a, b), formula("<=", cast(a), cast(b)))
    apart = formula("<=", make("+", SCORE, cast(b), number(1, SCORE)), cast(a))
    return Known(
        formula("or", below, formula("and", formula("<", b, a), apart)), rule("Rule.cast_order", a, b)
    )


def _summands(integers: Iterable[Expression]) -> list[Expression]:
    found = list(dict.fromkeys(integers))
    for each in found:
        found += [
            part for part in dict.fromkeys(each.parts) if each.operator in _LEMMAS and part not in found
        ]
    return found


def _undivided(a: Expression, b: Expression) -> Expression:
    """It equals `a`, and its cast says how the casts of the quotient and the remainder are related."""
    return make("+", INT, make("*", INT, b, make("div", INT, a, b)), make("mod", INT, a, b))


def bridges(terms: Iterable[Expression]) -> Iterator[list[Known]]:
    """Ever more facts, which compare the casts of ever more integers."""
    terms = list(terms)
    first = _summands([each.parts[0] for each in terms if each.operator == "cast"])
    yield [known for each in first if (known := pushed(each))]
    constants = [
        number(floor(each.about), INT) for each in terms if each.operator == "literal" and each.type == SCORE
    ]
    integers = [each for each in terms if each.type == INT]
    undivided = [_undivided(*each.parts) for each in integers if each.operator in ("div", "mod")]
    second = _summands([*first, ZERO, *constants, *integers, *undivided])
    leaves = [each for each in first if each.operator not in (*_LEMMAS, "literal")][:_MOST_COMBINED]
    sums = [make("+", INT, a, b) for a, b in combinations(leaves, 2)]
    third = [*second, *sums, *(make("negative", INT, each) for each in leaves)]
    for compared in ([*first, ZERO], second, third):
        pairs = [
            (a, b)
            for a, b in permutations(dict.fromkeys(compared), 2)
            if not a.operator == b.operator == "literal"
        ]
        yield [known for each in compared if (known := pushed(each))] + [_ordered(a, b) for a, b in pairs]
