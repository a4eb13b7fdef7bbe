"""What a blueprint says, how its graphs are laid out, and what it does to its folder."""

import inspect
import json
import re
from collections import Counter
from itertools import combinations
from random import Random
from typing import get_overloads

import pytest
from markupsafe import Markup

import provenplay_proofs
from provenplay_cli.blueprint import layout, vocabulary, wording
from provenplay_cli.blueprint.chapters import Page
from provenplay_cli.blueprint.counterexamples import counterexamples
from provenplay_cli.blueprint.folder import write_site
from provenplay_cli.blueprint.prose import typeset
from provenplay_cli.blueprint.site import render
from provenplay_proofs import Result, catalogue
from provenplay_proofs.prover import theorems_of
from provenplay_spec import STAR, core

MINE = "my-b-claims-1"


@pytest.fixture
def no_trusted_files(monkeypatch):
    """They are slow to highlight."""
    monkeypatch.setattr("provenplay_cli.blueprint.site.trusted_files", list)


def html(blueprint, name):
    return (blueprint.folder / f"{name}.html").read_text(encoding="utf-8")


def text(blueprint, name):
    return Markup(html(blueprint, f"results/{name}")).striptags()


def test_statuses_come_from_the_run(blueprint):
    shown = {
        path.stem.removeprefix(f"{MINE}."): re.search(r'class="statement (\w+)', path.read_text("utf-8"))[1]
        for path in blueprint.folder.glob("results/*")
    }
    assert shown == {
        **dict.fromkeys(["conway-2.7", "conway-2.8", "johnson-3.5", "lns-3"], "proved"),
        **dict.fromkeys(["reflexive", "reflexive_"], "proved"),
        "total": "refuted",
        "erratum-lns-lemma-3": "error",
        "erratum-lns-diskonnect": "reading",
        "shallow": "bounded",
        "even": "tested",
        "outside": "refused",
    }
    assert blueprint.status == 2
    assert "No counterexample in: depth 1, width 1" in text(blueprint, f"{MINE}.shallow")
    assert "This falls short: it should be proved" in text(blueprint, f"{MINE}.total")
    assert "return n / 2 > 0" in text(blueprint, f"{MINE}.outside")


def test_a_corrected_result_says_so_wherever_its_status_is_shown(blueprint):
    links = [
        Markup(link).striptags()
        for path in blueprint.folder.rglob("*.html")
        for link in re.findall(r'(?s)<a [^>]*results/lns-3\.html".*?</a>', path.read_text("utf-8"))
        if re.search('class="(badge|node)', link)
    ]
    assert len(links) >= 3
    assert all("as corrected" in link for link in links)
    assert "proved as corrected It is proved with a correction" in text(blueprint, "lns-3")
    assert "as corrected" not in text(blueprint, "johnson-3.5")


def test_the_search_shows_corrections_and_kinds(blueprint):
    script = (blueprint.folder / "search-index.js").read_text("utf-8")
    kinds = {each["name"]: each["kind"] for each in json.loads(re.search(r"= (\[.*\]);", script)[1])}
    assert [kinds[name] for name in ("lns-3", "erratum-lns-lemma-3", "erratum-lns-diskonnect")] == [
        "proved as corrected",
        "error in the paper",
        "note",
    ]


def test_a_note_is_kept_apart_from_what_is_false(blueprint):
    results, findings = html(blueprint, "index").split("What we found along the way")
    totals = re.compile(r'<b>(\d+)</b> <span class="badge (\w+)">(.*?)<')
    assert totals.findall(findings) == [("1", "error", "error in the paper"), ("1", "reading", "note")]
    assert ("1", "refuted", "refuted") in totals.findall(results)
    contents, errors, notes, others = re.split("<h3>|<h2 id=.others.>", html(blueprint, "counterexamples"))
    assert 'href="#paper-' in contents and 'href="#others"' in contents
    assert errors.startswith("Errors") and 'id="erratum-lns-lemma-3"' in errors
    assert notes.startswith("Notes on our reading") and 'id="erratum-lns-diskonnect"' in notes
    assert f'id="{MINE}.total"' in others
    page = text(blueprint, "erratum-lns-diskonnect")
    assert "Our reading." in page and "Correction." not in page and "model-labelled" in page


