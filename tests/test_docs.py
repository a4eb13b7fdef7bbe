"""The examples in the README and the manual run, and print what they show.

A `pycon` block is a doctest. A `console` block holds commands and their output, where `...` matches
anything. A `python` block that starts with `# file: NAME` is saved for the blocks after it.
"""

import doctest
import os
import re
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def run_commands(block):
    environment = {**os.environ, "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    environment.pop("GITHUB_ACTIONS", None)
    for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
        done = subprocess.run(
            ["bash", "-c", command],
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        assert doctest.OutputChecker().check_output(shown, done.stdout, FLAGS), f"$ {command}\n{done.stdout}"


@every_page
def test_examples(page, tmp_path, tmp_path_factory, monkeypatch):
    # The pages share a cache of proofs, as a reader's commands do. It is empty when the tests start.
    monkeypatch.delenv("PROVENPLAY_NO_CACHE")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.getbasetemp() / "cache"))
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    namespace = {"__name__": "__main__"}
    for language, block in re.findall(
        r"^```(\w+)\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL
    ):
        if language == "python":
            name = re.match(r"# file: (\S+)", block)
            assert name, f"nothing would run this block:\n{block}"
            (tmp_path / name[1]).write_text(block, encoding="utf-8")
        elif language == "console":
            run_commands(block)
        elif language == "pycon":
            test = doctest.DocTestParser().get_doctest(block, namespace, page.name, str(page), 0)
            assert doctest.DocTestRunner(optionflags=FLAGS).run(test, clear_globs=False).failed == 0
            namespace = test.globs


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.MULTILINE | re.DOTALL)


def anchors(page):
    """Those that GitHub gives to the headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@every_page
def test_links(page):
    def is_sound(name, anchor):
        target = page.parent / name if name else page
        return target.exists() and (not anchor or anchor in anchors(target))

    links = re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)", re.sub("`[^`\n]*`", "", prose(page)))
    links += re.findall(r'(?:href|src)="(?!https?:)([^"#]*)#?([^"]*)', prose(page))
    assert ["#".join(link) for link in links if not is_sound(*link)] == []


def test_each_page_is_in_the_navigation_once():
    contents = tomllib.loads((ROOT / "docs" / "contents.toml").read_text(encoding="utf-8"))
    listed = [name for names in contents["manual"].values() for name in names]
    pages = [path.stem for path in (ROOT / "docs").iterdir() if path.suffix in (".md", ".ipynb")]
    assert sorted([*listed, "index"]) == sorted([*pages, "reference/index"]), "see docs/contents.toml"


def claims_beside_cgsuite():
    """Each "`input` gives `output`" and "`input` is refused" on that page."""
    page = (ROOT / "docs" / "cgsuite.md").read_text(encoding="utf-8").replace("\\|", "|")
    return re.findall(r"`([^`]+)` (?:gives `([^`]+)`|is refused)", page)


@pytest.mark.parametrize(("typed", "shown"), claims_beside_cgsuite())
def test_the_tables_beside_cgsuite(run, typed, shown):
    is_command = typed.split()[0] in ("eval", "compare", "list", "period")
    status, out, _ = run(*shlex.split(typed)) if is_command else run("eval", "--", typed)
    assert (status, out.partition("\n")[0]) == (0 if shown else 2, shown)
