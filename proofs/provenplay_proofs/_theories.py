"""What the prover knows of each theory, from the file `theory.toml` in its package of theorems.

It guides searches and reports. No proof rests on it.
"""

import tomllib
from pathlib import Path

_FILES = (Path(__file__).parent / "theorems").glob("*/theory.toml")
_READ = {file.parent.name: tomllib.loads(file.read_text(encoding="utf-8")) for file in _FILES}

THEORIES = sorted(_READ, key=lambda theory: _READ[theory]["position"])


def _table(name: str) -> dict[str, str]:
    return {key: value for theory in THEORIES for key, value in _READ[theory].get(name, {}).items()}


CHAPTERS = _table("chapters")
"""The title for each first word of a catalogue id, in the catalogue's order."""

THEORY_OF_GROUP = {group: theory for theory in THEORIES for group in _READ[theory].get("chapters", {})}
"""The theory for each first word of a catalogue id."""

THEORY_OF_CLASS = {f"provenplay_spec.{test}": theory for test, theory in _table("classes").items()}
"""The notation in which to print the games of a class."""

FINITE_TESTS = _table("finite_tests")
"""If a claim reaches these definitions of the spec, a search may decide its quantifier by this theorem."""
