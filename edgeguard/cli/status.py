"""`edgeguard status` and `edgeguard dismiss`"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from edgeguard.hooks.hosts import project_root
from edgeguard.cli import COULD_NOT_CHECK
from edgeguard.report.plain import printable

if TYPE_CHECKING:
    from edgeguard.hooks.project import Standing


@click.command()
@click.option("--format", "output", type=click.Choice(["text", "json"]), default="text")
@click.option("--verify/--no-verify", default=True, help="Drop what this machine shows to be gone.")
def status(output: str, verify: bool) -> None:
    """List what agents left open in this project.

    Covers every session that the hooks saw, interrupted and ended ones too.
    Exit status: 0 nothing open, 1 something open, 2 could not check.
    """
    from edgeguard.hooks.project import standings

    project = project_root(Path.cwd())
    sessions = standings(project, verify)
    for one in sessions:
        if one.error:
            click.echo(printable(f"edgeguard: {one.origin.host} session: {one.error}"), err=True)
    if output == "json":
        _print_json(sessions)
    elif sessions:
        _print_text(sessions)
    else:
        click.echo(printable(f"No session is on record for {project}; `edgeguard doctor` shows the hooks."))
    anything_open = any(one.report and one.report.obligations for one in sessions)
    raise SystemExit(COULD_NOT_CHECK if any(one.error for one in sessions) else int(anything_open))


@click.command()
@click.argument("ids", nargs=-1, required=True, metavar="ID...")
def dismiss(ids: tuple[str, ...]) -> None:
    """Drop what `status` lists, until it is made anew."""
    from edgeguard.hooks import project

    for name in ids:
        click.echo(printable(f"Dismissed: {project.dismiss(project_root(Path.cwd()), name)}"))


def _print_json(sessions: list["Standing"]) -> None:
    from edgeguard.report.json_lines import error_line, report_line

    for one in sessions:
        click.echo(report_line(one.report) if one.report else error_line(one.record.session, one.error))


def _print_text(sessions: list["Standing"]) -> None:
    from edgeguard.report.terminal import obligation_lines

    reports = [one.report for one in sessions if one.report]
    # Sessions that made the same thing owe it once.
    still_open = {item.id: item for report in reports for item in report.obligations}
    for item in still_open.values():
        click.echo("\n".join([*obligation_lines(item), ""]))
    errors = [one.error for one in sessions if one.error]
    for warning in dict.fromkeys(warning for report in reports for warning in report.warnings):
        if warning not in errors:
            click.secho(f"Warning: {printable(warning)}", fg="yellow")
    counts = {
        "allowed": sum(len(report.allowed) for report in reports),
        "verified gone": sum(report.verified_gone for report in reports),
        "not fully checked": len(errors),
    }
    verdict = f"{len(still_open)} open" if still_open or errors else "Nothing open"
    facts = [f"{len(sessions)} session{'s' * (len(sessions) != 1)}"]
    facts += [f"{count} {what}" for what, count in counts.items() if count]
    click.echo(" | ".join([click.style(verdict, bold=True), *facts]))
