"""Fetch what the page needs with npm and pip, and keep it in the user's cache folder for the next build."""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from hashlib import sha256
from importlib.metadata import requires
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import indent

from provenplay import InputError, check_time, time_left

NPM_PACKAGES = {
    "pyodide": "314.0.8",
    "@codemirror/autocomplete": "6.20.4",
    "@codemirror/commands": "6.11.2",
    "@codemirror/lang-python": "6.2.1",
    "@codemirror/language": "6.13.1",
    "@codemirror/lint": "6.9.8",
    "@codemirror/search": "6.7.3",
    "@codemirror/state": "6.7.6",
    "@codemirror/view": "6.44.5",
    "@lezer/common": "1.5.7",
    "@lezer/highlight": "1.2.5",
    "@lezer/lr": "1.4.14",
    "@lezer/python": "1.1.21",
    "codemirror": "6.0.2",
    "esbuild": "0.28.2",
    "fflate": "0.8.4",
}
"""Each part of the editor is pinned, since a newer part could bring a second copy of another."""
_LAST_LINES = 6


def cached(name: str, ingredients: Sequence[str | bytes], make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills, once for these ingredients. Only a finished one is ever kept."""
    hashes = (sha256(each.encode() if isinstance(each, str) else each).digest() for each in ingredients)
    digest = sha256(b"".join(hashes)).hexdigest()[:16]
    folder = _cache_folder() / f"{name}-{digest}"
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix="unfinished-", dir=folder.parent) as place:
            (draft := Path(place, name)).mkdir()
            make(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.is_dir():  # Or else another build was quicker.
                    raise
    return folder


def _cache_folder() -> Path:
    """It is beside the cache of proofs."""
    places = [os.environ.get(name, "") for name in ("XDG_CACHE_HOME", "LOCALAPPDATA")]
    for place in filter(os.path.isabs, [*places, os.path.expanduser(os.path.join("~", ".cache"))]):
        return Path(place, "provenplay", "playground")
    raise InputError("--playground needs a folder for its downloads: set XDG_CACHE_HOME to one")


def node_modules() -> Path:
    """Pyodide, the editor and the bundler. No package's install script is run."""

    def install(folder: Path) -> None:
        (folder / "package.json").write_text(json.dumps({"private": True, "dependencies": NPM_PACKAGES}))
        command = [program("npm"), "install", "--ignore-scripts", "--no-audit", "--no-fund"]
        run([*command, "--no-package-lock"], folder, "npm could not fetch Pyodide and the editor", _OFFLINE)

    return cached("npm", [json.dumps(NPM_PACKAGES), sys.platform], install) / "node_modules"


def wheels(names: Sequence[str]) -> list[Path]:
    """The wheels of these dependencies of ours, and of theirs, for Pyodide's Python."""
    runtime = json.loads((node_modules() / "pyodide/pyodide-lock.json").read_bytes())["info"]
    target = [f"--platform=pyemscripten_{runtime['abi_version']}_wasm32", "--only-binary=:all:"]
    target += [f"--python-version={runtime['python']}", *map(_requirement, names)]

    def download(folder: Path) -> None:
        if not find_spec("pip"):
            raise InputError(f"--playground needs pip; add it with: {sys.executable} -m ensurepip")
        command = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
        run([*command, *target], folder, f"pip could not fetch {' and '.join(names)}", _OFFLINE)

    return sorted(cached("wheels", target, download).glob("*.whl"))


def _requirement(name: str) -> str:
    """The versions that this installation asks for, so that they are stated in one place."""
    stated = (each.partition(";")[0].strip() for each in requires("provenplay") or ())
    return next(each for each in stated if re.match(rf"{name}(?![-\w])", each))


_OFFLINE = "The first build with --playground needs the network. Check the connection, and try again."


def program(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise InputError(f"--playground needs {name}, which is not on PATH: install Node.js, which includes npm")


def run(command: Sequence[str | Path], folder: Path, failure: str, advice: str = "") -> None:
    """If it fails, the error has the program's own last words."""
    with suppress(subprocess.TimeoutExpired):
        done = subprocess.run(command, cwd=folder, input=b"", capture_output=True, timeout=time_left())
        if done.returncode == 0:
            return
        words = done.stderr.decode(errors="replace").strip().splitlines()[-_LAST_LINES:]
        failure += ":\n" + indent("\n".join(words), "  ") if words else "."
    check_time()
    raise InputError(f"{failure}\n{advice}".rstrip())
