"""Check `@requires` and `@ensures` at each call, for when the contracts are on."""

import ast
import linecache
from collections import OrderedDict
from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from copy import deepcopy
from functools import lru_cache, wraps
from inspect import BoundArguments, Signature, signature
from typing import NamedTuple
from weakref import WeakKeyDictionary

from .core import Undetermined

_Function = Callable[..., object]


class _Condition(NamedTuple):
    marker: str
    holds: _Function
    signature: Signature


_wrappers: WeakKeyDictionary[_Function, tuple[_Function, Sequence[_Condition]]] = WeakKeyDictionary()
"""The function and the conditions of each wrapper, so that stacked decorators make one wrapper."""

_being_checked: ContextVar[tuple[_Function, ...]] = ContextVar("being_checked", default=())


def checked(function: _Function, marker: str, holds: _Function) -> _Function:
    """The function with one more condition, which comes before those that it has."""
    if hasattr(function, "cache_parameters") and hasattr(function, "__wrapped__"):
        # The cache stays outermost, where its methods are found and it splits no stack of conditions.
        cache: Callable[[_Function], _Function] = lru_cache(**function.cache_parameters())
        return cache(checked(function.__wrapped__, marker, holds))
    condition = _Condition(marker, holds, signature(holds))
    _check_names(function, condition)
    plain, later = _wrappers.get(function, (function, ()))
    conditions = [condition, *later]
    wrapper = _wrap(plain, conditions)
    _wrappers[wrapper] = plain, conditions
    return wrapper


def unchecked(function: _Function) -> _Function:
    """The function as it is when the contracts are off."""
    return _wrappers[function][0] if function in _wrappers else function


def _check_names(function: _Function, condition: _Condition) -> None:
    known = list(signature(function).parameters)
    title = f"@{condition.marker} of {_name(function)}"
    if condition.marker == "ensures":
        if "result" in known and "result" in condition.signature.parameters:
            raise TypeError(f"{title} names `result`, which is also a parameter: rename the parameter")
        known.append("result")
    for name in condition.signature.parameters:
        if name not in known:
            raise TypeError(f"{title} names `{name}`, but it may name only: {', '.join(known) or 'nothing'}")


def _wrap(function: _Function, conditions: Sequence[_Condition]) -> _Function:
    parameters = signature(function)
    before = [each for each in conditions if each.marker == "requires"]
    after = [each for each in conditions if each.marker == "ensures"]

    @wraps(function)
    def wrapper(*arguments: object, **keywords: object) -> object:
        if function in _being_checked.get():  # A condition may call its own function, and must end.
            return function(*arguments, **keywords)
        call = parameters.bind(*arguments, **keywords)
        call.apply_defaults()
        _check(function, before, call.arguments)
        on_entry = {name: _snapshot(value) for name, value in call.arguments.items()} if after else {}
        result = function(*arguments, **keywords)
        _check(function, after, on_entry | {"result": on_entry.get("result", result)})
        return result

    return wrapper


def _snapshot(value: object) -> object:
    """The value as it is now. What cannot change is shared, as a game would be slow to copy."""
    if type(value) is list:
        return [_snapshot(item) for item in value]
    if type(value) is dict:
        return {key: _snapshot(item) for key, item in value.items()}
    try:
        hash(value)
    except TypeError:
        return deepcopy(value)
    return value


def _check(function: _Function, conditions: Sequence[_Condition], values: Mapping[str, object]) -> None:
    token = _being_checked.set((*_being_checked.get(), function))
    try:
        for condition in conditions:
            call = BoundArguments(condition.signature, OrderedDict(values))  # It takes those that it names.
            try:
                if not condition.holds(*call.args, **call.kwargs):
                    raise AssertionError(_report(function, condition, values))
            except Undetermined:
                continue
    finally:
        _being_checked.reset(token)


def _report(function: _Function, condition: _Condition, values: Mapping[str, object]) -> str:
    fault = "is called against" if condition.marker == "requires" else "breaks"
    lines = [f"{_name(function)} {fault} its @{condition.marker}", f"  expected: {_written(condition.holds)}"]
    return "\n".join([*lines, *(f"  {name} = {value!r}" for name, value in values.items())])


def _name(function: _Function) -> str:
    return getattr(function, "__qualname__", repr(function))


def _written(holds: _Function) -> str:
    """A lambda's body, or its place if there is no source. Any other function goes by its name."""
    if getattr(holds, "__name__", "") != "<lambda>":
        return f"{_name(holds)}({', '.join(signature(holds).parameters)})"
    code = holds.__code__
    try:
        tree = ast.parse("".join(linecache.getlines(code.co_filename, holds.__globals__)))
    except SyntaxError:
        tree = ast.parse("")
    bodies = [
        node.body
        for node in ast.walk(tree)
        if isinstance(node, ast.Lambda)
        and node.lineno == code.co_firstlineno
        and [each.arg for each in node.args.args] == list(signature(holds).parameters)
    ]
    if len(bodies) == 1:
        return ast.unparse(bodies[0])
    return f"the condition at {code.co_filename}:{code.co_firstlineno}"
