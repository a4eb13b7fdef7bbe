"""The functions that scoring expressions may call."""

from ._bridges import as_scoring, hat
from ._rulesets import diskonnect, scoring_konane

FUNCTIONS = [as_scoring, diskonnect, hat, scoring_konane]
