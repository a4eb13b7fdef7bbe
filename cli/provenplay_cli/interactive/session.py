"""The REPL: each line is a game, a comparison, some definitions or a command."""

import re
from collections.abc import Iterable
from pathlib import Path

from provenplay import Game, InputError, Verdict
from provenplay._core.errors import unknown
from provenplay._notation import functions

from .. import explanations, theories
from ..commands import compare, draw
from ..output import Status, say
from ..playing import Sum
from . import names
from .match import Match
from .reading import Reader

HELP = """\
  {0|*} + 1/2         the value of a game
  G vs H              how two games compare
  G == H, G >= H      yes or no; also !=, <=, > and <
  name = G            define a name; _ is the last game
  :theory NAME        switch theory, or list the theories
  :explain G          why it has its value; also :explain G vs H
  :play G             play it as Left, moving first
  :draw G FILE.svg    draw its tree
  :latex G            its value in LaTeX
  :names              list the definitions
  :help, :quit        Tab completes, Ctrl-C stops a computation, and Ctrl-D quits"""

_COMMANDS = ("draw", "exit", "explain", "help", "latex", "names", "play", "quit", "theory")
_COMMAND = re.compile(r"(:?)([A-Za-z]+)(?:\s+(?![\s=])(.*))?", re.DOTALL)
_OPERATOR = re.compile(r"==|!=|≥|≤|≠|(?<!=)>=(?!=)|<=|(?<=\s)[<>](?=\s)|\s(?i:vs)\.?\s")
_YES = {"==": "=", "!=": "> < ||", ">=": "= >", "<=": "= <", ">": ">", "<": "<"}
"""The relations that make each question true."""


class Session:
    def __init__(self, theory: theories.Theory, reader: Reader) -> None:
        self.theory, self.reader = theory, reader
        self.definitions: list[str] = []
        self.over = False

    def words(self, before: str) -> Iterable[str]:
        """What may be typed after a text."""
        if before.strip().lstrip(":").lower() == "theory":
            return theories.THEORIES
        commands = [] if before.strip() else [f":{name}" for name in _COMMANDS]
        calls = [f"{name}(" for name in functions.names(self.theory.forms._theory)]
        return [*self._current(), *calls, *commands]

    def _current(self) -> dict[str, str]:
        return {names.defined(definition): definition for definition in self.definitions}

    def answer(self, line: str) -> Status | None:
        """Carry out one line. If it fails, no name changes."""
        command = _COMMAND.fullmatch(line)
        name = command[2].lower() if command else ""
        try:
            if command and (command[1] or (name in _COMMANDS and name not in self._current())):
                return self._command(name, command[3] or "")
            self._statements(line)
        except InputError as error:
            raise names.narrowed(error) from None
        return None

    def _command(self, name: str, rest: str) -> Status | None:
        if name in ("explain", "play", "draw", "latex") and not rest:
            raise InputError(f":{name} needs a game (see :help)")
        match name:
            case "help":
                say(HELP)
            case "quit" | "exit":
                self.over = True
            case "names":
                say("\n".join(self._current().values()) or "no names are defined")
            case "theory" if rest:
                self.theory = theories.load(rest)
            case "theory":
                say(f"{self.theory.name} (the theories are {', '.join(theories.THEORIES)})")
            case "explain":
                self._statements(rest, explain=True)
            case "latex":
                say(self.theory.read(self._expanded(rest)).latex())
            case "play":
                return Match(Sum.read(self.theory, self._expanded(rest)), self.reader).play()
            case "draw":
                *game, file = rest.rsplit(None, 1)
                if not game or not file.lower().endswith(".svg"):
                    raise InputError(":draw needs a game and then a file, as in :draw {1|0} game.svg")
                try:
                    draw.command(self._expanded(game[0]), self.theory.name, str(Path(file).expanduser()))
                except OSError as error:
                    raise InputError(f"{file}: {error.strerror}") from None
            case _:
                raise InputError(f"{unknown('command', name, _COMMANDS)} (see :help)")
        return None

    def _expanded(self, expression: str) -> str:
        return names.with_definitions(expression, self.definitions)

    def _statements(self, line: str, explain: bool = False) -> None:
        new, rest = names.split(line)
        definitions = self.definitions + new
        if new:  # The game is read first, and then its name, so that a bad definition is never kept.
            self.theory.read(names.with_definitions(new[-1].partition("=")[2], definitions[:-1]))
            self.theory.read(self._expanded("; ".join([*new, names.defined(new[-1])])))
        if question := _question(rest):
            operator, *sides = question
            g, h = (names.with_definitions(side, definitions) for side in sides)
            self._compare(operator, g, h, explain)
        elif rest or not new:
            text = names.with_definitions(rest, definitions)
            say(self.theory.summary(self.theory.read(text)))
            if explain:
                say(explanations.report(explanations.of_game(Sum.read(self.theory, text))))
            definitions.append(f"_ = {rest}")
        self.definitions = definitions

    def _compare(self, operator: str, g: str, h: str, explain: bool) -> None:
        verdict = self.theory.compare(self.theory.read(g), self.theory.read(h))
        report = compare.report(verdict)
        if operator in _YES:
            relation, _, details = report.partition("\n")
            known = f": G {relation} H" * (relation != "unknown")
            report = f"{_reply(operator, verdict)}{known}\n{details}".rstrip()
        say(report)
        if explain:
            sums = Sum.read(self.theory, g), Sum.read(self.theory, h)
            say(explanations.report(explanations.of_comparison(*sums, verdict)))


def _question(text: str) -> tuple[str, str, str] | None:
    """An operator and the games on its two sides. Angle brackets that pair up are no operators.

    >>> _question("< 1 | 2 > >= 0"), _question("1 + < 1 | 2 > - 3")
    (('>=', '< 1 | 2 >', '0'), None)
    """
    for found in _OPERATOR.finditer(text):
        sides = text[: found.start()].strip(), text[found.end() :].strip()
        if found[0] not in ("<", ">") or all(side.count("<") == side.count(">") for side in sides):
            return {"≥": ">=", "≤": "<=", "≠": "!="}.get(found[0], found[0]), *sides
    return None


def _reply(operator: str, verdict: Verdict[Game]) -> str:
    """One witness can settle a question although the relation is unknown."""
    possible: set[str] = {verdict.relation}
    if verdict.relation == "unknown":
        ruled_out = "= >" * (verdict.witness_not_ge is not None) + " = <" * (
            verdict.witness_not_le is not None
        )
        possible = {"=", ">", "<", "||"} - set(ruled_out.split())
    yes = set(_YES[operator].split())
    return "yes" if possible <= yes else "unknown" if possible & yes else "no"
