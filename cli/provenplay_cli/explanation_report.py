"""An explanation as `--explain` prints it: a record for programs, and a report for people."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from provenplay import Player, Score, Verdict
from provenplay.explanations import Answer, Explanation, Move, Reduction, of_comparison, of_game
from provenplay.playing import Choice, Line, Sum
from provenplay.text import shortened, write_number
from provenplay.theories import Playable

from .move_report import NAMES, choice_record, listed
from .options import Theory


def explained(theory: Theory, texts: Sequence[str], modulo: Verdict[Playable] | None = None) -> Explanation:
    """Of one game, or of a comparison of two."""
    g, *others = (Sum.parse(theory, text) for text in texts)
    return of_comparison(g, others[0], modulo) if others else of_game(g)


def record(explanation: Explanation) -> dict[str, object]:
    lines, reductions, holds, fails, theorems, notes = explanation
    facts: dict[str, object] = {"lines": [_line_record(line) for line in lines]} if lines else {}
    if best := _best_moves(explanation):
        facts["best_moves"] = [choice_record(choice) for choices in best.values() for choice in choices]
    facts["reductions"] = [_reduction_record(step) for step in reductions]
    if not lines:
        facts["holds"] = [
            {"inequality": sign, "answers": [*map(_answer_record, holds[sign])]} for sign in holds
        ]
        facts["fails"] = [
            {"inequality": sign, "witness": str(x), "g_plus_x": _line_record(g), "h_plus_x": _line_record(h)}
            for sign, (x, g, h) in fails.items()
        ]
    return {**facts, "theorems": [{"id": name, "use": use} for name, use in theorems.items()], "notes": notes}


def _best_moves(explanation: Explanation) -> dict[Player, list[Choice]]:
    """In a sum, a line of play does not say where else a player might start."""
    sums = [line for line in explanation.lines if len(line.start.terms) > 1]
    return {line.first: line.start.best_moves(line.first) for line in sums}


def _turns(line: Line) -> Iterator[tuple[str, Sum]]:
    return zip(cycle([NAMES[line.first], NAMES[not line.first]]), line.moves)


def _winner(result: Score) -> str | None:
    return NAMES[result > 0] if result else None


def _line_record(line: Line) -> dict[str, object]:
    moves = [{"player": player, "to": str(to)} for player, to in _turns(line)]
    play = {"start": str(line.start), "first": NAMES[line.first], "moves": moves, "complete": line.complete}
    if line.repeats_from is not None:
        play["repeats_from"] = line.repeats_from
    if line.start.theory.scored:
        return {**play, "score": write_number(line.result)}
    return {**play, "winner": _winner(line.result)}


def _reduction_record(step: Reduction) -> dict[str, object]:
    facts: dict[str, object] = {"game": step.game} if step.game else {}
    facts |= {"side": step.side, "player": NAMES[step.player], "option": str(step.option), "kind": step.kind}
    if step.kind == "dominated":
        return {**facts, "by": str(step.by)}
    replacements = None if step.replaced_by is None else [str(option) for option in step.replaced_by]
    return {**facts, "through": str(step.by), "replaced_by": replacements}


def _answer_record(answer: Answer) -> dict[str, object]:
    move, reply = (x and {"player": NAMES[x.player], "game": x.game, "to": str(x.to)} for x in answer[1:])
    return {"side": answer.side, "move": move, "answer": reply}


def report(explanation: Explanation) -> str:
    """The lines that follow the answer."""
    return "\n".join(f"  {line}" for line in _lines(explanation))


def ending(game: Sum, first: Player) -> str:
    """How best play ends, in words."""
    result = game.result(first)
    if game.theory.scored:
        return f"the score is {write_number(result)}"
    return f"{_winner(result)} wins" if result else "it is a draw"


def _lines(explanation: Explanation) -> Iterator[str]:
    for line in explanation.lines:
        yield from _play(f"When {NAMES[line.first]} starts", line)
    for player, choices in _best_moves(explanation).items():
        yield from listed(f"{NAMES[player]}'s best moves:", choices)
    if explanation.reductions:
        yield "Options that are dominated or reversible:"
        yield from (f"  {_reduction(step)}" for step in explanation.reductions)
    for sign, answers in explanation.holds.items():
        yield f"G {sign} H holds. Each move that could spoil it has an answer that keeps it:"
        yield from [f"  {_answer(answer)}" for answer in answers] or ["  there is no such move"]
    for sign, (x, with_g, with_h) in explanation.fails.items():
        yield f"G {sign} H fails. Take X = {shortened(x)}, and let {NAMES[with_g.first]} start."
        for name, line in (("G", with_g), ("H", with_h)):
            yield from (f"  {text}" for text in _play(f"In {name} + X = {shortened(line.start)}", line))
    yield from explanation.notes
    yield from (f"By {name}: {use}." for name, use in explanation.theorems.items())


def _play(opening: str, line: Line) -> Iterator[str]:
    yield f"{opening}, {ending(line.start, line.first)}:"
    yield from (f"  {player} moves to {shortened(to)}" for player, to in _turns(line))
    stuck = NAMES[line.first == (len(line.moves) % 2 == 0)]
    if (back := line.repeats_from) is not None:
        yield f"  play is back where it {f'was after move {back}' if back else 'began'}, and repeats for ever"
    else:
        yield f"  {stuck} cannot move" if line.complete else "  and so on"


def _reduction(step: Reduction) -> str:
    where = " of ".join(filter(None, [step.side and f"the {step.side}", step.game]))
    option = (f"in {where}, " if where else "") + f"{NAMES[step.player]}'s {shortened(step.option)}"
    if step.kind == "dominated":
        return f"{option} is dominated by {shortened(step.by)}"
    reverses = f"{option} reverses through {shortened(step.by)}"
    reverses += f" (a reply that leaves {NAMES[not step.player]} at least as well off as before)"
    if step.replaced_by is None:
        return f"{reverses}, where {NAMES[step.player]} cannot move, so plain bypassing does not apply"
    new = shortened(", ".join(map(str, step.replaced_by)))
    return f"{reverses}, and is replaced by {new}" if new else f"{reverses}, and is removed"


def _answer(answer: Answer) -> str:
    def words(move: Move) -> str:
        return f"{NAMES[move.player]}'s move in {move.game} to {shortened(move.to)}"

    side = f"on the {answer.side}, " if answer.side else ""
    reply = f"is answered by {words(answer.answer)}" if answer.answer else "ends the game"
    return f"{side}{words(answer.move)} {reply}"
