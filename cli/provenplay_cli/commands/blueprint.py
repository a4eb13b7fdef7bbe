"""`provenplay blueprint`: prove the catalogue, or users' files, and write a site that shows the outcome."""

import shlex
from collections.abc import Sequence
from pathlib import Path

import click

from provenplay import InputError
from provenplay.progress import Meter
from provenplay_proofs import catalogue
from provenplay_proofs.prover import Settings, theorem_files

from .. import options, proof_reports
from ..blueprint.chapters import gather
from ..blueprint.folder import require_room, write_site
from ..blueprint.site import FRONT_PAGE, render
from ..output import Status, say
from ..playground.site import ADDRESS, Playground, remove_assets
from ..proving import deadline_after, entries_of, is_path

_ALWAYS = f"""{FRONT_PAGE} guide.html graph.html counterexamples.html trust.html style.css site.js
palette.css search-index.js source/provenplay_spec.core.html""".split()
"""What every site has. The other names are known only after the proving."""


@click.command()
@click.argument("folder", type=click.Path(path_type=Path), metavar="DIR")
@click.argument("targets", nargs=-1, metavar="[ID | FILE.py | FOLDER]...")
@options.flag("--playground", help="Add a page on which readers edit and prove. Building it needs npm.")
@click.option("--manual", metavar="ADDRESS", help="Link to the manual at this URL, or this path from DIR.")
@options.jobs
@options.no_cache
@options.timeout
def command(
    folder: Path,
    targets: Sequence[str],
    playground: bool,
    manual: str | None,
    jobs: int | None,
    no_cache: bool,
    timeout: float | None,
) -> Status:
    """Write an offline site of statements, proofs and statuses into DIR. The targets are as for `prove`."""
    if folder.suffix.lower() == ".py":
        raise InputError(f"the folder comes first: provenplay blueprint DIR {folder}")
    entries, paths = _selection(targets)
    require_room(folder, [*_ALWAYS, *(f"results/{entry.id}.html" for entry in entries)])
    require_room(folder, [ADDRESS] if playground else [])
    with deadline_after(timeout) as deadline, Meter("Proving") as meter:
        added = Playground() if playground else None
        settings = Settings(jobs=jobs, deadline=deadline, cache=not no_cache, progress=meter.update)
        pages = gather(entries, paths, settings)
    if added:
        added.write(folder, render(pages, added.openings.address, manual), manual)
    else:
        write_site(folder, render(pages, manual=manual))
        remove_assets(folder, keep=set())
    results = [page.result for page in pages]
    for result in results:
        if not result.passed:
            say(proof_reports.text(result))
    say(proof_reports.tally(results))
    say(f"Open {folder / FRONT_PAGE}")
    if playground:
        say(f"The playground needs a server, such as: python -m http.server -d {shlex.quote(str(folder))}")
    return proof_reports.exit_status(results, strict=False)


def _selection(targets: Sequence[str]) -> tuple[list[catalogue.Entry], list[str]]:
    files = theorem_files(list(filter(is_path, targets)))
    paths = {Path(file).resolve(strict=True): file for file in files}
    ids = {entry.id for target in targets if not is_path(target) for entry in entries_of(target)}
    return [entry for entry in catalogue.entries() if entry.id in ids or not targets], list(paths.values())
