"""Theorems about well-tempered games."""
