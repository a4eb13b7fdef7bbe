"""Contracts of misère play."""

from functools import reduce
from itertools import combinations_with_replacement
from typing import Any

from provenplay_spec import ZERO, add, followers, subtract
from provenplay_spec import Game as Tree
from provenplay_spec.misere import comparison, integer_quotient, outcomes, universes
from provenplay_spec.normal import partizan

from .._core.verdict import Verdict
from ..misere import Form, Quotient, WeightTest, _order
from ..rulesets import octal
from . import games
from .conditions import Contracts, cite
from .normal import OUTCOMES, are_classes
from .reference import OverBudget, played_out, spec, tree

on = Contracts("misere")

_MEMBERS = {"all": partizan, "dicot": universes.dicot, "dead-ending": universes.dead_ending}
_TESTS = {
    "all": comparison.ge_test,
    "dicot": comparison.dicot_ge_test,
    "dead-ending": comparison.dead_ending_ge_test,
}
_SAMPLED = 6
"""A quotient is held to play on the sums of up to three of this many generators or heaps."""


def _outcome(*summands: Tree) -> str:
    total = reduce(lambda g, h: spec(add, g, h), summands, ZERO)
    return OUTCOMES[spec(outcomes.left_wins_first, total), spec(outcomes.right_wins_first, total)]


def _trees(*given: Any) -> list[Tree]:
    return [tree(Form.of(g)) for g in given]


def _weight(g: Form) -> int | None:
    return spec(integer_quotient.weight, g) if spec(integer_quotient.has_weight, g) else None


games.share(on, "Form", partizan)
on.ensure("parse", cite(partizan), "the game is partizan", lambda g, text: spec(partizan, g))
on.ensure(
    "Form.outcome outcome",
    cite(outcomes.wins_first),
    "play gives this outcome",
    lambda outcome, *summands: outcome == _outcome(*_trees(*summands)),
)
on.ensure("Form.classes", cite(universes.dead_ending), "the classes are the spec's", are_classes)
on.ensure("Form.weight", "misere-weight-test", "the weight is the spec's", lambda n, g: n == _weight(g))
on.ensure(
    "adjoint",
    "misere-adjoint",
    "it is the spec's adjoint",
    lambda x, g: tree(x) == spec(comparison.adjoint, Form.of(g)),
)
on.each(
    "forms representatives",
    cite(partizan),
    games.LISTED,
    lambda g, day, universe: games.is_listed(g, _MEMBERS[_order.named(universe)], day),
)


# Order.


def _witnesses_work(verdict: Verdict[Form], g: Any, h: Any, universe: str) -> bool:
    member = _MEMBERS[_order.named(universe)]
    return games.witnesses_work(verdict, Form.of(g), Form.of(h), member, outcomes.outcome_no_less)


def _has_relation(verdict: Verdict[Form], g: Any, h: Any, universe: str) -> bool:
    return verdict.relation == games.related(_TESTS[_order.named(universe)], Form.of(g), Form.of(h))


def _is_invertibility(invertible: bool, g: Any, universe: str) -> bool:
    return bool(invertible == spec(_TESTS[_order.named(universe)], spec(subtract, *_trees(g, g)), ZERO))


on.ensure("compare compare_modulo", cite(outcomes.ge_in), games.WITNESSED, games.has_its_witnesses)
on.ensure("compare", "misere-comparison", games.TESTED, _has_relation)
on.ensure("compare", cite(outcomes.ge_in), games.PLAYED, _witnesses_work)
on.ensure(
    "compare_modulo",
    cite(outcomes.ge_in),
    "Left does worse beside each witness",
    lambda verdict, g, h, *_: _witnesses_work(verdict, g, h, "all"),
)
on.ensure("invertible", "misere-comparison", "G − G is 0 exactly then", _is_invertibility)


# Quotients.


def _is_certified(test: WeightTest, *generators: Any) -> bool:
    roots = frozenset(_trees(*generators))
    if test.is_qz != spec(integer_quotient.integer_quotient_test, roots):
        return False
    if test.obstacle is None:
        return all(_weight(g) == n for g, n in test.weights.items())
    inside = any(tree(test.obstacle) in spec(followers, g) for g in roots)
    played = all(_outcome(*_trees(test.obstacle, k)) == outcome for k, outcome in test.outcomes.items())
    return inside and played and _weight(test.obstacle) is None


def _predicts(quotient: Quotient, summands: dict[Any, Tree]) -> bool:
    sums = (chosen for length in (1, 2, 3) for chosen in combinations_with_replacement(summands, length))
    return not quotient.verified or all(
        quotient.outcome(*chosen) == _outcome(*[summands[each] for each in chosen]) for chosen in sums
    )


def _is_played(outcome: str, quotient: Quotient, *summands: Any) -> bool:
    if any(isinstance(name, int) for name in quotient.images):
        raise OverBudget  # The quotient does not keep the rules of its heaps, so they cannot be played.
    return outcome == _outcome(*_trees(*summands))


_PREDICTS = "the quotient gives the outcomes of small sums"
on.ensure("weight_test", "misere-weight-test", "the spec bears out the certificate", _is_certified)
on.ensure(
    "quotient",
    cite(outcomes.equivalent_in),
    _PREDICTS,
    lambda quotient, *generators, **_: _predicts(
        quotient, {g: tree(Form.of(g)) for g in generators[:_SAMPLED]}
    ),
)
on.ensure(
    "octal_quotient",
    cite(outcomes.equivalent_in),
    _PREDICTS,
    lambda quotient, code, heaps, **_: _predicts(
        quotient, {n: played_out(octal(code, n), scored=False) for n in range(1, min(heaps, _SAMPLED) + 1)}
    ),
)
on.ensure("Quotient.outcome", cite(outcomes.equivalent_in), "play gives this outcome", _is_played)
