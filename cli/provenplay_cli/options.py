"""The options that several commands take."""

from typing import Annotated, TypeAlias

from typer import Option

from .theories import THEORIES

TheoryName: TypeAlias = Annotated[
    str, Option("-t", "--theory", metavar="THEORY", help=f"One of {', '.join(THEORIES)}.")
]
Json: TypeAlias = Annotated[bool, Option("--json", help="Print one JSON object a line.")]
Explain: TypeAlias = Annotated[
    bool, Option("--explain", help="Show why: best play, the options that go, and the theorems used.")
]
Timeout: TypeAlias = Annotated[
    float | None, Option("--timeout", metavar="SECONDS", help="Stop after this long, with exit status 3.")
]
File: TypeAlias = Annotated[
    str | None,
    Option("--file", metavar="F", help="Read the input from a file, or from standard input if F is -."),
]
