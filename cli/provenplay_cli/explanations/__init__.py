"""`--explain`: why a game has its value, and why two games compare as they do.

An explanation is made once, as the record that `--json` prints, and `report` puts that record in words.
"""

from typing import Any

from provenplay import LEFT, RIGHT, Game, Player, Verdict

from ..playing import NAMES, Sum
from . import options, theorems
from .wording import report

__all__ = ["of_comparison", "of_game", "report"]

MAX_MOVES = 40
"""Moves shown of one line of play."""


def of_game(game: Sum) -> dict[str, Any]:
    notes: list[str] = []
    return {
        "lines": [_line(game, LEFT), _line(game, RIGHT)],
        "reductions": options.reductions(game, notes),
        "theorems": theorems.for_value(game),
        "notes": notes,
    }


def of_comparison(g: Sum, h: Sum, verdict: Verdict[Game], modulo: bool = False) -> dict[str, Any]:
    """With `modulo`, the verdict comes from a search and not from the theory's order."""
    notes: list[str] = []
    reductions, holds = [], []
    if modulo:
        notes.append("No finite test is known for this order, so sums of the universe were tried in turn.")
    else:
        for name, game in (("G", g), ("H", h)):
            reductions += [{"game": name, **step} for step in options.reductions(game, notes)]
    if verdict.relation == "=" and g.game == h.game:
        notes.append(f"G and H are both {g.game}.")
    elif verdict.relation != "unknown":
        for sign, witness, player in _inequalities(verdict):
            if witness is None:
                holds.append({"inequality": sign, "answers": options.answers(g, h, player, notes)})
    return {
        "reductions": reductions,
        "holds": holds,
        "fails": [
            {"inequality": sign, **_played_out(g, h, witness, player)}
            for sign, witness, player in _inequalities(verdict)
            if witness is not None
        ],
        "theorems": [] if modulo else theorems.for_order(g, h),
        "notes": list(dict.fromkeys(notes)),
    }


def _inequalities(verdict: Verdict[Game]) -> list[tuple[str, Game | None, Player]]:
    """Each, with the witness against it, and the player who likes G at least as much as H if it holds."""
    return [(">=", verdict.witness_not_ge, LEFT), ("<=", verdict.witness_not_le, RIGHT)]


def _played_out(g: Sum, h: Sum, witness: Game, player: Player) -> dict[str, Any]:
    """G + X and H + X, with a first player for whom they end differently, and worse for `player` in G + X."""
    x = g.theory.forms.of(witness)
    with_g, with_h = (Sum(game.theory, (*game.parts, x)) for game in (g, h))
    low, high = (with_g, with_h) if player == LEFT else (with_h, with_g)
    first = next(first for first in (not player, player) if low.result(first) < high.result(first))
    return {"witness": g.show(x), "g_plus_x": _line(with_g, first), "h_plus_x": _line(with_h, first)}


def _line(start: Sum, first: Player) -> dict[str, Any]:
    """Best play, until the player to move cannot."""
    moves: list[dict[str, str]] = []
    game, player = start, first
    while (move := game.best_move(player)) is not None and len(moves) < MAX_MOVES:
        moves.append({"player": NAMES[player], "to": str(move)})
        game, player = move, not player
    line = {"start": str(start), "first": NAMES[first], "moves": moves, "complete": move is None}
    return {**line, **start.ending(first)}
