"""The large files of the playground: Python itself, the packages that it runs, and the page's scripts."""

import gzip
import json
import re
import tarfile
from collections.abc import Iterator, Mapping
from importlib.metadata import distribution
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from .bytecode import bytecode
from .fetching import cached, node_modules, program, run, wheels

PAGE = Path(__file__).with_name("page")

_PALETTE = Path(__file__).parents[1] / "blueprint/static/palette.css"
_OURS = ("provenplay_spec", "provenplay", "provenplay_proofs", "provenplay_cli")
_PACKS = {"library": ["click", "lark"], "solver": ["z3-solver"], "testers": ["hypothesis", "crosshair-tool"]}
"""A worker downloads only the packs that it needs. The first also holds our own packages."""


def assets() -> dict[str, bytes]:
    """Each file by its plain name. We compress the large ones, since a plain host may not."""
    pyodide = node_modules() / "pyodide"
    packs = dict(_packs())
    compiled, compiled_stdlib = bytecode(_archive(packs["library"] | packs["solver"]))
    for files in packs.values():
        files |= {name: data for name, data in compiled.items() if _source_of(name) in files}
    return {
        "pyodide.js": (pyodide / "pyodide.mjs").read_bytes(),  # Some hosts do not know `.mjs`.
        "emscripten.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
        "lock.json": _lock(pyodide),
        "stdlib.zip": _extended((pyodide / "python_stdlib.zip").read_bytes(), compiled_stdlib),
        "python.bin": _compressed((pyodide / "pyodide.asm.wasm").read_bytes()),
        "licences.txt": "\n\n".join(_licences()).encode(),
        **{f"{name}.bin": _compressed(_archive(files)) for name, files in packs.items()},
        **_scripts(),
    }


def _packs() -> Iterator[tuple[str, dict[str, bytes]]]:
    taken: set[str] = set()
    for pack, names in _PACKS.items():
        files = dict(_our_files()) if pack == "library" else {}
        for wheel in wheels(names):
            if (name := wheel.name.partition("-")[0]) not in taken:
                files.update(_contents(wheel))
                taken.add(name)
        yield pack, files


def _source_of(compiled: str) -> str:
    return re.sub(r"__pycache__/(\w+)\..*", r"\1.py", compiled)


def _extended(archive: bytes, files: Mapping[str, bytes]) -> bytes:
    with ZipFile(buffer := BytesIO(archive), "a") as extended:
        for name, data in files.items():
            extended.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return buffer.getvalue()


def _lock(pyodide: Path) -> bytes:
    """Pyodide's list of packages, emptied: it would fetch them from another server."""
    return json.dumps(json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}).encode()


def _our_files() -> Iterator[tuple[str, bytes]]:
    """The packages as they are installed here, so that the page runs the very code that built it."""
    for package in _OURS:
        spec = find_spec(package)
        assert spec and spec.origin
        root = Path(spec.origin).parent
        for path in sorted(root.rglob("*")):
            if path.is_file() and "__pycache__" not in path.parts and PAGE not in path.parents:
                yield path.relative_to(root.parent).as_posix(), path.read_bytes()
    version = distribution("provenplay").version
    metadata = f"Metadata-Version: 2.1\nName: provenplay\nVersion: {version}\n"
    yield f"provenplay-{version}.dist-info/METADATA", metadata.encode()


def _contents(wheel: Path) -> Iterator[tuple[str, bytes]]:
    """Z3's wheel also has C headers, and a second copy of its library under a longer name."""
    with ZipFile(wheel) as archive:
        for name in archive.namelist():
            if not name.endswith(("/", ".h")) and ".so." not in PurePosixPath(name).name:
                yield name, archive.read(name)


def _compressed(data: bytes) -> bytes:
    def compress(folder: Path) -> None:
        (folder / "data").write_bytes(gzip.compress(data, compresslevel=6, mtime=0))

    return (cached("pack", [data], compress) / "data").read_bytes()


def _archive(files: Mapping[str, bytes]) -> bytes:
    """It has no dates, so the same files give the same bytes, and their bytecode stays valid."""
    with tarfile.open(fileobj=(buffer := BytesIO()), mode="w") as archive:
        for name, data in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            archive.addfile(entry, BytesIO(data))
    return buffer.getvalue()


def _scripts() -> dict[str, bytes]:
    modules = node_modules()
    sources = {path.name: path.read_bytes() for path in (*sorted(PAGE.iterdir()), _PALETTE)}
    entries = ["page.js", "worker.js", "page.css"]

    def bundle(folder: Path) -> None:
        options = {
            "entryPoints": [str(PAGE / name) for name in entries],
            "nodePaths": [str(modules)],
            "outdir": ".",
            "bundle": True,
            "minify": True,
        }
        script = "require(process.argv[1]).buildSync(JSON.parse(process.argv[2]))"
        command = [program("node"), "-e", script, str(modules / "esbuild"), json.dumps(options)]
        run(command, folder, "esbuild could not bundle the page's scripts")

    folder = cached("scripts", [str(modules), *sources, *sources.values()], bundle)
    return {name: (folder / name).read_bytes() for name in entries}


def _licences() -> Iterator[str]:
    yield "The playground holds the following software. Each Python package has its licence in its own pack."
    modules = node_modules()
    for path in sorted([*modules.glob("*/package.json"), *modules.glob("@*/*/package.json")]):
        package = json.loads(path.read_bytes())
        if "esbuild" not in package["name"]:
            source = package.get("repository", "")
            source = source if isinstance(source, str) else source["url"]
            yield f"== {package['name']} {package['version']} ({package.get('license')}) {source}"
            yield from (each.read_text(encoding="utf-8") for each in sorted(path.parent.glob("LICENSE*")))
