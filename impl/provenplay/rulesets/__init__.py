"""Rulesets: games given by positions and moves. Any theory evaluates any ruleset that fits it.

>>> from provenplay import normal, rulesets
>>> print(normal.Value.of(rulesets.domineering(2, 3)))
{2|-1/2}
"""

from ._amazons import amazons
from ._clobber import clobber
from ._domineering import domineering
from ._interface import Position, Ruleset
from ._konane import konane
from ._octal import octal
from ._toads_and_frogs import toads_and_frogs

__all__ = ["Position", "Ruleset", "amazons", "clobber", "domineering", "konane", "octal", "toads_and_frogs"]
