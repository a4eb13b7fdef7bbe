"""The blueprint in Chromium, opened from its folder."""

import os
import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
PHONE = {"width": 360, "height": 740}


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("there is no chromium on PATH")
    with sync_playwright() as playwright:  # Unless told otherwise, Playwright turns the sandbox off.
        yield playwright.chromium.launch(
            executable_path=program, args=QUIET, chromium_sandbox=os.geteuid() != 0
        )


@pytest.fixture
def visit(browser, blueprint, request):
    """Opens a page. Any console message, script error or request beyond the folder fails the test."""
    page = browser.new_page(offline=True, **getattr(request, "param", {}))
    faults, home = [], blueprint.folder.as_uri()
    page.on("console", lambda message: faults.append(message.text))
    page.on("pageerror", faults.append)
    page.on("request", lambda request: request.url.startswith(home) or faults.append(request.url))

    def visit(address):
        page.goto(f"{home}/{address}")
        return page

    yield visit
    page.close()
    assert faults == []


def test_each_kind_of_page_fits_a_phone(visit):
    visit("index.html").set_viewport_size(PHONE)
    for name in (
        *(
            "index",
            "guide",
            "graph",
            "counterexamples.html#erratum-lns-diskonnect",
            "counterexamples",
            "trust",
        ),
        *("results/lns-3", "results/erratum-lns-diskonnect", "results/my-b-claims-1.outside"),
        "source/provenplay_proofs.theorems.normal.order",
    ):
        page = visit(name if "#" in name else f"{name}.html")
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"], name
        clipped = "boxes => boxes.filter(box => box.scrollWidth > box.clientWidth).length"
        assert page.locator(".statement, .code").evaluate_all(clipped) == 0, name


def test_a_number_is_matched_whole_and_accents_do_not_count(visit):
    page = visit("trust.html")
    page.keyboard.type("/Lémma  3")
    expect(page.locator(".found a").first).to_contain_text("lns-3")


def test_search_takes_citations_as_people_write_them(visit):
    page = visit("trust.html")
    for first, queries in {
        "johnson-3.5": [
            "Theorem 3.5",
            "Lemma 3.5.",
            "lem. 3.5",
            "thm3.5",
            "Johnson's 3.5",
            "(3.5)",
            "Lemma 3.5(a)",
        ],
        "lns-3": ["Thm 3", "Larsson Lemma 3,", "lns-3"],
        "conway-2.8": ["Thm. 2.8", "conway-2.8"],
        "erratum-lns-diskonnect": ["Ex 1"],
        "left_outcome": ["left_outcome", "left_outcome()"],
        "opaque": ["opaque="],
        "theorem": ["@theorem"],
    }.items():
        for query in queries:
            page.get_by_role("searchbox").fill(query)
            expect(page.locator(".found code").first, query).to_have_text(first)
    assert page.evaluate("folded('ψ⁺ on 𝒦')") == "psi plus on k"


@pytest.mark.parametrize("visit", [{"viewport": PHONE, "has_touch": True, "is_mobile": True}], indirect=True)
def test_on_a_phone_a_graph_can_be_read_and_traced(visit):
    page = visit("graph.html")
    size = (
        "texts => Math.min(...texts.map(t => parseFloat(getComputedStyle(t).fontSize) * t.getScreenCTM().a))"
    )
    assert page.locator(".node text").evaluate_all(size) >= 12
    page = visit("results/my-b-claims-1.reflexive.html")
    expect(page.locator(".by-touch")).to_be_visible()
    node = page.locator(".node", has_text="conway-2.7")
    node.tap()
    expect(page.locator(".node.lit")).to_have_count(3)
    node.tap()
    expect(page.locator("h1")).to_have_text("The order calculus")


