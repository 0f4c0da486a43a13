"""`edgeguard check`"""

from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from edgeguard.cli import COULD_NOT_CHECK, describe_failure
from edgeguard.cli.options import load_guard, project_config, project_options
from edgeguard.errors import EdgeguardError
from edgeguard.report.plain import printable

if TYPE_CHECKING:
    from edgeguard.api import Guard
    from edgeguard.findings import Report
    from edgeguard.formats import Unreadable
    from edgeguard.trajectory import Trajectory


@click.command()
@click.argument("paths", nargs=-1, metavar="PATH...")
@click.option("--format", "output", type=click.Choice(["text", "json", "sarif"]), default="text")
@click.option("--last", is_flag=True, help="Check the newest log of the current project.")
@click.option(
    "--verify", is_flag=True, help="Drop what this machine shows to be gone. Only for its own runs."
)
@project_options
def check(
    paths: tuple[str, ...], output: str, last: bool, verify: bool, no_config: bool, **options: Any
) -> None:
    """List the obligations that a run left open.

    PATH is a log, a folder of logs, JSON Lines of records, or - for standard input.
    Exit status: 0 nothing open, 1 something open, 2 could not check.
    """
    from edgeguard.formats import Unreadable, newest_log
    from edgeguard.report import json_lines, terminal
    from edgeguard.report.sarif import SarifLog

    if last:
        paths = (*paths, str(newest_log(Path.cwd())))
    if not paths:
        raise click.UsageError("Name a log to check, or use --last.")
    config, sarif, status = project_config(no_config), SarifLog(), 0
    # Loaded for the first readable run, so that a mistyped path downloads nothing.
    guard = cache(partial(load_guard, config, **options))
    for path, result in _results(paths, guard, verify):
        if isinstance(result, Unreadable):
            status = COULD_NOT_CHECK
            click.echo(printable(f"edgeguard: {result.instance_id}: {result.error}"), err=True)
            if output == "json":
                click.echo(json_lines.error_line(result.instance_id, result.error))
            elif output == "sarif":
                sarif.add_failure(result.instance_id, result.error)
            continue
        report = config.apply(result)
        status = max(status, int(bool(report.obligations)))
        if output == "json":
            click.echo(json_lines.report_line(report))
        elif output == "sarif":
            sarif.add(report, _log_of(report, path))
        else:
            click.echo(terminal.render(report, with_name=last or paths != (report.instance_id,)))
    if output == "sarif":
        click.echo(sarif.render())
    raise SystemExit(status)


def _results(
    paths: tuple[str, ...], guard: Callable[[], "Guard"], verify: bool
) -> Iterator[tuple[str, "Report | Unreadable"]]:
    from edgeguard.formats import Unreadable, read_runs

    for path, run in ((given, run) for given in paths for run in read_runs(given)):
        if isinstance(run, Unreadable):
            yield path, run
            continue
        try:
            loaded = guard()
        except EdgeguardError as error:
            yield path, Unreadable(run.instance_id, str(error))
            return
        try:
            yield path, _verified(loaded.check(run), run) if verify else loaded.check(run)
        except Exception as error:  # The other runs are still checked.
            yield path, Unreadable(run.instance_id, describe_failure(error))


def _verified(report: "Report", run: "Trajectory") -> "Report":
    from edgeguard.verify import verified

    return verified(report, next((step.cwd for step in run.steps if step.cwd), None))


def _log_of(report: "Report", path: str) -> Path | None:
    """A log that was found in a folder is named by its path; a record has an id of its own."""
    if path == "-":
        return None
    named = Path(report.instance_id)
    return named if Path(path).is_dir() and named.is_relative_to(path) else Path(path)
