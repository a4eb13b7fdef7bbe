"""A test that takes the fixture `lean` belongs to `make test-lean`, and the others to `make test`."""

import os

import pytest

from provenplay_proofs._lean.project.pieces import Piece, library
from provenplay_proofs._lean.running.checking import Checker
from provenplay_proofs._lean.running.processes import find_lean
from provenplay_proofs._lean.running.store import Store
from provenplay_proofs._running.settings import Settings
from provenplay_proofs.prover import NoLean


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "lean" in getattr(item, "fixturenames", ()):
            item.add_marker("lean")


@pytest.fixture
def lean(tmp_path_factory, monkeypatch):
    """The tests share a cache, so that the library is built once. Where Lean is needed, its absence fails."""
    try:
        find_lean()
    except NoLean as error:
        (pytest.fail if os.environ.get("PROVENPLAY_NEEDS_LEAN") else pytest.skip)(str(error))
    cache = tmp_path_factory.getbasetemp() / "lean-cache"
    monkeypatch.delenv("PROVENPLAY_NO_CACHE")
    monkeypatch.setenv("XDG_CACHE_HOME", str(cache))
    return Store(cache / "provenplay")


@pytest.fixture
def checker(lean):
    checker = Checker(lean, Settings())
    yield checker
    checker.close()


@pytest.fixture
def lean_rejects(checker):
    """`lean_rejects(text, "Lemmas")` is the list of failures of this text, after that part of the library."""

    def lean_rejects(text, imported="Prelude"):
        return checker.failures(checker.submit([Piece("step", "text", text, (library(imported),))]))

    return lean_rejects
