"""The functions that an expression of normal play can call."""

from .._core.theories import Score
from ._calculus import atomic_weight, cool, heat, norton, overheat, reduced
from ._games import Value


def left_stop(g: Value) -> Score:
    return g.left_stop


def right_stop(g: Value) -> Score:
    return g.right_stop


def mean(g: Value) -> Score:
    return g.mean


def temperature(g: Value) -> Score:
    return g.temperature


FUNCTIONS = [left_stop, right_stop, mean, temperature, cool, heat, overheat, norton, reduced, atomic_weight]
