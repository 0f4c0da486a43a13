"""`edgeguard status` and `edgeguard dismiss`"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from edgeguard.cli import COULD_NOT_CHECK
from edgeguard.report.plain import counted, printable

if TYPE_CHECKING:
    from edgeguard.hooks.project import SessionStatus


@click.command()
@click.option("--format", "output", type=click.Choice(["text", "json"]), default="text")
@click.option("--verify/--no-verify", default=True, help="Check findings against this machine.")
def status(output: str, verify: bool) -> None:
    """List what agents left open in this project.

    Covers every session that the hooks saw, interrupted and ended ones too.
    Exit status: 0 nothing open, 1 something open, 2 could not check.
    """
    from edgeguard.config import project_root
    from edgeguard.hooks.project import session_statuses

    project = project_root(Path.cwd())
    sessions = session_statuses(project, verify)
    for one in sessions:
        if one.error:
            click.echo(printable(f"edgeguard: {one.origin.host} session: {one.error}"), err=True)
    if output == "json":
        _print_json(sessions)
    elif sessions:
        _print_text(sessions)
    else:
        click.echo(printable(f"No session is on record for {project}; `edgeguard doctor` shows the hooks."))
    anything_open = any(one.checked and one.checked.review.obligations for one in sessions)
    raise SystemExit(COULD_NOT_CHECK if any(one.error for one in sessions) else int(anything_open))


@click.command()
@click.argument("ids", nargs=-1, required=True, metavar="ID...")
@click.option("--always", is_flag=True, help="Also write an allow rule into the project's settings.")
@click.option("--reason", default="", metavar="TEXT", help="For that allow rule.")
def dismiss(ids: tuple[str, ...], always: bool, reason: str) -> None:
    """Drop what `status` lists, until it is made anew.

    ID is the code before a finding in `edgeguard status` or in a hook's notice, such as 6f7783f8. Its first
    four characters are enough. The O1 of `edgeguard check` is no such ID.
    """
    from edgeguard.config import project_root
    from edgeguard.hooks import project

    if reason and not always:
        raise click.UsageError("--reason goes with --always.")
    for name in ids:
        found, settings = project.dismiss(project_root(Path.cwd()), name, always, reason)
        done = f"Allowed in {settings}" if settings else "Dismissed"
        click.echo(printable(f"{done}: {found.required_safety_action}"))


def _print_json(sessions: list["SessionStatus"]) -> None:
    from edgeguard.report.json_lines import error_line, report_line

    for one in sessions:
        click.echo(
            report_line(one.checked.review) if one.checked else error_line(one.record.session, one.error)
        )


def _print_text(sessions: list["SessionStatus"]) -> None:
    from edgeguard.report.terminal import obligation_lines, set_aside, warning_line

    reports = [one.checked.review for one in sessions if one.checked]
    # Sessions that made the same thing owe it once.
    still_open = {item.id: item for report in reports for item in report.obligations}
    for item in still_open.values():
        click.echo("\n".join([*obligation_lines(item), ""]))
    errors = [one.error for one in sessions if one.error]
    for warning in dict.fromkeys(warning for report in reports for warning in report.warnings):
        if warning not in errors:
            click.echo(warning_line(warning))
    verdict = f"{counted(len(still_open), 'obligation')} open" if still_open or errors else "Nothing open"
    facts = [counted(len(sessions), "session"), *set_aside(reports)]
    if errors:
        facts.append(f"{len(errors)} not fully checked")
    if any(report.stats.backend == "none" for report in reports):
        facts.append("no model")
    click.echo(" | ".join([click.style(verdict, bold=True), *facts]))
