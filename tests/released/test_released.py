"""What users stored with a release still opens, whole. `record.py` made each `version-` folder."""

import base64
import json
import pickle
from importlib import import_module
from pathlib import Path

import pytest

from released import observing

VERSIONS = sorted(Path(__file__).parent.glob("version-*"))
VARYING = {"seconds", "solver", "spec"}
WORDING = {"error", "message", "warning", "bound", "hints", "notes", "use"}
PROSE = {"title", "statement", "paper", "number", "note", "correction"}


def rows(name, label):
    return [
        pytest.param(version, row, id=f"{version.name} {label.format_map(row)}")
        for version in VERSIONS
        for row in map(json.loads, (version / f"{name}.jsonl").read_text(encoding="utf-8").splitlines())
    ]


def losses(then, now, loose=frozenset(), place=""):
    """Where a recorded value has changed. New keys are welcome, and a loose key keeps only its type."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            if key not in now:
                yield f"{place}.{key} is gone"
            elif key not in loose or type(value) is not type(now[key]):
                yield from losses(value, now[key], loose, f"{place}.{key}")
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from losses(*pair, loose, f"{place}[{index}]")
    elif type(then) is not type(now) or then != now:
        yield f"{place} was {then!r}, and is {now!r}"


def unpickled(row):
    return pickle.loads(base64.b64decode(row["pickle"]))


@pytest.mark.parametrize(("version", "row"), rows("pickles", "{made by}"))
def test_a_pickle_opens_and_gives_the_same_answers(version, row):
    thing = unpickled(row)
    questions = [each for each in row["answers"] if each != "it"]
    for copy in (thing, pickle.loads(pickle.dumps(thing))):
        assert list(losses(row["answers"], observing.answers(copy, questions))) == []
        assert repr(copy)
    if row["equals a new one"]:
        assert thing == observing.evaluate(row["made by"])


@pytest.mark.parametrize(("version", "row"), rows("functions", "{module}"))
def test_a_pickled_function_or_class_is_the_public_one(version, row):
    named = unpickled(row)
    assert named == {name: getattr(import_module(row["module"]), name) for name in named}


@pytest.mark.parametrize(("version", "row"), rows("printed", "{class} {typed}"))
def test_a_printed_game_is_read_back(version, row):
    cls = observing.evaluate(row["class"])
    games = [cls.parse(row[spelling]) for spelling in ("typed", "str", "plain", "latex")]
    games.append(observing.evaluate(row["repr"]))
    assert [game.plain() for game in games] == [row["plain"]] * len(games)
    assert {type(game) for game in games} == {cls}


@pytest.mark.parametrize(("version", "row"), rows("commands", "{command}"))
def test_a_command_keeps_its_keys_and_their_values(version, row, tmp_path, monkeypatch):
    observing.unpack(version / "theorems", tmp_path)
    monkeypatch.chdir(tmp_path)
    now = {"command": row["command"], **observing.json_lines(row["command"])}
    assert list(losses(row, now, VARYING | WORDING | PROSE)) == []


@pytest.mark.parametrize("version", VERSIONS, ids=lambda version: version.name)
@pytest.mark.usefixtures("no_workers")
def test_a_course_keeps_its_answers_and_its_marks(version, tmp_path):
    observing.unpack(version / "course", tmp_path)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert observing.run(f"learn '{tmp_path}'")[0] == 0
    recorded = map(json.loads, (version / "marks.jsonl").read_text(encoding="utf-8").splitlines())
    assert list(losses({row["file"]: row["state"] for row in recorded}, observing.marks(tmp_path))) == []
    assert {path: path.read_bytes() for path in before} == before


@pytest.mark.parametrize(
    ("now", "count"),
    [
        ({"count": 1, "games": ["*"], "message": "other words", "new": 0}, 0),
        ({"count": True, "games": ["*"], "message": "words"}, 1),
        ({"count": 1, "games": ["*", "0"], "message": None}, 2),
        ({"games": ["0"]}, 3),
    ],
)
def test_a_loss_is_noticed(now, count):
    assert len(list(losses({"count": 1, "games": ["*"], "message": "words"}, now, WORDING))) == count
