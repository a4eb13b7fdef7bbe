"""Larsson, Nowakowski and Santos (LNS), "When waiting moves you in scoring combinatorial games"."""

from ..games import left_score, right_score
from .universes import Guaranteed, atoms_at_least, atoms_at_most, ge, ge_in, guaranteed, stable
from .waiting import left_pass_score, left_protected, right_pass_score, right_protected, waiting_moves

__all__ = [
    "Guaranteed",
    "atoms_at_least",
    "atoms_at_most",
    "ge",
    "ge_in",
    "guaranteed",
    "left_pass_score",
    "left_protected",
    "left_score",
    "right_pass_score",
    "right_protected",
    "right_score",
    "stable",
    "waiting_moves",
]
