"""What is imported from outside, and when. `make lint` checks the layers of our own imports."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def imports(folder):
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((path, alias.name.partition(".")[0]) for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield path, node.module.partition(".")[0]


def test_the_spec_needs_only_the_standard_library():
    assert {name for _, name in imports("spec")} <= {*sys.stdlib_module_names, "provenplay_spec"}


def test_z3_has_one_gate_for_the_prover_and_one_for_crosshair():
    """The exporter asks Z3 too, but Lean checks whatever it learns."""
    users = {path for folder in ("proofs", "impl", "cli") for path, name in imports(folder) if name == "z3"}
    assert {path.name for path in users if "_lean" not in path.parts} == {"gate.py", "solver.py"}


def test_importing_the_library_is_enough_for_its_rulesets():
    code = "import provenplay; print(provenplay.rulesets.domineering(1, 2), hasattr(provenplay, 'other'))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == ".. False\n"


@pytest.mark.parametrize("package", ["provenplay", "provenplay_proofs", "provenplay_cli.main"])
def test_importing_loads_no_solver(package):
    heavy = {"z3", "icontract", "crosshair", "hypothesis"}
    code = f"import sys, {package}; print(sorted({heavy} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"


def test_proving_loads_nothing_of_the_exporter():
    code = "import sys, provenplay_cli.main as cli; cli.main(['prove', '--jobs', '0', 'conway-2.8'])\n"
    code += "print([name for name in sys.modules if '._lean' in name])"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stdout == "proved   conway-2.8\n[]\n"


@pytest.mark.parametrize("name", ["provenplay.rulesets.clobber", "provenplay_proofs.catalogue.entries"])
def test_a_module_that_came_with_its_package_still_does(name):
    code = f"import {name.partition('.')[0]}; print(callable({name}))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "True\n"
