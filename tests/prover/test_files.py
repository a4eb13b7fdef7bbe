"""Between the file and the logic: the prover must read what CPython would run."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import provenplay_proofs
import provenplay_spec
from claims import kernel_proves, write
from provenplay_proofs import check
from provenplay_proofs._trusted.kernel.evaluation import Runner
from provenplay_proofs._trusted.language import Refused
from provenplay_proofs._trusted.reader.modules import Program

pytestmark = pytest.mark.usefixtures("no_workers")

IMPORT = "from provenplay_proofs import PROOF, theorem\n"
CLAIM = "@theorem\ndef claim(n: int) -> bool:\n"


def lay_out(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return str(folder / "claims.py")


def in_cpython(folder):
    code = "import claims; print(claims.claim(0))"
    return subprocess.run([sys.executable, "-B", "-c", code], cwd=folder, capture_output=True).stdout.strip()


CIRCLES = {
    "`one` is still being read": {
        "one.py": "from both import BASE\ndef size(n: int) -> int:\n    return 1\n",
        "two.py": "from both import BASE\ndef size(n: int) -> int:\n    return 2\n",
        "both.py": "BASE = 0\nfrom one import *\nfrom two import *\n",
        "claims.py": f"{IMPORT}from one import BASE\nfrom both import size\n{CLAIM}    return size(n) == 1\n",
    },
    "`early` is still being read": {
        "early.py": "from late import B\nA = 1\n",
        "late.py": "from early import A\nB = 1\n",
        "claims.py": f"{IMPORT}from early import A\n{CLAIM}    return A == 1\n",
    },
    "it is the file being checked": {
        "relay.py": "B = 1\nfrom claims import A\n",
        "claims.py": f"{IMPORT}from relay import B\nA = 1\n{CLAIM}    return A == B\n",
    },
}


@pytest.mark.parametrize("problem", CIRCLES)
def test_a_circle_whose_meaning_depends_on_its_entrance_is_refused(problem, tmp_path):
    with pytest.raises(Refused, match=problem):
        kernel_proves(lay_out(tmp_path, CIRCLES[problem]))
    assert in_cpython(tmp_path) != b"True"


def test_a_star_in_a_circle_is_refused_even_where_its_origin_is_finished(tmp_path):
    files = {
        "one.py": "A = 1\nfrom two import *\ndef size(n: int) -> int:\n    return B\n",
        "two.py": "from one import A\nB = 1\n",
        "claims.py": f"{IMPORT}from one import size\n{CLAIM}    return size(n) == 1\n",
    }
    with pytest.raises(Refused, match="`one` is still being read"):
        kernel_proves(lay_out(tmp_path, files))


def test_a_submodule_may_import_what_its_package_has_defined(tmp_path):
    files = {
        "mine/__init__.py": "ONE = 1\nfrom .more import *\n",
        "mine/more.py": "from . import ONE\nTWO = ONE + ONE\n",
        "claims.py": f"{IMPORT}from mine.more import TWO\n{CLAIM}    return n + TWO > n + 1\n",
    }
    assert kernel_proves(lay_out(tmp_path, files))
    assert in_cpython(tmp_path) == b"True"


@pytest.mark.parametrize(
    ("package", "before"),
    [("ONE = 1\n", "{size}from mine import *\n"), ("{size}", "from mine import size\n")],
)
def test_no_name_depends_on_whether_a_submodule_was_imported_earlier(package, before, tmp_path):
    size = "def size(n: int) -> int:\n    return 1\n"
    files = {
        "mine/__init__.py": package.format(size=size),
        "mine/size.py": "",
        "claims.py": f"{IMPORT}{before.format(size=size)}{CLAIM}    return size(n) == 1",
    }
    with pytest.raises(Refused, match="`size` is already defined"):
        kernel_proves(lay_out(tmp_path, files))


STARRED = f"{IMPORT}from provenplay_spec import *\n"
OWN = "def birthday(n: int) -> int:\n    return n + 1\n"


def test_a_file_may_define_a_name_that_a_star_brought(tmp_path):
    """Otherwise each new name of ours would break some user's file."""
    assert kernel_proves(lay_out(tmp_path, {"claims.py": f"{STARRED}{OWN}{CLAIM}    return birthday(n) > n"}))
    assert in_cpython(tmp_path) == b"True"


