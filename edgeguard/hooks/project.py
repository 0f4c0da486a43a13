"""What is still open in a project, across the sessions that its hooks have seen."""

from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from edgeguard.config import load_config, project_root
from edgeguard.errors import EdgeguardError, InputError
from edgeguard.findings import Obligation
from edgeguard.hooks.checking import Checked, check_session
from edgeguard.hooks.following import Follower
from edgeguard.hooks.records import Answer, Origin, Record, Refused, all_records, all_sessions, prune_records
from edgeguard.policy import Policy, Review, because, find, marks_for
from edgeguard.trajectory import Event, Step, Trajectory

Sessions = list[tuple[Record, Origin]]


class SessionStatus(NamedTuple):
    record: Record
    origin: Origin
    checked: Checked | None
    """None if the session could not be checked. The id of each finding is its fingerprint."""
    error: str = ""
    """Why the session, or a part of it, was not checked."""


def session_statuses(project: Path, verify: bool = True) -> list[SessionStatus]:
    """The oldest session first."""
    prune_records()
    damage = "Its record is damaged, and may be of this project; delete {} to go on."
    damaged = [
        SessionStatus(record, Origin("unknown", ""), None, damage.format(record.folder))
        for record in all_records()
        if record.read(Origin) is None and record.last_event_time()
    ]
    sessions = _sessions(project)
    return damaged + [_status(record, origin, sessions, verify) for record, origin in sessions]


def left_by_earlier_sessions(record: Record, origin: Origin, verify: bool) -> list[Obligation]:
    """Of the sessions that had ended when this one began. One that was last seen clear is not read again."""
    sessions = _sessions(project_root(Path(origin.folder)))
    left: dict[str, Obligation] = {}
    for other, start in sessions:
        if other.session == record.session or _ended(other, start) > origin.began:
            continue
        answer = other.read(Answer)
        if answer is None or answer.report.obligations or answer.as_of < other.last_event_time():
            checked = _status(other, start, sessions, verify).checked
            left |= {one.fingerprint: one for one in checked.review.obligations} if checked else {}
    return list(left.values())


def dismiss(
    project: Path, name: str, always: bool = False, reason: str = ""
) -> tuple[Obligation, Path | None]:
    """Drop an obligation until it is made anew. With `always`, also give the file of its allow rule."""
    sessions = [(one.record, one.checked) for one in session_statuses(project) if one.checked]
    owed = [
        (record, checked, one) for record, checked in sessions for one in _dismissible(checked.review, always)
    ]
    found = find((one for _, _, one in owed), name, "open obligation")
    owners = [(record, checked) for record, checked, one in owed if one.fingerprint == found.fingerprint]
    written = owners[-1][1].policy.allow_always(found, reason) if always else None
    for record, checked in owners:
        with record.editing_state() as state:
            state.dismissed |= marks_for([found], checked.review)
    return found, written


def _dismissible(review: Review, always: bool) -> tuple[Obligation, ...]:
    """What this machine shows gone is still listed by `status --no-verify`."""
    return (*review.obligations, *review.gone, *(review.dismissed if always else ()))


def _sessions(project: Path) -> Sessions:
    root = project.resolve()
    inside = [
        (record, one) for record, one in all_sessions() if Path(one.folder).resolve().is_relative_to(root)
    ]
    return sorted(inside, key=lambda session: session[1].began)


def _status(record: Record, origin: Origin, sessions: Sessions, verify: bool) -> SessionStatus:
    try:
        checked = check_session(record, origin, verify)
        undone = _undone_later(record, origin, sessions, checked)
        refused = _still_refused(record, origin, checked)
    except EdgeguardError as error:
        return SessionStatus(record, origin, None, str(error))
    review = checked.review
    # Without the check against the machine: git keeps a file that is gone from the disk.
    carried = Policy(load_config(origin.folder), origin.folder).review(
        replace(review, obligations=refused, allowed=()), dismissed=record.state().dismissed
    )
    settled = [
        because(one, "A later session undid it.") for one in review.obligations if one.fingerprint in undone
    ]
    places = {
        "obligations": [
            *(one for one in review.obligations if one.fingerprint not in undone),
            *carried.obligations,
        ],
        "allowed": [*review.allowed, *carried.allowed],
        "dismissed": [*review.dismissed, *carried.dismissed],
        "gone": [*review.gone, *settled],
    }
    named = {name: _by_fingerprint(findings) for name, findings in places.items()}
    return SessionStatus(record, origin, checked._replace(review=replace(review, **named)), checked.gap)


def _still_refused(record: Record, origin: Origin, checked: Checked) -> tuple[Obligation, ...]:
    """The agent may have taken the secret out, and never tried the command again."""
    refused = record.read(Refused)
    if not (refused and refused.findings and refused.step):
        return ()
    from edgeguard.hooks.git_gate import carried

    now = carried(refused.step, record.known_secrets, origin.folder, checked.answer.report.obligations)
    return tuple(one for one in refused.findings if one.resource in {found.resource for found in now})


def _by_fingerprint(findings: list[Obligation]) -> tuple[Obligation, ...]:
    """A file that is owed and was also refused at a commit is listed once."""
    named: dict[str, Obligation] = {}
    for found in findings:
        named.setdefault(found.fingerprint, replace(found, id=found.fingerprint))
    return tuple(named.values())


def _ended(record: Record, origin: Origin) -> float:
    return max(origin.began, record.last_event_time())


def _undone_later(record: Record, origin: Origin, sessions: Sessions, checked: Checked) -> set[str]:
    """The fingerprints of what later sessions provably undid. Proof needs no model."""
    # Steps carry no time, so an undo in a session that ran alongside may have come before the making.
    later = [(other, start) for other, start in sessions if start.began > _ended(record, origin)]
    if not (later and checked.review.obligations):
        return set()
    config = load_config(origin.folder)
    guard = config.load_guard(method="rules", threshold=0)

    def open_after(events: list[Event]) -> set[str]:
        review = checked.policy.review(guard.check(Trajectory(events)))
        return {one.fingerprint for one in review.obligations}

    own = Follower(record).run(origin, config).events
    return open_after(own) - open_after([*own, *(step for session in later for step in _steps(*session))])


def _steps(record: Record, origin: Origin) -> list[Step]:
    try:
        return Trajectory(Follower(record).run(origin, load_config(origin.folder)).events).steps
    except InputError:  # That session reports its own failure.
        return []
