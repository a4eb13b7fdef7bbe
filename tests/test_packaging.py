"""The commands work when installed outside the checkout, from a wheel and from a git URL."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def from_wheel(source):
    subprocess.run([sys.executable, "-m", "build", "--no-isolation", source], check=True, capture_output=True)
    return next((source / "dist").glob("*.whl"))


def from_git(source):
    git = ["git", "-C", source, "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
        subprocess.run([*git, *command], check=True, capture_output=True)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("requirement", [from_wheel, from_git])
def test_the_installed_commands_work(requirement, tmp_path):
    source, environment = tmp_path / "source", tmp_path / "environment"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "__pycache__", "build", "dist"))
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", environment], check=True)
    # The dependencies are borrowed. Their folder's own .pth files, which point to the checkout, are not read.
    [packages] = environment.glob("lib/*/site-packages")
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    install = ["install", "--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed"]
    subprocess.run(
        [environment / "bin/python", "-m", "pip", *install, requirement(source)],
        check=True,
        capture_output=True,
    )
    shutil.rmtree(source)

    def run(program, *arguments):
        clean = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
        command = [environment / "bin" / program, *arguments]
        return subprocess.run(
            command, cwd=environment, env=clean, capture_output=True, text=True, check=True
        ).stdout

    assert run("python", "-c", "import provenplay; print(provenplay.__file__)").startswith(str(packages))
    assert run("provenplay", "compare", "{*|*}", "0") == "=\n"
    assert run("provenplay", "prove", "conway-2.8") == "proved   conway-2.8\n"
    for name in ("_lean/library/*.lean", "_lean/project/README.md", "catalogue/lean.json"):
        ours, shipped = (
            sorted(each.name for each in (folder / "provenplay_proofs").glob(name))
            for folder in (ROOT / "proofs", packages)
        )
        assert shipped == ours != []
