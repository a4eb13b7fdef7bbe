"""A user's rulesets in Python, beside our Python engine and an earlier version. See `normal.py`."""

import operator

from . import _normal_jobs as jobs
from . import _tables
from ._own_rules import STARTS
from .normal import OUR_PYTHON, workload

COLUMNS = {"CPU s": _tables.seconds, **_tables.against("an earlier version")}
MEANS = ("Against an earlier version",)


def workloads():
    baselines = (OUR_PYTHON, "an earlier version")
    return [workload(name, baselines, jobs.own_rules, name)._replace(agree=operator.eq) for name in STARTS]
