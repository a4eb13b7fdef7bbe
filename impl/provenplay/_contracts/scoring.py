"""Contracts of scoring play. The numbers are those of Larsson, Nowakowski and Santos (LNS)."""

from fractions import Fraction
from typing import Any

from provenplay_spec import ZERO, followers, left_score, options, right_score, scores_no_less, subtract
from provenplay_spec import scoring as lns

from .. import normal, tempered
from .._core.theories import LEFT, RIGHT, Player
from .._core.verdict import Verdict
from ..scoring import Form, Offer, Value, _universes
from ..scoring._games import _Ranged
from . import games
from .conditions import Contracts, cite
from .reference import played_out, spec, tree

on = Contracts("scoring", _Ranged=_Ranged)

VALUES = games.Values(
    lns.ge_test, "scoring-comparison-guaranteed", lambda g: spec(lns.reduced, g), "scoring-canonical-unique"
)
_MEMBERS = {
    "stable": lns.stable,
    "guaranteed": lns.guaranteed,
    "ettinger": lns.ettinger,
    "milnor": lns.milnor,
    "stewart": lns.stewart,
    "scoring": lns.any_game,
}
_TESTS = {"guaranteed": lns.ge_test, "ettinger": lns.ettinger_ge_test, "milnor": lns.milnor_ge_test}


def _name(universe: str) -> str:
    return _universes.named(universe, _universes.UNIVERSES | _universes.CLASSES).name


def _lie_in(universe: str, *given: Any) -> bool:
    return all(spec(_MEMBERS[_name(universe)], Form.of(g)) for g in given)


# Theorem 4, on each comparison with a number: by the library's protection at any size, and by the spec's.


def _protection(g: Form | Value, other: Any, player: Player, in_spec: bool) -> bool | None:
    """Whether G is protected at the other game, or None if that is no number."""
    level = other
    if not isinstance(other, int | Fraction):
        h = Form.of(other)
        if h.birthday or h.left_atom != h.right_atom:
            return None
        level = h.left_atom
    if in_spec:
        return bool(spec(lns.left_protected if player == LEFT else lns.right_protected, g, level))
    return g.left_protected(level) if player == LEFT else g.right_protected(level)


def _is_protection(ge: bool, g: Any, h: Any, in_spec: bool) -> bool:
    """The answer to whether G ≥ H, if either is a number."""
    sides = _protection(Form.of(g), h, LEFT, in_spec), _protection(Form.of(h), g, RIGHT, in_spec)
    return all(protected in (None, ge) for protected in sides)


def _theorem_4(in_spec: bool) -> None:
    def compared(verdict: Verdict[Form], g: Any, h: Any, universe: str) -> bool:
        return _name(universe) != "guaranteed" or (
            _is_protection(verdict.witness_not_ge is None, g, h, in_spec)
            and _is_protection(verdict.witness_not_le is None, h, g, in_spec)
        )

    claim = "a game is as good as a number exactly when it is protected at that number"
    on.ensure("Value.__ge__", "lns-4", claim, lambda ge, g, h: _is_protection(ge, g, h, in_spec))
    on.ensure("Value.__le__", "lns-4", claim, lambda le, g, h: _is_protection(le, h, g, in_spec))
    on.ensure("compare", "lns-4", claim, compared)


_theorem_4(in_spec=False)
_theorem_4(in_spec=True)

games.share(on, "Form", lns.any_game)
games.share(on, "Value", lns.guaranteed, VALUES)
# `Value.parse` builds and adds in this class.
games.arithmetic(on, "_Ranged", VALUES.denotes)
on.ensure(
    "_Ranged.__init__",
    "scoring-reductions",
    "the game is the one described",
    lambda _, g, *sides: VALUES.denotes(g, games.built(g, *sides)),
)
on.ensure("value", VALUES.canonical, "a value is held in canonical form", lambda x, g: VALUES.is_canonical(x))
on.ensure(
    "parse",
    cite(lns.guaranteed),
    "the game is in the universe",
    lambda g, _, universe, __: _lie_in(universe, g),
)


# Scores and membership.


def _is_offer(offer: Offer, g: Form | Value, player: Player) -> bool:
    scores = spec(left_score if player == LEFT else right_score, g), spec(lns.score_with_offer, g, player)
    return offer == (*scores, spec(lns.offer_gain, g, player) >= 0)


