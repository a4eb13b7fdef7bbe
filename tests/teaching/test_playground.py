"""The playground: building it, and using it in Chromium, from a sub-path of a plain server."""

import base64
import json
import os
import re
import shutil
import tomllib
import zlib
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from types import SimpleNamespace
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect, sync_playwright

from provenplay import theories
from provenplay_cli.course import exercises as course
from provenplay_cli.main import main
from provenplay_cli.playground import fetching, openings
from provenplay_cli.playground import site as playground_site
from provenplay_proofs import check
from provenplay_proofs.prover import theorems_in, theorems_of

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
PATIENCE = 300_000
"""Milliseconds. It only ends a test that would otherwise hang."""
SOLUTIONS = tomllib.loads(Path(__file__).with_name("solutions.toml").read_text(encoding="utf-8"))
MARKUP = '</script><img src=x onerror="window.hacked=1">'
CLAIM = "from provenplay_proofs import theorem\n\n\n@theorem\ndef claim(n: int) -> bool:\n    return {}\n"
USERS_FILE = f"""'''{MARKUP}'''
from provenplay_proofs import theorem
from rules.doubling import double


@theorem
def doubles_are_even(n: int) -> bool:
    return double(n) % 2 == 0
"""


def users_folder(folder):
    (folder / "rules").mkdir(parents=True)
    (folder / "rules" / "doubling.py").write_text("def double(n: int) -> int:\n    return n + n\n")
    (folder / "private.py").write_text("SECRET = 1\n")
    (folder / "claims.py").write_text(USERS_FILE)
    return folder / "claims.py"


def solved(name):
    text = course.handout(name).read_text(encoding="utf-8")
    for old, new in SOLUTIONS[name.removesuffix(".py")]:
        text = text.replace(old, new)
    return text


# Building


@pytest.fixture
def tools(tmp_path, monkeypatch):
    """An empty cache, and a PATH with only the programs that the test writes."""
    (folder := tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))

    def write(name, script):
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)

    return write


def test_a_missing_npm_is_named_before_any_proving(run, tools, tmp_path):
    result = run("blueprint", tmp_path / "site", "--playground")
    assert (result.status, result.out) == (2, "")
    assert "needs npm, which is not on PATH: install Node.js" in result.err


def test_a_failed_download_is_explained_and_not_kept(run, tools, tmp_path):
    tools("npm", "echo half > node_modules; echo 'npm error network unreachable' >&2; exit 1")
    result = run("blueprint", tmp_path / "site", "--playground")
    assert result.status == 2
    assert "npm error network unreachable" in result.err and "needs the network" in result.err
    assert list((tmp_path / "cache/provenplay/playground").iterdir()) == []


def test_a_download_is_made_once(tools, tmp_path):
    tools("npm", f"echo called >> {tmp_path}/calls")
    assert fetching.node_modules() == fetching.node_modules()
    assert (tmp_path / "calls").read_text() == "called\n"


def test_a_new_build_removes_only_its_own_old_files(run, tmp_path, monkeypatch):
    (tmp_path / "claim.py").write_text(CLAIM.format("n == n"))
    assets = tmp_path / "site/playground/assets"

    def build(script, *flags):
        monkeypatch.setattr(playground_site, "assets", lambda: dict.fromkeys(names, script))
        assert run("blueprint", tmp_path / "site", tmp_path / "claim.py", "--jobs", 0, *flags).status == 0
        return sorted(path.read_bytes() for path in assets.iterdir() if path.suffix != ".json")

    names = ["page.js", "page.css", "licences.txt"]
    assert build(b"old", "--playground") == [b"old"] * 3
    next(assets.glob("*.css")).write_bytes(b"edited")
    (assets / "notes.txt").write_bytes(b"mine")
    assert build(b"new", "--playground") == [b"edited", b"mine", b"new", b"new", b"new"]
    assert build(b"unused") == [b"edited", b"mine"]
    assert not (assets.parent / "index.html").exists()
    assert "playground/index.html" not in (tmp_path / "site/index.html").read_text()


def test_a_users_theorem_opens_with_what_it_imports_and_nothing_else(tmp_path):
    [theorem] = theorems_in(str(users_folder(tmp_path)))
    made = openings.Openings()
    assert made.address(theorem) == "playground/index.html#theorem=claims.doubles_are_even"
    assert sorted(made.folders["claims"]) == ["claims.py", "rules/doubling.py"]


