"""Theorems of normal play."""