def _offends(follower: Form | None, g: Form, universe: str) -> bool:
    member = _MEMBERS[_name(universe)]
    if follower is None:
        return bool(spec(member, g))
    least = all(spec(member, option) for option in spec(options, follower))
    return least and tree(follower) in spec(followers, g) and not spec(member, follower)


on.agree("Form.left_score Value.left_score", left_score)
on.agree("Form.right_score Value.right_score", right_score)
on.agree("Form.left_pass_score Value.left_pass_score", lns.left_pass_score, "scoring-pass-scores")
on.agree("Form.right_pass_score Value.right_pass_score", lns.right_pass_score, "scoring-pass-scores")
on.agree("Form.left_protected Value.left_protected", lns.left_protected)
on.agree("Form.right_protected Value.right_protected", lns.right_protected)
on.ensure(
    "Form.lawyers_offer Value.lawyers_offer", cite(lns.offer_gain), "the offer is the spec's", _is_offer
)
on.ensure("Form.offender", cite(lns.guaranteed), "it is a least follower outside the universe", _offends)
on.ensure(
    "Form.lies_in", cite(lns.guaranteed), "the spec agrees", lambda x, g, universe: x == _lie_in(universe, g)
)
on.ensure(
    "Form.classes",
    cite(lns.guaranteed),
    "the classes are the spec's",
    lambda names, g: names == [name for name in _universes.CLASSES if _lie_in(name, g)],
)


# Order and inverses.


def _relation(g: Any, h: Any, universe: str) -> str | None:
    """None, if the universe has no finite test and the forms differ."""
    first, second = Form.of(g), Form.of(h)
    if _name(universe) in _TESTS:
        return games.related(_TESTS[_name(universe)], first, second)
    return "=" if tree(first) == tree(second) else None


def _has_relation(verdict: Verdict[Form], g: Any, h: Any, universe: str) -> bool:
    relation = _relation(g, h, universe)
    return verdict.relation in ([relation] if relation else ["||", "unknown"])


def _is_equality(equal: bool | None, g: Any, h: Any, universe: str) -> bool:
    relation = _relation(g, h, universe)
    return equal == (relation == "=") if relation else not equal


def _is_invertibility(invertible: bool, g: Any, universe: str = "guaranteed") -> bool:
    difference = spec(subtract, Form.of(g), Form.of(g))
    return bool(invertible == spec(_TESTS[_name(universe)], difference, ZERO))


_INSIDE = "the games are in the universe"
on.require("compare equal", "scoring-order", _INSIDE, lambda g, h, universe: _lie_in(universe, g, h))
on.require("invertible", "scoring-invertibility", _INSIDE, lambda g, universe: _lie_in(universe, g))
on.ensure("compare", "scoring-order", games.WITNESSED, games.has_its_witnesses)
on.ensure("compare", "scoring-comparison", games.TESTED, _has_relation)
on.ensure(
    "compare",
    cite(lns.ge_in),
    games.PLAYED,
    lambda verdict, g, h, universe: games.witnesses_work(
        verdict, Form.of(g), Form.of(h), _MEMBERS[_name(universe)], scores_no_less
    ),
)
on.ensure("equal", "scoring-comparison", games.TESTED, _is_equality)
on.ensure(
    "invertible Value.invertible", "scoring-invertibility", "G − G is 0 exactly then", _is_invertibility
)


# Bridges, lists and rulesets.


on.ensure(
    "hat", cite(lns.hat), "it is the spec's hat", lambda x, g: tree(x) == spec(lns.hat, normal.Form.of(g))
)
on.ensure(
    "as_scoring",
    cite(lns.ettinger),
    "it is the same tree, and a dicot",
    lambda x, g: tree(x) == tree(tempered.Form.of(g)) and spec(lns.ettinger, x),
)
on.each(
    "forms representatives values",
    cite(lns.guaranteed),
    games.LISTED,
    lambda g, day, scores, universe="guaranteed": games.is_listed(g, _MEMBERS[_name(universe)], day, scores),
)
on.ensure(
    "scoring_konane diskonnect",
    cite(lns.stewart),
    "when neither player can move, there is one score",
    lambda position, *_: spec(lns.stewart, played_out(position, scored=True)),
)
