"""Strategies for well-tempered play. Games shrink towards integers, fewer options and the score 0."""

from collections.abc import Callable, Sequence
from functools import cache

from hypothesis import strategies as st

from ..tempered import Form, Value

__all__ = ["booleans", "forms", "forms_in_I", "forms_in_J", "forms_in_K", "values"]

_SCORES = (0, 1, -1, 2, -2, 3, -3)


def _forms(
    depth: int, width: int, scores: Sequence[int], parity: int | None, mend: Callable[[Form], Form]
) -> st.SearchStrategy[Form]:
    """Trees in which `mend` has replaced each node by a game of the same parity."""
    if depth < (parity or 0):
        raise ValueError(f"no game of this parity is born by day {depth}")
    leaves = st.sampled_from(sorted(scores, key=abs)).map(Form.of)

    @cache
    def games(day: int, odd: int) -> st.SearchStrategy[Form]:
        if day < 2 and not odd:
            return leaves
        side = st.lists(games(day - 1, 1 - odd), min_size=1, max_size=width)
        branch = st.builds(Form, side, side).map(mend)
        return branch if odd else st.integers(0, day + 1).flatmap(lambda choice: branch if choice else leaves)

    return st.one_of([games(depth, odd) for odd in (0, 1) if odd <= depth and parity in (None, odd)])


def forms(
    depth: int = 3, width: int = 2, scores: Sequence[int] = _SCORES, parity: int | None = None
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
    depth: int = 3, width: int = 2, scores: Sequence[int] = _SCORES, parity: int | None = None
) -> st.SearchStrategy[Form]:
    """Forms whose even gap is 0."""
    return _forms(depth, width, scores, parity, lambda g: g if g.in_I else _settled(g))


def forms_in_J(
    depth: int = 3, width: int = 2, scores: Sequence[int] = _SCORES, parity: int | None = None
) -> st.SearchStrategy[Form]:
    """Forms whose even gap is 0 and whose odd gap is at most 2."""
    return _forms(depth, width, scores, parity, lambda g: g if g.in_J else _settled(g))


def forms_in_K(
    depth: int = 3, width: int = 2, scores: Sequence[int] = _SCORES, parity: int | None = None
) -> st.SearchStrategy[Form]:
    """Forms all of whose subgames have both sides in 𝒥."""
    return _forms(depth, width, scores, parity, lambda g: g if g.in_K else _settled(g))


def booleans(depth: int = 4, width: int = 2, parity: int | None = None) -> st.SearchStrategy[Form]:
    """Forms whose scores are 0 and 1."""
    return forms(depth, width, (0, 1), parity)


def values(
    depth: int = 3, width: int = 2, scores: Sequence[int] = _SCORES, parity: int | None = None
) -> st.SearchStrategy[Value]:
    """The values of `forms`."""
    return forms(depth, width, scores, parity).map(Value.of)
