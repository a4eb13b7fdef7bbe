"""Programs about games, with quantifiers and hints, and programs just outside the language."""