@pytest.mark.parametrize("name", ["index", "counterexamples", "results/erratum-lns-lemma-3"])
def test_the_edition_is_named(blueprint, name):
    assert '<a href="https://arxiv.org/abs/1505.01907">arXiv:1505.01907</a>' in html(blueprint, name)
    assert "Later editions may have fixed" in html(blueprint, name)


@pytest.mark.usefixtures("short_searches")
@pytest.mark.usefixtures("no_trusted_files")
def test_a_partial_result_names_what_is_missing(run, tmp_path, monkeypatch):
    parts = {"one half": ["normal.order.le_reflexive"], "the other half": []}
    entry = catalogue.Entry(id="conway-0", title="Half", statement="", claims="partial", parts=parts)
    monkeypatch.setattr(catalogue, "entries", lambda: [entry])
    assert run("blueprint", tmp_path).out.startswith("1 partial\n")
    assert "<b>Not proved:</b> the other half" in (tmp_path / "results/conway-0.html").read_text("utf-8")


def test_a_page_has_its_citation_theorem_and_definitions(blueprint):
    page = text(blueprint, "johnson-3.5")
    for part in ("Lemma 3.5.", "R(G−G)≥0", "Well-tempered Scoring", "def second_player_mirrors(", "def add("):
        assert part in page
    assert re.search(r"From outside this blueprint, it uses .*johnson-3\.", page)


def test_uses_link_both_ways(blueprint):
    before, after = html(blueprint, f"results/{MINE}.reflexive").split("It uses")[1].split("It is used by")
    assert "results/conway-2.7.html" in before
    assert f"results/{MINE}.reflexive_.html" in after
    assert f"{MINE}.reflexive.html" in html(blueprint, "results/conway-2.7").split("It is used by")[1]


@pytest.mark.parametrize(
    ("name", "caption"),
    [
        (f"{MINE}.total", "h = * in normal play"),
        ("erratum-lns-lemma-3", "g = <"),
        ("erratum-lns-diskonnect", "INSECURE_BOARD = <^-1|"),
    ],
)
def test_counterexamples_are_drawn(blueprint, name, caption):
    assert caption in text(blueprint, name)
    assert "The game tree of" in html(blueprint, f"results/{name}")


def test_every_link_leads_to_a_paper_the_manual_or_a_place_in_the_folder(blueprint):
    pages = {path: path.read_text(encoding="utf-8") for path in blueprint.folder.rglob("*.html")}
    links = {
        (path if not address else (path.parent / address).resolve(), anchor)
        for path, page in pages.items()
        for address, anchor in re.findall(
            r'(?:href|src)="(?!data:|https://arxiv.org/|https://doi.org/)([^"#]*)#?([^"]*)"', page
        )
    }
    assert len(links) > 200
    for target, anchor in links:
        assert target.is_file()
        assert target.is_relative_to(blueprint.folder) or target == blueprint.folder.parent / "manual.html"
        assert not anchor or f'id="{anchor}"' in pages[target]


def test_source_is_shown_exactly_and_a_local_name_is_no_link(blueprint):
    lines = re.findall(r'<span class="line".*?>(.*\n)</span>', html(blueprint, f"source/{MINE}.py"))
    assert Markup(re.sub("<.*?>", "", "".join(lines))).unescape() == blueprint.source
    returns = [line for line in lines if ">return<" in line and "le" in Markup(line).striptags()]
    assert [("order.html#le" in line) for line in returns] == [*[True] * 4, False]


def test_the_front_page_tells_a_newcomer_where_to_go(blueprint):
    page = html(blueprint, "index")
    opening, begin, trust, papers = page.split("<h2")[:4]
    assert "two players take turns" in opening
    assert re.findall(r'href="(.*?)"', begin) == [
        *("guide.html", "results/conway-2.7.html", "results/johnson-3.5.html"),
        *("results/erratum-lns-lemma-3.html", "../manual.html"),
    ]
    assert "Z3" in trust and 'href="trust.html"' in trust
    assert (
        "https://arxiv.org/abs/1112.3610" in papers and "https://doi.org/10.1007/s00182-013-0386-6" in papers
    )


def test_every_theory_is_introduced():
    assert list(wording.THEORIES) == list(dict.fromkeys(entry.theory for entry in catalogue.entries()))


