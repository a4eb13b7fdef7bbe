"""`provenplay eval`: the value of each game."""

from typing import Annotated

from typer import Argument, Option

from provenplay import Game, InputError, time_limit

from .. import theories
from ..batch import Line, answer_each, read_lines
from ..options import File, Json, TheoryName, Timeout
from ..output import Status, say, say_json


def command(
    expressions: Annotated[
        list[str] | None, Argument(metavar="EXPR...", help="Games, such as '{0|*}'.")
    ] = None,
    theory_name: TheoryName = "normal",
    form: Annotated[bool, Option("--form", help="Add the tree as written, and its classes.")] = False,
    file: File = None,
    json: Json = False,
    timeout: Timeout = None,
) -> Status:
    """Give the value of each game."""
    theory = theories.load(theory_name)
    if bool(expressions) == (file is not None):
        raise InputError("give either some games, such as '{0|*}', or --file")

    def answer(text: str) -> None:
        game = theory.read(text)
        extra = theory.form_facts(text) if form else {}
        if json:
            say_json(
                {"input": text, "theory": theory.name, "value": str(game), **theory.facts(game), **extra}
            )
        else:
            details = [f"  {key.replace('_', ' ')}: {_readable(fact)}" for key, fact in extra.items()]
            say("\n".join([theory.summary(game), *details]))

    with time_limit(timeout):
        return answer_each(map(Line, expressions or []) if file is None else read_lines(file), answer, json)


def _readable(fact: object) -> str:
    if isinstance(fact, list):
        return ", ".join(fact) or "none"
    return fact.plain() if isinstance(fact, Game) else str(fact)
