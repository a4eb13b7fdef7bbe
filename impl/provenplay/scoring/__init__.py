"""Scoring play: games that end with a score, which Left wants high and Right wants low.

The theory is that of Larsson, Nowakowski and Santos (LNS), "When waiting moves you in scoring
combinatorial games". Equality depends on the universe, so `parse` gives a form and `compare` orders it.

>>> from provenplay import scoring
>>> g = scoring.parse("<<1|0>|<0|-1>>")
>>> print(scoring.value(g))
0
>>> scoring.compare(scoring.hat(1), g).relation
'>'
"""

from ._bridges import as_scoring, hat
from ._census import forms, representatives, values
from ._comparison import compare, equal, invertible
from ._games import Form, Offer, Value, parse, value
from ._rulesets import diskonnect, scoring_konane

__all__ = [
    "Form",
    "Offer",
    "Value",
    "as_scoring",
    "compare",
    "diskonnect",
    "equal",
    "forms",
    "hat",
    "invertible",
    "parse",
    "representatives",
    "scoring_konane",
    "value",
    "values",
]
