"""Memoised recursion that no depth can break.

A memoised function recurses directly while it is shallow. When the calls pile too high they are
abandoned, and the outermost call runs them again from a list, deepest first. Each then finds in its
table what the deeper ones have finished. Python's recursion limit is neither reached nor changed.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeAlias, TypeVar, cast

from .errors import CycleError, LimitReached
from .limits import MAX_DEPTH, check_time

_Function = TypeVar("_Function", bound=Callable[..., object])
_Call: TypeAlias = tuple[Callable[..., object], tuple[Any, ...]]

_DIRECT_DEPTH = 64
_MISSING = object()


class Memo:
    """An owner of tables: the first argument of every memoised function. One thread uses it at a time."""

    def __init__(self) -> None:
        self.tables: defaultdict[object, dict[Any, Any]] = defaultdict(dict)
        self.depth = 0
        self.abandoned: list[_Call] = []

    def cycle(self, *arguments: Any) -> CycleError:
        """The error for a call that needs its own result."""
        return CycleError("a game cannot be one of its own followers")


def memoised(function: _Function) -> _Function:
    """Remember a pure function's results in its first argument, a `Memo`, and let it recurse to any depth.

    The other arguments are positional and hashable. A call may be abandoned and run again.

    >>> @memoised
    ... def triangle(memo, n):
    ...     return n and n + triangle(memo, n - 1)
    >>> triangle(Memo(), 5000)
    12502500
    """

    @wraps(function)
    def call(memo: Memo, *arguments: Any) -> object:
        table = memo.tables[call]
        result = table.get(arguments, _MISSING)
        if result is not _MISSING:
            return result
        depth = memo.depth
        if not depth:
            return _run_outermost(memo, (call, arguments))
        try:
            memo.depth = depth + 1
            if depth > _DIRECT_DEPTH:
                raise RecursionError
            check_time()
            result = table[arguments] = function(memo, *arguments)
        except RecursionError:
            memo.abandoned.append((call, arguments))
            raise
        finally:
            memo.depth = depth
        return result

    return cast(_Function, call)


def _run_outermost(memo: Memo, outermost: _Call) -> object:
    waiting = {outermost: None}  # A stack in which a repeat is found at once.
    try:
        memo.depth = 1
        while True:
            function, arguments = current = waiting.popitem()[0]
            try:
                result = function(memo, *arguments)
            except RecursionError:
                # The last call abandoned is the current one. With no other, the fault is not depth of play.
                if len(memo.abandoned) < 2:
                    raise
                waiting[current] = None
                _postpone(memo, waiting)
            else:
                if not waiting:
                    return result
    finally:
        memo.depth = 0
        memo.abandoned.clear()


def _postpone(memo: Memo, waiting: dict[_Call, None]) -> None:
    for call in reversed(memo.abandoned[:-1]):
        if call in waiting:
            raise memo.cycle(*call[1]) from None
        waiting[call] = None
    memo.abandoned.clear()
    if len(waiting) > MAX_DEPTH:
        raise LimitReached(f"play goes deeper than the limit of {MAX_DEPTH:,} moves") from None
