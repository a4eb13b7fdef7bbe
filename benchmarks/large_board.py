"""The value of Domineering on 6 by 6, which needs the compiled engine."""

import provenplay

from . import _normal_jobs as jobs
from . import _tables
from .normal import workload

LIMIT = 120
"""CPU seconds, in place of the usual limit."""
COLUMNS = {"CPU s": _tables.seconds, "MB": _tables.megabytes()}


def workloads():
    board = "|".join(["." * 6] * 6)
    large = workload(
        "Domineering 6x6", (), jobs.size_of_value, "domineering", board, expected=[18, "1", "1", "N"]
    )
    return [large] if provenplay.engine() == "compiled" else []
