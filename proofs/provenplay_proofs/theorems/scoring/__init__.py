"""Theorems about scoring universes."""
