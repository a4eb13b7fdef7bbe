"""Folders are searched, and a file is passed over only if it surely has no theorem."""

from pathlib import Path

import pytest

from provenplay_proofs import check
from provenplay_proofs._results.finding import may_have_theorem, python_files
from provenplay_spec.tempered import families

pytestmark = pytest.mark.usefixtures("no_workers")

IMPORT = "from provenplay_proofs import theorem\n"
CLAIM = "def claim(n: int) -> bool:\n    return n < n + 1\n"
UNTYPED = "def claim(n):\n    return False\n"
TRUE = f"{IMPORT}@theorem\n{CLAIM}"
SCRIPT = "import os\nprint(os.getcwd())\n"
SIBLINGS = {
    "renaming.py": "from provenplay_proofs import theorem as lemma\n",
    "starring.py": "from renaming import *\nfrom starring import *\n",
    "wrapping.py": f"{IMPORT}def lemma(f):\n    return theorem(f)\nfact = theorem\n",
    "package/__init__.py": "from package.lemma import lemma\nfrom . import inner\n",
    "package/lemma.py": "from .inner import lemma\n",
    "package/inner.py": "from renaming import lemma\n",
    "space/inner.py": "from renaming import lemma\n",
    "broken.py": "def (",
    "proved.py": TRUE,
    "plain.py": "def theorem(f):\n    return f\n",
}


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def save(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())


@pytest.mark.parametrize(
    "text",
    [
        TRUE,
        f"from provenplay_spec import theorem as lemma\n@lemma(effort=2)\n{UNTYPED}",
        f"from provenplay_proofs import *\n{UNTYPED}theorem(claim)",
        f"import provenplay_proofs as pp\n@pp.theorem\n{UNTYPED}",
        f"import provenplay_spec.core\n{UNTYPED}provenplay_spec.core.theorem(claim)",
        f"from provenplay_spec import core\n{UNTYPED}getattr(core, 'theorem')(claim)",
        f"pp = __import__('provenplay_proofs')\n@pp.theorem\n{UNTYPED}",
        f"{IMPORT}class Claims:\n    @theorem\n    def claim(n): ...",
        f"if True:\n    {IMPORT}    @theorem\n    def claim(n): ...",
        f"from math import *\n@theorem\n{UNTYPED}",
        *(
            f"from {module} import lemma\n@lemma\n{UNTYPED}"
            for module in ("renaming", ".renaming", "starring", "wrapping", "package", "space.inner")
        ),
        f"from wrapping import fact\n{UNTYPED}fact(claim)",
        f"import package\n@package.inner.lemma\n{UNTYPED}",
        f"from . import renaming\n@renaming.lemma\n{UNTYPED}",
        *(f"from {module} import lemma\n@lemma\n{CLAIM}" for module in ("deleted", "broken", "plain")),
        "def (",
        "x = 1\0",
        b"x = '\xff'",
        "# coding: odd\n",
        "(" * 500,
    ],
)
def test_a_file_that_may_have_a_theorem_is_taken(text):
    save({**SIBLINGS, "file.py": text})
    assert may_have_theorem("file.py")


@pytest.mark.parametrize(
    "text",
    [
        "",
        SCRIPT,
        CLAIM,
        IMPORT,
        f"TEXT = '''\n{TRUE}'''  # @theorem",
        "from provenplay_proofs import check\nfor theorem in check('x'):\n    print(theorem.theorem)",
        "from provenplay_proofs import *\ncheck('x')",
        "from proved import claim\nassert claim(1)",
        f"from provenplay_proofs import decreases\n@decreases(lambda n: n)\n{CLAIM}",
        f"from functools import cache\n@staticmethod\n@cache\n{CLAIM}",
        f"import pytest\n@pytest.mark.theorem\n@pytest.fixture\n{CLAIM}",
        f"from plain import theorem\n@theorem\n{CLAIM}",
        f"import not_installed\n@not_installed.jit\n{UNTYPED}",
    ],
)
def test_ordinary_python_is_passed_over(text):
    save({**SIBLINGS, "file.py": text})
    assert not may_have_theorem("file.py")


def test_the_marker_is_found_by_a_relative_import():
    assert may_have_theorem(families.__file__)


def test_a_folder_is_walked_by_name_without_what_is_hidden_or_installed():
    wanted = ["a/deep/z.py", "a.py", "b.py", "build/c.py"]
    unwanted = [".git/a.py", ".#a.py", "env/pyvenv.cfg", "env/a.py", "node_modules/a.py", "notes.txt"]
    save(dict.fromkeys(unwanted + wanted[::-1], ""))
    Path("a/back").symlink_to("..")
    assert list(python_files(".")) == wanted


@pytest.mark.parametrize("targets", [["claims"], ["claims/a.py", "./claims/b/c.py", "claims"]])
def test_files_without_theorems_are_skipped(run, targets):
    save({"claims/a.py": SCRIPT, "claims/b/c.py": TRUE})
    result = run("prove", *targets, "--json")
    assert (result.status, [record["status"] for record in result.records]) == (0, ["proved"])


def test_a_file_that_cannot_be_read_fails_its_folder(run):
    save({"a.py": TRUE, "b.py": "def (", "c.py": f"import provenplay_proofs as pp\n@pp.theorem\n{UNTYPED}"})
    Path("d.py").symlink_to("nowhere")
    result = run("prove", ".", "--json")
    assert result.status == 2
    assert [(record["path"], record["status"]) for record in result.records] == [
        ("a.py", "proved"),
        *((name, "refused") for name in ("b.py", "c.py", "d.py")),
    ]


@pytest.mark.parametrize("targets", [["claims"], ["claims/a.py", "claims/b.py"]])
def test_some_file_must_have_a_theorem(run, targets):
    save({"claims/a.py": CLAIM, "claims/b.py": ""})
    result = run("prove", *targets)
    assert (result.status, "has no theorem" in result.out) == (2, True)


def test_an_id_outranks_a_folder(run):
    save({"conway-2.8/a.py": TRUE})
    result = run("prove", "conway-2.8", "./conway-2.8", "--json")
    assert [record["id"] for record in result.records] == ["conway-2.8", "claim"]


def test_check_takes_a_folder(tmp_path):
    save({"a.py": SCRIPT, "b/c.py": TRUE})
    assert [(result.id, result.status) for result in check(tmp_path)] == [("claim", "proved")]


def test_every_answer_in_a_folder_is_marked(run):
    save({"class/handout.py": TRUE, "class/ada.py": TRUE, "class/bob.py": ""})
    result = run("prove", "--against", "class/handout.py", "class", "--json")
    assert [(record["id"], record["status"]) for record in result.records] == [
        ("class/ada.py", "proved"),
        ("class/bob.py", "unknown"),
    ]