def test_no_title_is_labelled_refuted_or_is_used_twice():
    entries = catalogue.entries()
    assert {wording.standing(entry, entry.claims) for entry in entries if entry.claims == "refuted"} == {
        *("error in the paper", "misprint in the paper", "note", "counterexample")
    }
    assert wording.standing(catalogue.select("lns-4")[0], "refuted") == "refuted"
    assert [title for title, count in Counter(entry.title for entry in entries).items() if count > 1] == []


def test_titles_and_parts_spell_out_no_symbol():
    for entry in catalogue.entries():
        for heading in (entry.title, *entry.parts):
            assert not re.search(r"[_^]|\b([Pp][sh]i|[IJK])\b", re.sub(r"\$.*?\$", "", heading)), entry.id


def test_an_erratum_and_its_result_link_to_each_other(blueprint):
    assert "results/lns-3.html" in html(blueprint, "results/erratum-lns-lemma-3").split("It concerns")[1]
    assert "results/lns-3.html" in html(blueprint, "counterexamples").split("It concerns")[1]
    note, errata = html(blueprint, "results/lns-3").split("Errata and notes that concern it")
    assert 'erratum-lns-lemma-3.html"><code>erratum-lns-lemma-3</code></a>' in note
    assert "results/erratum-lns-lemma-3.html" in errata and "It is used by" not in errata


def test_each_erratum_has_its_results():
    entries = catalogue.entries()
    about = {
        erratum.id: [entry.id for entry in entries if wording.concerns(erratum, entry)]
        for erratum in catalogue.select("erratum")
    }
    examples = ["erratum-johnson-section-9", "erratum-johnson-misere-hex"]  # No result is about these.
    assert [name for name, results in about.items() if not results] == examples
    assert about["erratum-johnson-class-j"] == ["johnson-5.1"]
    assert about["erratum-johnson-example-5.7"] == ["johnson-5.7"]
    assert about["erratum-lns-stops"] == ["normal-stops"]


def test_each_word_of_the_provers_language_is_explained():
    options = inspect.signature(get_overloads(core.theorem)[1]).parameters
    words = {name for name in provenplay_proofs.__all__ if hasattr(core, name)}
    assert set(vocabulary.WORDS) == words | {f"{name}=" for name in options}


def test_the_provers_words_link_to_the_guide(blueprint):
    page = html(blueprint, f"source/{MINE}.py")
    linked = set(re.findall(r'guide\.html#([\w-]+)">(.*?)</a>', page))
    assert linked == {
        *(("word-theorem", "@theorem"), ("word-PROOF", "PROOF")),
        *(("option-bounded", "bounded"), ("option-expect", "expect")),
    }
    source = "def f(old):\n    use = é(implies(old, use), opaque=1)"
    assert list(vocabulary.words_in(source)) == [((2, 12), "implies")]


def test_a_name_that_is_imported_under_another_is_explained(blueprint):
    page = html(blueprint, "results/johnson-3.5")
    assert '#left_score" title="Another name for left_score">left_outcome</a>' in page
    assert "also called left_outcome" in page and "defines the type Tempered" in page
    assert 'id="left_score" data-aliases="also called left_outcome"' in html(
        blueprint, "source/provenplay_spec.games"
    )


@pytest.fixture(scope="module")
def unproved():
    """A page with the real theorems of an entry, and a result that is made up to spare the proofs."""
    ids = ["johnson-3.6", "erratum-johnson-definition-5.3", "erratum-johnson-class-j", "erratum-lns-stops"]
    theorems = theorems_of([*ids, "erratum-lns-figure-4", "erratum-lns-inversive"])

    def page(name, **facts):
        result = Result(id=name, status="refuted" if facts else "proved", **facts)
        first = theorems[name][0]
        return Page(catalogue.select(name)[0], "", result, {"": [first]}, {first: result})

    return page


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("erratum-johnson-definition-5.3", ("{-2|2}", "normal")),
        ("erratum-lns-stops", ("{-1|*}", "normal")),
        ("erratum-lns-figure-4", ("<2,<2|0>|^2>", "scoring")),
        ("erratum-lns-inversive", ("<<-1|-1>|<1|1>>", "scoring")),
    ],
)
def test_the_game_that_is_drawn_is_the_one_in_the_prose(unproved, name, drawn):
    [found] = counterexamples(unproved(name, counterexample={}))
    assert [(each.text, each.theory) for each in found.drawings] == [drawn]


