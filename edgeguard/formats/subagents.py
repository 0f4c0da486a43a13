"""Add subagents' logs to a run that is being followed, without parsing a finished one again."""

from collections.abc import Callable, Iterable
from copy import copy
from pathlib import Path
from typing import NamedTuple

from edgeguard.formats import limits
from edgeguard.formats.recorder import Recorder
from edgeguard.formats.values import Json
from edgeguard.trajectory import Event


class Part(NamedTuple):
    """What one subagent's log added to a run."""

    conditions: object
    events: list[Event]
    times: list[str]
    call_ids: set[str]
    kept_chars: int
    cwd: str


class WithSubagents(Recorder):
    """A copy of the parent's recorder, which stays as it is. `parts` lasts from one copy to the next."""

    def __init__(self, parent: Recorder, path: Path, parts: dict[Path, Part]) -> None:
        vars(self).update({name: copy(value) for name, value in vars(parent).items()})
        self.path, self._parts = path, parts
        self._waiting = {name: list(map(copy, calls)) for name, calls in parent._waiting.items()}
        self._jobs = {job: copy(call) for job, call in parent._jobs.items()}

    def include(self, path: Path, agent: str, read: Callable[[Iterable[Json], Recorder], None]) -> None:
        spawned_at, self._anchor = self._spawned.get(agent, ("", len(self._events)))
        file = path.stat()
        # All that can change how the same lines are read. `_can_reuse` checks the ids of calls.
        conditions = (file.st_size, file.st_mtime_ns, spawned_at, self.cwd, [*self._jobs], self.awaits(""))
        part = self._parts.get(path)
        if part and part.conditions == conditions and self._can_reuse(part):
            self._events += part.events
            self._order += [(time, self._anchor) for time in part.times]
            self._call_ids |= part.call_ids
            self._kept_chars += part.kept_chars
            self.cwd = part.cwd
            return
        start, ids, kept, before = len(self._events), set(self._call_ids), self._kept_chars, self._shared()
        earlier = list(self._events)
        super().include(path, agent, read)
        stands_alone = self._shared() == before and self._events[:start] == earlier
        if stands_alone and self._kept_chars < limits.GENEROUS_CHARS:
            times = [time for time, _ in self._order[start:]]
            self._parts[path] = Part(
                conditions,
                self._events[start:],
                times,
                self._call_ids - ids,
                self._kept_chars - kept,
                self.cwd,
            )

    def _can_reuse(self, part: Part) -> bool:
        is_small = self._kept_chars + part.kept_chars < limits.GENEROUS_CHARS
        return is_small and self._call_ids.isdisjoint(part.call_ids)

    def _shared(self) -> object:
        """A log that changes any of this bears on the others, and is read each time."""
        return [*self._waiting], [*self._jobs], [*self._spawned], self.missed
