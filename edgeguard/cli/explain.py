"""`edgeguard explain`"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from edgeguard.cli.options import load_guard, project_config, project_options, verify_option
from edgeguard.errors import InputError
from edgeguard.report.plain import printable

if TYPE_CHECKING:
    from edgeguard.trajectory import Trajectory


@click.command()
@click.argument("words", nargs=-1, required=True, metavar="[LOG] ID|STEP")
@click.option("--last", is_flag=True, help="In the newest log of the current project.")
@click.option("--run", "instance_id", metavar="ID", help="The run, where LOG holds several.")
@verify_option
@project_options
def explain(
    words: tuple[str, ...], last: bool, instance_id: str | None, verify: bool, no_config: bool, **options: Any
) -> None:
    """Say why a finding was made, or why a step got none.

    \b
    A finding of the hooks:  edgeguard explain 6f7783f8
    A finding in a log:      edgeguard explain run.json O1
    A step of a log:         edgeguard explain run.json 12
    """
    from edgeguard.formats import newest_log

    *logs, name = (str(newest_log(Path.cwd())), *words) if last else words
    if len(logs) > 1:
        raise click.UsageError("Name one log, and one finding or step.")
    if not logs and Path(name).exists():
        raise click.UsageError("After the log, name a finding such as O1, or the number of a step.")
    if logs:
        lines = _in_log(logs[0], _run(logs[0], instance_id), name, verify, no_config, options)
    else:
        lines = _in_sessions(name)
    click.echo("\n".join(map(printable, lines)))


def _in_sessions(name: str) -> list[str]:
    from edgeguard.config import project_root
    from edgeguard.hooks.project import session_statuses
    from edgeguard.policy import find
    from edgeguard.report.explanation import finding_lines

    statuses = session_statuses(project_root(Path.cwd()))
    for error in (one.error for one in statuses if one.error):
        click.echo(printable(f"edgeguard: {error}"), err=True)
    sessions = [one.checked for one in statuses if one.checked]
    found = find((one for checked in sessions for one in checked.review.findings), name)
    checked = next(one for one in sessions if found in one.review.findings)
    return finding_lines(found, checked.review, checked.answer.block_from)


def _in_log(
    log: str, run: "Trajectory", name: str, verify: bool, no_config: bool, options: dict[str, Any]
) -> list[str]:
    from edgeguard.hooks.records import dismissals_by_log
    from edgeguard.policy import find, is_named, review_run
    from edgeguard.report.explanation import finding_lines, step_lines
    from edgeguard.tools import with_shell_tools

    config = project_config(no_config, options["threshold"])
    guard = load_guard(config, **options)
    run.events = with_shell_tools(run.events, config.tools)
    dismissed = dismissals_by_log().get(Path(log).resolve())
    review = review_run(config, guard.check(run), run.events, verify, dismissed)
    if name.isdecimal() and 1 <= int(name) <= review.stats.steps:
        return step_lines(int(name), guard.explain(run, int(name)), review, guard.block_from)
    if name.isdecimal() and not any(is_named(found, name) for found in review.findings):
        raise InputError(f"There is no step {name}; the run has {review.stats.steps}.")
    return finding_lines(find(review.findings, name), review, guard.block_from)


def _run(log: str, instance_id: str | None) -> "Trajectory":
    from edgeguard.formats import Unreadable, read_runs

    runs = (one for one in read_runs(log) if instance_id in (None, one.instance_id))
    run = next(runs, None)
    if run is None:
        raise InputError(f"{log} has no run {instance_id}; copy its id from `check`.")
    if isinstance(run, Unreadable):
        raise InputError(f"{run.instance_id}: {run.error}")
    if instance_id is None and next(runs, None) is not None:
        raise InputError(f"{log} holds several runs; name one, as in `--run {run.instance_id}`.")
    return run
