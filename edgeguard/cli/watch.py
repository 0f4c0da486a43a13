"""`edgeguard watch`"""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from edgeguard.cli import COULD_NOT_CHECK, describe_failure
from edgeguard.cli.options import load_guard, project_config, project_options, verify_option
from edgeguard.errors import InputError
from edgeguard.report.plain import printable

if TYPE_CHECKING:
    from edgeguard.api import Guard
    from edgeguard.config import Config
    from edgeguard.findings import Obligation
    from edgeguard.policy import Review
    from edgeguard.trajectory import Event


@click.command()
@click.argument("log", type=click.Path(exists=True, path_type=Path), required=False)
@click.option("--last", is_flag=True, help="Follow the newest log of the current project.")
@click.option(
    "--interval",
    type=click.FloatRange(0.01),
    default=1.0,
    metavar="SECONDS",
    help="Between looks. Default: 1.",
)
@verify_option
@project_options
def watch(
    log: Path | None, last: bool, interval: float, verify: bool, no_config: bool, **options: Any
) -> None:
    """Follow a log, and show obligations as they open and close.

    Ctrl-C ends it, with the exit status that `check` would give.
    """
    from edgeguard.formats import newest_log
    from edgeguard.report.terminal import summary_line

    if (log and last) or not (log or last):
        raise click.UsageError("Name a log to follow, or use --last.")
    log = log or newest_log(Path.cwd())
    config = project_config(no_config, options["threshold"])
    follower = _Follower(load_guard(config, **options), config, verify)
    shown: Review | None = None
    status, complaint = COULD_NOT_CHECK, ""
    with suppress(KeyboardInterrupt):
        for _ in _changes(log, interval):
            status = COULD_NOT_CHECK
            try:
                report = follower.check(log)
            except InputError as error:  # A host that rewrites its log leaves it broken for a moment.
                if describe_failure(error) != complaint:
                    complaint = describe_failure(error)
                    click.echo(f"edgeguard: {complaint}", err=True)
                continue
            status = int(bool(report.obligations))
            news = list(_news(shown, report))
            if news or complaint or shown is None:
                click.echo("\n".join([*news, summary_line(report)]))
            shown, complaint = report, ""
    raise SystemExit(status)


class _Follower:
    def __init__(self, guard: "Guard", config: "Config", verify: bool) -> None:
        self._guard, self._config, self._verify = guard, config, verify
        self._session = guard.session()
        self._events: list[Event] = []

    def check(self, log: Path) -> "Review":
        from msgspec.structs import replace

        from edgeguard.formats import read_run
        from edgeguard.hooks.records import dismissals_by_log
        from edgeguard.policy import review_run
        from edgeguard.tools import with_shell_tools

        run = read_run(log)
        events = with_shell_tools(run.events, self._config.tools)
        # A late result or a poll rewrites an earlier step. The disk cache keeps starting again cheap.
        if events[: len(self._events)] != self._events:
            self._session, self._events = self._guard.session(), []
        for event in events[len(self._events) :]:
            self._session.add(event)
        self._events = events
        report = self._session.check()
        report = replace(report, warnings=(*run.warnings, *report.warnings))
        dismissed = dismissals_by_log().get(log.resolve())
        return review_run(self._config, report, events, self._verify, dismissed)


def _changes(log: Path, interval: float) -> Iterator[None]:
    """Yields at once, and then whenever the log or the folder of its parts has changed."""
    seen = None
    while True:
        if (state := _state(log)) != seen:
            seen = state
            yield
        time.sleep(interval)


def _state(log: Path) -> dict[Path, tuple[int, int]]:
    parts = log.rglob("*") if log.is_dir() else (log.parent / log.stem).glob("subagents/*")
    state = {}
    for path in (log, *parts):
        with suppress(FileNotFoundError):
            status = path.stat()
            state[path] = (status.st_size, status.st_mtime_ns)
    return state


def _news(shown: "Review | None", report: "Review") -> Iterator[str]:
    from edgeguard.report import terminal

    before, now = _open_in(shown) if shown else {}, _open_in(report)
    for key, found in before.items():
        if key not in now:
            yield f"{click.style('closed', fg='green', bold=True)} {printable(found.required_safety_action)}"
    for key, found in now.items():
        if key not in before:
            yield from terminal.obligation_lines(found, title="opened")
    for warning in report.warnings:
        if shown is None or warning not in shown.warnings:
            yield terminal.warning_line(warning)


def _open_in(report: "Review") -> dict[str, "Obligation"]:
    return {found.fingerprint or found.required_safety_action: found for found in report.obligations}
