"""Well-tempered scoring games: the parity of the length of play is fixed from the start.

The theory is that of Johnson, "The Combinatorial Game Theory of Well-tempered Scoring Games".

>>> from provenplay import tempered
>>> g = tempered.parse("{*|1*}")
>>> print(g.upside, g.downside, g.invertible)
1 0 False
>>> tempered.compare(g, 0).relation
'>'
"""

from ._comparison import compare
from ._games import Form, Value, parse
from ._operations import both, clamped_sum, either, even, extend, heat

__all__ = ["Form", "Value", "both", "clamped_sum", "compare", "either", "even", "extend", "heat", "parse"]
