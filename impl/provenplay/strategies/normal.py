"""Strategies for normal play."""

from fractions import Fraction

from hypothesis import strategies as st

from .._core.errors import InputError
from .._core.literals import Literal, exact
from .._core.theories import Score
from ..normal import Form, Value
from ._trees import trees

__all__ = ["dicots", "forms", "literals", "numbers", "values"]


def numbers(bound: int = 2, denominator: int = 4) -> st.SearchStrategy[Score]:
    """Numbers from −bound to bound, whose denominators divide `denominator`, a power of 2."""
    if denominator < 1 or denominator.bit_count() != 1:
        raise InputError(f"a denominator in normal play is a power of 2, not {denominator}")
    numerators = st.integers(-bound * denominator, bound * denominator)
    return st.integers(-bound, bound) | numerators.map(lambda n: exact(Fraction(n, denominator)))


def literals(size: int = 3) -> st.SearchStrategy[Form]:
    """A number, with up to so many ups or downs and a nimber up to that size."""
    parts = st.builds(Literal, numbers(), st.integers(-size, size), st.integers(0, size))
    return parts.map(Form._of_literal)


def forms(depth: int = 3, width: int = 2) -> st.SearchStrategy[Form]:
    """Any form born by day `depth`, with up to `width` options a side."""
    return trees(st.just(0).map(Form.of), Form, depth=depth, width=width)


def dicots(depth: int = 3, width: int = 2) -> st.SearchStrategy[Form]:
    """All-small forms: at every follower, both players can move or neither can."""
    return trees(st.just(0).map(Form.of), Form, depth=depth, width=width, dicot=True)


def values(depth: int = 2, width: int = 2) -> st.SearchStrategy[Value]:
    """Values of trees whose leaves are numbers, ups and nimbers, so that hot games are common."""
    leaves = numbers().map(Form.of) | literals(2)
    return trees(leaves, Form, depth=depth, width=width).map(Value.of)
