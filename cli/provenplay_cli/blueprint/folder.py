"""Write a site or a project into a folder that may hold other files, and never harm those.

Each file ends with a seal: a hash of its name and its text. Only a file with a sound seal is ever
replaced or removed, so a page that someone has edited or copied is safe too.
"""

import shutil
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from provenplay import InputError

from ..files import drafts, naming, require_writable

_COMMENTS = {".html": "<!-- {} -->\n", ".css": "/* {} */\n", ".js": "// {}\n"}
_COMMENTS |= {".lean": "-- {}\n", ".md": "<!-- {} -->\n", ".toml": "# {}\n"}


class Author(NamedTuple):
    command: str
    stale: tuple[str, ...]
    """Patterns for the files of an earlier run, which go even if no new file takes their place."""


_BLUEPRINT = Author("blueprint", ("*.html", "*/*.html"))


def require_room(folder: Path, names: Iterable[str], author: Author = _BLUEPRINT) -> None:
    """Make the folder, if these files can be written in it."""
    for name in names:
        path = folder / name
        for parent in (folder, path.parent):
            if parent.exists() and not parent.is_dir():
                raise InputError(f"{parent} is not a folder; nothing was written")
        if (path.exists() or path.is_symlink()) and not _is_ours(folder, name, author):
            raise InputError(
                f"{path} was not written by `provenplay {author.command}`, or has been changed since. "
                "Move it, or choose another folder; nothing was written"
            )
        if path.parent.exists():
            require_writable(path)
    folder.mkdir(parents=True, exist_ok=True)


def write_site(folder: Path, files: Mapping[str, str], author: Author = _BLUEPRINT) -> None:
    """Put the new site in place of the old one, whose statuses are stale, or else leave the old one whole."""
    # A file that cannot hold a comment has no seal. It may be there already, if it says the same.
    files = {
        name: text
        for name, text in files.items()
        if Path(name).suffix in _COMMENTS or not _holds(folder / name, text)
    }
    require_room(folder, files, author)
    pages = [path.relative_to(folder).as_posix() for each in author.stale for path in folder.glob(each)]
    old = [name for name in dict.fromkeys([*files, *pages]) if _is_ours(folder, name, author)]
    with naming(folder), drafts(folder) as aside, ExitStack() as undo:
        for number, (name, text) in enumerate(files.items()):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            body = f"{text}\n".encode(errors="replace").decode()
            Path(aside, f"new-{number}").write_text(
                body + _seal(name, body, author), encoding="utf-8", newline=""
            )
            if name in old:
                shutil.copymode(folder / name, Path(aside, f"new-{number}"))
        # Every old page leaves before a new one comes, so that even a killed run does not mix them.
        moves = [(folder / name, Path(aside, f"old-{number}")) for number, name in enumerate(old)]
        moves += [(Path(aside, f"new-{number}"), folder / name) for number, name in enumerate(files)]
        for source, target in moves:
            shutil.move(source, target)
            undo.callback(shutil.move, target, source)
        undo.pop_all()


def _holds(path: Path, text: str) -> bool:
    return path.is_file() and path.read_bytes().strip() == text.encode().strip()


def _seal(name: str, body: str, author: Author) -> str:
    digest = sha256(f"{name}\0{body}".encode(errors="replace")).hexdigest()[:32]
    return _COMMENTS.get(Path(name).suffix, "").format(f"Written by provenplay {author.command}: {digest}")


def _is_ours(folder: Path, name: str, author: Author) -> bool:
    path = folder / name
    if path.is_symlink() or not path.is_file():
        return False
    try:
        body, newline, seal = path.read_bytes().decode().removesuffix("\n").rpartition("\n")
    except (OSError, UnicodeError):
        return False
    return f"{seal}\n" == _seal(name, body + newline, author)
