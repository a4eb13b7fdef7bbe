"""One small blueprint, of catalogue entries and of a user's file, for all the tests that only read it."""

from types import SimpleNamespace

import pytest

from provenplay_cli.main import main

USERS_FILE = '''\
from provenplay_proofs import PROOF, Partizan, theorem
from provenplay_proofs.theorems.normal.order import le_reflexive
from provenplay_spec.normal import le


def found(n: int) -> int:
    return found(n - 1) + 2 if n > 0 else 0


@theorem
def reflexive(g: Partizan) -> bool:
    """</span></script><img src=x onerror="window.hacked=1"> costs $5, or $\\\\alpha$ {{ 7 * 7 }}"""
    if PROOF:  # ≼ <b>bold</b>
        le_reflexive(g)
    return le(g, g)


@theorem
def Reflexive(g: Partizan) -> bool:
    if PROOF:
        reflexive(g)
    return le(g, g)


@theorem
def total(g: Partizan, h: Partizan) -> bool:
    return le(g, h) or le(h, g)


@theorem(bounded=(1, 1))
def shallow(g: Partizan) -> bool:
    return le(g, g)


@theorem(expect="tested")
def even(n: int) -> bool:
    le = found(n)
    return le % 2 == 0


@theorem
def outside(n: int) -> bool:
    return n / 2 > 0
'''

IDS = ["conway", "johnson-3.5", "lns-3", "erratum-lns-lemma-3", "erratum-lns-diskonnect"]


@pytest.fixture(scope="session")
def blueprint(tmp_path_factory):
    folder = tmp_path_factory.mktemp("blueprint")
    path = folder / "my <b>claims #1.py"
    path.write_text(USERS_FILE, encoding="utf-8")
    (folder / "manual.html").write_text("<h1>The manual</h1>")
    status = main(
        ["blueprint", str(folder / "site"), *IDS, str(path), "--jobs", "0", "--manual", "../manual.html"]
    )
    return SimpleNamespace(folder=folder / "site", status=status, source=USERS_FILE)