def test_our_theorems_stand_alone(tmp_path, no_workers):
    for theorems in theorems_of({"conway-2.8", "erratum-lns-definition-11"}).values():
        for theorem in theorems:
            (path := tmp_path / f"{theorem.name}.py").write_text(openings.alone(theorem), encoding="utf-8")
            assert [(each.id, each.passed, each.hints) for each in check(path)] == [
                (theorem.name, True, None)
            ]


def test_the_examples_do_what_they_say(tmp_path, no_workers):
    examples = {path.stem[2:]: path.read_text() for path in playground_site.EXAMPLES.iterdir()}
    examples["fixed.py"] = examples["first_steps.py"].replace("(n >= 0,", "(n >= 0 and n != 3,")
    del examples["stairs.py"], examples["games.py"]  # The browser takes these.
    for name, text in examples.items():
        (tmp_path / name).write_text(text)
    assert {name: [each.status for each in check(tmp_path / name)] for name in examples} == {
        "first_steps.py": ["proved", "refuted"],
        "fixed.py": ["proved", "proved"],
        "induction.py": ["proved"],
        "binary_search.py": ["proved"],
        "counters.py": ["proved"],
        "spare_move.py": ["refuted", "proved"],
    }


# The page


@contextmanager
def serving(folder):
    """A plain server, which notes each path that is asked for, and refuses those that match `broken`."""
    server = SimpleNamespace(asked=[], broken=None)

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            self.send_error(503) if server.broken and server.broken in self.path else super().do_GET()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as running:
        running.handle_error = lambda *_: None  # A page may be closed in the middle of a download.
        Thread(target=running.serve_forever, daemon=True).start()
        server.address = f"http://127.0.0.1:{running.server_port}"
        yield server
        running.shutdown()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    browser = shutil.which("chromium") or shutil.which("chromium-browser")
    if not (browser and shutil.which("npm")):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("it needs chromium and npm on PATH")
    root = tmp_path_factory.mktemp("playground")
    targets = ["conway-2.8", str(users_folder(root / "user"))]
    assert main(["blueprint", str(root / "www/my class"), *targets, "--playground", "--jobs", "0"]) == 0
    with serving(root / "www") as server, sync_playwright() as playwright:
        server.browser = playwright.chromium.launch(
            executable_path=browser, args=QUIET, chromium_sandbox=os.geteuid() != 0
        )
        server.home = f"{server.address}/my%20class"
        server.page = f"{server.home}/playground/index.html"
        expect.set_options(timeout=PATIENCE)
        yield server
        expect.set_options(timeout=None)


@contextmanager
def visiting(site, **options):
    """A new reader. A script error, or a request to another server, fails the test."""
    context, faults = site.browser.new_context(**options), []
    context.set_default_timeout(PATIENCE)
    # As on a metered connection, Python is loaded only when it is needed.
    context.add_init_script("Object.defineProperty(navigator, 'connection', {value: {saveData: true}})")
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("request", lambda request: site.address in request.url or faults.append(request.url))
    page = context.new_page()
    page.faults = faults
    page.goto(site.page)
    yield page
    context.close()
    assert faults == []


@pytest.fixture
def page(site):
    with visiting(site) as page:
        yield page


@pytest.fixture(scope="module")
def warm(site):
    """One page for several tests, since starting Python takes longer than most of them."""
    with visiting(site) as page:
        yield page


def follow(page, site, fragment, name):
    page.goto(f"{site.page}#{fragment}")
    expect(page.locator("#name")).to_have_text(name)


def link(name, files):
    data = zlib.compress(json.dumps({"name": name, "files": files}).encode(), wbits=-15)
    return f"share={base64.urlsafe_b64encode(data).decode().rstrip('=')}"


def type_in(page, text):
    page.locator(".cm-content").focus()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(text)


def finish(page, line="#activity"):
    """Wait for the work to end, and give what its line then says."""
    expect(page.locator(f"{line} .stop")).to_be_hidden()
    return page.locator(f"{line} [role=status]").text_content()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    return finish(page)


def open_exercise(page, number):
    page.locator("#exercise-list").get_by_role("button", name=re.compile(rf"^{number}\. ")).click()
    return course.exercises()[number - 1]


def enter(page, line):
    page.locator("[data-shows=console]").click()
    page.locator("#line").fill(line)
    page.keyboard.press("Enter")
    return finish(page, "#console-activity") or page.locator("#transcript pre").last.text_content()


def downloaded(page, name):
    with page.expect_download() as download:
        page.get_by_role("button", name=name, exact=True).click()
    return download.value.path()


