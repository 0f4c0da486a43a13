"""`edgeguard check`"""

import os
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from edgeguard.cli import COULD_NOT_CHECK, describe_failure
from edgeguard.cli.options import load_guard, project_config, project_options, verify_option
from edgeguard.errors import EdgeguardError
from edgeguard.report.plain import printable

if TYPE_CHECKING:
    from edgeguard.api import Guard
    from edgeguard.config import Config
    from edgeguard.formats import Unreadable
    from edgeguard.policy import Review


@click.command()
@click.argument("paths", nargs=-1, metavar="PATH...")
@click.option(
    "--format", "output", type=click.Choice(["text", "json", "sarif"]), default="text", help="Default: text."
)
@click.option("--last", is_flag=True, help="Check the newest log of the current project.")
@click.option("--all", "every", is_flag=True, help="Check every log of the current project.")
@verify_option
@project_options
def check(
    paths: tuple[str, ...],
    output: str,
    last: bool,
    every: bool,
    verify: bool,
    no_config: bool,
    **options: Any,
) -> None:
    """List the obligations that a run left open.

    PATH is a log, a folder of logs, JSON Lines of records, or - for standard input.
    Exit status: 0 nothing open, 1 something open, 2 could not check.
    """
    from edgeguard.formats import Unreadable, locate
    from edgeguard.report import json_lines, terminal
    from edgeguard.report.sarif import SarifLog

    if every:
        paths = (*paths, *map(str, locate.project_logs(Path.cwd())))
    elif last:
        paths = (*paths, str(locate.newest_log(Path.cwd())))
    if not paths:
        raise click.UsageError("Name a log to check, or use --last or --all.")
    config = project_config(no_config, options["threshold"])
    # Loaded for the first readable run, so that a mistyped path downloads nothing.
    guard = cache(partial(_load_ahead, config, options))
    skipped: list[Path] = []
    sarif, status, separator = SarifLog(), 0, ""
    for log, report in _results(paths, guard, config, verify, skipped):
        if isinstance(report, Unreadable):
            status = COULD_NOT_CHECK
            click.echo(printable(f"edgeguard: {report.instance_id}: {report.error}"), err=True)
            if output == "json":
                click.echo(json_lines.error_line(report.instance_id, report.error))
            elif output == "sarif":
                sarif.add_failure(report.instance_id, report.error)
            continue
        status = max(status, int(bool(report.obligations)))
        if output == "json":
            click.echo(json_lines.report_line(report))
        elif output == "sarif":
            sarif.add(report, log)
        else:
            with_name = last or every or paths != (report.instance_id,)
            click.echo(separator + terminal.render(report, with_name))
            separator = "\n"
    for passed_over in skipped:
        click.echo(printable(f"edgeguard: {passed_over}: skipped; if it is a log, pass its path"), err=True)
        sarif.add_note(str(passed_over), "skipped")
    if output == "sarif":
        click.echo(sarif.render())
    raise SystemExit(status)


def _load_ahead(config: "Config", options: dict[str, Any]) -> "Guard":
    guard = load_guard(config, **options)
    guard._load_ahead()
    return guard


def _results(
    paths: tuple[str, ...], guard: Callable[[], "Guard"], config: "Config", verify: bool, skipped: list[Path]
) -> Iterator[tuple[Path | None, "Review | Unreadable"]]:
    """The result of each run, with the log that held it."""
    from edgeguard.formats import Unreadable, read_runs
    from edgeguard.hooks.records import dismissals_by_log
    from edgeguard.policy import review_run
    from edgeguard.tools import with_shell_tools

    dismissals = dismissals_by_log()
    for path, run in ((given, run) for given in paths for run in read_runs(given, skipped.append)):
        log = _log_of(run.instance_id, path)
        if isinstance(run, Unreadable):
            yield log, run
            continue
        try:
            loaded = guard()
        except EdgeguardError as error:  # It would be the same for every other run.
            yield log, Unreadable(run.instance_id, str(error))
            return
        try:
            run.events = with_shell_tools(run.events, config.tools)
            dismissed = dismissals.get(log.resolve()) if log else None
            yield log, review_run(config, loaded.check(run), run.events, verify, dismissed)
        except Exception as error:  # The other runs are still checked.
            yield log, Unreadable(run.instance_id, describe_failure(error))


def _log_of(instance_id: str, path: str) -> Path | None:
    """A log that was found in a folder is named by its path; a record has an id of its own."""
    if path == "-":
        return None
    named = Path(instance_id)
    is_inside = named.is_relative_to(path) and os.path.exists(named)  # noqa: PTH110 (it never raises)
    return named if is_inside else Path(path)
