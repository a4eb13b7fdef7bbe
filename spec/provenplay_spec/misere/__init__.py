"""Renault, "Invertibility modulo dead-ending no-P-universes"."""

from .outcomes import equivalent_in, ge_in, left_wins_first, outcome_no_less, right_wins_first

__all__ = ["equivalent_in", "ge_in", "left_wins_first", "outcome_no_less", "right_wins_first"]