def test_a_python_that_cannot_be_loaded_is_reported(warm, site, monkeypatch):
    """It comes before the browser has kept Python. Later tests show that this calculator recovers."""
    warm.goto(f"{site.page}#calculator")
    monkeypatch.setattr(site, "broken", "python-")
    warm.locator("#samples button").first.click()
    assert "could not be loaded" in finish(warm, "#calculator-activity")


def test_proving_runs_none_of_a_links_files(warm, site):
    """It is the first to prove, since Z3 is imported only by a worker's first proof."""
    claim = f"'''{MARKUP}'''\n" + CLAIM.format("n + 1 > n") + "\n\n@theorem\ndef other() -> bool:\n"
    claim += f"    return '{MARKUP}' / 2\n\n\nif __name__ == '__main__':\n    raise SystemExit\n"
    follow(warm, site, link("claim.py", {"claim.py": claim, "z3.py": "raise SystemExit"}), "claim.py")
    assert press(warm, "Prove") == "1 proved, 1 refused"
    expect(warm.locator("#cards")).to_contain_text(MARKUP)
    assert warm.locator("#cards img, .note img").count() == 0


def test_statuses_stand_beside_the_lines_and_a_counterexample_is_drawn(warm, site):
    follow(warm, site, "example=games", "games.py")
    warm.keyboard.press("Control+Enter")
    assert finish(warm) == "1 proved, 1 refuted"
    expect(warm.locator(".cm-line", has_text="def transitive").locator(".badge")).to_have_text("proved")
    expect(warm.locator(".note")).to_contain_text("false at g = 0, h = *")
    expect(warm.locator("#cards figcaption")).to_have_text(["g = 0", "h = *"])
    expect(warm.get_by_role("img", name="The game tree of *")).not_to_have_js_property("naturalWidth", 0)
    expect(warm.locator("#cards")).to_contain_text("Blue lines are Left's moves")
    assert press(warm, "Write the hints into the file") == "1 proved, 1 refuted"
    expect(warm.locator(".cm-content")).to_contain_text("if PROOF:")
    expect(warm.locator("#cards")).not_to_contain_text("found these hints")
    warm.locator(".cm-content").press("#")
    expect(warm.locator(".cm-editor")).to_have_class(re.compile("stale"))
    expect(warm.locator("#outdated")).to_be_visible()
    # A status that arrives after the whole text was replaced is about the older text too.
    warm.keyboard.press("Backspace")
    warm.evaluate("for (const id of ['prove', 'reset']) document.getElementById(id).click()")
    assert finish(warm) == "1 proved, 1 refuted"
    expect(warm.locator(".cm-editor")).to_have_class(re.compile("stale"))
    warm.get_by_role("button", name="Explain h = *").click()
    expect(warm.locator("#answers")).to_contain_text("When Right starts, Right wins")


def test_an_open_goal_is_shown_at_its_line(warm, site):
    follow(warm, site, "example=induction", "induction.py")
    warm.get_by_label("Search for hints").uncheck()
    assert press(warm, "Prove") == "1 unknown"
    expect(warm.locator(".place")).to_contain_text("return implies(n >= 0")
    expect(warm.locator(".note")).to_contain_text("dropped: gauss(n + 1): it is not smaller")
    # This search recurses deeper than Python's usual limit.
    expect(warm.locator(".note")).to_contain_text("integers from -12 to 12")


def test_each_theorem_of_the_blueprint_can_be_edited_and_proved(warm, page, site):
    for address in ("conway-2.8", "claims.doubles_are_even"):
        page.goto(f"{site.home}/results/{address}.html")
        target = page.get_by_role("link", name="Edit and prove").first.evaluate("link => link.href")
        warm.goto(target)
        expect(warm.locator(".cm-content")).to_contain_text(f"def {target.rpartition('.')[2]}(")
        assert press(warm, "Prove") == "1 proved"
    page.get_by_role("link", name="Playground", exact=True).click()
    for address in page.locator("a").evaluate_all("links => links.map(link => link.href)"):
        assert address.endswith(".md") or page.request.get(address).ok, address


