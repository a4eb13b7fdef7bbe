"""Rulesets: games given by positions and moves. Any theory evaluates any ruleset that fits it.

>>> from provenplay import normal, rulesets
>>> print(normal.Value.of(rulesets.domineering(2, 3)))
{2|-1/2}
"""

from importlib import import_module
from typing import TYPE_CHECKING

from ._interface import Position, Ruleset

if TYPE_CHECKING:
    from ._amazons import amazons
    from ._clobber import clobber
    from ._domineering import domineering
    from ._konane import konane
    from ._octal import octal
    from ._toads_and_frogs import toads_and_frogs

__all__ = ["Position", "Ruleset", "amazons", "clobber", "domineering", "konane", "octal", "toads_and_frogs"]


def __getattr__(name: str) -> object:
    """Load a built-in ruleset when it is first asked for, as every command imports this package."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}._{name}"), name)


def __dir__() -> list[str]:
    return __all__
