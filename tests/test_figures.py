"""Commands write their figures into the manual, and a figure that is repeated agrees with its source."""

import re
import shutil
from collections import Counter, defaultdict
from importlib import import_module
from string import Formatter

import pytest

import provenplay
from audit import __main__ as audit
from audit import load
from benchmarks import __main__ as benchmarks
from benchmarks import _harness, _tables, impartial
from provenplay_proofs import catalogue
from tools import figures, hint_search


@pytest.fixture
def copy(tmp_path, monkeypatch):
    """A copy of the pages, which takes whatever is written."""
    shutil.copy(figures.ROOT / "README.md", tmp_path)
    shutil.copytree(figures.ROOT / "docs", tmp_path / "docs")
    monkeypatch.setattr(figures, "ROOT", tmp_path)
    return tmp_path


def test_only_what_is_between_the_marks_is_rewritten(copy):
    page, other = copy / "docs" / "new.md", copy / "README.md"
    page.write_text("A <!-- figure: a -->1<!-- end -->.\n\n<!-- figure: b -->\nold\n<!-- end -->\n")
    other.write_text("So <!-- figure: a -->1<!-- end --> and <!-- figure: c -->3<!-- end -->.")
    figures.write({"a": r"\2", "b": figures.table(["Game", "Size"], [["{0|0}", "2"]])})
    assert page.read_text() == (
        "A <!-- figure: a -->\\2<!-- end -->.\n\n<!-- figure: b -->\n\n"
        "| Game | Size |\n|---|--:|\n| {0\\|0} | 2 |\n\n<!-- end -->\n"
    )
    assert figures.read(other) == [("a", r"\2"), ("c", "3")]


def test_a_figure_without_a_place_or_an_end_stops_all_writing(copy):
    page = copy / "docs" / "new.md"
    page.write_text("A <!-- figure: a -->1<!-- end -->.")
    with pytest.raises(SystemExit, match="no page has `<!-- figure: b -->`"):
        figures.write({"a": "2", "b": "2"})
    assert figures.read(page) == [("a", "1")]
    page.write_text("A <!-- figure: a -->1, and <!-- figure: b -->1<!-- end -->.")
    with pytest.raises(SystemExit, match="has no `<!-- end -->`"):
        figures.write({"b": "2"})


def test_a_figure_is_the_same_wherever_it_stands():
    texts = defaultdict(set)
    for page in figures.pages():
        for name, text in figures.read(page):
            texts[name].add(text)
    assert {name: found for name, found in texts.items() if len(found) > 1} == {}


def test_no_figure_within_a_sentence_begins_a_line():
    begins = re.compile(r"^\W*<!-- figure: \S+ -->.+", re.MULTILINE)
    assert [line for page in figures.pages() for line in begins.findall(page.read_text("utf-8"))] == []


def test_counts_of_the_catalogue_are_true_wherever_they_stand():
    kinds = Counter(entry.kind for entry in catalogue.entries())
    text = " ".join(" ".join(page.read_text("utf-8") for page in figures.pages()).split())
    assert set(re.findall(r"(\d+) errors and (\d+) misprints", text)) == {
        (str(kinds["error"]), str(kinds["misprint"]))
    }
    numbered = [each for each in catalogue.entries() if re.fullmatch(r"[a-z]+-[\d.]+", each.id)]
    assert set(re.findall(r"(\d+) numbered results of the sources", text)) == {str(len(numbered))}


def in_the_manual():
    return {name: text for page in figures.pages() for name, text in figures.read(page)}


def cells(text):
    return [re.split(r"(?<!\\)\|", line)[1:-1] for line in text.splitlines() if line.startswith("|")]


def result(workload, ours, **theirs):
    """As if measured, with a limit of 10 seconds."""
    times = {_harness.OURS: ours, **theirs}
    found = {name: each and _harness.Measurement(each, 30, None) for name, each in times.items()}
    return _harness.Result(workload, found, 10)


HARNESSED = [name for name in benchmarks.NAMES if not hasattr(import_module(f"benchmarks.{name}"), "measure")]


