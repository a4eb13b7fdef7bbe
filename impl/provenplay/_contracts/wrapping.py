"""Wrap one function in its icontract conditions."""

import inspect
import sys
from collections.abc import Callable, Iterator, Sequence
from contextvars import ContextVar
from functools import wraps
from typing import Any, TypeAlias

import icontract

from .._core.arena import current
from .._core.errors import InputError, LimitReached, TimeLimitReached
from . import reference
from .accounts import ContractViolation, record
from .conditions import Condition
from .messages import violation

_Check: TypeAlias = tuple[Callable[..., bool], Callable[..., ContractViolation]]
"""A condition and its error, as icontract takes them."""

_checking = ContextVar("checking", default=False)
"""A condition may call the library, and those calls are not checked in their turn."""


def contracted(
    name: str, function: Callable[..., Any], conditions: Sequence[Condition]
) -> Callable[..., Any]:
    """The function, with its conditions checked in order."""
    signature = inspect.signature(function)
    before, after, each = (
        [condition for condition in conditions if condition.kind == kind]
        for kind in ("require", "ensure", "each")
    )
    checked = _enforced(
        function, [_precondition(name, x, function) for x in before], [_postcondition(name, x) for x in after]
    )
    check_item = _enforced(lambda item, *_, **__: item, [], [_postcondition(name, x, skip=1) for x in each])

    @wraps(function)
    def call(*arguments: Any, **keywords: Any) -> Any:
        if _checking.get():
            return function(*arguments, **keywords)
        # Both the function and its conditions read the arguments, and an iterator can be read only once.
        bound = signature.bind(
            *map(_rereadable, arguments), **{k: _rereadable(x) for k, x in keywords.items()}
        )
        bound.apply_defaults()
        result = checked(*bound.args, **bound.kwargs)
        return (check_item(item, *bound.args, **bound.kwargs) for item in result) if each else result

    vars(call)["conditions"] = tuple(conditions)
    return call


def _enforced(function: Callable[..., Any], before: list[_Check], after: list[_Check]) -> Callable[..., Any]:
    by_icontract = function
    for decorator, checks in ((icontract.require, before), (icontract.ensure, after)):
        for holds, error in checks:
            by_icontract = decorator(holds, error=error, enabled=True)(by_icontract)

    def call(*arguments: Any, **keywords: Any) -> Any:
        if "crosshair.core_and_libs" not in sys.modules:
            return by_icontract(*arguments, **keywords)
        # Importing CrossHair silences icontract in the whole process, so the conditions are run here.
        _enforce(before, arguments, keywords)
        result = function(*arguments, **keywords)
        _enforce(after, arguments, keywords, result)
        return result

    return call


def _enforce(checks: list[_Check], *call: object) -> None:
    for holds, error in checks:
        if not holds(*call):
            raise error(*call)


def _rereadable(argument: object) -> object:
    return list(argument) if isinstance(argument, Iterator) else argument


def _precondition(name: str, condition: Condition, function: Callable[..., Any]) -> _Check:
    def holds(_ARGS: tuple[Any, ...], _KWARGS: dict[str, Any]) -> bool:
        try:
            return _check(name, condition, _ARGS, _KWARGS)
        except (InputError, TypeError):
            return True  # The hypothesis cannot even be stated of these arguments: the library says why.

    def refusal(_ARGS: tuple[Any, ...], _KWARGS: dict[str, Any]) -> ContractViolation:
        function(*_ARGS, **_KWARGS)  # This should raise the error that it does without contracts.
        return _violation(name, condition, _ARGS, _KWARGS, None)

    return holds, refusal


def _postcondition(name: str, condition: Condition, skip: int = 0) -> _Check:
    def holds(_ARGS: tuple[Any, ...], _KWARGS: dict[str, Any], result: object) -> bool:
        return result is NotImplemented or _check(name, condition, (result, *_ARGS[skip:]), _KWARGS)

    def error(_ARGS: tuple[Any, ...], _KWARGS: dict[str, Any], result: object) -> ContractViolation:
        return _violation(name, condition, _ARGS[skip:], _KWARGS, result)

    return holds, error


def _check(name: str, condition: Condition, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> bool:
    """False only if the condition ran to its end, and failed."""
    token = _checking.set(True)
    try:
        with current:
            reference.begin()
            holds = bool(condition.holds(*arguments, **keywords))
    except TimeLimitReached:
        raise
    except (reference.OverBudget, LimitReached, RecursionError):
        record(name, in_full=False)
        return True
    finally:
        _checking.reset(token)
    record(name, in_full=True)
    return holds


def _violation(*details: Any) -> ContractViolation:
    token = _checking.set(True)
    try:
        return violation(*details)
    finally:
        _checking.reset(token)
