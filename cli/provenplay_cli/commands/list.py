"""`provenplay list`: the classes of a universe, or its forms, born by a day."""

import sys
from typing import Annotated

from typer import Option

from provenplay import LimitReached, time_limit
from provenplay._notation.literals import read_number

from .. import theories
from ..options import Json, TheoryName, Timeout
from ..output import say, say_json
from ..progress import Meter


def command(
    day: Annotated[int, Option("--day", metavar="N", min=0, help="The latest birthday.")],
    theory_name: TheoryName = "normal",
    scores: Annotated[
        str | None, Option("--scores", metavar="0,1", help="The scores that games may end with.")
    ] = None,
    forms: Annotated[
        bool, Option("--forms", help="List every form, and not one game of each class.")
    ] = False,
    equal: Annotated[str | None, Option("--equal", metavar="G", help="Only the games that equal G.")] = None,
    count: Annotated[bool, Option("--count", help="Print only how many there are.")] = False,
    json: Json = False,
    timeout: Timeout = None,
) -> None:
    """List the classes of a universe, or its forms, born by a day: smallest first, as they are found."""
    theory = theories.load(theory_name)
    atoms = None if scores is None else [read_number(score.strip()) for score in scores.split(",")]
    found = 0
    try:
        with time_limit(timeout), Meter("Listing") as meter:
            target = None if equal is None else theory.read(equal)
            for tried, game in enumerate(theory.census(day, atoms, forms), 1):
                meter.update(tried)
                if target is None or theory.equal(game, target):
                    if not count:
                        if sys.stdout.isatty():
                            meter.pause()
                        say_json({"game": game}) if json else say(str(game))
                    found += 1
    except LimitReached as error:
        raise LimitReached(f"{error}, after {found:,} games") from None
    if count:
        say_json({"count": found}) if json else say(str(found))
