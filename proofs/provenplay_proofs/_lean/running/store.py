"""A folder of files that are named by what they were made from, so that many runs can share it."""

import json
import os
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from uuid import uuid4


class Store:
    """Without a cache folder in which it can write, it lasts only until it is closed."""

    def __init__(self, cache: Path | None) -> None:
        self._temporary: TemporaryDirectory[str] | None = None
        with suppress(OSError):
            if cache:
                self.folder = cache / "lean"
                self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                if os.access(self.folder, os.W_OK):
                    return
        self._temporary = TemporaryDirectory(prefix="provenplay-")
        self.folder = Path(self._temporary.name)

    def close(self) -> None:
        if self._temporary:
            self._temporary.cleanup()

    def get(self, key: str) -> dict[str, Any] | None:
        with suppress(OSError, ValueError):
            found = json.loads((self.folder / f"{key}.json").read_bytes())
            return found if isinstance(found, dict) else None
        return None

    def put(self, key: str, value: dict[str, Any]) -> None:
        self.write(f"{key}.json", json.dumps(value))

    def write(self, name: str, text: str) -> None:
        draft = self.draft()
        draft.write_bytes(text.encode(errors="replace"))
        draft.replace(self.folder / name)

    def draft(self) -> Path:
        """A file is written under such a name and then renamed, so that no other run sees half of it."""
        return self.folder / f"draft-{uuid4().hex}"
