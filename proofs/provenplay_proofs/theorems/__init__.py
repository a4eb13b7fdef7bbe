"""The proved theorems, by theory. Users may cite those that a theory's `__all__` lists."""
