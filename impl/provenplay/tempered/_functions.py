"""The functions that an expression of well-tempered play can call, and the bridges to normal play.

The evaluator reads annotations, and `Game` tells it to pass a form or a value, whichever it is building.
"""

from typing import cast

from .._core.game import Game
from . import _operations, _rulesets
from ._bridges import phi0, phi1, psi, psi_minus, psi_plus
from ._games import Value


def upside(g: Value) -> Value:
    return g.upside


def downside(g: Value) -> Value:
    return g.downside


def heat(g: Game, t: int) -> Game:
    return _operations.heat(cast(Value, g), t)


def even(g: Game) -> Game:
    return _operations.even(cast(Value, g))


def either(g: Game, h: Game) -> Game:
    return _operations.either(cast(Value, g), cast(Value, h))


def both(g: Game, h: Game) -> Game:
    return _operations.both(cast(Value, g), cast(Value, h))


def clamped_sum(g: Game, h: Game) -> Game:
    return _operations.clamped_sum(cast(Value, g), cast(Value, h))


FUNCTIONS = [
    *(upside, downside, heat, even, either, both, clamped_sum),
    *(phi0, phi1, psi, psi_plus, psi_minus),
    *(getattr(_rulesets, name) for name in _rulesets.__all__),
]
