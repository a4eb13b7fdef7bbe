"""The catalogue is whole and tidy. `make prove` checks that each entry reaches its level."""

import ast
import re
from collections import Counter
from functools import cache
from graphlib import TopologicalSorter
from importlib import import_module
from pathlib import Path

import pytest

import provenplay_proofs
from provenplay_cli import theorem_listing
from provenplay_cli.blueprint.wording import KINDS
from provenplay_proofs import catalogue
from provenplay_proofs._results.entries import entries_used
from provenplay_proofs._results.index import PUBLIC_MODULES, citable_theorems, docstring, public_theorems
from provenplay_proofs._running.session import Session
from provenplay_proofs._running.settings import Settings
from provenplay_proofs._theories import FINITE_TESTS
from provenplay_proofs._trusted.language import references
from provenplay_proofs._trusted.reader.installed import LEMMAS, THEOREMS
from provenplay_proofs._trusted.reader.modules import Program
from provenplay_spec import normal, tempered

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
    return [each for name in names for each in session.program.load(f"{THEOREMS}.{name}").definitions]


@pytest.fixture(scope="module")
def citable():
    return citable_theorems()


@pytest.fixture
def listed(run, citable, monkeypatch):
    """Run `prove --list`, without reading all the theorems and entries again each time."""
    monkeypatch.setattr(theorem_listing, "citable_theorems", lambda: citable)
    monkeypatch.setattr(catalogue, "entries", cache(catalogue.entries))
    return lambda *arguments: run("prove", "--list", *arguments)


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


def test_every_theorem_and_definition_serves_an_entry_or_a_public_lemma(session, definitions):
    named = [
        session.theorem(name) for entry in catalogue.entries() for name in [*entry.theorems, *entry.bounded]
    ]
    named += [theorem for _, theorem in public_theorems(session.program, LEMMAS)]
    subjects = {each.definition for theorem in named for each in session.prover.foundation(theorem)}
    roots = {
        each for s in subjects for each in (s, *references(s.body.statement, s.body.hints, *s.body.measure))
    }
    used = {each.generic or each for root in roots for each in (root, *root.reach)}
    assert [each for each in definitions if each not in used] == []


@pytest.fixture(scope="module")
def uses(session):
    entries = catalogue.entries()
    return {entry.id: entries_used(entry, session, entries) for entry in entries}


def test_a_theorem_is_the_own_of_one_entry_in_each_theory():
    results = [entry for entry in catalogue.entries() if entry.claims != "refuted"]
    owned = Counter(
        (name, entry.theory if name.startswith("games.") else "")
        for entry in results
        for name in entry.theorems
        if name not in entry.borrows
    )
    assert [name for name, count in owned.items() if count > 1] == [], (
        "the others should have it in `borrows`"
    )
    assert all(set(entry.borrows) < set(entry.theorems) for entry in results if entry.borrows)


def test_no_results_and_no_theories_rest_on_one_another(uses):
    """If some do, move a theorem to another entry, or list a general lemma in `borrows`."""
    assert len(list(TopologicalSorter(uses).static_order())) == len(uses)
    theory = {entry.id: entry.theory for entry in catalogue.entries()}
    beneath = {name: set() for name in theory.values()}
    for name, used in uses.items():
        beneath[theory[name]] |= {theory[each] for each in used} - {theory[name]}
    assert len(list(TopologicalSorter(beneath).static_order())) == len(beneath)
    assert (beneath["normal"], beneath["tempered"]) == (set(), {"normal"})


def test_nothing_uses_an_entry_that_refutes_a_claim(uses):
    refuting = {entry.id for entry in catalogue.entries() if entry.claims == "refuted"}
    assert refuting.isdisjoint(each for used in uses.values() for each in used)


def test_an_entry_uses_what_it_cites_or_borrows(uses):
    assert {"johnson-3.5", "johnson-3.8"} <= set(uses["johnson-3.9"])
    assert {"johnson-3.1", "johnson-3.9", "johnson-3.11", "johnson-4.6"} <= set(uses["johnson-3.13"])
    assert "lns-3" in uses["erratum-lns-lemma-3"]
    assert uses["conway-2.7"] == ()


def test_only_all_makes_a_theorem_public(session, definitions):
    exported = {
        session.program.load(f"{THEOREMS}.{theory}").names[name]
        for theory in PUBLIC_MODULES
        for name in session.program.exports(session.program.load(f"{THEOREMS}.{theory}"))
    }
    theorems = [each for each in definitions if each.kind == "theorem"]
    public = [theorem for _, theorem in public_theorems(session.program, PUBLIC_MODULES)]
    assert Counter(public) == Counter(each for each in theorems if each in exported)
    assert [each for each in public if not docstring(each)] == []
    assert any(docstring(each) for each in theorems if each not in exported)