@pytest.mark.parametrize("name", HARNESSED)
def test_the_manual_has_the_columns_and_rows_that_a_benchmark_writes(name, monkeypatch):
    monkeypatch.setattr(provenplay, "engine", lambda: "compiled")
    for variable in ("PEERS_PYTHON", "EARLIER_PYTHON"):
        monkeypatch.setenv(variable, "python")
    module = import_module(f"benchmarks.{name}")
    results = [result(each, 1, **dict.fromkeys(each.baselines, 2)) for each in module.workloads()]
    written, shown = _tables.written(module, results, "command"), in_the_manual()
    assert written.keys() <= shown.keys()
    figure = f"benchmark-{name.replace('_', '-')}"
    new, old = cells(written[figure]), cells(shown[figure])
    assert old[:2] == new[:2]
    assert {row[0] for row in old} <= {row[0] for row in new}
    assert f"python -m benchmarks {name}" in shown[figure]


def test_a_table_gives_ranges_bounds_and_means(monkeypatch):
    monkeypatch.setattr(impartial, "MEANS", ["Against b"], raising=False)
    first, second = (_harness.Workload(name, None, {"b": None}) for name in ("first", "second"))
    results = [result(first, 1, b=2), result(first, 2, b=1), result(second, 0.08, b=None)]
    assert _tables.table(impartial, results).splitlines()[2:] == [
        "| first | 1 to 2 | 0.5 to 2 |",
        "| second | 0.08 | under 0.008 |",
        "| **Geometric mean** |  | **under 0.2** |",
    ]


def test_a_benchmark_writes_only_a_whole_run_with_right_answers(copy, monkeypatch):
    def run(*flags, expected=None):
        ours, plain = (_harness.Job(job, ("0.16", 50)) for job in (impartial.sequence, impartial.plain_loop))
        small = _harness.Workload("Small", ours, {"a loop": plain}, expected=expected)
        monkeypatch.setattr(impartial, "workloads", lambda: [small])
        return benchmarks.main(["impartial", *flags])

    monkeypatch.setattr(provenplay, "engine", lambda: "compiled")
    monkeypatch.setattr(_harness, "measure", _harness.run_once)
    before = in_the_manual()
    with pytest.raises(SystemExit):
        run("--write", "--alone")
    assert (run("--alone"), run("--write", expected="wrong"), in_the_manual()) == (0, 1, before)
    assert run("--write", "--limit", "20") == 0
    [(name, text)] = in_the_manual().items() - before.items()
    assert name == "benchmark-impartial"
    assert re.search(
        r"\| Small \| [\d.]+ \| [\d.e-]+ \|\n\nMeasured by `.* impartial --limit 20` on \d", text
    )


def test_a_table_is_kept_if_its_peer_did_not_run():
    boards = import_module("benchmarks.boards")
    with pytest.raises(_tables.Missing, match="cgt-py"):
        _tables.table(boards, [result(_harness.Workload("Alone", None), 1)])


@pytest.mark.parametrize("name", audit.CHECKS)
def test_the_manual_has_the_words_that_a_check_of_the_audit_writes(name):
    parts = Formatter().parse(import_module(f"audit.{name}").FINDING)
    pattern = "".join(re.escape(words) + ".+?" * (field is not None) for words, field, _, _ in parts)
    assert re.match(
        pattern + "\n\nMeasured by", in_the_manual()[f"audit-{name.replace('_', '-')}"], re.DOTALL
    )


def test_the_audit_writes_only_a_whole_check_that_passes(copy, monkeypatch):
    def run(*flags, passes=True):
        monkeypatch.setattr(load, "SUITES", {"samples": (lambda _: ({"a": 1, "b": 2}, passes), [])})
        return audit.main(["load", *flags])

    before = in_the_manual()
    with pytest.raises(SystemExit):
        run("--write", "--quick")
    assert (run(), run("--write", passes=False), in_the_manual()) == (0, 1, before)
    assert run("--write") == 0
    [(name, text)] = in_the_manual().items() - before.items()
    assert name == "audit-load" and "2 samples.\n\nMeasured by `python -m audit load` on" in text


def test_the_search_for_hints_is_measured_on_true_claims(copy):
    def run(claim):
        head = "from provenplay_proofs import theorem\n@theorem\ndef claim(n: int) -> bool:\n"
        (copy / "claims.py").write_text(f"{head}    return {claim}\n")
        hint_search.main([str(copy / "claims.py"), "--write", "One claim."])

    with pytest.raises(SystemExit, match="claim is refuted"):
        run("n > 0")
    run("n + 1 > n")
    assert in_the_manual()["hint-search"].startswith("One claim.\n\nThe prover proved 1 of 1 (100%).")
    assert ("hint-search-proved", "1 of 1") in figures.read(copy / "README.md")
