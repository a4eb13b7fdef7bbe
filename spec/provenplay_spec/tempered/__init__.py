"""Johnson, "The Combinatorial Game Theory of Well-tempered Scoring Games"."""

from ..games import left_score as left_outcome
from ..games import right_score as right_outcome
from .games import EVEN, ODD, Parity, Tempered, final_outcome, heat, odd, well_tempered
from .gaps import gap, gap_at_most, has_gap, in_I, in_J
from .order import equivalent, final_outcomes_ge, ge, sided_equivalent, sided_ge
from .sides import (
    downside,
    ge_test,
    has_side_in_J,
    in_K,
    in_K_test,
    side,
    sided_ge_test,
    upside,
    with_sided_options,
)
from .sums import slack, sum_gap_bounds, sum_lower_bounds, sum_upper_bounds

__all__ = [
    "EVEN",
    "ODD",
    "Parity",
    "Tempered",
    "downside",
    "equivalent",
    "final_outcome",
    "final_outcomes_ge",
    "gap",
    "gap_at_most",
    "ge",
    "ge_test",
    "has_gap",
    "has_side_in_J",
    "heat",
    "in_I",
    "in_J",
    "in_K",
    "in_K_test",
    "left_outcome",
    "odd",
    "right_outcome",
    "side",
    "sided_equivalent",
    "sided_ge",
    "sided_ge_test",
    "slack",
    "sum_gap_bounds",
    "sum_lower_bounds",
    "sum_upper_bounds",
    "upside",
    "well_tempered",
    "with_sided_options",
]
