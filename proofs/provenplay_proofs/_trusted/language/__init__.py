"""What the reader makes of accepted Python: `types`, typed trees of `nodes`, and `definitions`."""

from .definitions import *  # noqa: F403
from .nodes import *  # noqa: F403
from .types import *  # noqa: F403
