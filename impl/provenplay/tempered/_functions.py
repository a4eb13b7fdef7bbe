"""The functions that an expression of well-tempered play can call, and the bridges to normal play."""

from . import _rulesets
from ._bridges import phi0, phi1, psi, psi_minus, psi_plus
from ._games import Value
from ._operations import both, clamped_sum, either, even, heat


def upside(g: Value) -> Value:
    return g.upside


def downside(g: Value) -> Value:
    return g.downside


FUNCTIONS = [
    *(upside, downside, heat, even, either, both, clamped_sum),
    *(phi0, phi1, psi, psi_plus, psi_minus),
    *(getattr(_rulesets, name) for name in _rulesets.__all__),
]
