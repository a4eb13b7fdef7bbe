"""Who wins two empty boards at the edge of what the search can do, which needs the compiled engine."""

import provenplay

from . import _tables
from ._harness import Job, Workload
from .outcomes import searched

LIMIT = 120
COLUMNS = {"CPU s": _tables.seconds, "MB": _tables.megabytes()}
BOARDS = {"NoGo 4x5": "nogo(4, 5)", "Domineering 8x8": "domineering(8, 8)"}


def workloads():
    large = [Workload(name, Job(searched, (text,))) for name, text in BOARDS.items()]
    return large if provenplay.engine() == "compiled" else []
