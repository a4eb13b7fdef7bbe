"""Evidence that the prover is sound and the checks are tight. `docs/audit.md` describes each part."""
