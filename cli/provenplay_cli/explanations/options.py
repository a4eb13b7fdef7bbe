"""What the order says about a game's own options: which of them go, and how each is answered.

A well-tempered game is reduced and compared one side at a time (johnson-3.13), and so is explained that way.
"""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from provenplay import LEFT, RIGHT, Player, Value
from provenplay._core.orders import undominated

from ..playing import NAMES, Sum
from ..theories import Theory

MAX_OPTIONS = 100
"""Options of one player that are gone through."""

_UNDECIDED = ("stewart", "scoring")


class _Option(NamedTuple):
    game: Any
    text: str


def _as_good(theory: Theory, g: Any, h: Any, player: Player) -> bool:
    """The player likes G at least as much as H."""
    high, low = (g, h) if player == LEFT else (h, g)
    return high >= low if isinstance(high, Value) else theory.compare(high, low).relation in ("=", ">")


def _sides(theory: Theory, games: list[Any]) -> dict[str | None, Callable[[Any], Any]]:
    """The ways to look at the games, by name: as they are, or else by each side."""
    if theory.name != "tempered" or all(game.invertible for game in games):
        return {None: lambda game: game}
    return {"upside": lambda game: game.upside, "downside": lambda game: game.downside}


def reductions(game: Sum, notes: list[str]) -> list[dict[str, Any]]:
    """The steps that remove dominated options and bypass reversible ones. Anything skipped gets a note."""
    theory = game.theory
    if theory.name in _UNDECIDED:
        notes.append(f"The order of the universe {theory.name} is not decided, so no option is simplified.")
        return []
    moves = {player: game.moves(player) for player in (LEFT, RIGHT)}
    if max(map(len, moves.values())) > MAX_OPTIONS:
        notes.append(f"A player has more than {MAX_OPTIONS} options, so they are not gone through.")
        return []
    steps: list[dict[str, Any]] = []
    for name, side in _sides(theory, [game.game, *(m.game for m in moves[LEFT] + moves[RIGHT])]).items():
        whole = side(game.game)
        if theory.name == "tempered" and moves[LEFT] and not whole.left:
            notes.append(
                f"{game} is even and neither player gains by moving first, "
                f"so its {name or 'value'} is the integer {whole} (johnson-3.10)."
            )
            continue
        for player in (LEFT, RIGHT):
            written = [_written(move, side(move.game)) for move in moves[player]]
            found = list(islice(_reduce(theory, whole, written, player), 2 * MAX_OPTIONS + 1))
            if len(found) > 2 * MAX_OPTIONS:
                notes.append(f"Only the first {2 * MAX_OPTIONS} steps for {NAMES[player]} are shown.")
            steps += [{"side": name, "player": NAMES[player], **step} for step in found[: 2 * MAX_OPTIONS]]
    if theory.name == "guaranteed" and any(step.get("replaced_by", []) is None for step in steps):
        notes.append(
            "An option that reverses through an end goes, unless its player needs it to reach the "
            "pass-allowed score. Then a waiting option takes its place."
        )
    return steps


def _written(move: Sum, game: Any) -> _Option:
    """An option as it was written, and its value if that reads differently."""
    text = str(move)
    return _Option(game, f"{text} = {game}" if isinstance(game, Value) and text != str(game) else text)


def _reduce(theory: Theory, whole: Any, options: list[_Option], player: Player) -> Iterator[dict[str, Any]]:
    # Only where games form a group does an option that reverses through an end simply go.
    ends_vanish = theory.name in ("normal", "tempered")
    while True:
        best = undominated(options, lambda x, y: _as_good(theory, x.game, y.game, player))
        for option in options:
            better = next(x for x in best if _as_good(theory, x.game, option.game, player))
            if better is not option:
                yield {"option": option.text, "kind": "dominated", "by": better.text}
        options, at_ends = best, []
        for option in options:
            replies = [x for x in option.game.moves(not player) if _as_good(theory, whole, x, player)]
            if not replies:
                continue
            reply = next((x for x in replies if x.moves(player)), replies[0])
            step = {"option": option.text, "kind": "reversible", "through": str(reply)}
            new = [_Option(x, str(x)) for x in reply.moves(player)]
            if new or ends_vanish:
                options = [other for other in options if other is not option] + new
                yield {**step, "replaced_by": [x.text for x in new]}
                break
            at_ends.append({**step, "replaced_by": None})
        else:
            yield from at_ends
            return


def answers(g: Sum, h: Sum, player: Player, notes: list[str]) -> list[dict[str, Any]]:
    """Why the player likes G at least as much as H.

    Each move of the opponent in G, and of the player in H, is matched by a move in the other game or undone
    by a reply in the same one, and the inequality then holds again.
    """
    theory, found = g.theory, []
    for name, side in _sides(theory, [g.game, h.game]).items():
        games = {"G": side(g.game), "H": side(h.game)}
        for here, there, mover in (("G", "H", not player), ("H", "G", player)):
            moves = games[here].moves(mover)
            if len(moves) > MAX_OPTIONS:
                notes.append(f"Only the first {MAX_OPTIONS} moves of a player are answered.")
            for move in moves[:MAX_OPTIONS]:
                choices = [(mover, there, x, x, move) for x in games[there].moves(mover)]
                choices += [(not mover, here, x, games[there], x) for x in move.moves(not mover)]
                answer = next(
                    (
                        {"player": NAMES[replier], "game": where, "to": str(to)}
                        for replier, where, to, other, moved in choices
                        if _as_good(theory, other, moved, mover)
                    ),
                    None,
                )
                asked = {"player": NAMES[mover], "game": here, "to": str(move)}
                found.append({"side": name, "move": asked, "answer": answer})
    return found