def test_a_counterexample_uses_the_papers_names_and_says_nothing_idle(unproved):
    facts = {"counterexample": {"g": STAR}, "sides": {"-2": -2, "gap(g)": 0}, "notation": {"g": "tempered"}}
    [found] = counterexamples(unproved("erratum-johnson-class-j", **facts))
    assert ([each.text for each in found.drawings], found.values) == (["*"], {"gap(g)": 0})


def test_the_predicates_of_a_conclusion_come_straight_after_the_theorem(unproved, blueprint):
    page = unproved("johnson-3.6")
    [predicates] = page.conclusions.values()
    assert [each.name for each in predicates] == ["sum_lower_bounds", "sum_upper_bounds"]
    assert "slack" in [each.name for each in page.stated]
    assert not set(predicates) & {*page.stated, *page.beneath}
    shown = re.findall(r'class="defined">(\w+)', html(blueprint, "results/conway-2.7"))
    assert shown[:3] == ["le_reflexive", "le", "le_transitive"] and shown.count("le") == 1


@pytest.mark.usefixtures("no_trusted_files")
def test_a_graph_says_how_much_it_leaves_out():
    pages = [
        Page(
            entry,
            entry.chapter,
            Result(id=entry.id, status="proved"),
            {},
            {},
            address=f"results/{entry.id}.html",
        )
        for entry in catalogue.select("loopy")[:8]
    ]
    pages[0].used_by, pages[1].uses = pages[1:], pages[:1]
    site = render(pages, manual="https://example.org/manual/")
    assert "The graph shows 4 of the 7 results that use it" in site[pages[0].address]
    assert site[pages[0].address].count('class="node') == 1 + 4
    assert "The graph shows" not in site[pages[1].address]
    assert 'href="https://example.org/manual/"' in site[pages[1].address]


def test_the_trusted_base_is_listed(blueprint):
    for name in ("provenplay_spec.core", "provenplay_proofs._trusted.kernel.ledger"):
        assert f"source/{name}.html" in html(blueprint, "trust")
    assert re.search(r"_trusted/kernel/ .*ledger\.py", Markup(html(blueprint, "trust")).striptags())


@pytest.mark.parametrize(("command", "sign"), [("sim", "∼"), ("lhd", "◁"), ("rhd", "▷"), ("preceq", "⪯")])
def test_a_relation_is_spaced_as_an_operator(command, sign):
    assert f"<mo>{sign}</mo>" in typeset(f"$a \\{command} b$")


def test_all_the_catalogues_mathematics_is_typeset():
    for entry in catalogue.entries():
        for prose in (entry.title, entry.statement, entry.note, entry.correction, *entry.parts):
            assert not re.search(r"[$\\]", typeset(prose)), entry.id


@pytest.mark.parametrize("seed", range(5))
def test_a_layout_keeps_every_chain_and_overlaps_nothing(seed):
    random = Random(seed)
    needs = {n: random.sample(range(n), min(n, random.randint(0, 4))) for n in range(40)}
    drawn = layout.lay_out(needs, columns=5)

    def chains(arrows):
        beneath = {}
        for n in needs:
            beneath[n] = {each for start, end in arrows if end == n for each in (start, *beneath[start])}
        return beneath

    assert chains(drawn.arrows) == chains([(premise, n) for n in needs for premise in needs[n]])
    assert all(drawn.corners[start][1] < drawn.corners[end][1] for start, end in drawn.arrows)
    assert all(0 <= x <= drawn.width - layout.WIDTH for x, _ in drawn.corners.values())
    for (x, y), (other_x, other_y) in combinations(drawn.corners.values(), 2):
        assert y != other_y or abs(x - other_x) > layout.WIDTH


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_rebuild_removes_its_stale_pages_and_nothing_else(tmp_path):
    write_site(tmp_path, {"index.html": "old", "results/stale.html": "old", "results/edited.html": "old"})
    (tmp_path / "notes.html").write_bytes(b"\xff mine")
    (tmp_path / "results/copy.html").write_bytes((tmp_path / "results/stale.html").read_bytes())
    edited = tmp_path / "results/edited.html"
    edited.write_text(edited.read_text().replace("old", "mine"))
    before = contents(tmp_path)
    write_site(tmp_path, {"index.html": "new"})
    after = contents(tmp_path)
    assert after.pop("index.html").startswith(b"new\n")
    assert after == {
        name: before[name] for name in ("notes.html", "results/copy.html", "results/edited.html")
    }


