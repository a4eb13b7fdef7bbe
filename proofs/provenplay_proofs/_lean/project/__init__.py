"""The files of a Lean project, and the pieces from which they are put together."""
