"""The options that several commands take, and the type of the theory that `-t` gives."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import partial, wraps
from inspect import signature
from typing import Any, TypeAlias

from click import IntRange, option

from provenplay import LEFT, InputError, Player, theories
from provenplay.text import shortened

from .output import only_results

Theory: TypeAlias = theories.Theory[theories.Playable]

flag = partial(option, is_flag=True)
number = partial(option, type=IntRange(0), metavar="N")
size = partial(number, type=IntRange(1))

theory = option(
    "-t",
    "--theory",
    default="normal",
    metavar="THEORY",
    callback=lambda context, parameter, name: theories.load(name),
    help=f"One of {', '.join(theories.names())}.",
)
json = flag("--json", help="Print one JSON object a line.")
as_csv = flag("--csv", "as_csv", help="Print the marks as CSV, with a line for each theorem.")
by_student = flag("--by-student", help="With --csv, print one line for each student instead.")
explain = flag("--explain", help="Show why: best play, the options that go, and the theorems used.")
timeout = option("--timeout", type=float, metavar="SECONDS", help="Stop after this long, with exit status 3.")
file = option("--file", metavar="F", help="Read the input from a file, or from standard input if F is -.")
no_cache = flag("--no-cache", help="Neither use nor keep the proofs of earlier runs.")
jobs = number("--jobs", type=IntRange(0, 256), help="Worker processes, or 0 for none.")


def rules(command: Callable[..., Any]) -> Callable[..., Any]:
    """The option `--rules`, whose file is in force while the command runs. A parameter `rules` gets it."""
    wanted = "rules" in signature(command).parameters

    @option(
        "--rules",
        multiple=True,
        metavar="FILE.py",
        help="Run this file, and let expressions call its functions.",
    )
    @wraps(command)
    def with_rules(rules: tuple[str, ...], **given: Any) -> Any:
        if not rules:
            return command(**given, **{"rules": None} if wanted else {})
        if len(set(rules)) > 1:
            raise InputError(
                "--rules takes one file: let it import the others, and call them from its own functions"
            )
        from .rule_files import in_force  # Loading it would slow every other run.

        waits_for_a_person = "timeout" not in given  # Its prompts need the real standard output.
        with (
            nullcontext() if waits_for_a_person else only_results(),
            in_force(rules[0], given.get("timeout")) as loaded,
        ):
            return command(**given, **{"rules": loaded} if wanted else {})

    return with_rules


def player(name: str) -> Player:
    if name.strip().lower() not in ("left", "l", "right", "r"):
        raise InputError(f"a player is left or right, not '{shortened(name)}'")
    return name.strip().lower().startswith("l") == LEFT
