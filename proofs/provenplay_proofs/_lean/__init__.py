"""Export definitions, statements and proofs to Lean, whose kernel checks them again.

Whoever believes Lean's verdict trusts `library/Prelude.lean` and `printer`, which say what is claimed.
They need not trust `proofs`, which only suggests why it is true.
"""
