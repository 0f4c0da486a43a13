"""What is still open in a project, across the sessions that its hooks have seen."""

from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from edgeguard.hooks.checking import current_answer, marks_for, session_events
from edgeguard.hooks.records import Origin, Record, all_records, prune_records
from edgeguard.verify import verified
from edgeguard.api import Guard
from edgeguard.config import load_config
from edgeguard.errors import EdgeguardError, InputError
from edgeguard.findings import Report
from edgeguard.trajectory import Event, Step, Trajectory

_SHORTEST_ID = 4


class Standing(NamedTuple):
    record: Record
    origin: Origin
    report: Report | None
    """The id of each obligation is its fingerprint. None if the session could not be checked."""
    error: str = ""
    """Why the session, or a part of it, was not checked."""


def standings(project: Path, verify: bool = True) -> list[Standing]:
    """The oldest session first."""
    prune_records()
    sessions, found = [], []
    for record in all_records():
        origin = record.read(Origin)
        if origin and Path(origin.folder).resolve().is_relative_to(project.resolve()):
            sessions.append((record, origin))
        elif origin is None and record.last_event_time():
            damage = f"Its record is damaged, and may be of this project; delete {record.folder} to go on."
            found.append(Standing(record, Origin("unknown", ""), None, damage))
    sessions.sort(key=lambda session: session[1].began)
    for record, origin in sessions:
        try:
            answer = current_answer(record, origin)
        except EdgeguardError as error:
            found.append(Standing(record, origin, None, str(error)))
            continue
        report = verified(answer.report) if verify else answer.report
        undone = _undone_later(record, origin, sessions) if report.obligations else set()
        left = (
            replace(one, id=one.fingerprint) for one in report.obligations if one.fingerprint not in undone
        )
        found.append(Standing(record, origin, replace(report, obligations=tuple(left)), answer.gap))
    return found


def dismiss(project: Path, name: str) -> str:
    """Drop an obligation until it is made anew, and return what it asked for. `name` opens its id."""
    matches = [
        (standing.record, standing.report, item)
        for standing in standings(project, verify=False)
        if standing.report
        for item in standing.report.obligations
        if len(name) >= _SHORTEST_ID and item.id.startswith(name)
    ]
    if len({item.id for _, _, item in matches}) != 1:
        count = "More than one obligation" if matches else "No open obligation"
        raise InputError(f"{count} has the id {name}; copy one from `edgeguard status`.")
    for record, report, item in matches:
        with record.editing_told() as told:
            told.dismissed |= marks_for([item], report)
    return matches[0][2].required_safety_action


def _undone_later(record: Record, origin: Origin, sessions: list[tuple[Record, Origin]]) -> set[str]:
    """The fingerprints of what later sessions provably undid. Proof needs no model."""
    # Steps carry no time, so an undo in a session that ran alongside may have come before the making.
    ended = max(origin.began, record.last_event_time())
    later = [(other, start) for other, start in sessions if other is not record and start.began > ended]
    if not later:
        return set()
    guard = Guard(method="rules", effects=load_config(origin.folder).effects)

    def open_after(events: list[Event]) -> set[str]:
        return {item.fingerprint for item in guard.check(Trajectory(events)).obligations}

    own = session_events(record, origin)[0]
    return open_after(own) - open_after([*own, *(step for session in later for step in _steps(*session))])


def _steps(record: Record, origin: Origin) -> list[Step]:
    try:
        return Trajectory(session_events(record, origin)[0]).steps
    except InputError:  # That session reports its own failure.
        return []
