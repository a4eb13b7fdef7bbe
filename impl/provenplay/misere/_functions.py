"""The functions that misère expressions may call, besides the rulesets."""

from ._games import adjoint

FUNCTIONS = [adjoint]