def test_the_course_is_marked_and_handed_in(warm, run, tmp_path):
    expect(warm.locator("#score")).to_have_text(f"0 of {len(course.exercises())} passed")
    name = open_exercise(warm, 1)
    assert press(warm, "Prove") == "1 proved, 1 refuted"
    type_in(warm, solved(name).replace("= 13", "= 12"))
    press(warm, "Mark this exercise")
    expect(warm.locator(".cm-content .badge, .note, .place")).to_have_count(0)
    expect(warm.locator("#cards")).to_contain_text(
        re.compile("failed.*square_wins_from_the_start", re.DOTALL)
    )
    type_in(warm, solved(name))
    warm.locator("[data-shows=console]").click()
    warm.locator("#line").fill("provenplay learn . --check")
    warm.keyboard.press("Enter")
    assert finish(warm) == f"1 of {len(course.exercises())} passed."
    for number in (10, 14):  # CrossHair marks the first.
        type_in(warm, solved(open_exercise(warm, number)))
        press(warm, "Mark")
        expect(warm.locator("#cards .badge")).to_have_text("passed")
    tally = f"3 of {len(course.exercises())} passed"
    expect(warm.locator("#score")).to_have_text(tally)
    ZipFile(downloaded(warm, "Download all")).extractall(tmp_path)
    assert tally in run("learn", tmp_path / "course", "--check").out
    warm.locator(".cm-content").press("#")
    expect(warm.locator("#exercise-list .badge")).to_have_text(["passed", "passed", "edited"])


def test_the_console_goes_from_rules_to_a_theorem_and_reaches_no_other_server(warm, site, tmp_path):
    open_exercise(warm, 2)
    warm.get_by_role("button", name="Run python -i").click()
    expect(warm.locator("#transcript")).to_contain_text(re.compile(r">>> left_score\(GAME\)\s*2"))
    warm.get_by_role("link", name="README.md").click()
    expect(warm.get_by_role("heading", name="Games in a minute")).to_be_visible()
    follow(warm, site, "example=stairs", "stairs.py")
    warm.get_by_role("button", name="Run provenplay table").click()
    warm.get_by_role("button", name="Open pattern.py").click()
    assert press(warm, "Prove") == "2 proved"
    warm.once("dialog", lambda dialog: dialog.accept("landings"))
    warm.get_by_role("button", name="New file").click()
    assert "press Prove" in enter(warm, "python landings.py")
    assert enter(warm, "import landings, pattern; landings.my_claim(3)") == "True\n"
    assert enter(warm, "print('<b>', 6 * 7)") == "<b> 42\n"
    with serving(tmp_path) as other:
        request = f"import js; r = js.XMLHttpRequest.new(); r.open('GET', '{other.address}', False); r.send()"
        assert "NetworkError" in enter(warm, request)
        assert other.asked == []
        warm.faults[:] = [each for each in warm.faults if each != f"{other.address}/"]
    assert "Python stopped unexpectedly" in enter(warm, "import os; os._exit(1)")


def test_the_prover_can_be_stopped_and_proves_again(warm, site):
    long_run = "sum(a * b * c for a in range(9999) for b in range(9999) for c in range(9999)) > 0"
    claim = CLAIM.format(long_run).replace("n: int", "").replace("@theorem", "@theorem(effort=100)")
    follow(warm, site, link("long.py", {"long.py": claim}), "long.py")
    warm.get_by_role("button", name="Prove", exact=True).click()
    expect(warm.locator("#activity .detail")).to_contain_text("task")
    assert press(warm, "Stop") == "Stopped."
    follow(warm, site, "example=first_steps", "first_steps.py")
    assert press(warm, "Prove") == "1 proved, 1 refuted"


def test_the_calculator_draws_explains_plays_and_outlives_its_worker(warm, site):
    """It is the last to use this page, since it ends the workers."""
    page = warm

    def calculate(line, button="Enter"):
        page.locator("#expression").fill(line)
        page.locator("#calculate").get_by_role("button", name=button).click()
        assert finish(page, "#calculator-activity") == ""
        return page.locator("#answers .card").first

    page.goto(f"{site.page}#calculator")
    expect(page.locator("#theory option")).to_have_text(theories.names())
    card = calculate("g = domineering(2, 3); g")
    expect(card.locator("pre")).to_have_text("{2|-1/2}")
    expect(card.locator("figcaption")).to_have_text(["The board", "The tree of the value", "The thermograph"])
    expect(calculate("", "Explain")).to_contain_text("When Left starts, Left wins")
    expect(calculate("g + g", "Facts")).to_contain_text("mean: 3/2")
    expect(calculate(MARKUP).locator("pre")).to_contain_text("error:")
    expect(calculate("domineering(2, 2)", "Play")).to_contain_text("You are Left")
    expect(calculate("1")).to_contain_text("Right cannot move, so Left wins")
    for sample in page.locator("#samples").get_by_role("button", include_hidden=True).all():
        sample.dispatch_event("click")
        assert finish(page, "#calculator-activity") == ""
        expect(page.locator("#theory")).to_have_value("normal")
    expect(page.locator("#answers .card", has_text="* + * vs 0")).to_contain_text(
        re.compile("misere-dicot.*the two are equal")
    )
    expect(page.locator("#answers .refuted")).to_have_count(1)
    for worker in page.workers:
        worker.evaluate("() => { self.onmessage = () => { throw new Error('out of memory') } }")
    page.locator("#samples button").first.dispatch_event("click")
    assert re.match("Python stopped unexpectedly.*out of memory", finish(page, "#calculator-activity"))
    expect(calculate("g > -1").locator("pre")).to_contain_text("yes")
    page.reload()
    expect(page.locator("#answers .card").first).to_contain_text("g > -1")


