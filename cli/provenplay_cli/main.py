"""The `provenplay` command: find the subcommand, sort its arguments, and turn failures into messages."""

import gc
import os
import re
import sys
from collections.abc import Collection, Sequence
from contextlib import suppress
from importlib import import_module
from typing import TextIO

from provenplay import InputError, LimitReached, contracts
from provenplay.text import unknown

from .batch import status_of
from .output import Status, complain, discard, say

COMMANDS = {
    "eval": "Give the value of each game.",
    "compare": "Compare two games, with a witness for each inequality that fails.",
    "prove": "Prove results of the catalogue, or the theorems in your own files.",
    "table": "Tabulate an expression over ranges of integers, and guess a pattern.",
    "list": "List the classes of a universe, or its forms, born by a day.",
    "draw": "Draw the tree of a game, its thermograph or its board, as SVG.",
    "play": "Play a game or a board against perfect play.",
    "repl": "Evaluate and compare games a line at a time. `provenplay` alone does the same.",
    "quotient": "Find and verify the misère quotient of some games, or of an octal game.",
    "period": "Find the period of the nim values of an octal game, for all heaps.",
    "blueprint": "Write a site of the statements, their proofs and their computed statuses.",
    "export": "Write definitions, statements and proofs as a project for Lean.",
    "learn": "Write a course of exercises, or mark it.",
}
"""Each is the function `command` of the module of that name in `commands`, loaded only when it runs."""

_OPTION = re.compile(r"-[toh]|--[A-Za-z].*", re.DOTALL)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command line, and return the exit status."""
    if arguments is not None:
        return _guarded(list(arguments))
    # The process is ours. Modules and tables are never garbage, so look for it rarely, and not at exit.
    gc.set_threshold(100_000)
    sys.stdout, sys.stderr = sys.stdout or _unwritable(), sys.stderr or _unwritable()
    status = _guarded(sys.argv[1:])
    if contracts.ENABLED and any(contracts.counts()):
        with suppress(OSError):
            print(f"contracts: {contracts.counts()}", file=sys.stderr)
    # If Ctrl-C came during an `exec`, as when a dataclass is made, CPython takes it for unhandled and would
    # end the process by the signal. Another `exec` makes it forget.
    exec("")
    gc.freeze()
    return status


def _unwritable() -> TextIO:
    """In place of a stream that was closed before we started, for which Python has only None."""
    return open(os.open(os.devnull, os.O_RDONLY), "w", encoding="utf-8")


def _dispatch(arguments: list[str]) -> int:
    name, *rest = arguments or ["repl"]
    if name in ("-h", "--help", "help"):
        say("Usage: provenplay COMMAND [ARGUMENTS]\n\nCombinatorial game theory, machine-checked.\n")
        say("\n".join(f"  {command:<11}{summary}" for command, summary in COMMANDS.items()))
        say("\n`provenplay COMMAND --help` describes a command.")
        return Status.SUCCESS
    if name == "--version":
        say(f"provenplay {import_module('importlib.metadata').version('provenplay')}")
        say(f"engine: {import_module('provenplay').engine()}")
        return Status.SUCCESS
    if name.partition("=")[0] in ("-t", "--theory", "--rules"):
        return _run("repl", arguments)
    if name.lower() not in COMMANDS:
        raise InputError(unknown("command", name, COMMANDS) + " (see provenplay --help)")
    return _run(name.lower(), rest)


def _run(name: str, arguments: list[str]) -> int:
    import click

    module = import_module(f"{__package__}.commands.{name}")
    if hasattr(module, "prepare"):  # What must happen even if the arguments turn out to be bad.
        module.prepare(arguments)
    command: click.Command = module.command
    valued = [flag for each in command.params if not getattr(each, "is_flag", True) for flag in each.opts]
    command.context_settings.update(help_option_names=["-h", "--help"], show_default=True)
    try:
        with command.make_context(f"provenplay {name}", sort_arguments(arguments, valued)) as context:
            return int(command.invoke(context) or Status.SUCCESS)
    except click.UsageError as error:
        error.show()
        return Status.BAD_INPUT
    except click.exceptions.Exit as stop:
        return stop.exit_code


def sort_arguments(arguments: Sequence[str], valued: Collection[str]) -> list[str]:
    """Put the options before a `--`, so that a game which starts with a minus sign is not read as one.

    >>> sort_arguments(["-hat(2)", "-t", "guaranteed", "--1"], ["-t"])
    ['-t', 'guaranteed', '--', '-hat(2)', '--1']
    """
    options: list[str] = []
    others: list[str] = []
    remaining = iter(arguments)
    for argument in remaining:
        if argument == "--":
            others += remaining
        elif not _OPTION.fullmatch(argument):
            others.append(argument)
        elif argument not in valued:
            options.append(argument)
        elif (value := next(remaining, None)) is not None:
            options += [argument, value]
        else:
            raise InputError(f"{argument} needs a value")
    return [*options, "--", *others]


def _guarded(arguments: list[str]) -> int:
    """Make each failure that is not a bug a message and a status."""
    try:
        status = _dispatch(arguments)
        sys.stdout.flush()
    except (InputError, LimitReached, contracts.ContractViolation) as error:
        return _fail(str(error), status_of(error))
    except MemoryError:
        return _fail("out of memory", Status.LIMIT)
    except KeyboardInterrupt:
        return _fail("interrupted", Status.INTERRUPTED)
    except BrokenPipeError:
        return _fail("the output was closed before all was written", Status.CLOSED_PIPE)
    except OSError as error:
        return _fail(f"{error.filename or 'cannot write the output'}: {error.strerror}", Status.BAD_INPUT)
    return int(status)


def _fail(message: str, status: Status) -> int:
    try:
        sys.stdout.flush()
    except OSError:
        discard(sys.stdout)
    complain(message)
    return int(status)
