"""Searches for counterexamples, instances and hints. None of them can make a claim `proved`."""
