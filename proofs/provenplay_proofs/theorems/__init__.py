"""The proved theorems, by theory, and general lemmas. Users may cite those that an `__all__` lists."""
