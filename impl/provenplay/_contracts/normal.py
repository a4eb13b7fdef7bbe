"""Contracts of normal play. Temperatures and weights are held to their known laws, which are not proved."""

from fractions import Fraction

from provenplay_spec import Game as Tree
from provenplay_spec.misere.universes import dead_ending, dicot
from provenplay_spec.normal import (
    canonical,
    is_number,
    le,
    left_stop,
    left_wins_first,
    number_value,
    partizan,
    right_stop,
    right_wins_first,
)
from provenplay_spec.normal.all_small import all_small
from provenplay_spec.normal.outcomes import outcome_le

from .. import normal
from .._core.game import Game
from .._core.theories import Score
from ..normal import Thermograph, Value
from . import games
from .conditions import UNPROVED, Contracts, cite
from .reference import afford, spec

on = Contracts("normal")

OUTCOMES = {(True, False): "L", (False, True): "R", (True, True): "N", (False, False): "P"}
"""By whether Left, and whether Right, wins moving first."""


def _ge(g: Tree, h: Tree) -> bool:
    return le(h, g)


def _no_worse(g: Tree, h: Tree) -> bool:
    return outcome_le(h, g)


def _impartial(g: Tree) -> bool:
    return g.left == g.right and all(_impartial(option) for option in g.left)


def are_classes(names: list[str], g: Game) -> bool:
    tests = {"dicot": dicot, "dead-ending": dead_ending, "impartial": _impartial}
    return names == [name for name, test in tests.items() if spec(test, g)]


VALUES = games.Values(_ge, "normal-order-is-outcomes", lambda g: spec(canonical, g), "normal-canonical-form")
games.share(on, "Form", partizan)
games.share(on, "Value", partizan, VALUES)

on.ensure("parse", VALUES.canonical, "a value is held in canonical form", lambda g, text: spec(canonical, g))
on.each(
    "forms representatives values",
    cite(partizan),
    games.LISTED,
    lambda g, day: games.is_listed(g, partizan, day),
)
on.ensure("Form.classes", cite(dead_ending), "the classes are the spec's", are_classes)
on.ensure("compare", VALUES.order, games.WITNESSED, games.has_its_witnesses)
on.ensure(
    "compare",
    VALUES.order,
    games.TESTED,
    lambda verdict, g, h: verdict.relation == games.related(_ge, normal.Form.of(g), normal.Form.of(h)),
)
on.ensure(
    "compare",
    VALUES.order,
    games.PLAYED,
    lambda verdict, g, h: games.witnesses_work(verdict, Value.of(g), Value.of(h), partizan, _no_worse),
)
on.ensure(
    "Form.outcome Value.outcome",
    VALUES.order,
    "play gives this outcome",
    lambda outcome, g: outcome == OUTCOMES[spec(left_wins_first, g), spec(right_wins_first, g)],
)
on.ensure(
    "Value.number",
    "normal-numbers",
    "a game is a number exactly when its canonical form is one, and has its value",
    lambda n, g: n == (spec(number_value, g) if spec(is_number, g) else None),
)
on.ensure(
    "Value.left_stop", "normal-stops", "the stop is the spec's", lambda stop, g: stop == spec(left_stop, g)
)
on.ensure(
    "Value.right_stop", "normal-stops", "the stop is the spec's", lambda stop, g: stop == spec(right_stop, g)
)


def _stops(g: Value) -> tuple[Score, Score]:
    return g.left_stop, g.right_stop


def _sum_has_bounded_stops(total: Value, g: Value, other: Value | Score) -> bool:
    h = Value.of(other)
    return g.right_stop + h.right_stop <= total.right_stop <= total.left_stop <= g.left_stop + h.left_stop


def _freezes_at_its_temperature(result: object, g: Value) -> bool:
    t = g.temperature
    if g.number is not None:
        return t == Fraction(-1, g.number.denominator) and g.mean == g.number
    frozen = afford(g) and _stops(normal.cool(g, t)) == (g.mean, g.mean)
    warm = normal.cool(g, Fraction(t, 2))
    return frozen and (t == 0 or warm.left_stop > warm.right_stop)


def _walls_close_on_the_mean(stops: tuple[Score, Score], graph: Thermograph, t: Score) -> bool:
    return stops[0] >= graph.mean >= stops[1] and (stops[0] == stops[1]) == (t >= graph.temperature)


def _is_overheated(result: Value, given: Value | Score, s: Value | Score, t: Value | Score) -> bool:
    g = Value.of(given)
    if isinstance(g.number, int):
        return result == Value.of(s).copies(g.number)
    return afford(g) and result == Value(
        [normal.overheat(x, s, t) + t for x in g.left], [normal.overheat(x, s, t) - t for x in g.right]
    )


def _is_heated(result: Value, given: Value | Score, t: Value | Score) -> bool:
    g = Value.of(given)
    if g.number is not None:
        return result == g
    return afford(g) and result == Value(
        [normal.heat(x, t) + t for x in g.left], [normal.heat(x, t) - t for x in g.right]
    )


def _is_linear(product: Value, given: Value | Score, unit: Value) -> bool:
    g = Value.of(given)
    return (
        product.outcome == g.outcome
        and afford(product)
        and normal.norton(g + 1, unit) == product + Value.of(unit)
    )


def _is_reduced(result: Value, given: Value | Score) -> bool:
    g, star = Value.of(given), Value([0], [0])
    return afford(g) and _stops(g - result) == (0, 0) and normal.reduced(g + star) == result


def _counts_ups(weight: Value, given: Value | Score) -> bool:
    g, up = Value.of(given), Value([0], [Value([0], [0])])
    two_ahead = (g > 0 or not weight >= 2) and (g < 0 or not weight <= -2)
    return two_ahead and afford(g) and normal.atomic_weight(g + up) == weight + 1


on.ensure(
    "Value.__add__", UNPROVED, "the stops of a sum lie within the sums of the stops", _sum_has_bounded_stops
)
on.ensure(
    "Value.thermograph", UNPROVED, "the walls start at the stops", lambda graph, g: graph.at(0) == _stops(g)
)
on.ensure(
    "Value.mean Value.temperature",
    UNPROVED,
    "cooling by the temperature gives the mean",
    _freezes_at_its_temperature,
)
on.ensure(
    "Thermograph.at", UNPROVED, "the walls meet at the mean, at the temperature", _walls_close_on_the_mean
)
on.ensure(
    "cool",
    UNPROVED,
    "the stops are those of the thermograph",
    lambda cooled, g, t: _stops(cooled) == Value.of(g).thermograph.at(Value.of(t).left_stop),
)
on.ensure("heat", UNPROVED, "each move earns the reward", _is_heated)
on.ensure("overheat", UNPROVED, "each move earns the reward", _is_overheated)
on.require(
    "norton",
    UNPROVED,
    "the unit is positive",
    lambda g, unit: games.related(_ge, Value.of(unit), Value()) == ">",
)
on.ensure("norton", UNPROVED, "the product keeps outcomes and sums", _is_linear)
on.ensure("reduced", UNPROVED, "it is infinitesimally close, and ignores a star", _is_reduced)
on.require("atomic_weight", cite(all_small), "the game is all-small", lambda g: spec(all_small, Value.of(g)))
on.ensure("atomic_weight", UNPROVED, "two ups ahead win, and an up weighs 1", _counts_ups)
