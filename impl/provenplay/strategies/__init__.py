"""Hypothesis strategies whose games are valid by construction: one module for each theory.

They need the extra `hypothesis`.
"""

try:
    from ._trees import trees
except ModuleNotFoundError as error:
    raise ModuleNotFoundError("provenplay.strategies needs: pip install 'provenplay[hypothesis]'") from error

__all__ = ["trees"]
