"""Check a session as it stands. The guard is loaded only if the run has changed since the last answer."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from edgeguard.hooks.merge import merged
from edgeguard.hooks.records import Answer, Origin, Record, Told
from edgeguard.config import load_config
from edgeguard.errors import InputError
from edgeguard.findings import Obligation, Report
from edgeguard.formats import read_run
from edgeguard.trajectory import Event, Message, Step, Trajectory


def session_events(record: Record, origin: Origin, pending: Step | None = None) -> tuple[list[Event], str]:
    """The run, and a warning if part of it may be missing. `pending` is a step that is about to run."""
    recorded, whole = record.events()
    recorded += [pending] if pending else []
    logged: list[Event] = []
    warning = ""
    # A host may make its log only after the first turn, and deletes it in time.
    if origin.log and Path(origin.log).is_file() and Path(origin.log).stat().st_size:
        try:
            logged = read_run(origin.log).events
        except InputError as error:
            if not recorded:
                raise
            warning = f"Only the steps that the hooks saw were checked. {error}"
    if not whole and not any(isinstance(event, Step) for event in logged):
        warning = "The record of this session is damaged or too long, so some steps may not be checked."
    events = merged(logged, recorded)
    if origin.host == "vscode":
        events = _in_one_terminal(events)
    return _without_unanswered_words(events), warning


def _without_unanswered_words(events: list[Event]) -> list[Event]:
    """The agent's words count only once the person answers. Until then they would void a good answer."""
    roles = [event.role if isinstance(event, Message) else "" for event in events]
    last = max((index for index, role in enumerate(roles) if role == "user"), default=-1)
    return [event for index, event in enumerate(events) if index < last or roles[index] != "agent"]


def _in_one_terminal(events: list[Event]) -> list[Event]:
    """VS Code names the workspace with every call, while its terminal stays wherever `cd` took it."""
    shell_steps = [
        index for index, one in enumerate(events) if isinstance(one, Step) and one.action == "shell"
    ]
    later = set(shell_steps[1:])
    return [replace(one, cwd="") if index in later else one for index, one in enumerate(events)]


def current_answer(record: Record, origin: Origin, pending: Step | None = None) -> Answer:
    """The guard's report, less what is allowed or dismissed. It has not been verified on this machine."""
    config = load_config(origin.folder)
    options = config.guard_options()
    # Whoever holds the lock is reading the same run, and leaves the answer or a warm cache.
    with record.lock_if_writable("checking"):
        events, warning = session_events(record, origin, pending)
        key = hashlib.sha256(msgspec.json.encode([events, repr(options), _installed_at()])).hexdigest()
        answer = record.read(Answer)
        if answer is None or answer.key != key:
            from edgeguard.api import Guard

            run = Trajectory(events, record.session, origin.host)
            answer = Answer(key, Guard(**options, download=False).check(run))
            with suppress(OSError):  # Keeping it only saves time.
                record.write(answer)
    report = config.apply(answer.report)
    dismissed = (record.read(Told) or Told()).dismissed
    warnings = (*report.warnings, warning) if warning else report.warnings
    report = replace(report, obligations=new_since(dismissed, report.obligations), warnings=warnings)
    return Answer(key, report, warning)


def _installed_at() -> int:
    """Changes with an upgrade, and is far quicker to get than the package's version."""
    return Path(__file__).stat().st_mtime_ns


def new_since(marks: dict[str, int], obligations: Iterable[Obligation]) -> tuple[Obligation, ...]:
    """Those without a mark, and those made anew after it."""
    return tuple(item for item in obligations if item.creation_step > marks.get(item.fingerprint, -1))


def marks_for(obligations: Iterable[Obligation], report: Report) -> dict[str, int]:
    """The length of the run, not the step of making: a log that catches up can renumber the steps."""
    return {item.fingerprint: report.stats.steps for item in obligations}
