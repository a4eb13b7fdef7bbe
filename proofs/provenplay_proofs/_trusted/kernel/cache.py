"""Texts that last from one run to the next, for as long as the solver and the prover stay the same.

Each is a file that begins with a checksum of its key and its text. One that is damaged, misplaced or
unreadable counts as missing, and one that cannot be written is let go.
"""

import sys
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

from provenplay_spec import core

from .solver import solver_name

_LARGEST = 2**20


class Cache:
    """With no folder it remembers nothing."""

    def __init__(self, folder: Path | None, purpose: str) -> None:
        self._stamp = f"{prover_digest()} {purpose}" if folder else ""
        self._folder = folder and folder / prover_digest()[:16] / purpose

    def get(self, key: str) -> str | None:
        with suppress(OSError, ValueError):
            if self._folder and (path := self._folder / key).is_file():
                with path.open("rb") as file:
                    checksum, _, text = file.read(_LARGEST).decode().partition("\n")
                return text if checksum == self._checksum(key, text) else None
        return None

    def put(self, key: str, text: str) -> None:
        with suppress(OSError, ValueError):
            if self._folder:
                self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                (self._folder / key).unlink(missing_ok=True)  # It might be a link to some other file.
                with (self._folder / key).open("xb") as file:
                    file.write(f"{self._checksum(key, text)}\n{text}".encode())

    def _checksum(self, key: str, text: str) -> str:
        return sha256(f"{self._stamp}\n{key}\n{text}".encode()).hexdigest()


@cache
def prover_digest() -> str:
    """It changes with the solver, with Python, with the spec's core and with any of the prover's code.

    The exporter to Lean takes no part in a proof, and is left out.
    """
    files = [Path(core.__file__), *sorted(Path(__file__).parents[2].glob("_*/**/*.py"))]
    files = [file for file in files if not file.is_relative_to(Path(__file__).parents[2] / "_lean")]
    parts = [solver_name().encode(), sys.version.encode(), *(file.read_bytes() for file in files)]
    return sha256(b"\0".join(parts)).hexdigest()