def test_such_a_name_never_has_two_meanings(tmp_path):
    text = f"{STARRED}EARLY = birthday(ZERO)\n{OWN}{CLAIM}    return EARLY == 0"
    with pytest.raises(Refused, match="`birthday` is not defined"):
        kernel_proves(lay_out(tmp_path, {"claims.py": text}))
    text = f"from mine import birthday\n{STARRED}from mine import birthday\n{CLAIM}    return True"
    with pytest.raises(Refused, match="`birthday` is already defined"):
        kernel_proves(lay_out(tmp_path, {"claims.py": text, "mine.py": OWN}))


def test_compiled_code_is_not_read_as_text(tmp_path):
    files = {
        "helper.pyc": "ONE = 1\n",
        "claims.py": f"{IMPORT}from helper import ONE\n{CLAIM}    return ONE > 0",
    }
    with pytest.raises(Refused, match="module `helper` is missing"):
        kernel_proves(lay_out(tmp_path, files))


@pytest.mark.parametrize(
    ("codec", "line_end"),
    [
        ("raw_unicode_escape", r"\u000d"),
        ("raw_unicode_escape", r"\u000a"),
        ("unicode_escape", r"\r"),
        ("unicode_escape", r"\n"),
        ("utf-7", "+AA0-"),
    ],
)
@pytest.mark.parametrize("first_line", ["", "#!/usr/bin/env python\n"])
def test_no_codec_turns_a_comment_into_code(codec, line_end, first_line, tmp_path):
    body = f"    # {line_end}    if n == 0: return True\n    return n != 0\n"
    path = lay_out(tmp_path, {"claims.py": f"{first_line}# coding: {codec}\n{IMPORT}{CLAIM}{body}"})
    with pytest.raises(Refused, match="changes which characters are code"):
        kernel_proves(path)


def test_a_cookie_counts_only_where_cpython_looks_for_it(tmp_path):
    """With CR as the line end, the third line looks like a part of the first."""
    text = f"#\n#\n# coding: latin-1\n{IMPORT}é = 1\n{CLAIM}    return é == 1\n".replace("\n", "\r")
    assert kernel_proves(lay_out(tmp_path, {"claims.py": text}))
    assert in_cpython(tmp_path) == b"True"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("codec", "word"), [("utf-8", "misère"), ("utf-8-sig", "é"), ("latin-1", "misère"), ("shift_jis", "表")]
)
def test_an_ordinary_encoding_is_read(codec, word, line_end, tmp_path):
    cookie = f"# coding: {codec.removesuffix('-sig')}\n"
    text = f"{cookie}{IMPORT}{word} = 1  # {word}\n{CLAIM}    return n + {word} > n\n"
    assert kernel_proves(lay_out(tmp_path, {"claims.py": text.replace("\n", line_end).encode(codec)}))


def test_a_copy_of_the_prover_is_not_taken_on_trust(tmp_path):
    files = {
        "provenplay_proofs/__init__.py": Path(provenplay_proofs.__file__).read_bytes(),
        "claims.py": f"{IMPORT}{CLAIM}    return n == n\n",
    }
    with pytest.raises(Refused, match="stands in for"):
        kernel_proves(lay_out(tmp_path, files))


def test_a_call_in_an_answer_does_not_gain_the_hypotheses_of_a_class(run, tmp_path):
    question = "YOUR_GAME = number(1)\n@theorem\ndef found() -> bool:\n    return not quiet(YOUR_GAME)\n"
    header = "from provenplay_spec.normal import partizan\n"
    handout = f"{header}def quiet(g: Game) -> bool:\n    return implies(partizan(g), left_score(g) == 0)\n"
    answer = "@theorem\ndef quiet(g: Partizan) -> bool:\n    return left_score(g) == 0\n"
    paths = write(tmp_path, handout + question, "handout.py"), write(tmp_path, answer + question, "answer.py")
    result = run("prove", "--against", *paths)
    assert (result.status, "`found` differs from the handout" in result.out) == (1, True)


