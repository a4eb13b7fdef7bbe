"""Programs in ordinary Python, each of which tells at most one lie.

A `sketch` is a function and its arguments. CPython runs it, and `claims` writes down what happened as
contracts, invariants and a theorem. These are exact, so the kernel can prove them, until one is spoilt.
"""
