"""Commands write their figures into the manual, and a figure that is repeated agrees with its source."""

import re
import shutil
from collections import Counter, defaultdict

import pytest

from provenplay_proofs import catalogue
from tools import figures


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
