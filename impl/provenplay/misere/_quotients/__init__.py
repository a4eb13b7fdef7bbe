"""Misère quotients: a search that guesses them, and a finite check that does not trust the search."""
