"""Theorems of misère play."""
