"""Contracts of Boolean games (Johnson, section 7)."""

from collections.abc import Callable
from typing import Any

from provenplay_spec import left_score, right_score
from provenplay_spec.tempered import boolean as johnson
from provenplay_spec.tempered import odd

from .. import normal, tempered
from ..tempered import Value, boolean
from .conditions import Contracts, cite
from .reference import spec, tree

on = Contracts("tempered.boolean")


def _is_boolean(g: Any) -> bool:
    """A value's form has the scores of its sides, and no others."""
    return bool(spec(johnson.is_boolean, Value.of(g)))


def _has_u_value(definition: Callable[..., Any], u: Any, g: Any) -> bool:
    return bool(tree(normal.Value.of(u)) == spec(definition, Value.of(g)))


def _is_described(g: Value, u_plus: Any, u_minus: Any, parity: int) -> bool:
    has_u_values = _has_u_value(johnson.u_plus, u_plus, g) and _has_u_value(johnson.u_minus, u_minus, g)
    return _is_boolean(g) and spec(odd, g) == parity and has_u_values


def _combines(name: str, operation: str) -> None:
    def holds(u: normal.Value, x: Any, y: Any) -> bool:
        return u == boolean.u_plus(getattr(tempered, operation)(boolean.game(x, x, 0), boolean.game(y, y, 0)))

    on.ensure(name, "johnson-7.6", f"it is the u-value of `{operation}` of games that have these", holds)


on.ensure(
    "is_boolean", "johnson-4.6", "the value's form is Boolean exactly then", lambda x, g: x == _is_boolean(g)
)
on.require("u_plus u_minus", "johnson-7.2", "the game is Boolean", _is_boolean)
on.ensure("u_plus", "johnson-7.2", "it is the spec's u⁺", lambda u, g: _has_u_value(johnson.u_plus, u, g))
on.ensure("u_minus", "johnson-7.2", "it is the spec's u⁻", lambda u, g: _has_u_value(johnson.u_minus, u, g))
on.ensure("game", "johnson-7.7", "the game has these u-values and this parity", _is_described)
on.ensure(
    "u_values",
    cite(johnson.u_values),
    "they are the spec's eight",
    lambda values: {tree(u) for u in values} == spec(johnson.u_values),
)
on.ensure(
    "values",
    "tempered-seventy-boolean-games",
    "they are seventy different Boolean games",
    lambda values: len(set(values)) == 70 and all(map(_is_boolean, values)),
)
on.ensure(
    "outcomes",
    "johnson-7.7",
    "play gives these outcomes",
    lambda outcomes, *described: (
        outcomes == tuple(spec(score, boolean.game(*described)) for score in (left_score, right_score))
    ),
)
_combines("cup", "either")
_combines("cap", "both")
