"""Check each answer against the spec as it is given. Set `PROVENPLAY_CONTRACTS=1` before the import."""

from ._contracts.accounts import ENABLED, ContractViolation, Counts, budget, counts, reset_counts

__all__ = ["ENABLED", "ContractViolation", "Counts", "budget", "counts", "reset_counts"]
