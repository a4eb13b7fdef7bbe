"""Measure how many claims without hints the prover proves. Each FILE is one set of true claims."""

import argparse
from statistics import median

from provenplay_proofs import check

from . import figures


def measured(paths: list[str], about: str) -> dict[str, str]:
    sets = [check(path, cache=False) for path in paths]
    results = [result for found in sets for result in found]
    if wrong := [each for each in results if each.status in ("refused", "refuted")]:
        raise SystemExit(f"{wrong[0].id} is {wrong[0].status}, and every claim must be true")
    proved = [each.seconds for each in results if each.status == "proved"]
    left = [each.seconds for each in results if each.status != "proved"]
    counts = [f"{sum(each.status == 'proved' for each in found)} of {len(found)}" for found in sets]
    total = f"{len(proved)} of {len(results)}"
    lines = [f"The prover proved {total} ({len(proved) / len(results):.0%}). By set: {', '.join(counts)}."]
    lines += [f"A proof took a median of {median(proved):.0f} CPU seconds."] if proved else []
    lines += [f"Giving up took {min(left):.0f} to {max(left):.0f}."] if left else []
    paragraphs = [about, "\n".join(lines), figures.method("provenplay prove")]
    return {"hint-search": "\n\n".join(filter(None, paragraphs)), "hint-search-proved": total}


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.hint_search", description=__doc__)
    parser.add_argument("files", nargs="+", metavar="FILE")
    parser.add_argument(
        "--write", metavar="TEXT", help="put the figures in the manual, below this account of the claims"
    )
    options = parser.parse_args(arguments)
    found = measured(options.files, options.write or "")
    print(found["hint-search"])
    if options.write:
        figures.write(found)


if __name__ == "__main__":
    main()
