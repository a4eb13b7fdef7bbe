"""The playground in Chromium: what a new reader downloads, and how long they wait.

Each visit has an empty browser and a plain server on this machine. Of a few visits, the quickest counts.
"""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import NamedTuple

import psutil

from tools import figures

VISITS = 3
ENTRY = "johnson-3.6"
_COMMAND = [sys.executable, "-m", "provenplay_cli"]
_QUIET = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


class _Handler(SimpleHTTPRequestHandler):
    sent = 0

    def send_header(self, keyword: str, value: str) -> None:
        _Handler.sent += int(value) if keyword == "Content-Length" else 0
        super().send_header(keyword, value)

    def log_message(self, *_: object) -> None:
        pass


def _cpu_seconds() -> float:
    """Those of every process that we have started, whether or not it has ended."""
    total = sum(psutil.Process().cpu_times()[2:4])
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            total += sum(process.cpu_times()[:4])
    return total


def _cost(work: Callable[[], object]) -> Cost:
    start, cpu, sent = time.monotonic(), _cpu_seconds(), _Handler.sent
    work()
    return Cost(time.monotonic() - start, _cpu_seconds() - cpu, (_Handler.sent - sent) / 1e6)


def _visit(site: str, folder: Path) -> Iterator[tuple[str, Cost, Path | None]]:
    """Each thing that the reader does, its cost, and the file that it proves."""
    from playwright.sync_api import expect, sync_playwright

    program = shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program, args=_QUIET, chromium_sandbox=os.geteuid() != 0
        )
        page = browser.new_context().new_page()
        page.set_default_timeout(600_000)

        def prove(address: str, words: str) -> None:
            page.goto(address)
            expect(page.locator(".cm-content")).to_contain_text(words, timeout=600_000)
            page.click("#prove")
            page.wait_for_function("() => document.querySelector('#cards .badge.proved')")

        def downloaded() -> Path:
            page.locator("#activity .stop").wait_for(state="hidden")
            with page.expect_download() as download:
                page.click("#download")
            download.value.save_as(path := folder / download.value.suggested_filename)
            return path

        def enter() -> None:
            page.click("[data-shows=console]")
            page.fill("#line", "6 * 7")
            page.press("#line", "Enter")
            page.wait_for_function("() => document.querySelector('#transcript').textContent.includes('42')")

        first = _cost(partial(prove, f"{site}/playground/index.html", "@theorem"))
        yield "From opening the page to the first proof", first, downloaded()
        (other := page.context.new_page()).goto(f"{site}/results/{ENTRY}.html")
        link = other.locator("a.edit").first.evaluate("link => link.href")
        other.close()
        lemma = _cost(partial(prove, link, f"def {link.rpartition('.')[2]}("))
        yield "Then Johnson's Lemma 3.6, with the lemmas beneath it", lemma, downloaded()
        yield "Then starting the console", _cost(enter), None


def measure() -> dict[str, str]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        subprocess.run(
            [*_COMMAND, "blueprint", folder, ENTRY, "--playground"], check=True, capture_output=True
        )
        with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=name)) as server:
            Thread(target=server.serve_forever, daemon=True).start()
            visits = [list(_visit(f"http://127.0.0.1:{server.server_port}", folder)) for _ in range(VISITS)]
            server.shutdown()
        rows = []
        for tries in zip(*visits, strict=True):
            label, cost, file = min(tries, key=lambda each: each[1])
            command = [*_COMMAND, "prove", "--no-cache", "--jobs", "0", str(file)]
            usual = file and _cost(partial(subprocess.run, command, capture_output=True))
            ratio = f"{cost.cpu_seconds / usual.cpu_seconds:.1f}" if usual else ""
            rows.append([label, *(f"{each:.1f}" for each in (cost.megabytes, *cost[:2])), ratio])
    headings = [
        "What the reader does",
        "MB downloaded",
        "Seconds",
        "CPU seconds",
        "Against `provenplay prove`",
    ]
    table, method = figures.table(headings, rows), figures.method("python -m benchmarks playground")
    load = f"Each row is the quickest of {VISITS} visits, at a load average of {os.getloadavg()[0]:.0f}."
    return {"playground": f"{table}\n\n{method} {load}"}
