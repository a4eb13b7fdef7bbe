"""`python -m audit.fuzzer KIND COUNT TALLY` tries COUNT more programs on one core, and exits 1 if any fails.

The file TALLY keeps the totals and the failures, so that a long run can be made in parts.
"""

import argparse
import json
import sys
from collections import Counter
from pathlib import Path

from .trials import KINDS, counted, described, trial


def main():
    parser = argparse.ArgumentParser(prog="python -m audit.fuzzer", description=__doc__)
    parser.add_argument("kind", choices=KINDS)
    parser.add_argument("number", type=int, metavar="COUNT")
    parser.add_argument("tally", type=Path, nargs="?", default="build/fuzzer.json", metavar="TALLY")
    parser.add_argument("--show", action="store_true", help="only print the program whose seed is COUNT")
    arguments = parser.parse_args()
    kind, path = arguments.kind, arguments.tally
    if arguments.show:
        print(KINDS[kind].text(arguments.number), end="")
        return False
    tally = json.loads(path.read_text("utf-8")) if path.exists() else {"failures": []}
    seen = Counter(tally.get(kind, {}))
    results = [trial(kind, seen["programs"] + index) for index in range(arguments.number)]
    failures = [each.failure for each in results if each.failure]
    tally |= {kind: seen + counted(results), "failures": tally["failures"] + failures}
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(tally, indent=1), "utf-8")
    print(*failures, *described(kind, tally[kind]), sep="\n")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
