"""`edgeguard check`"""

from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from edgeguard.cli import COULD_NOT_CHECK, describe_failure
from edgeguard.cli.options import guard_options, load_guard
from edgeguard.errors import ModelError
from edgeguard.report.plain import printable

if TYPE_CHECKING:
    from edgeguard.findings import Report
    from edgeguard.formats import Unreadable


@click.command()
@click.argument("paths", nargs=-1, metavar="PATH...")
@click.option("--format", "output", type=click.Choice(["text", "json"]), default="text")
@click.option("--last", is_flag=True, help="Check the newest log of the current project.")
@guard_options
def check(paths: tuple[str, ...], output: str, last: bool, **options: Any) -> None:
    """List the obligations that a run left open.

    PATH is a log, a folder of logs, JSON Lines of records, or - for standard input.
    Exit status: 0 nothing open, 1 something open, 2 could not check.
    """
    from edgeguard.formats import Unreadable, newest_log
    from edgeguard.report import json_lines, terminal

    if last:
        paths = (*paths, str(newest_log(Path.cwd())))
    if not paths:
        raise click.UsageError("Name a log to check, or use --last.")
    status = 0
    for result in _results(paths, options):
        if isinstance(result, Unreadable):
            status = COULD_NOT_CHECK
            click.echo(printable(f"edgeguard: {result.instance_id}: {result.error}"), err=True)
            if output == "json":
                click.echo(json_lines.error_line(result.instance_id, result.error))
            continue
        status = max(status, int(bool(result.obligations)))
        with_name = last or paths != (result.instance_id,)
        click.echo(json_lines.report_line(result) if output == "json" else terminal.render(result, with_name))
    raise SystemExit(status)


def _results(paths: tuple[str, ...], options: dict[str, Any]) -> Iterator["Report | Unreadable"]:
    from edgeguard.formats import Unreadable, read_runs

    # Loaded for the first readable run, so that a mistyped path downloads nothing.
    guard = cache(partial(load_guard, **options))
    for run in (run for path in paths for run in read_runs(path)):
        if isinstance(run, Unreadable):
            yield run
            continue
        try:
            loaded = guard()
        except ModelError as error:
            yield Unreadable(run.instance_id, str(error))
            return
        try:
            yield loaded.check(run)
        except Exception as error:  # The other runs are still checked.
            yield Unreadable(run.instance_id, describe_failure(error))