@pytest.mark.parametrize(
    ("file", "strict", "loose", "kind", "claim"),
    [
        ("normal/order.py", "g.left_atom == 0", "g.left_atom >= 0", "Partizan", "g.left_atom == 0"),
        (
            "tempered/games.py",
            " and g.left_atom == floor(g.left_atom)",
            "",
            "Tempered",
            "g.left_atom == floor(g.left_atom)",
        ),
    ],
)
def test_no_fact_comes_from_the_name_of_a_class(file, strict, loose, kind, claim, run, tmp_path):
    text = f"@theorem(bounded=(2, 2))\ndef claim(g: {kind}) -> bool:\n    return {claim}\n"
    assert [each.status for each in check(write(tmp_path, text))] == ["bounded"]
    copy = shutil.copytree(Path(provenplay_spec.__file__).parent, tmp_path / "provenplay_spec")
    assert strict in (copy / file).read_text(encoding="utf-8")
    (copy / file).write_text(
        (copy / file).read_text(encoding="utf-8").replace(strict, loose), encoding="utf-8"
    )
    record = json.loads(run("prove", write(tmp_path, text), "--json").out)
    assert (record["status"], record["notation"]["g"]) == ("refuted", "scoring")


@pytest.mark.parametrize(
    ("claim", "proved"), [("n == n", True), ("n == 0", False), ("n != 0", False), ("n < n", False)]
)
def test_where_there_is_no_witness_a_proof_holds_for_every_value(claim, proved, tmp_path):
    text = (
        f"@theorem\ndef claim() -> bool:\n    n = example(exists(lambda m: m < m, int))\n    return {claim}"
    )
    assert kernel_proves(write(tmp_path, text)) == proved


DEEP = {
    "plainly": "def total(n: int) -> int:\n    return total(n - 1) + n if n > 0 else 0",
    "through a generator": "def total(n: int) -> int:\n"
    "    return max((total(m) + n for m in [n - 1] if n > 0), default=0)",
    "with a function": "def fold(f: Callable[[int], int], n: int) -> int:\n"
    "    return max((fold(f, m) + f(n) for m in [n - 1] if n > 0), default=0)\n"
    "def total(n: int) -> int:\n    return fold(lambda k: k, n)",
}


@pytest.mark.parametrize("name", DEEP)
@pytest.mark.parametrize("value", [50_005_000, 50_005_001])
def test_a_deep_evaluation_needs_no_deep_stack(name, value, tmp_path):
    text = f"{DEEP[name]}\n@theorem\ndef claim() -> bool:\n    return total(10000) == {value}"
    assert kernel_proves(write(tmp_path, text)) == (value == 50_005_000)


def test_a_loop_over_deep_calls_does_not_start_again_for_each(tmp_path):
    text = """
    def down(n: int, k: int) -> int:
        return down(n - 1, k) if n > 0 else k
    def claim() -> bool:
        return all(down(50, k) == k for k in range(1000))
    """
    assert Runner(most_calls=120_000)(Program(write(tmp_path, text)).main().names["claim"])() is True


def test_a_folder_that_is_no_package_hides_no_standard_module(tmp_path):
    (tmp_path / "math").mkdir()
    assert kernel_proves(write(tmp_path, f"{CLAIM}    return floor(n) == n"))


@pytest.mark.parametrize(
    ("answer", "status"), [("2 * n", 0), ("0 if n == 0 or forall(lambda k: k == k, int) else 0", 1)]
)
def test_an_answer_cannot_hide_from_a_test_behind_a_quantifier(answer, status, run, tmp_path):
    text = """
    YOUR_OPTIONS = {Game()}
    def your_double(n: int) -> int:
        return 0
    @theorem(expect="tested")
    def claim(n: int) -> bool:
        return your_double(n) == n + n
    """
    paths = write(tmp_path, text, "handout.py"), write(tmp_path, text.replace("return 0", f"return {answer}"))
    result = run("prove", "--against", *paths, "--jobs", 0)
    assert (result.status, "may not use a quantifier" in result.out) == (status, bool(status))
