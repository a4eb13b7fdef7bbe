"""The manual and the API reference, as `make site` builds them. One test does it all, as a build is slow."""

import re
import subprocess
import sys
import zlib
from functools import cache, partial
from html import unescape
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib import import_module
from pathlib import Path
from threading import Thread
from urllib.parse import unquote, urlsplit

import pytest
from playwright.sync_api import expect

from teaching.test_browser import browser  # noqa: F401
from test_public_surface import public_modules
from tools.manual import pages, reference
from tools.manual.__main__ import build


def test_the_site(tmp_path, browser):  # noqa: F811
    site = tmp_path / "below" / "the-root"
    subprocess.run([sys.executable, "-m", "tools.manual", site], cwd=pages.ROOT, check=True)
    assert list(broken_links(site)) == []
    assert documented(site) == set(public_names())
    browse(browser.new_page(), tmp_path, "below/the-root")


def broken_links(site):
    """Whatever is not a relative link to a place that exists, apart from a link to another site."""

    @cache
    def ids(page):
        return set(re.findall(r' id="([^"]*)"', page.read_text(encoding="utf-8")))

    @cache
    def is_sound(folder, path, anchor):
        target = (folder / unquote(path)).resolve()
        if not target.is_relative_to(site):
            return False
        is_there = target.is_file() and (not anchor or unquote(anchor) in ids(target))
        return is_there or target.relative_to(site).as_posix() in pages.BESIDE.values()

    for page in site.rglob("*.html"):
        for tag, link in set(
            re.findall(r'<(\w+)[^<>]* (?:href|src)="(?!data:)([^"]*)"', page.read_text("utf-8"))
        ):
            url = urlsplit(unescape(link))
            if tag != "a" if url.netloc else not is_sound(page.parent, url.path or page.name, url.fragment):
                yield page.name, link


def documented(site):
    inventory = zlib.decompress((site / "objects.inv").read_bytes().split(b"\n", 4)[4]).decode()
    return set(re.findall(r"^(\S+) py:", inventory, re.MULTILINE))


def public_names():
    """Each public module, its `__all__`, and the members of its classes that are pinned."""
    pinned = Path(__file__).with_name("public_surface.txt").read_text(encoding="utf-8")
    names = {f"{module}.{name}" for module in public_modules() for name in import_module(module).__all__}
    yield from [*public_modules(), *names]
    yield from (name for name in re.findall(r"(?m)^[\w.]+", pinned) if name.rpartition(".")[0] in names)


def browse(page, root, path):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=root)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        home, faults = f"http://127.0.0.1:{server.server_port}/{path}/", []
        try:
            page.on("console", lambda message: faults.append(message.text))
            page.on("pageerror", faults.append)
            page.on("request", lambda request: request.url.startswith(home) or faults.append(request.url))
            page.goto(f"{home}tour.html")
            page.get_by_placeholder("Search").fill("follower")
            page.keyboard.press("Enter")
            page.get_by_role("link", name="Glossary > Follower").click(timeout=120_000)
            expect(page.locator("#follower")).to_contain_text("options")
        finally:
            server.shutdown()
    assert faults == []


@pytest.mark.parametrize(("anchor", "status"), [("a-part", 0), ("no-part", 1)])
def test_a_broken_anchor_fails_the_build(tmp_path, anchor, status):
    sources = {"index.md": f"# A\n\n[B](b.md#{anchor})\n\n```{{toctree}}\nb\n```", "b.md": "# B\n\n## A part"}
    assert build(sources, tmp_path) == status


def test_what_a_page_links_to_gets_a_page_and_code_is_left_alone(tmp_path, monkeypatch):
    files = {"docs/index.md": "# A\n[all](../examples) `f[0](../x)`\n", "examples/nim.py": "HEAPS = 3"}
    files["docs/playground.md"] = "# P\n[Take the course](playground.md#the-course)"
    for name, text in (files | {"docs/contents.toml": "[manual]\n[reference]"}).items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.setattr(pages, "ROOT", tmp_path)
    sources = pages.sources()
    assert "[all](files/examples.md) `f[0](../x)`" in sources["index.md"]
    assert '<a href="blueprint/playground/index.html#course">Take the course</a>' in sources["playground.md"]
    assert "[`nim.py`](examples/nim.py.md)" in sources["files/examples.md"]
    assert "```python\nHEAPS = 3\n```" in sources["files/examples/nim.py.md"]
    (tmp_path / "docs" / "b.md").write_text("[gone](../examples/gone.py)")
    with pytest.raises(SystemExit, match=r"docs/b\.md links to \.\./examples/gone\.py"):
        pages.sources()


def test_a_theorem_is_shown_by_its_statement_and_not_its_hints():
    name = "provenplay_proofs.theorems.normal"
    page = reference.sources({"Theorems": [name]})[f"reference/{name}.md"]
    assert "-> bool:\n    return implies(le(a, b) and le(b, c), le(a, c))\n" in page
    assert "PROOF" not in page and "trigger=" not in page
