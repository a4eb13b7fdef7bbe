"""`provenplay play`: a person against perfect play."""

from typing import Annotated

from typer import Argument, Option

from provenplay import LEFT, InputError, Player
from provenplay._core.errors import shortened

from .. import theories
from ..interactive.match import Match
from ..interactive.reading import Reader
from ..options import TheoryName
from ..output import Status
from ..playing import Sum


def command(
    expression: Annotated[str, Argument(metavar="EXPR", help="A game, such as 'domineering(3, 4)'.")],
    theory_name: TheoryName = "normal",
    person: Annotated[str, Option("--as", metavar="PLAYER", help="Your side: left or right.")] = "left",
    first: Annotated[
        str | None, Option("--first", metavar="PLAYER", help="Who starts. Without it, you do.")
    ] = None,
) -> Status:
    """Play a game or a board against perfect play.

    Give each move by its number, or by the squares that it changes. You may also type hint, undo or quit.
    """
    players = _player(person), _player(first or person)
    return Match(Sum.read(theories.load(theory_name), expression), Reader(), *players).play()


def _player(name: str) -> Player:
    if name.strip().lower() not in ("left", "l", "right", "r"):
        raise InputError(f"a player is left or right, not '{shortened(name)}'")
    return name.strip().lower().startswith("l") == LEFT
