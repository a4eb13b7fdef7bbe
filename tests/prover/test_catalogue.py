"""The catalogue is whole and tidy. `make prove` checks that each entry reaches its level."""

import ast
from collections import Counter
from pathlib import Path

import pytest

import provenplay_proofs
from provenplay_proofs import catalogue
from provenplay_proofs._checking import defined_in
from provenplay_proofs._index import PUBLIC_MODULES
from provenplay_proofs._session import FINITE_TESTS, THEOREMS, Session, Settings
from provenplay_proofs._trusted.language import references
from provenplay_proofs._trusted.modules import Program

NUMBERED = {
    "conway": "2.7 2.8",
    "johnson": """2.11 3.1 3.2 3.3 3.4 3.5 3.6 3.7 3.8 3.9 3.10 3.11 3.13 3.14 4.1 4.2 4.3 4.4 4.5 4.6 4.8
        4.9 5.1 5.2 5.4 5.5 5.7 5.8 5.9 5.10 5.11 5.12 5.13 5.14 6.2 6.3 6.4 6.5 6.6 6.7
        7.1 7.2 7.3 7.6 7.7 7.8 7.10""",
    "lns": "1 2 3 4 5 6 7",
    "renault": "2 3 4 5 6 7 9 10 11 12 13 14 15",
}


@pytest.fixture(scope="module")
def session():
    with Session(Program(), Settings()) as session:
        yield session


@pytest.fixture(scope="module")
def definitions(session):
    root = Path(provenplay_proofs.__file__).parent / "theorems"
    names = [
        ".".join(path.relative_to(root).with_suffix("").parts) for path in sorted(root.rglob("[!_]*.py"))
    ]
    return [each for name in names for each in defined_in(session.program.load(f"{THEOREMS}.{name}"))]


@pytest.mark.parametrize("paper", NUMBERED)
def test_every_numbered_result_is_listed(paper):
    assert [entry.id for entry in catalogue.select(paper)] == [
        f"{paper}-{n}" for n in NUMBERED[paper].split()
    ]


def test_an_id_selects_itself_or_its_group():
    assert [entry.id for entry in catalogue.select("johnson-3.1")] == ["johnson-3.1"]
    assert len(catalogue.select("johnson-3")) == 13
    assert catalogue.select("john") == []


def test_ids_are_unique():
    assert max(Counter(entry.id for entry in catalogue.entries()).values()) == 1


def test_every_theorem_and_definition_serves_an_entry(session, definitions):
    named = [
        session.theorem(name) for entry in catalogue.entries() for name in [*entry.theorems, *entry.bounded]
    ]
    subjects = {each.definition for theorem in named for each in session.foundation(theorem)}
    roots = {
        each for s in subjects for each in (s, *references(s.body.statement, s.body.hints, *s.body.measure))
    }
    used = {each for root in roots for each in (root, *root.reach)}
    assert [each for each in definitions if each not in used] == []


def test_the_public_theorems_are_the_documented_ones(session, definitions):
    for theory in PUBLIC_MODULES:
        inside = [each for each in definitions if f"{each.module.name}.".startswith(f"{THEOREMS}.{theory}.")]
        documented = [
            each.name
            for each in inside
            if each.kind in ("theorem", "tactic") and ast.get_docstring(each.source)
        ]
        assert sorted(session.program.load(f"{THEOREMS}.{theory}").exported) == sorted(documented)


def test_the_finite_tests_that_searches_use_are_in_the_catalogue():
    assert set(FINITE_TESTS.values()) <= {name for entry in catalogue.entries() for name in entry.theorems}
