"""Compile ahead of time the modules that a first proof needs. In a browser that takes half of the start.

Bytecode belongs to one version of Python, so Pyodide itself compiles it, under Node.
"""

import json
from pathlib import Path

from .fetching import cached, node_modules, program, run

_NODE = """
const [pyodide, folder, script] = JSON.parse(process.argv[1]);
require(pyodide).loadPyodide().then((python) => {
  python.mountNodeFS("/build", folder);
  python.runPython(script);
}).catch((error) => { console.error(error.message); process.exit(1); });
"""
_PYTHON = """
import py_compile, shutil, site, sys
from pathlib import Path

shutil.unpack_archive("/build/packages.tar", packages := site.getsitepackages()[0])
sys.dont_write_bytecode = False
import provenplay_cli.playground.inside.calculator, provenplay_cli.playground.inside.proving, z3
import provenplay.theories, importlib.metadata
provenplay.theories.load("normal").parse("{0|*}")

for path in Path(packages).rglob("*.pyc"):
    (target := "/build/packages" / path.relative_to(packages)).parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(path.read_bytes())

# The standard library is an archive, in which Python writes nothing.
for module in list(sys.modules.values()):
    spec = getattr(module, "__spec__", None)
    if spec and (name := str(spec.origin).partition(".zip/")[2]):
        Path("source.py").write_bytes(spec.loader.get_data(spec.origin))
        mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
        py_compile.compile("source.py", f"/build/stdlib/{name}c", spec.origin, True, invalidation_mode=mode)
"""


def bytecode(packages: bytes) -> tuple[dict[str, bytes], dict[str, bytes]]:
    """For a tar archive of packages: the files to add to them, and those to add to the standard library."""
    pyodide = str(node_modules() / "pyodide")

    def make(folder: Path) -> None:
        (folder / "packages.tar").write_bytes(packages)
        command = [program("node"), "-e", _NODE, json.dumps([pyodide, str(folder), _PYTHON])]
        run(command, folder, "Pyodide could not load provenplay under Node", "It needs Node 20 or later.")
        (folder / "packages.tar").unlink()

    def files(root: Path) -> dict[str, bytes]:
        return {path.relative_to(root).as_posix(): path.read_bytes() for path in sorted(root.rglob("*.pyc"))}

    folder = cached("bytecode", [pyodide, _PYTHON, packages], make)
    return files(folder / "packages"), files(folder / "stdlib")
