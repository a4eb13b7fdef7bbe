"""The recipes for CI, taken from the manual's own text, pass what is proved and fail what is not."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/ci.md").read_text(encoding="utf-8")
WORKFLOW, HOOK = re.findall(r"^```yaml\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)
ACTIONLINT = os.environ.get("ACTIONLINT") or shutil.which("actionlint")
INSTALLED = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
DEFINITION = "def double(n: int) -> int:\n    return n + n\n"
CLAIM = "@theorem\ndef even(n: int) -> bool:\n    return double(n) % 2 == 0\n"


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    (tmp_path / "project/claims").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "project")
    for name in [name for name in os.environ if name.startswith("GIT_")]:  # They may name our repository.
        monkeypatch.delenv(name)
    Path("claims/definitions.py").write_text(DEFINITION)
    imports = "from definitions import double\nfrom provenplay_proofs import theorem\n"
    Path("claims/even.py").write_text(imports + CLAIM)


def shell(command, **environment):
    done = subprocess.run(command, shell=True, env=os.environ | environment, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def break_the_definition():
    Path("claims/definitions.py").write_text(DEFINITION.replace("n + n", "n + 1"))


def test_the_workflows_command():
    [command] = re.findall(r"run: (provenplay .*)", WORKFLOW)
    [report] = re.findall(r"path: (.*)", WORKFLOW)
    assert shell(command, **INSTALLED) == (0, "proved   even\n")
    break_the_definition()
    assert shell(command, **INSTALLED)[0] == 1
    assert 'failures="1"' in Path(report).read_text()


@pytest.mark.skipif(not ACTIONLINT, reason="actionlint is not installed")
def test_actionlint_accepts_the_workflows():
    Path("documented.yml").write_text(WORKFLOW)
    Path("misspelt.yml").write_text(WORKFLOW.replace("runs-on", "run-on"))
    subprocess.run([ACTIONLINT, "documented.yml", *ROOT.glob(".github/workflows/*.y*ml")], check=True)
    assert subprocess.run([ACTIONLINT, "misspelt.yml"]).returncode == 1


def test_the_pre_commit_hook(tmp_path):
    Path(".pre-commit-config.yaml").write_text(HOOK.replace("SOURCE", f'"{ROOT}"'))
    # The hook installs provenplay itself, and borrows our other packages so as to need no network.
    offline = {"PIP_NO_INDEX": "1", "PIP_NO_DEPS": "1", "PIP_NO_BUILD_ISOLATION": "false"}
    homes = {"PRE_COMMIT_HOME": str(tmp_path / "hooks"), "GIT_CONFIG_GLOBAL": os.devnull}

    def commit(before="true"):
        command = (
            f"{before} && git add . && git -c user.name=Ada -c user.email=ada@example.org commit -m Work"
        )
        return shell(command, PYTHONPATH=sysconfig.get_path("purelib"), **offline, **homes)

    status, output = commit(f"git init && '{sys.executable}' -m pre_commit install")
    assert (status, "Passed" in output) == (0, True), output
    break_the_definition()
    status, output = commit()
    assert (status, "refuted  even" in output) == (1, True), output
    status, output = commit("rm claims/definitions.py")
    assert (status, "`definitions` is missing" in output) == (1, True), output


def test_pytest_collects_every_theorem_and_leaves_the_tests():
    [command] = re.findall(r"`(pytest --provenplay)`", PAGE)
    false = "@lemma\ndef false(n: int) -> bool:\n    return n > 0\n"
    files = {
        "markers.py": "from provenplay_proofs import theorem as lemma\n",
        "renamed.py": "from provenplay_proofs import theorem as lemma\n" + false,
        "starred.py": "from provenplay_proofs import *\n" + false.replace("lemma", "theorem"),
        "passed_on.py": "from markers import lemma\n" + false,
        "dotted.py": "import provenplay_proofs as pp\n" + false.replace("lemma", "pp.theorem"),
        "test_plain.py": f'from provenplay_proofs import check\ndef test_it():\n    assert """\n{CLAIM}"""\n',
    }
    for name, text in files.items():
        Path("claims", name).write_text(text)
    status, output = shell(f"{command} -rA", **INSTALLED)
    assert status == 1
    assert sorted(re.findall(r"^(PASSED|FAILED|ERROR) claims/(\S+)", output, re.MULTILINE)) == [
        ("FAILED", "dotted.py::false"),
        ("FAILED", "passed_on.py::false"),
        ("FAILED", "renamed.py::false"),
        ("FAILED", "starred.py::false"),
        ("PASSED", "even.py::even"),
        ("PASSED", "test_plain.py::test_it"),
    ]
