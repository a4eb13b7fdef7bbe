"""Contracts of well-tempered play. The numbers are those of Johnson's paper."""

from collections.abc import Callable
from typing import Any

from provenplay_spec import ZERO, scores_no_less, subtract
from provenplay_spec import tempered as johnson

from .. import normal, tempered
from .._core.theories import LEFT, RIGHT, Player
from .._core.verdict import Verdict
from ..tempered import Form, Value, _rulesets
from . import games
from . import normal as normal_play
from .conditions import Contracts, cite
from .rebinding import TEMPERED_OPERATIONS, rebound
from .reference import played_out, spec, tree

on = Contracts("tempered")


def _sides_are_canonical(g: Value) -> bool:
    return all(spec(johnson.canonical_test, side) for side in (g.upside, g.downside))


VALUES = games.Values(johnson.ge_test, "tempered-finite-tests", _sides_are_canonical, "johnson-6.7")


# Sums. These laws run on the library's own outcomes and gaps, so no game is too large for them.

_SUM_BOUNDS = [
    rebound(law, TEMPERED_OPERATIONS) for law in (johnson.sum_lower_bounds, johnson.sum_upper_bounds)
]
_GAP_BOUNDS = rebound(johnson.sum_gap_bounds, TEMPERED_OPERATIONS)


def _outcomes_are_bounded(total: Form | Value, g: Any, other: Any) -> bool:
    """A value is checked side by side, as a side has a canonical form and so has gaps."""
    h = g.of(other)
    pairs = [(g, h)] if isinstance(g, Form) else [(g.upside, h.upside), (g.downside, h.downside)]
    return all(law(*pair) for pair in pairs for law in _SUM_BOUNDS)


def _gaps_are_bounded(total: Form, g: Form, other: Form | int) -> bool:
    h = Form.of(other)
    return bool(_GAP_BOUNDS(g, h, max([gap for gap in (g.odd_gap, h.odd_gap) if gap is not None], default=0)))


on.ensure(
    "Form.__add__ Value.__add__", "johnson-3.6", "the outcomes of a sum are bounded", _outcomes_are_bounded
)
on.ensure("Form.__add__", "johnson-3.7", "the gaps of a sum are bounded", _gaps_are_bounded)
on.ensure(
    "Form.__add__ Value.__add__",
    "johnson-3.2",
    "parities add",
    lambda total, g, h: total.parity == g.parity ^ g.of(h).parity,
)

games.share(on, "Form", johnson.well_tempered)
games.share(on, "Value", johnson.well_tempered, VALUES)
on.ensure(
    "parse", VALUES.canonical, "a value is held in canonical form", lambda g, _: _sides_are_canonical(g)
)


# Outcomes, gaps, classes and sides.

_CLASSES = {"I": johnson.in_I, "J": johnson.in_J, "K": johnson.in_K_test}

on.agree("Form.parity Value.parity", johnson.odd)
on.agree("Form.left_outcome Value.left_outcome", johnson.left_outcome)
on.agree("Form.right_outcome Value.right_outcome", johnson.right_outcome)
on.agree("Form.final_outcome Value.final_outcome", johnson.final_outcome)
on.agree("Form.in_I", johnson.in_I)
on.agree("Form.in_J", johnson.in_J)
on.agree("Form.in_K", johnson.in_K_test, "tempered-finite-tests")
on.ensure(
    "Form.classes",
    "tempered-finite-tests",
    "the classes are the spec's",
    lambda names, g: names == [name for name, test in _CLASSES.items() if spec(test, g)],
)


def _is_gap(parity: bool) -> Callable[[int | None, Form], bool]:
    return lambda x, g: x == (spec(johnson.gap, g, parity) if spec(johnson.has_gap, g, parity) else None)


def _is_invertible(g: Form | Value) -> bool:
    return bool(spec(johnson.ge_test, spec(subtract, g, g), ZERO))


def _can_pair(g: Any, h: Any) -> bool:
    return _is_invertible(g) and _is_invertible(h) and spec(johnson.ge_test, g, h)


def _has_sides(result: Form | Value, g: Any, h: Any) -> bool:
    sides = spec(johnson.upside, result), spec(johnson.downside, result)
    return all(VALUES.denotes(Value.of(x), side) for x, side in zip((g, h), sides, strict=True))


on.ensure("Form.even_gap", cite(johnson.gap), "the gap is the spec's", _is_gap(johnson.EVEN))
on.ensure("Form.odd_gap", cite(johnson.gap), "the gap is the spec's", _is_gap(johnson.ODD))
on.ensure("Value.invertible", "johnson-3.14", "G − G is 0 exactly then", lambda x, g: x == _is_invertible(g))
_PAIRABLE = "G and H are invertible, and G ≳ H"
on.require("Form.__and__ Value.__and__", "johnson-4.6", _PAIRABLE, lambda g, h: _can_pair(g, g.of(h)))
on.ensure("Form.__and__ Value.__and__", "johnson-4.6", "its sides are G and H", _has_sides)
on.ensure(
    "Form.__rand__ Value.__rand__",
    "johnson-4.6",
    "its sides are G and H",
    lambda x, h, g: _has_sides(x, g, h),
)


