"""The tree builder that every theory's strategies use."""

from collections.abc import Callable, Sequence
from typing import TypeAlias, TypeVar

from hypothesis import strategies as st

from .._core.errors import InputError
from .._core.theories import Score

_Tree = TypeVar("_Tree")
Scores: TypeAlias = Sequence[Score] | st.SearchStrategy[Score]


def require_size(depth: int, width: int) -> None:
    if not (isinstance(depth, int) and isinstance(width, int) and depth >= 0 and width >= 1):
        raise InputError(
            f"games need a depth of 0 or more and a width of 1 or more, not {depth!r} and {width!r}"
        )


def drawn_from(scores: Scores) -> st.SearchStrategy[Score]:
    """Listed scores shrink towards 0."""
    if isinstance(scores, st.SearchStrategy):
        return scores
    if not scores:
        raise InputError("games need at least one score")
    return st.sampled_from(sorted(scores, key=lambda score: max(score, -score)))


def trees(
    leaves: st.SearchStrategy[_Tree],
    node: Callable[[list[_Tree], list[_Tree]], _Tree],
    *,
    depth: int,
    width: int,
    dicot: bool = False,
) -> st.SearchStrategy[_Tree]:
    """Up to `depth` levels of `node(left, right)` above the leaves, with up to `width` options a side.

    With `dicot`, no node has an empty side. Examples shrink towards leaves and fewer options.
    """
    require_size(depth, width)
    if depth == 0:
        return leaves
    below = trees(leaves, node, depth=depth - 1, width=width, dicot=dicot)
    # Drawing the length first keeps empty sides rare, and they make most games numbers.
    lengths = st.sampled_from([*range(0 if not dicot else 1, width + 1), *range(1, width + 1)])
    sides = {length: st.lists(below, min_size=length, max_size=length) for length in range(width + 1)}
    side = lengths.flatmap(sides.__getitem__)
    branch = st.builds(node, side, side)
    return st.integers(0, depth + 1).flatmap(lambda choice: branch if choice else leaves)
