"""Write the site into a folder that may hold other files, and never harm those.

Each file ends with a seal: a hash of its name and its text. Only a file with a sound seal is ever
replaced or removed, so a page that someone has edited or copied is safe too.
"""

from collections.abc import Iterable, Mapping
from hashlib import sha256
from pathlib import Path

from provenplay import InputError

from ..output import write_file

_COMMENTS = {".html": "<!-- {} -->\n", ".css": "/* {} */\n", ".js": "// {}\n"}


def require_room(folder: Path, names: Iterable[str]) -> None:
    for name in names:
        path = folder / name
        for parent in (folder, path.parent):
            if parent.exists() and not parent.is_dir():
                raise InputError(f"{parent} is not a folder; nothing was written")
        if (path.exists() or path.is_symlink()) and not _is_ours(folder, name):
            raise InputError(
                f"{path} was not written by `provenplay blueprint`, or has been changed since. "
                "Move it, or choose another folder; nothing was written"
            )


def write_site(folder: Path, files: Mapping[str, str]) -> None:
    """Also remove the pages of an earlier blueprint that this one lacks, as their statuses are stale."""
    require_room(folder, files)
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        body = f"{text}\n".encode(errors="replace").decode()
        write_file(folder / name, body + _seal(name, body))
    for path in [*folder.glob("*.html"), *folder.glob("*/*.html")]:
        name = path.relative_to(folder).as_posix()
        if name not in files and _is_ours(folder, name):
            path.unlink()


def _seal(name: str, body: str) -> str:
    digest = sha256(f"{name}\0{body}".encode(errors="replace")).hexdigest()[:32]
    return _COMMENTS[Path(name).suffix].format(f"Written by provenplay blueprint: {digest}")


def _is_ours(folder: Path, name: str) -> bool:
    path = folder / name
    if path.is_symlink() or not path.is_file():
        return False
    try:
        body, newline, seal = path.read_bytes().decode().removesuffix("\n").rpartition("\n")
    except (OSError, UnicodeError):
        return False
    return f"{seal}\n" == _seal(name, body + newline)
