"""An explanation in words."""

from collections.abc import Iterator
from typing import Any, TypeAlias

from provenplay._core.errors import shortened

from ..playing import in_words

Record: TypeAlias = dict[str, Any]


def report(explanation: Record) -> str:
    """The lines that follow the answer."""
    return "\n".join(f"  {line}" for line in _lines(explanation))


def _lines(explanation: Record) -> Iterator[str]:
    for line in explanation.get("lines", []):
        yield from _play(f"When {line['first']} starts", line)
    if explanation["reductions"]:
        yield "Options that are dominated or reversible:"
        yield from (f"  {_reduction(step)}" for step in explanation["reductions"])
    for holds in explanation.get("holds", []):
        yield f"G {holds['inequality']} H holds. Each move that could spoil it has an answer that keeps it:"
        yield from [f"  {_answer(answer)}" for answer in holds["answers"]] or ["  there is no such move"]
    for fails in explanation.get("fails", []):
        x, first = shortened(fails["witness"]), fails["g_plus_x"]["first"]
        yield f"G {fails['inequality']} H fails. Take X = {x}, and let {first} start."
        for name, line in (("G", fails["g_plus_x"]), ("H", fails["h_plus_x"])):
            yield from (f"  {text}" for text in _play(f"In {name} + X = {shortened(line['start'])}", line))
    yield from explanation["notes"]
    yield from (f"By {theorem['id']}: {theorem['use']}." for theorem in explanation["theorems"])


def _play(opening: str, line: Record) -> Iterator[str]:
    yield f"{opening}, {in_words(line)}:"
    yield from (f"  {move['player']} moves to {shortened(move['to'])}" for move in line["moves"])
    stuck = "Left" if (line["first"] == "Left") == (len(line["moves"]) % 2 == 0) else "Right"
    yield f"  {stuck} cannot move" if line["complete"] else "  and so on"


def _reduction(step: Record) -> str:
    where = " of ".join(filter(None, [step["side"] and f"the {step['side']}", step.get("game")]))
    option = f"in {where}, " * bool(where) + f"{step['player']}'s {shortened(step['option'])}"
    if step["kind"] == "dominated":
        return f"{option} is dominated by {shortened(step['by'])}"
    reverses = f"{option} reverses through {shortened(step['through'])}"
    if step["replaced_by"] is None:
        return f"{reverses}, where {step['player']} cannot move, so plain bypassing does not apply"
    new = shortened(", ".join(step["replaced_by"]))
    return f"{reverses}, and is replaced by {new}" if new else f"{reverses}, and goes"


def _answer(record: Record) -> str:
    def words(move: Record) -> str:
        return f"{move['player']}'s move in {move['game']} to {shortened(move['to'])}"

    side = f"on the {record['side']}, " if record["side"] else ""
    answer = f"is answered by {words(record['answer'])}" if record["answer"] else "ends the game"
    return f"{side}{words(record['move'])} {answer}"
