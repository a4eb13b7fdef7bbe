"""What the run-time contracts cost: the same work with them on, and with them off."""

import os
from collections.abc import Callable
from importlib import import_module

from ._harness import Job, Workload


def _switch(on: bool) -> None:
    """The switch is read at import, so this module imports the library only afterwards."""
    os.environ["PROVENPLAY_CONTRACTS"] = str(int(on))


def start(on: bool) -> Callable[[], object]:
    _switch(on)
    return lambda: import_module("provenplay.normal").__name__


def small_games(on: bool, theory: str) -> Callable[[], object]:
    _switch(on)
    from audit._workload import use

    use(theory, 1)  # The grammar is loaded before the clock starts.
    return lambda: use(theory, 20)


def large_game(on: bool, text: str) -> Callable[[], object]:
    _switch(on)
    from provenplay import normal

    normal.parse("0")
    return lambda: str(normal.parse(text))


def _both(name: str, function: Callable[..., Callable[[], object]], *arguments: str) -> Workload:
    return Workload(
        name,
        Job(function, (True, *arguments), python_engine=True),
        {"contracts off": Job(function, (False, *arguments), python_engine=True)},
    )


def workloads() -> list[Workload]:
    theories = ("normal", "tempered", "scoring", "misere")
    return [
        _both("Import", start),
        *(_both(f"Many operations on small games: {theory}", small_games, theory) for theory in theories),
        _both("One large game: Domineering 4 by 6", large_game, "domineering(4, 6)"),
    ]
