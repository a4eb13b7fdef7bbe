"""The folder in which a worker sees the reader's files."""

import os
import shutil
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeAlias

from provenplay import InputError

Tell: TypeAlias = Callable[..., None]
"""Sends the page an event: its name, and its facts as keywords."""


def lay_out(files: Mapping[str, str]) -> Path:
    """Make these the only files of the working folder."""
    folder = Path.home() / "playground"
    os.chdir(folder.parent)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    os.chdir(folder)
    for name, text in files.items():
        if Path(name).is_absolute() or ".." in Path(name).parts:
            raise InputError(f"{name} is no name for a file of the playground")
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(text.encode(errors="replace"))
    return folder
