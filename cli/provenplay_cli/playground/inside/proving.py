"""Prove a file or mark an exercise, and describe each result for the editor. A proof never runs the file."""

import ast
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from textwrap import dedent
from time import monotonic

from provenplay import pictures, theories
from provenplay_proofs import Result
from provenplay_proofs.prover import Settings, check_file
from provenplay_spec import Game

from ... import mark_reports, proof_reports
from ...course.exercises import mark_exercise
from ...hint_writing import has_additions
from ...inserting import NoPlace, with_hints
from . import TREE_KEY
from .folder import Tell, lay_out

_MOST_NODES = 40
_SECONDS_BETWEEN_BACKUPS = 1
_backed_up: dict[Path, int] = {}


def prepare(tell: Tell) -> None:
    """Load the solver while the reader is still reading."""
    import_module("z3").get_version()


def prove(tell: Tell, files: Mapping[str, str], name: str, search: bool, proofs: Mapping[str, str]) -> None:
    """`proofs` is the cache as an earlier worker left it, so that stopping loses nothing that was proved."""
    lay_out(files)
    _restore(proofs)
    spans, results, last_backup = _spans(files[name]), [], monotonic()

    def progress(done: int, total: int) -> None:
        nonlocal last_backup
        tell("progress", done=done, total=total)
        if monotonic() > last_backup + _SECONDS_BETWEEN_BACKUPS:
            _back_up(tell)
            last_backup = monotonic()

    for result in check_file(name, Settings(jobs=0, hint_search=search, progress=progress)):
        results.append(result)
        tell("result", **_described(result, name, files[name], spans))
    _back_up(tell)
    hinted = None
    if found := list(filter(has_additions, results)):
        with suppress(NoPlace):
            hinted = with_hints(Path(name).read_bytes(), found)[0].decode()
    tell("summary", tally=proof_reports.tally(results), hinted=hinted)


def mark(tell: Tell, files: Mapping[str, str], name: str) -> None:
    settings = Settings(
        jobs=0, hint_search=False, progress=lambda done, total: tell("progress", done=done, total=total)
    )
    given = mark_exercise(lay_out(files) / name, settings)
    report = mark_reports.text("", given.remarks, given.rows if given.state == "failed" else ())
    tell("mark", state=given.state, remarks=dedent(report).strip("\n").replace(f"{Path.cwd()}/", ""))


def _cache() -> Path:
    return Path.home() / ".cache"


def _restore(proofs: Mapping[str, str]) -> None:
    for name, text in proofs.items():
        if not (path := _cache() / name).exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
            _backed_up[path] = path.stat().st_mtime_ns


def _back_up(tell: Tell) -> None:
    times = {path: path.stat().st_mtime_ns for path in _cache().rglob("*") if path.is_file()}
    if new := [path for path, time in times.items() if _backed_up.get(path) != time]:
        tell("proofs", proofs={str(path.relative_to(_cache())): path.read_text("utf-8") for path in new})
    _backed_up.update(times)


def _spans(text: str) -> dict[str, range]:
    """The lines of each function, from its `def`."""
    try:
        functions = [each for each in ast.parse(text).body if isinstance(each, ast.FunctionDef)]
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return {}  # The prover says what is wrong.
    return {each.name: range(each.lineno, (each.end_lineno or each.lineno) + 1) for each in functions}


def _described(result: Result, name: str, text: str, spans: Mapping[str, range]) -> dict[str, object]:
    """`line` takes the verdict, `below` the details, and `places` are what the details speak of."""
    is_here = result.path is not None and Path(result.path).resolve() == Path(name).resolve()
    pointed = result.line if is_here and result.line else None
    span = spans.get(result.id) or range(pointed or 1, (pointed or 1) + 1)
    details = "\n".join(proof_reports.details(result))
    lines = {int(number) for number in re.findall(rf"(?<![\w/]){re.escape(name)}:(\d+)", details)}
    lines |= {pointed} if pointed and pointed != span.start else set()
    if goal := re.search(r"the open goal is `([^`]+)`", details):
        lines |= {
            number for number, line in enumerate(text.split("\n"), 1) if number in span and goal[1] in line
        }
    added = [*result.imports, result.lemmas, result.hints]
    return {
        "id": result.id,
        "status": result.status,
        "passed": result.passed,
        "warning": bool(result.warning),
        "details": details,
        "hints": "\n".join(filter(None, added)),
        "uses": result.uses,
        "drawings": list(_drawings(result)),
        "line": span.start,
        "below": span[-1],
        "places": sorted(lines),
    }


def _drawings(result: Result) -> Iterator[dict[str, str]]:
    """The games of the counterexample, or if it has none, those of the expressions that fail there."""
    for values in (result.counterexample or {}, result.sides):
        games = {name: value for name, value in values.items() if isinstance(value, Game)}
        texts = proof_reports.printed(games, result)
        for name, game in games.items():
            theory = result.notation.get(name, "scoring")
            yield {
                "caption": f"{name} = {texts[name]}",
                "svg": str(pictures.tree(theories.load(theory).forms.from_spec(game), _MOST_NODES)),
                "key": TREE_KEY,
                "game": str(texts[name]),
                "theory": theory,
            }
        if games:
            return
