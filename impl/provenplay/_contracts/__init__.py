"""Run-time contracts on the public operations. `docs/contracts.md` describes them."""
