"""The trusted base: only a fault in here could make a false claim `proved`. See `docs/soundness.md`.

The `reader` turns files into the typed trees of `language`. The `kernel` decides what follows from them, and
its ledger alone makes a `Proof`. `verdicts` lets nothing be called proved without one.
"""
