"""Join a host's log with the events that the hooks recorded.

The log has the person's words and the order of things, but it may lag, or lack results or whole calls.
"""

from msgspec.structs import replace

from edgeguard.hooks.redaction import is_redaction_of
from edgeguard.trajectory import Event, Message, Step

# Calls that run side by side end in another order than they were logged in.
_OUT_OF_ORDER = 8


def merged(logged: list[Event], recorded: list[Step | Message]) -> list[Event]:
    """An event that the log lacks goes before the next one that it has, or else at the end."""
    events = list(logged)
    inserted: dict[int, list[Event]] = {}
    waiting: list[Event] = []
    for event, index in _aligned(logged, recorded):
        if index is None:
            waiting.append(event)
        else:
            events[index], inserted[index], waiting = _completed(logged[index], event), waiting, []
    return [one for index, event in enumerate(events) for one in (*inserted.get(index, ()), event)] + waiting


def _aligned(logged: list[Event], recorded: list[Step | Message]) -> list[tuple[Step | Message, int | None]]:
    """Each recorded event with its place in the log: by the call's id, or else by what it says."""
    by_id = {_call_id(event): index for index, event in enumerate(logged) if _call_id(event)}
    taken = {by_id[name] for name in map(_call_id, recorded) if name in by_id}
    gists = list(map(_gist, logged))

    def says(place: int, gist: str) -> bool:
        return gists[place] == gist or is_redaction_of(gist, gists[place])

    pairs, seen, position = [], set(), 0
    for event in recorded:
        name = _call_id(event)
        if name and name in seen:  # Installed in two places, a hook runs twice.
            continue
        seen.add(name)
        index = by_id.get(name)
        if index is None:
            behind = reversed(range(max(0, position - _OUT_OF_ORDER), position))
            free = (place for place in (*range(position, len(logged)), *behind) if place not in taken)
            gist = _gist(event)
            index = next((place for place in free if says(place, gist)), None)
        if index is not None:
            taken.add(index)
            position = max(position, index + 1)
        pairs.append((event, index))
    return pairs


def _call_id(event: Event) -> str:
    return event.call_id if isinstance(event, Step) else ""


def _gist(event: Event) -> str:
    if isinstance(event, Step) and event.status != "denied":
        return "\n".join([event.action, event.command, *(change.path for change in event.changes)])
    return f"user\n{event.text}" if isinstance(event, Message) and event.role == "user" else "-"


def _completed(logged: Event, recorded: Event) -> Event:
    if not (isinstance(logged, Step) and isinstance(recorded, Step)):
        return logged
    if logged.status == "ok" and not (logged.output or logged.job):
        logged = replace(logged, output=recorded.output, status=recorded.status, job=recorded.job)
    # A log may give no folder, or only one within the project.
    return replace(logged, cwd=recorded.cwd) if recorded.cwd.endswith(logged.cwd) else logged
