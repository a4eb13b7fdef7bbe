"""Wrap each public operation in its icontract conditions."""

import inspect
import sys
from collections.abc import Callable, Iterator, Sequence
from contextvars import ContextVar
from functools import wraps
from importlib import import_module
from typing import Any

import icontract

from .._core.arena import current
from .._core.errors import InputError, LimitReached, TimeLimitReached
from . import boolean, misere, normal, reference, scoring, tempered
from .accounts import ContractViolation, record
from .conditions import Condition
from .messages import violation

THEORIES = [normal.on, tempered.on, boolean.on, scoring.on, misere.on]

_checking = ContextVar("checking", default=False)
"""A condition may call the library, and those calls are not checked in their turn."""


def install() -> None:
    """Import every theory, and replace each operation wherever the package has a name for it."""
    replacements = {}
    for contracts in THEORIES:
        module = import_module(f"provenplay.{contracts.module}")
        for operation, conditions in contracts.conditions.items():
            name = f"{contracts.module}.{operation}"
            owner, _, attribute = operation.rpartition(".")
            if owner:
                _replace_method(
                    contracts.classes.get(owner) or getattr(module, owner), attribute, name, conditions
                )
            else:
                function = getattr(module, attribute)
                replacements[id(function)] = contracted(name, function, conditions)
    for module in [module for name, module in sys.modules.items() if name.startswith("provenplay.")]:
        namespace = vars(module)
        namespace.update({key: replacements[id(x)] for key, x in namespace.items() if id(x) in replacements})


def _replace_method(cls: type, attribute: str, name: str, conditions: Sequence[Condition]) -> None:
    member = inspect.getattr_static(cls, attribute)
    if isinstance(member, property) and member.fget:
        setattr(cls, attribute, property(contracted(name, member.fget, conditions)))
    elif isinstance(member, classmethod):
        setattr(cls, attribute, classmethod(contracted(name, member.__func__, conditions)))
    else:
        setattr(cls, attribute, contracted(name, member, conditions))


def contracted(
    name: str, function: Callable[..., Any], conditions: Sequence[Condition]
) -> Callable[..., Any]:
    """The function, with its conditions checked in order."""
    signature = inspect.signature(function)
    checked, check_item = function, lambda item, *arguments, **keywords: item
    for condition in conditions:
        if condition.kind == "require":
            checked = _precondition(name, condition, function)(checked)
        elif condition.kind == "ensure":
            checked = _postcondition(name, condition)(checked)
        else:
            check_item = _postcondition(name, condition, skip=1)(check_item)
    yields = any(condition.kind == "each" for condition in conditions)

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
        return (check_item(item, *bound.args, **bound.kwargs) for item in result) if yields else result

    vars(call)["conditions"] = tuple(conditions)
    return call


def _rereadable(argument: object) -> object:
    return list(argument) if isinstance(argument, Iterator) else argument


def _precondition(name: str, condition: Condition, function: Callable[..., Any]) -> Callable[[Any], Any]:
    def holds(_ARGS: tuple[Any, ...], _KWARGS: dict[str, Any]) -> bool:
        try:
            return _check(name, condition, _ARGS, _KWARGS)
        except (InputError, TypeError):
            return True  # The hypothesis cannot even be stated of these arguments: the library says why.

    def refusal(_ARGS: tuple[Any, ...], _KWARGS: dict[str, Any]) -> ContractViolation:
        function(*_ARGS, **_KWARGS)  # This should raise the error that it does without contracts.
        return _violation(name, condition, _ARGS, _KWARGS, None)

    return icontract.require(holds, error=refusal, enabled=True)


def _postcondition(name: str, condition: Condition, skip: int = 0) -> Callable[[Any], Any]:
    def holds(_ARGS: tuple[Any, ...], _KWARGS: dict[str, Any], result: object) -> bool:
        return result is NotImplemented or _check(name, condition, (result, *_ARGS[skip:]), _KWARGS)

    def error(_ARGS: tuple[Any, ...], _KWARGS: dict[str, Any], result: object) -> ContractViolation:
        return _violation(name, condition, _ARGS[skip:], _KWARGS, result)

    return icontract.ensure(holds, error=error, enabled=True)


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
