"""Every obligation, by its id."""

import operator
from collections.abc import Callable

from . import scoring, tempered
from .claims import Obligation, cases
from .shapes import SCORE
from .trees import Scoring


def _patch(extreme: Callable[..., int], beats: Callable[[int, int], bool]) -> Obligation:
    """The gate's `max` or `min` is one of the arguments, and none of them beats it."""

    def is_extreme(a: int, b: int, c: int) -> bool:
        results = (
            extreme(a, b, c, 0),
            extreme([0, a, b, c], default=1),
            extreme([], default=extreme(a, 0, b, c)),
        )
        return all(x in (a, b, c, 0) and not any(beats(y, x) for y in (a, b, c, 0)) for x in results)

    shapes = cases("a b c", [SCORE] * 3)
    return Obligation(
        f"gate-{extreme.__name__}", Scoring, is_extreme, lambda a, b, c: extreme(a, b) == a, shapes
    )


_ALL = [*tempered.OBLIGATIONS, *scoring.OBLIGATIONS, _patch(max, operator.gt), _patch(min, operator.lt)]
OBLIGATIONS = {obligation.id: obligation for obligation in _ALL}