@pytest.mark.parametrize("visit", [{"color_scheme": "dark"}], indirect=True)
def test_in_the_dark_a_tree_takes_the_pages_colours(visit):
    page = visit("results/erratum-lns-diskonnect.html")
    colours = """parts => parts.flatMap(part => ["fill", "stroke"].filter(name => part.hasAttribute(name))
        .map(name => [part.getAttribute(name), getComputedStyle(part)[name]]))"""
    painted = dict(page.locator(".tree *").evaluate_all(colours))
    painted.pop("none")
    assert len(painted) == 5
    for written, shown in painted.items():
        is_light = sum(map(int, re.findall(r"\d+", shown))) > 3 * 128
        assert is_light == (written != "#ffffff")


@pytest.mark.parametrize("visit", [{"permissions": ["clipboard-read", "clipboard-write"]}], indirect=True)
def test_a_link_opens_a_counterexample_whose_game_can_be_copied(visit):
    page = visit("counterexamples.html#erratum-lns-lemma-3")
    expect(page.locator(".finding[open]")).to_have_count(1)
    expect(page.locator(".finding[open]")).to_contain_text("A dotted line is not a move")
    button = page.locator(".finding[open] .copy").first
    button.click()
    expect(button).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == "<^0|^1>"


def test_search_by_keyboard(visit):
    page = visit("trust.html")
    page.keyboard.type("/no such words")
    expect(page.get_by_role("status")).to_have_text("Nothing found")
    page.keyboard.press("Escape")
    expect(page.locator(".found")).to_be_hidden()
    page.keyboard.type("MIRROR strategy")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("The mirror strategy")
    page.wait_for_load_state()
    page.keyboard.type("/left_score")
    for key in ("ArrowDown", "ArrowDown", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(":target")).to_contain_text("def left_score(")


def test_hints_unfold_and_names_lead_to_definitions_by_keyboard(visit):
    page = visit("results/my-b-claims-1.reflexive.html")
    hint = page.locator(".hints").get_by_text("le_reflexive(g)")
    expect(hint).to_be_hidden()
    for key in ("Tab", "Enter", "Tab"):  # The skip link passes over the bar.
        page.keyboard.press(key)
    expect(page.locator("main :focus")).to_contain_text("claims #1.py")
    page.locator(".hints summary").first.press("Enter")
    expect(hint).to_be_visible()
    page = visit("source/provenplay_proofs.theorems.scoring.corrections.html")
    expect(page.locator(".hints[open]")).to_have_count(0)
    page.get_by_role("button", name="Show all hints").press("Enter")
    expect(page.locator(".hints:not([open])")).to_have_count(0)
    page = visit("results/conway-2.7.html")
    page.get_by_role("link", name="equivalent", exact=True).first.press("Enter")
    expect(page.locator(":target")).to_contain_text("def equivalent(")


def test_the_graph_traces_chains_and_opens_pages(visit):
    page = visit("results/my-b-claims-1.reflexive.html")
    expect(page.locator(".lit")).to_have_count(0)
    page.locator(".node.subject").hover()
    expect(page.locator(".node.lit")).to_have_count(3)
    page.locator("h1").hover()
    expect(page.locator(".lit")).to_have_count(0)
    page.locator(".node", has_text="conway-2.7").focus()
    expect(page.locator(".node.lit")).to_have_count(3)
    expect(page.locator(".arrow.lit")).to_have_count(2)
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("The order calculus")


def test_mathematics_is_laid_out(visit):
    page = visit("results/lns-3.html")
    assert page.locator("math").first.evaluate("math => math instanceof MathMLElement")
    expect(page.locator(".overline").first).to_have_css("border-top-style", "solid")


def test_a_users_text_stays_text(visit):
    page = visit("results/my-b-claims-1.reflexive.html")
    written = '</span></script><img src=x onerror="window.hacked=1"> costs $5, or $\\alpha$ {{ 7 * 7 }}'
    expect(page.locator(".statement .prose")).to_have_text(written)
    expect(page.locator(".crumbs")).to_contain_text("my <b>claims #1.py")
    page.keyboard.type("/onerror")
    expect(page.locator(".found").get_by_text(written)).to_be_visible()
    assert page.locator("img, math").count() == 0
