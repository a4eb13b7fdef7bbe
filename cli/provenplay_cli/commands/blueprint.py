"""`provenplay blueprint`: prove the catalogue, or users' files, and write a site that shows the outcome."""

from collections import Counter
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from provenplay import InputError
from provenplay._core.errors import unknown
from provenplay_proofs import catalogue
from provenplay_proofs._session import Settings

from .. import proof_reports
from ..blueprint.chapters import gather
from ..blueprint.folder import require_room, write_site
from ..blueprint.site import FRONT_PAGE, render
from ..output import Status, say, worst
from ..progress import Meter
from .prove import _is_file, _status


def command(
    folder: Annotated[Path, Argument(metavar="DIR", help="Where to write the site.")],
    targets: Annotated[
        list[str] | None,
        Argument(metavar="[ID | FILE.py]...", help="What to show, as for `prove`. Default: all ids."),
    ] = None,
    jobs: Annotated[
        int | None, Option("--jobs", metavar="N", min=1, max=256, help="Worker processes.")
    ] = None,
) -> Status:
    """Write a site of statements, proofs and computed statuses, which works offline."""
    if folder.suffix.lower() == ".py":
        raise InputError(f"the folder comes first: provenplay blueprint DIR {folder}")
    entries, paths = _selection(targets or [])
    require_room(folder, [FRONT_PAGE])
    folder.mkdir(parents=True, exist_ok=True)
    with Meter("Proving") as meter:
        pages = gather(entries, paths, Settings(jobs, progress=meter.update))
    write_site(folder, render(pages))
    results = [page.result for page in pages]
    for result in results:
        if not result.passed:
            say(proof_reports.text(result))
    say(", ".join(f"{count} {status}" for status, count in Counter(each.status for each in results).items()))
    say(f"Open {folder / FRONT_PAGE}")
    return worst(_status(result, strict=False) for result in results)


def _selection(targets: list[str]) -> tuple[list[catalogue.Entry], list[str]]:
    everything, ids, paths = catalogue.entries(), set(), {}
    for target in targets:
        if _is_file(target):
            paths[Path(target).resolve(strict=True)] = target
        elif chosen := catalogue.select(target):
            ids |= {entry.id for entry in chosen}
        else:
            known = [entry.id for entry in everything]
            raise InputError(unknown("id", target, known) + " (see provenplay prove --list)")
    return [entry for entry in everything if entry.id in ids or not targets], list(paths.values())