# Operations. Each takes forms to that very form, and values to an equivalent value.


def _builds(operation: str, definition: Callable[..., Any], source: str, arity: int = 1) -> None:
    def holds(result: Form | Value, *arguments: Any) -> bool:
        operands = [result.of(g) for g in arguments[:arity]]
        return VALUES.denotes(result, spec(definition, *operands, *arguments[arity:]))

    on.ensure(operation, source, f"the result is that of the spec's {definition.__name__}", holds)
    on.ensure(
        operation,
        VALUES.canonical,
        "a value is held in canonical form",
        lambda result, *_: isinstance(result, Form) or _sides_are_canonical(result),
    )


def _is_extension(result: Form | Value, function: Callable[..., int], *given: Any) -> bool:
    parts, places = [tree(result.of(g)) for g in given], range(len(given))
    expected = spec(johnson.extend, lambda x: function(*map(x, places)), lambda i: parts[i], len(parts))
    return VALUES.denotes(result, expected)


on.ensure(
    "heat",
    "johnson-3.3",
    "whoever moves once more than the other gains t",
    lambda hot, g, t: hot.left_outcome == hot.of(g).left_outcome + hot.parity * t,
)
_builds("Value.upside", johnson.upside, "johnson-3.11")
_builds("Value.downside", johnson.downside, "johnson-3.11")
_builds("heat", johnson.heat, "johnson-3.4")
_builds("even", johnson.even, "johnson-4.8")
_builds("either", johnson.either, "johnson-4.1", arity=2)
_builds("both", johnson.both, "johnson-4.1", arity=2)
_builds("clamped_sum", johnson.clamped_sum, "johnson-4.1", arity=2)
on.ensure("extend", "johnson-4.1", "the result is that of the spec's extend", _is_extension)


# Comparison.


def _has_relation(verdict: Verdict[Value], g: Any, h: Any, last: Player | None) -> bool:
    first, second = _as_given(g), _as_given(h)
    if last is None:
        return verdict.relation == games.related(johnson.ge_test, first, second)
    return verdict.relation == games.related(johnson.sided_ge_test, first, second, last)


def _as_given(g: Any) -> Form | Value:
    return g if isinstance(g, Form) else Value.of(g)


def _keeps_outcomes(ge: bool, g: Value, other: Value | int) -> bool:
    h = Value.of(other)
    return not ge or (
        g.parity == h.parity and all(g.final_outcome(x) >= h.final_outcome(x) for x in (LEFT, RIGHT))
    )


on.ensure(
    "Value.__ge__",
    "johnson-2.11",
    "a greater game has the same parity, and no lower outcome",
    _keeps_outcomes,
)
on.ensure("compare", "johnson-3.13", games.WITNESSED, games.has_its_witnesses)
on.ensure("compare", VALUES.order, games.TESTED, _has_relation)
on.ensure(
    "compare",
    cite(johnson.ge),
    games.PLAYED,
    lambda verdict, g, h, last: games.witnesses_work(
        verdict, _as_given(g), _as_given(h), johnson.well_tempered, scores_no_less
    ),
)


# Bridges, lists and rulesets.


def _maps(operation: str, definition: Callable[..., Any], read: Callable[[Any], Form | Value]) -> None:
    on.ensure(
        operation,
        cite(definition),
        f"the result equals that of the spec's {definition.__name__}",
        lambda image, g: normal_play.VALUES.denotes(image, spec(definition, read(g))),
    )


def _lifts(operation: str, definition: Callable[..., Any]) -> None:
    on.ensure(
        operation,
        "johnson-5.12",
        "the result is in 𝒥, and ψ takes it back",
        lambda lift, g: Form.of(lift).in_J and tempered.psi(lift) == normal.Value.of(g),
    )
    on.ensure(
        operation,
        cite(definition),
        f"the result is that of the spec's {definition.__name__}",
        lambda lift, g: tree(lift) == spec(definition, normal.Form.of(g)),
    )


_maps("psi", johnson.psi, Form.of)
_maps("psi_plus", johnson.psi_plus, lambda g: g if isinstance(g, Form) else Value.of(g).upside)
_maps("psi_minus", johnson.psi_minus, lambda g: g if isinstance(g, Form) else Value.of(g).downside)
_lifts("phi0", johnson.phi0)
_lifts("phi1", johnson.phi1)
on.each(
    "forms representatives",
    cite(johnson.well_tempered),
    games.LISTED,
    lambda g, day, scores: games.is_listed(g, johnson.well_tempered, day, scores),
)
on.each(
    "values", VALUES.canonical, "a value is held in canonical form", lambda g, *_: _sides_are_canonical(g)
)
on.ensure(
    " ".join(_rulesets.__all__),
    cite(johnson.well_tempered),
    "play from the position is well-tempered",
    lambda position, *_: spec(johnson.well_tempered, played_out(position, scored=True)),
)
