"""Decide what follows from typed trees.

`obligations` says what a claim rests on. `induction` says what the solver must show of a theorem, and
`execution` of a function; both build on `goals` and `demands`. `evaluator`, `symbols`, `data` and `logic`
write those as `terms`. `attempts` has `solver` or `evaluation` decide them, and writes receipts, which
`digests` names, `cache` keeps and `ledger` adds up.
"""
