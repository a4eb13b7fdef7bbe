"""Run the spec at a usable speed without touching its text."""

from collections.abc import Callable
from functools import cache, wraps
from types import CodeType, FunctionType
from typing import Any, TypeVar, cast

from . import core
from ._conditions import unchecked

__all__ = ["Cache"]

_Function = TypeVar("_Function", bound=Callable[..., object])
_MUTABLE = {list, set, dict}


class Cache:
    """Copies of pure functions that remember their results, and share equal games.

    `functools.cache` around a function misses its recursive calls. Each copy here lives in a fresh
    namespace, where the functions that it calls are copies too. Drop the cache to free the memory.
    A call is not remembered if an argument, such as a list, cannot be hashed.

    >>> from provenplay_spec import STAR, add
    >>> cached = Cache()
    >>> cached(add)(STAR, STAR) is cached(add)(STAR, STAR)
    True
    """

    def __init__(self) -> None:
        self._copies: dict[object, Callable[..., object]] = {core.Game: self._game}
        self._games: dict[core.Game, core.Game] = {}
        self.calls = 0
        """A measure of the work done that is the same on every machine."""

    def __call__(self, function: _Function) -> _Function:
        if function not in self._copies:
            self._copy(cast(FunctionType, function))
        return cast(_Function, self._copies[function])

    def _game(self, *sides: Any, **named: Any) -> core.Game:
        game = core.Game(*sides, **named)
        return self._games.setdefault(game, game)

    def _copy(self, function: FunctionType) -> None:
        namespace: dict[str, object] = {}
        plain = cast(FunctionType, unchecked(function))
        bare = FunctionType(plain.__code__, namespace, None, plain.__defaults__, plain.__closure__)
        bare.__kwdefaults__ = plain.__kwdefaults__
        remembered = cache(bare)

        @wraps(function)
        def copy(*arguments: object, **named: object) -> object:
            self.calls += 1
            frozen = [frozenset(value) if type(value) is set else value for value in arguments]
            try:
                result = remembered(*frozen, **named)
            except TypeError:
                if _is_hashable((*frozen, *named.values())):
                    raise
            else:  # The caller may go on to change the result.
                return result.copy() if type(result) in _MUTABLE else result
            return bare(*arguments, **named)

        self._copies[function] = copy
        for name in _names(plain.__code__) & plain.__globals__.keys():
            value = plain.__globals__[name]
            defined = isinstance(value, FunctionType) and value.__module__ != core.__name__
            namespace[name] = self(value) if defined or value is core.Game else value
        # A quantifier names `Game` as a type, and must find the samples under the copy's name.
        for quantifier in (core.forall, core.exists):
            for name in [name for name, value in namespace.items() if value is quantifier]:
                namespace[name] = self._with_types(quantifier)

    def _with_types(self, quantifier: Callable[..., bool]) -> Callable[..., bool]:
        return lambda body, *types: quantifier(
            body, *[core.Game if kind == self._game else kind for kind in types]
        )


def _is_hashable(value: object) -> bool:
    try:
        hash(value)
    except TypeError:
        return False
    return True


def _names(code: CodeType) -> set[str]:
    inner = (constant for constant in code.co_consts if isinstance(constant, CodeType))
    return set(code.co_names).union(*map(_names, inner))
