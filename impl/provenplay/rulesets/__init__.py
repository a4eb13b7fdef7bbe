"""Rulesets: games given by positions and moves. Any theory evaluates any ruleset that fits it."""

from ._interface import Position, Ruleset

__all__ = ["Position", "Ruleset"]
