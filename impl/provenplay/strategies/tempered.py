"""Strategies for well-tempered play. Games shrink towards integers, fewer options and the score 0."""

from collections.abc import Callable
from functools import cache

from hypothesis import strategies as st

from .._core.errors import InputError
from ..tempered import Form, Value
from ._trees import Scores, drawn_from, require_size

__all__ = ["booleans", "forms", "forms_in_I", "forms_in_J", "forms_in_K", "values"]

_SCORES = (0, 1, -1, 2, -2, 3, -3)


def _forms(
    depth: int, width: int, scores: Scores, parity: int | None, mend: Callable[[Form], Form]
) -> st.SearchStrategy[Form]:
    """Trees in which `mend` has replaced each node by a game of the same parity."""
    require_size(depth, width)
    if parity not in (None, 0, 1) or depth < (parity or 0):
        raise InputError(f"no game of parity {parity!r} is born by day {depth}")
    leaves = drawn_from(scores)

    # One composite serves every level, so Hypothesis can shrink a game to one of its subgames.
    @st.composite
    def games(draw: st.DrawFn, day: int, odd: int | None) -> Form:
        odd = draw(st.integers(0, min(day, 1))) if odd is None else odd
        if not odd and (day < 2 or not draw(st.integers(0, day + 1))):
            return Form.of(draw(leaves))
        return mend(Form(draw(sides(day - 1, 1 - odd)), draw(sides(day - 1, 1 - odd))))

    @cache
    def sides(day: int, odd: int) -> st.SearchStrategy[list[Form]]:
        return st.lists(games(day, odd), min_size=1, max_size=width)

    return games(depth, parity)


def forms(
    depth: int = 3, width: int = 2, scores: Scores = _SCORES, parity: int | None = None
) -> st.SearchStrategy[Form]:
    """Any form born by day `depth`, with up to `width` options a side. `parity` is 0, 1, or None for both."""
    return _forms(depth, width, scores, parity, lambda g: g)


def _settled(g: Form) -> Form:
    """A game of 𝒥 in place of one that is too cold: the options change hands, or else one score is kept."""
    warmed = Form(g.right, g.left)
    if warmed.in_J:
        return warmed
    score = Form.of(g.left_outcome)
    return Form([score], [score]) if g.parity else score


def forms_in_I(
    depth: int = 3, width: int = 2, scores: Scores = _SCORES, parity: int | None = None
) -> st.SearchStrategy[Form]:
    """Forms whose even gap is 0."""
    return _forms(depth, width, scores, parity, lambda g: g if g.in_I else _settled(g))


def forms_in_J(
    depth: int = 3, width: int = 2, scores: Scores = _SCORES, parity: int | None = None
) -> st.SearchStrategy[Form]:
    """Forms whose even gap is 0 and whose odd gap is at most 2."""
    return _forms(depth, width, scores, parity, lambda g: g if g.in_J else _settled(g))


def forms_in_K(
    depth: int = 3, width: int = 2, scores: Scores = _SCORES, parity: int | None = None
) -> st.SearchStrategy[Form]:
    """Forms all of whose subgames have both sides in 𝒥."""
    return _forms(depth, width, scores, parity, lambda g: g if g.in_K else _settled(g))


def booleans(depth: int = 4, width: int = 2, parity: int | None = None) -> st.SearchStrategy[Form]:
    """Forms whose scores are 0 and 1."""
    return forms(depth, width, (0, 1), parity)


def values(
    depth: int = 3, width: int = 2, scores: Scores = _SCORES, parity: int | None = None
) -> st.SearchStrategy[Value]:
    """The values of `forms`."""
    return forms(depth, width, scores, parity).map(Value.of)
