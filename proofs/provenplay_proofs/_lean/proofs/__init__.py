"""Turn what Z3 found into proof terms. Lean's kernel checks them, so nothing here is trusted."""
