"""Normal play: short partizan games, in which the player who cannot move loses.

>>> from provenplay import normal
>>> print(normal.parse("{2|0} + {2|0}"))
2
>>> normal.compare(normal.parse("^"), normal.parse("*")).relation
'||'
"""

from ._census import forms, values
from ._games import Form, Value, compare, parse

__all__ = ["Form", "Value", "compare", "forms", "parse", "values"]
