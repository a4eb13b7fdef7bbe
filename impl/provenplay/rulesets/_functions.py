"""The rulesets that an expression of normal or misère play can call."""

from ._amazons import amazons
from ._clobber import clobber
from ._domineering import domineering
from ._konane import konane
from ._octal import octal
from ._toads_and_frogs import toads_and_frogs

FUNCTIONS = [domineering, konane, clobber, amazons, toads_and_frogs, octal]
