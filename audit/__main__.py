"""`python -m audit [--quick] [NAME ...]` runs the checks, and exits 1 if any fails."""

import argparse
import pkgutil
import sys
import time
from importlib import import_module
from pathlib import Path

from ._catalogue import session

CHECKS = [each.name for each in pkgutil.iter_modules([str(Path(__file__).parent)]) if each.name[0] != "_"]


def main():
    parser = argparse.ArgumentParser(prog="python -m audit", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(CHECKS)}")
    parser.add_argument("--quick", action="store_true", help="run a seeded slice of each check")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(CHECKS):
        parser.error(f"no such check: {', '.join(unknown)}")
    failed = False
    with session():
        for name in arguments.names or CHECKS:
            start = time.monotonic()
            report = import_module(f"{__package__}.{name}").run(arguments.quick)
            verdict = "FAILED" if report.failures else "passed"
            print(f"{verdict} {name} ({time.monotonic() - start:.0f} s): {report.summary}")
            print(
                *(f"    {line}\n" for line in [*report.details, *report.failures]), sep="", end="", flush=True
            )
            failed |= bool(report.failures)
    return failed


if __name__ == "__main__":
    sys.exit(main())
