"""The REPL, one line at a time and with pictures. The page holds its state, which so outlasts a worker."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import redirect_stderr, redirect_stdout, suppress
from io import StringIO

from provenplay import InputError, theories

from ...batch import Line, answer_each
from ...interactive import names
from ...interactive.reading import Reader
from ...interactive.session import HELP, Session
from ...main import main
from ...output import Status, say
from . import TREE_KEY
from .folder import Tell

_SECONDS_FOR_A_PICTURE = 2
_TREE = "The tree of the value"
_RELATIONS = {
    "=": "the two are equal: either can replace the other in any sum",
    ">": "the first is better for Left",
    "<": "the first is better for Right",
    "||": "the two are confused: which is better depends on the rest of the sum",
}
_OWN_HELP = """\
  :all G              all that is known of it
  :draw G             draw it; a value is drawn anyway, if that is quick"""


class _YourMove(Exception):
    """A game has reached a move that the reader has not yet typed."""


class _Replay(Reader):
    """A worker cannot wait for the reader, so each move plays the game again from its start."""

    def __init__(self, moves: Sequence[str], output: StringIO) -> None:
        self.at_terminal, self.typed_ahead, self._output = True, list(moves), output

    def ask(self, prompt: str, words: Callable[[str], Iterable[str]], remember: bool = False) -> Line:
        if not self.typed_ahead:
            raise _YourMove(prompt)
        self._output.seek(0)
        self._output.truncate()  # The reader has seen it.
        return Line(self.typed_ahead.pop(0))


def calculate(tell: Tell, line: str, theory: str, definitions: list[str], game: list[str]) -> None:
    """During a game, `game` holds its `:play` command and the moves so far, and the line is the next move."""
    output = StringIO()
    first, *moves = lines = [*game, line]
    session = Session(theories.load(theory), _Replay(moves, output))
    session.names = before = names.Names().after(definitions)
    command, _, rest = first.partition(" ")
    status, prompt, drawings = Status.SUCCESS, None, []
    with redirect_stdout(output), redirect_stderr(output):
        try:
            status = answer_each([Line(first)], lambda text: _answer(session, text), json=False)
        except _YourMove as wait:
            prompt = str(wait).removesuffix("> ")
    answer, newline, reasons = output.getvalue().strip("\n").partition("\n")
    if answer in _RELATIONS:
        answer += f"  ({_RELATIONS[answer]})"
    tell(
        "answer",
        text=answer + newline + reasons,
        failed=status != Status.SUCCESS,
        theory=session.theory.name,
        definitions=names.split(session.names.expanded(" ".join(session.names.texts())))[0],
        game=lines if prompt else [],
        prompt=prompt,
    )
    expression = names.split(first)[1]
    if command == ":draw" and status == Status.SUCCESS:
        drawings = list(_drawings(session, rest, None))
    elif session.names is not before and session.names.texts().get("_") == f"_ = {expression}":
        drawings = list(_drawings(session, "_", _SECONDS_FOR_A_PICTURE))
    tell("drawings", drawings=drawings)


def _answer(session: Session, line: str) -> Status | None:
    command, _, rest = line.partition(" ")
    if command.lower().lstrip(":") == "help" and not rest:
        kept = [each for each in HELP.split("\n") if not each.lstrip().startswith((":draw", ":help"))]
        say("\n".join([*kept, _OWN_HELP]))
    elif command in (":all", ":draw") and not rest:
        raise InputError(f"{command} needs a game (see :help)")
    elif command == ":all":
        return Status(main(["eval", "--all", "-t", session.theory.name, "--", session.names.expanded(rest)]))
    elif command == ":draw":
        say(session.theory.summary(session.theory.parse(session.names.expanded(rest))))
    else:
        session.answer(line)
    return None


def _drawings(session: Session, expression: str, seconds: int | None) -> Iterator[dict[str, str]]:
    """Each picture that `provenplay draw` can make of the game."""
    theory = session.theory.name
    kinds = {"The board": ["--board"], "The graph" if theory == "loopy" else _TREE: []}
    kinds |= {"The thermograph": ["--thermograph"]} if theory == "normal" else {}
    for caption, flags in kinds.items():
        options = [*flags, "--theory", theory, *(["--timeout", str(seconds)] if seconds else [])]
        with redirect_stdout(StringIO()) as svg, redirect_stderr(StringIO()), suppress(RecursionError):
            main(["draw", *options, "--", session.names.expanded(expression)])
        if svg.getvalue():
            yield {"caption": caption, "svg": svg.getvalue(), "key": TREE_KEY * (caption == _TREE)}
