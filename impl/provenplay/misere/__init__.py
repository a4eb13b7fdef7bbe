"""Misère play, where the player who cannot move wins."""
