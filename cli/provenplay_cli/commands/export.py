"""`provenplay export --lean`: write definitions, statements and proofs as a project for Lean."""

import shlex
from collections.abc import Sequence
from pathlib import Path

import click

from provenplay import InputError
from provenplay.progress import Meter
from provenplay_proofs.prover import Settings

from .. import options, proof_reports
from ..blueprint.folder import Author, require_room, write_site
from ..output import Status, say, say_json
from ..proving import deadline_after, lean_exporter, results_of

_AUTHOR = Author("export", ("Provenplay/**/*.lean",))
_ALWAYS = ["Axioms.lean", "README.md", "lakefile.toml", "Provenplay/Prelude.lean"]
"""What every project has. The other names are known only after the proving."""


@click.command()
@click.argument("targets", nargs=-1, metavar="[ID | FILE.py | FOLDER]...")
@click.option(
    "--lean", "folder", required=True, type=click.Path(path_type=Path), metavar="DIR", help="Where to write."
)
@options.flag("--check", help="Run Lean too, and leave out what it rejects.")
@options.jobs
@options.no_cache
@options.json
@options.timeout
def command(
    targets: Sequence[str],
    folder: Path,
    check: bool,
    jobs: int | None,
    no_cache: bool,
    json: bool,
    timeout: float | None,
) -> Status:
    """Write a Lean project with the results that are proved. The targets are as for `prove`."""
    if folder.suffix.lower() == ".py":
        raise InputError(f"the folder comes first: provenplay export --lean DIR {folder}")
    require_room(folder, _ALWAYS, _AUTHOR)
    results = []
    with deadline_after(timeout) as deadline, Meter("Exporting") as meter:
        settings = Settings(jobs=jobs, deadline=deadline, cache=not no_cache, progress=meter.update)
        with lean_exporter(settings, check, keep=True) as exporter:
            for result in results_of(targets, exporter.check_entries, exporter.check_file):
                results.append(result)
                meter.hide()
                if json:
                    say_json(proof_reports.record(result) | {"exported": result.exported})
                else:
                    say(proof_reports.text(result))
            files = exporter.files()
    # A file that cannot be read must not cost the user an earlier export of it.
    if is_written := any(each.status != "refused" for each in results):
        write_site(folder, files, _AUTHOR)
    if not json:
        say(proof_reports.tally(results))
    if is_written and not json:
        say(f"To have Lean check the project, run: cd {shlex.quote(str(folder))} && lake build")
    return proof_reports.exit_status(results, strict=False)
