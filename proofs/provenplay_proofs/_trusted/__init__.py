"""The trusted base: a fault here could make a false claim `proved`. `docs/trust.md` argues each rule.

Source text goes through `modules`, `headers`, `bodies` and `expressions` to the typed trees of
`language`. `evaluator` and `logic` turn those into `terms`. `kernel` says what must follow from what,
`solver` and `evaluation` decide it, and `ledger` adds up the verdicts.
"""