@pytest.mark.parametrize("name", ["index.html", "style.css", "results"])
def test_a_file_in_the_way_stops_the_build(run, tmp_path, name):
    (tmp_path / name).write_text("mine")
    result = run("blueprint", tmp_path, "conway-2.8")
    assert result.status == 2
    assert str(tmp_path / name) in result.err
    assert contents(tmp_path) == {name: b"mine"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["site", "conwy-2.7"], "did you mean 'conway-2.7'"),
        (["site", "absent.py"], "absent.py: No such file"),
        (["claims.py"], "the folder comes first"),
    ],
)
def test_bad_input_writes_nothing(run, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    result = run("blueprint", *arguments)
    assert result.status == 2
    assert cause in result.err
    assert list(tmp_path.iterdir()) == []


def test_the_time_limit_writes_no_page(run, tmp_path):
    result = run("blueprint", tmp_path, "conway", "--timeout", 0)
    assert result == (3, "", "error: the time limit of 0 s was reached\n")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("flags", [[], ["--no-cache"]])
@pytest.mark.usefixtures("no_trusted_files")
def test_the_cache_is_used_unless_it_is_declined(run, tmp_path, monkeypatch, flags):
    monkeypatch.delenv("PROVENPLAY_NO_CACHE")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    assert run("blueprint", str(tmp_path / "site"), "conway-2.7", "--jobs", "0", *flags).status == 0
    assert (tmp_path / "cache").exists() == (not flags)


ACCUMULATOR = """
from provenplay_proofs import decreases, implies, theorem
@decreases(lambda n: n)
def count_up(n: int, total: int) -> int:
    return count_up(n - 1, total + 2) if n > 0 else total
@theorem
def doubles(n: int) -> bool:
    return implies(n >= 0, count_up(n, 0) == 2 * n)
"""


@pytest.mark.usefixtures("no_trusted_files")
def test_a_found_proof_is_shown_whole(run, tmp_path):
    (tmp_path / "mine.py").write_text(ACCUMULATOR)
    assert run("blueprint", str(tmp_path / "site"), str(tmp_path / "mine.py"), "--jobs", "0").status == 0
    [page] = (tmp_path / "site" / "results").iterdir()
    shown = Markup(page.read_text(encoding="utf-8")).striptags()
    assert "def count_up_from_any_start(" in shown
    assert "from provenplay_proofs import PROOF" in shown


PROGRAM = '''\
from dataclasses import dataclass
from typing import TypeVar
import provenplay_proofs as pp
import sizes
T = TypeVar("T")
@dataclass(frozen=True)
class Tag:
    """A <script>class</script>."""
    name: str = "<script>"
def twice(xs: list[T]) -> list[T]:
    return xs + xs
@pp.requires(lambda tags: sizes.is_short(len(tags)))
@pp.ensures(lambda result: result >= 0)
def count(tags: list[Tag], extra: int = sizes.NOTHING) -> int:
    return len(twice(tags)) + len(twice([extra]))
@pp.ensures(lambda result: result != "<script>")
def name_of(tag: Tag) -> str:
    return "<script>"
'''


@pytest.mark.usefixtures("no_trusted_files")
def test_a_contract_has_a_page_with_its_records_and_without_the_prelude(run, tmp_path, short_searches):
    (tmp_path / "program.py").write_text(PROGRAM)
    (tmp_path / "sizes.py").write_text("NOTHING = 0\ndef is_short(n: int) -> bool:\n    return n < 9\n")
    assert run("blueprint", tmp_path / "site", tmp_path / "program.py").status == 1
    pages = {path.stem: path.read_text("utf-8") for path in tmp_path.glob("site/*/*.html")}
    page = pages["program.count"]
    shown = re.findall(r'<figcaption>\s*<a href="[^#]*#(\w+)"', page)
    assert sorted(shown) == ["NOTHING", "Tag", "count", "is_short", "twice"]
    assert 'class="statement proved' in page
    assert '#is_short">is_short</a>' in page
    assert '#Tag">Tag</a>' in page
    assert 'id="Tag"' in pages["program.py"]
    assert "breaks its contract" in pages["program.name_of"]
    assert not any("<script>" in each or "prelude.concatenated" in each for each in pages.values())
