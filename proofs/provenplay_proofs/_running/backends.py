"""What it is to run a task, and the backend that runs each in this process.

A task is a generator. So one that is stopped at a limit still gives all that it had found by then.
"""

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, replace
from typing import Generic, Protocol, TypeAlias, TypeVar

from .._trusted.kernel.evaluation import OutOfCalls
from .._trusted.language import Refused

IN_A_BROWSER = sys.platform in ("emscripten", "wasi")
"""WebAssembly has no processes."""
_DEEPEST = 8000
"""As many frames as fit on an ordinary stack. A worker has a far larger one.

A browser's stack is small, but calls from Python to Python take none of it, and the searches need the depth.
"""

Found = TypeVar("Found")
Found_co = TypeVar("Found_co", covariant=True)
Task: TypeAlias = Callable[[], Iterator[Found]]


@dataclass(frozen=True)
class Reply(Generic[Found_co]):
    """What a task yielded, and its CPU time. `stopped` says why, if it did not end by itself."""

    values: tuple[Found_co, ...] = ()
    seconds: float = 0.0
    refusal: Refused | None = None
    stopped: str | None = None

    @property
    def last(self) -> Found_co | None:
        return self.values[-1] if self.values else None


class Pending(Protocol[Found_co]):
    def done(self) -> bool: ...

    def result(self, timeout: float | None = None) -> Reply[Found_co]:
        """It may raise `TimeoutError` instead, once it has waited for this many seconds."""


class Backend(Protocol):
    def submit(self, task: Task[Found]) -> Pending[Found]: ...

    def get_ready(self, modules: Sequence[str]) -> None:
        """A task is likely to come that needs these modules."""

    def close(self) -> None:
        """Abandon whatever has not finished."""


_allowance: ContextVar[Callable[[float], None]] = ContextVar("allowance")


def allow(seconds: float) -> None:
    """In a task: let it be stopped after this much more CPU time, if the backend can stop it."""
    _allowance.get()(seconds)


def perform(
    task: Task[Found], on_value: Callable[[Found], None], on_allowance: Callable[[float], None]
) -> Reply[Found]:
    """Run the task here. Its values go to `on_value`, and the reply says how it ended."""
    start, token = time.process_time(), _allowance.set(on_allowance)
    refusal = stopped = None
    try:
        for value in task():
            on_value(value)
    except Refused as error:
        refusal = error
    except OutOfCalls:
        stopped = "running it takes too many calls; `effort=` allows more"
    except MemoryError:
        stopped = "it ran out of memory"
    except RecursionError:
        stopped = "it is nested too deeply for Python's stack"
    except TimeoutError:
        raise
    except Exception as error:
        stopped = f"the prover failed with {type(error).__name__}: {error}"
    finally:
        _allowance.reset(token)
    return Reply((), time.process_time() - start, refusal, stopped)


class InProcess:
    """Runs each task when its reply is first wanted, with no thread, signal or other process.

    Nothing can stop the solver here but its budget of steps. `check_deadline` is called between goals.
    """

    def __init__(self, check_deadline: Callable[[], None]) -> None:
        self._check_deadline = check_deadline

    def submit(self, task: Task[Found]) -> Pending[Found]:
        return _Deferred(task, self._check_deadline)

    def get_ready(self, modules: Sequence[str]) -> None:
        pass

    def close(self) -> None:
        pass


@dataclass(eq=False)
class _Deferred(Generic[Found]):
    task: Task[Found]
    check_deadline: Callable[[], None]
    reply: Reply[Found] | None = None

    def done(self) -> bool:
        return self.reply is not None

    def result(self, timeout: float | None = None) -> Reply[Found]:
        if self.reply is None:
            values: list[Found] = []
            usual = sys.getrecursionlimit()
            sys.setrecursionlimit(max(usual, _DEEPEST))
            try:
                ending = perform(self.task, values.append, lambda _: self.check_deadline())
            finally:
                sys.setrecursionlimit(usual)
            self.reply = replace(ending, values=tuple(values))
        return self.reply
