"""Scoring play: games that end with a score, which Left wants high and Right wants low."""

from ._games import Form, Offer, parse

__all__ = ["Form", "Offer", "parse"]
