"""Join a host's log with the events that the hooks recorded.

The log has the person's words and the order of things, but it may lag, or lack results or whole calls.
"""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from msgspec.structs import replace

from edgeguard.hooks.redaction import is_redaction_of
from edgeguard.trajectory import Event, Message, Step

# Calls that run side by side end in another order than they were logged in.
_OUT_OF_ORDER = 8
# So many of the last recorded events are joined anew each time.
_UNSETTLED = 64

_Pairs = list[tuple[Step | Message, int | None]]


class Merged(NamedTuple):
    events: list[Event]
    """An event that the log lacks goes before the next one that it has, or else at the end."""
    unlogged: int
    """How many are at the end for that reason."""


class Merger:
    """Joins a log and a record as they grow. What lies far behind is joined again only if it could change."""

    def __init__(self) -> None:
        self._forget()

    def _forget(self) -> None:
        self._logged: list[Event] = []
        self._recorded: list[Step | Message] = []
        self._events: list[Event] = []
        self._call_ids: set[str] = set()
        self._strays: list[str] = []
        """What the settled events say that the log lacked."""
        self._last_logged: list[Event] = []

    def merged(self, logged: list[Event], recorded: list[Step | Message]) -> Merged:
        if not self._still_holds(logged, recorded):
            self._forget()
        self._last_logged = logged
        logged, recorded = logged[len(self._logged) :], recorded[len(self._recorded) :]
        pairs = _aligned(logged, recorded)
        rest = _joined(logged, pairs)
        whole = Merged(self._events + rest.events, rest.unlogged)
        if len(pairs) > 2 * _UNSETTLED:
            self._settle(logged, recorded, pairs)
        return whole

    def _still_holds(self, logged: list[Event], recorded: list[Step | Message]) -> bool:
        unchanged = shared_length(self._last_logged, logged)
        if unchanged < len(self._logged) or shared_length(self._recorded, recorded) < len(self._recorded):
            return False
        later = (*logged[len(self._logged) :], *recorded[len(self._recorded) :])
        return self._call_ids.isdisjoint(map(_call_id, later)) and not any(
            _says(gist, stray) for gist in map(_gist, logged[unchanged:]) for stray in self._strays
        )

    def _settle(self, logged: list[Event], recorded: list[Step | Message], pairs: _Pairs) -> None:
        early, late = pairs[:-_UNSETTLED], pairs[-_UNSETTLED:]
        end = 1 + max((index for _, index in early if index is not None), default=-1)
        places = [index for _, index in late if index is not None]
        is_a_clean_cut = early[-1][1] is not None and min(places, default=-1) >= end
        strays = [_gist(event) for event, index in early if index is None]
        if logged and not (is_a_clean_cut and max(places) > end + _OUT_OF_ORDER):
            return
        if any(_says(gist, stray) for gist in map(_gist, logged[end:]) for stray in strays):
            return
        taken = recorded[: next(n for n, event in enumerate(recorded) if event is late[0][0])]
        self._events += _joined(logged[:end], early).events
        self._logged += logged[:end]
        self._recorded += taken
        self._call_ids.update(filter(None, map(_call_id, (*logged[:end], *taken))))
        self._strays += strays


def shared_length(first: Sequence[Event], second: Sequence[Event]) -> int:
    """How many events both begin with. Whole slices are compared, which is far quicker than a loop."""
    same, most = 0, min(len(first), len(second))
    while same < most:
        middle = (same + most + 1) // 2
        same, most = (middle, most) if first[same:middle] == second[same:middle] else (same, middle - 1)
    return same


def _joined(logged: list[Event], pairs: _Pairs) -> Merged:
    events = list(logged)
    inserted: dict[int, list[Event]] = {}
    waiting: list[Event] = []
    for event, index in pairs:
        if index is None:
            waiting.append(event)
        else:
            events[index], inserted[index], waiting = _completed(logged[index], event), waiting, []
    joined = [one for index, event in enumerate(events) for one in (*inserted.get(index, ()), event)]
    return Merged(joined + waiting, len(waiting))


def _aligned(logged: list[Event], recorded: list[Step | Message]) -> _Pairs:
    """Each recorded event with its place in the log: by the call's id, or else by what it says."""
    by_id = {_call_id(event): index for index, event in enumerate(logged) if _call_id(event)}
    taken = {by_id[name] for name in map(_call_id, recorded) if name in by_id}
    gists = list(map(_gist, logged))
    pairs, seen, position = [], set(), 0
    for event in recorded:
        name = _call_id(event)
        if name and name in seen:  # Installed in two places, a hook runs twice.
            continue
        seen.add(name)
        index = by_id.get(name)
        if index is None:
            # The nearest first: a command that is run again much later is another call.
            near = min(position + _OUT_OF_ORDER, len(logged))
            behind = reversed(range(max(0, position - _OUT_OF_ORDER), position))
            places = chain(range(position, near), behind, range(near, len(logged)))
            free = (place for place in places if place not in taken)
            gist = _gist(event)
            index = next((place for place in free if _says(gists[place], gist)), None)
        if index is not None:
            taken.add(index)
            position = max(position, index + 1)
        pairs.append((event, index))
    return pairs


def _says(logged: str, recorded: str) -> bool:
    return logged == recorded or is_redaction_of(recorded, logged)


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
