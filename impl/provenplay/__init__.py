"""Exact, fast combinatorial game theory, checked against a proved specification."""
