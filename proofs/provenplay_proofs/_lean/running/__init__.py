"""Run Lean under limits, and remember what it said."""
