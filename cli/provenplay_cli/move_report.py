"""The moves in a sum, each with its reason: a record for programs, and a report for people."""

from collections.abc import Iterator

from provenplay import LEFT, RIGHT, Player, normal
from provenplay.playing import Choice, SensibleLine, Sum
from provenplay.text import write_number

NAMES = {LEFT: "Left", RIGHT: "Right"}
MOST_LISTED = 100


def _sensible(game: Sum, player: Player) -> list[SensibleLine] | None:
    return game.sensible_lines(player) if game.in_reach and isinstance(game.game, normal.Value) else None


def moves_record(game: Sum) -> dict[str, object]:
    def lines(player: Player) -> list[object] | None:
        if (found := _sensible(game, player)) is None:
            return None
        return [{"option": str(each.option), "moves": [*map(_move, each.moves)]} for each in found]

    return {
        name.lower(): {
            "choices": [*map(choice_record, game.choices(player))],
            "sensible_lines": lines(player),
        }
        for player, name in NAMES.items()
    }


def _move(choice: Choice) -> dict[str, object]:
    place = {"player": NAMES[choice.player], "component": choice.component + 1}
    return {**place, "to": str(choice.to), "value": str(choice.value) if choice.start.in_reach else None}


def choice_record(choice: Choice) -> dict[str, object]:
    if choice.start.theory.scored:
        ending: dict[str, object] = {"score": write_number(choice.result)}
    else:
        ending = {"winner": NAMES[choice.result > 0] if choice.result else None}
    better = choice.dominated_by and _move(choice.dominated_by)
    return {
        **_move(choice),
        **ending,
        "best": choice.is_best,
        "dominated_by": better,
        "reason": choice.reason,
    }


def listed(heading: str, items: list[Choice] | list[SensibleLine]) -> Iterator[str]:
    if items:
        yield heading
    yield from (f"  {item}" for item in items[:MOST_LISTED])
    if len(items) > MOST_LISTED:
        yield f"  and {len(items) - MOST_LISTED:,} more"


def choice_lines(game: Sum, player: Player) -> Iterator[str]:
    name, choices = NAMES[player], game.choices(player)
    if not choices:
        yield f"{name} cannot move."
    yield from listed(f"{name}'s best moves:", [each for each in choices if each.is_best])
    yield from listed(f"{name}'s other moves:", [each for each in choices if not each.is_best])


def moves_report(game: Sum) -> str:
    """The lines that follow the answer."""
    lines: list[str] = []
    for player in (LEFT, RIGHT):
        lines += choice_lines(game, player)
        heading = f"{NAMES[player]}'s sensible lines (the moves to keep in mind if other games are added):"
        lines += listed(heading, _sensible(game, player) or [])
    return "\n".join(f"  {line}" for line in lines)
