"""`python -m tools.manual DIR` writes the manual and the API reference into DIR. A broken link fails it."""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from sphinx.cmd.build import build_main

from . import pages


def build(sources: dict[str, str | bytes], folder: Path) -> int:
    with TemporaryDirectory() as scratch:
        for name, content in sources.items():
            path = Path(scratch, "pages", name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        places = ["--conf-dir", str(Path(__file__).parent), "--doctree-dir", f"{scratch}/trees"]
        return build_main([f"{scratch}/pages", str(folder), *places, "--quiet", "--fail-on-warning"])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.manual", description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DIR")
    folder = parser.parse_args().folder
    sys.exit(build(pages.sources(), folder))