def test_work_survives_a_reload_and_a_link_does_not_touch_it(page, site):
    type_in(page, "# my work")
    page.reload()
    expect(page.locator(".cm-content")).to_have_text("# my work")
    with visiting(site) as sender:
        type_in(sender, theirs := f"# {MARKUP} ≼ 🎲")
        sender.get_by_role("button", name="Share").click()
        address = sender.get_by_label("The link").input_value()
    site.asked.clear()
    page.goto("about:blank")
    page.goto(address)
    expect(page.locator(".cm-content")).to_have_text(theirs)
    expect(page.get_by_role("alert")).to_contain_text("Nothing has been run")
    assert page.workers == [] and page.locator("img[src=x]").count() == 0
    assert not any("share" in path for path in site.asked)
    type_in(page, "# my changes")
    assert Path(downloaded(page, "Download")).read_text() == "# my changes"
    page.reload()
    expect(page.locator("#own-list")).to_have_text("shared 1/first_steps.py")
    follow(page, site, "example=first_steps", "first_steps.py")
    expect(page.locator(".cm-content")).to_have_text("# my work")
    page.get_by_role("button", name="Reset").click()
    expect(page.locator(".cm-content")).to_contain_text("squares_leave_zero_or_one")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".cm-content")).to_have_text("# my work")


def test_a_bad_address_is_explained(page, site):
    for fragment, message in {
        link("a.py", {"a.py": "text"})[:-9]: "damaged",
        "theorem=constructor": "no theorem called constructor",
        link("../a.py", {"../a.py": ""}): "damaged",
        "example=<b>": "no example called <b>",
        link("a.py", {"a.py": " " * 2_000_000}): "damaged",
    }.items():
        page.goto(f"{site.page}#{fragment}")
        expect(page.get_by_role("alert")).to_contain_text(message)
    expect(page.locator("#name")).to_have_text("first_steps.py")


def test_two_tabs_share_their_files_and_an_archive_can_be_taken_in(page, site, tmp_path):
    other = page.context.new_page()
    other.goto(site.page)
    type_in(other, "# from the other tab")
    expect(page.locator(".cm-content")).to_have_text("# from the other tab")
    open_exercise(page, 2)
    type_in(page, "# my answer")
    shutil.copy(downloaded(page, "Download all"), archive := tmp_path / "course.zip")
    with visiting(site) as elsewhere:
        elsewhere.locator("#chosen").set_input_files(archive)
        expect(elsewhere.locator(".cm-content")).to_have_text("# my answer")
        expect(elsewhere.locator("#exercise-list .badge")).to_have_text(["edited"])


def test_a_browser_that_will_not_save_says_so(page):
    page.evaluate("Storage.prototype.setItem = () => { throw new Error('full') }; 0")
    type_in(page, "# precious")
    expect(page.get_by_role("alert")).to_contain_text("will not save your work")
    assert Path(downloaded(page, "Download")).read_text() == "# precious"


def test_it_fits_a_phone_and_the_keyboard_can_leave_the_editor(site):
    with visiting(site, viewport={"width": 360, "height": 740}, color_scheme="dark") as page:
        for key in ("Tab", "Enter"):
            page.keyboard.press(key)
        expect(page.locator(".cm-content")).to_be_focused()
        for key in ("Escape", "Shift+Tab"):
            page.keyboard.press(key)
        expect(page.get_by_label("Search for hints")).to_be_focused()
        for pane in ("files", "editor", "results", "calculator", "console"):
            page.locator(f"[data-shows={pane}]").press("Enter")
            assert (
                page.locator(f"#{pane}").evaluate("pane => [pane.scrollWidth, pane.offsetWidth]") == [360] * 2
            )
