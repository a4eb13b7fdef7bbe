"""`python -m audit [--quick | --write] [NAME ...]` runs the checks, and exits 1 if any fails."""

import argparse
import pkgutil
import sys
import time
from importlib import import_module
from pathlib import Path

from tools import figures

from ._catalogue import session

CHECKS = [each.name for each in pkgutil.iter_modules([str(Path(__file__).parent)]) if each.name[0] != "_"]
USUAL = [name for name in CHECKS if name != "lean_printer"]  # That one needs Lean.


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="python -m audit", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(CHECKS)}")
    extent = parser.add_mutually_exclusive_group()
    extent.add_argument("--quick", action="store_true", help="run a seeded slice of each check")
    extent.add_argument(
        "--write", action="store_true", help="put the figures of each check that passes in the manual"
    )
    arguments = parser.parse_args(arguments)
    if unknown := set(arguments.names) - set(CHECKS):
        parser.error(f"no such check: {', '.join(unknown)}")
    failed = False
    with session():
        for name in arguments.names or USUAL:
            start = time.monotonic()
            report = import_module(f"{__package__}.{name}").run(arguments.quick)
            verdict = "FAILED" if report.failures else "passed"
            print(f"{verdict} {name} ({time.monotonic() - start:.0f} s): {report.summary}")
            print(
                *(f"    {line}\n" for line in [*report.details, *report.failures]), sep="", end="", flush=True
            )
            failed |= bool(report.failures)
            if arguments.write and not report.failures:
                method = figures.method(f"python -m audit {name}")
                figures.write({f"audit-{name.replace('_', '-')}": f"{report.summary}\n\n{method}"})
    return failed


if __name__ == "__main__":
    sys.exit(main())
