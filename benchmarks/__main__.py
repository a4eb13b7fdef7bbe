"""Run the benchmarks: every module here whose name starts with a letter, or those that are named."""

import argparse
import os
import pkgutil
import sys
from importlib import import_module
from pathlib import Path

import provenplay
from tools import figures

from . import _tables
from ._harness import report

NAMES = [each.name for each in pkgutil.iter_modules([str(Path(__file__).parent)]) if each.name[0] != "_"]
LIMIT = 30


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("modules", nargs="*", metavar="MODULE", help=", ".join(NAMES))
    parser.add_argument("--only", default="", metavar="TEXT", help="the workloads with this in their name")
    parser.add_argument("--limit", type=int, default=LIMIT, metavar="SECONDS", help="CPU time for each job")
    parser.add_argument("--alone", action="store_true", help="skip the peers and baselines")
    parser.add_argument("--write", action="store_true", help="put the figures in the manual")
    options = parser.parse_args(arguments)
    if options.write and (options.only or options.alone or provenplay.engine() != "compiled"):
        parser.error("--write needs whole benchmarks, with their baselines and the compiled engine")
    if strangers := set(options.modules) - set(NAMES):
        parser.error(f"no benchmark is called {', '.join(sorted(strangers))}")
    sound = True
    for name in options.modules or NAMES:
        module = import_module(f"benchmarks.{name}")
        if hasattr(module, "measure"):  # It has no jobs for the harness, and makes its own figures.
            measured = {} if options.only else module.measure()
            print(*(f"\n## {name}\n\n{text}" for text in measured.values()))
            figures.write(measured if options.write else {})
            continue
        workloads = module.workloads()
        chosen = [each for each in workloads if options.only.lower() in each.name.lower()]
        if chosen:
            print(f"\n## {name}\n")
            chosen = [each._replace(baselines={}) if options.alone else each for each in chosen]
            results = report(chosen, max(options.limit, getattr(module, "LIMIT", 0)))
            sound &= results is not None
            if results and options.write:
                try:
                    figures.write(_tables.written(module, results, _command(name, options.limit)))
                except _tables.Missing as missing:
                    print(f"The manual keeps its figures, as nothing ran for the column '{missing}'.")
    return 0 if sound else 1


def _command(name: str, limit: int) -> str:
    seed = f"SEED={os.environ['SEED']} " if name == "random_boards" and "SEED" in os.environ else ""
    return f"{seed}python -m benchmarks {name}" + f" --limit {limit}" * (limit != LIMIT)


if __name__ == "__main__":
    sys.exit(main())