def test_what_is_listed_of_any_public_theorem_is_a_file_that_states_it(session, listed):
    theorems = [theorem for _, theorem in public_theorems(session.program, PUBLIC_MODULES)]
    listing = listed(*{theorem.name for theorem in theorems}).out
    files = re.split(r"(?m)^(?=# .*\n# To cite it)", listing)[1:]
    assert len(files) == len(theorems)
    for text in files:
        home, name = re.search(r"# To cite it: from (\S+) import (\w+)", text).groups()
        original = session.program.load(home).names[name]
        names = dict(session.program.with_text("pasted.py", text).main().names)
        pasted = names.pop(name)
        assert pasted.kind == "theorem"
        assert pasted.hypotheses == original.hypotheses
        named = [
            [each.generic or each for each in references(it.body.statement)] for it in (pasted, original)
        ]
        assert named[0] == named[1]
        names.pop("T", None)  # The file declares a type variable of its own.
        assert names.items() <= original.module.names.items()
        for line in (each for each in ast.parse(text).body if isinstance(each, ast.ImportFrom)):
            public = import_module(line.module)
            assert not re.search(r"\._|(spec|theorems)\.\w+\.", line.module)
            imported = {each.name for each in line.names} - {"normal"}  # That is a module.
            assert imported <= set(getattr(public, "__all__", dir(public)))


def test_a_module_of_lemmas_is_listed_by_its_name(listed):
    names = [record["name"] for record in listed("bits", "--json").records]
    assert names == import_module(f"{THEOREMS}.bits").__all__
    assert "divides_transitive" in listed("divides").out


def test_the_listed_imports_keep_the_theories_apart(listed):
    [record] = listed("psi_decides_equivalence", "--json").records
    namespace = {}
    exec("\n".join(record["imports"]), namespace)
    assert namespace["equivalent"] is tempered.equivalent
    assert namespace["normal"] is normal


def test_the_numbered_results_are_stated_in_the_terms_of_the_spec(citable):
    numbered = {entry.id for paper in NUMBERED for entry in catalogue.select(paper)}
    theorems = [each for each in citable if numbered.intersection(each.ids)]
    assert {each for theorem in theorems for each in theorem.ids} >= numbered
    assert [line for theorem in theorems for line in theorem.imports if THEOREMS in line] == []


def test_exactly_the_errata_have_a_kind():
    for entry in catalogue.entries():
        assert entry.kind in (KINDS if entry.id.startswith("erratum-") else [None]), entry.id


def test_a_note_calls_nothing_printed_false():
    for entry in catalogue.select("erratum"):
        assert entry.kind != "note" or not {"as printed", "corrected"} & entry.parts.keys(), entry.id


def test_each_corrected_result_names_the_fault_that_it_corrects():
    corrected = [entry for entry in catalogue.entries() if entry.corrected]
    assert [entry.id for entry in corrected] == [
        "johnson-4.2",
        "johnson-4.8",
        "johnson-7.7",
        "lns-3",
        "lns-5",
    ]
    for entry in corrected:
        [name] = re.findall(r"`(erratum-.*?)`", entry.note)
        assert catalogue.select(name)[0].kind in ("error", "misprint")


def test_the_listing_gives_kinds_corrections_and_editions(listed):
    records = {record["id"]: record for record in listed("--json").records}
    lines = {line.split()[0]: line for line in listed().out.splitlines()}
    for name, kind, corrected, ending in [
        ("lns-4", None, False, catalogue.select("lns-4")[0].title),
        ("lns-3", None, True, " (as corrected)"),
        ("erratum-lns-lemma-3", "error", False, " (error)"),
        ("erratum-lns-stops", "note", False, " (note)"),
    ]:
        assert (records[name]["kind"], records[name]["corrected"]) == (kind, corrected)
        assert "arXiv:1505.01907" in records[name]["edition"]
        assert lines[name].endswith(ending)
    heading = "# johnson-4.2 (as corrected), erratum-johnson-4.2 (misprint)\n"
    assert listed("johnson-4.2").out.startswith(heading)


def test_the_readme_agrees_with_the_catalogue():
    readme = " ".join((Path(__file__).parents[2] / "README.md").read_text(encoding="utf-8").split())
    entries = catalogue.entries()
    kinds = Counter(entry.kind for entry in entries)
    assert f"{kinds['error']} errors and {kinds['misprint']} misprints" in readme
    [claim] = re.findall(r"proved as corrected: (.*?)\. ", readme)
    assert re.findall("`(.*?)`", claim) == [entry.id for entry in entries if entry.corrected]
    for entry in entries:
        assert not entry.paper or f"{entry.paper}: {entry.edition}." in readme


def test_the_finite_tests_that_searches_use_are_in_the_catalogue():
    assert set(FINITE_TESTS.values()) <= {name for entry in catalogue.entries() for name in entry.theorems}
