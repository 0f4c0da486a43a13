"""A session's run, from its log and its record. A second look reads only what is new."""

import hashlib
import threading
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import msgspec
from msgspec.structs import replace

from edgeguard.config import Config
from edgeguard.errors import InputError
from edgeguard.findings import Report
from edgeguard.formats.follow import FollowedLog, Logged
from edgeguard.hooks.hosts import HOSTS
from edgeguard.hooks.merge import Merger, shared_length
from edgeguard.hooks.records import FollowedRecord, Origin, Record
from edgeguard.hooks.redaction import learn
from edgeguard.tools import with_shell_tools
from edgeguard.trajectory import Event, Message, Step

if TYPE_CHECKING:
    from edgeguard.api import Guard, Session

_INCOMPLETE = "The record of this session is emptied, damaged or too long, so some steps may not be checked."
_MOST_SESSIONS = 8
# A call that is unanswered this many events later is taken to stay so.
_RECENT = 32


class Run(NamedTuple):
    events: list[Event]
    gap: str
    """Why part of the run may be missing."""
    started: int
    """How many of the events come before the calls that have yet to run."""
    settled: int
    """How many of them will probably stay as they are."""
    missed: tuple[str, ...]
    """Warnings about calls in the log that became no step."""


class Follower:
    """Reads, hashes and checks what is new. If anything earlier has changed, it starts again."""

    def __init__(self, record: Record) -> None:
        self.lock = threading.Lock()
        self._record, self._recorded = record, FollowedRecord(record)
        self._log: FollowedLog | None = None
        self._merger = Merger()
        self._learned: list[Event] = []
        self._hashed: list[Event] = []
        self._hash = hashlib.sha256()
        self._checked: list[Event] = []
        self._session: tuple[Guard, Session] | None = None

    def run(self, origin: Origin, config: Config) -> Run:
        recorded, whole = self._recorded.read()
        try:
            (logged, unanswered, missed), gap = self._logged(origin), ""
        except InputError as error:
            if not recorded:
                raise
            logged, unanswered, missed = Logged([])
            gap = f"Only the steps that the hooks saw were checked. {error}"
        self._learn(logged)
        logs_results = origin.host in HOSTS and HOSTS[origin.host].logs_results
        if not whole and not (logs_results and any(isinstance(event, Step) for event in logged)):
            gap = _INCOMPLETE
        events, unlogged = self._merger.merged(logged, recorded)
        events = with_shell_tools(events, config.tools) if config.tools else events
        events = _in_one_terminal(events) if origin.host == "vscode" else events
        seen = {one.call_id for one in recorded[-_RECENT:] if isinstance(one, Step)}
        started = _before_calls(events, len(events), unanswered - seen)
        # A log that has the results replaces what the hooks recorded, and adds the agent's words before it.
        settled = len(events) - unlogged if origin.log and unlogged < _RECENT else len(events)
        if logs_results:
            recent = range(max(0, settled - _RECENT), settled)
            settled = next((n for n in recent if _is_call(events[n], unanswered)), settled)
        else:
            settled = min(settled, started)
        end = _before_calls(events, len(events))
        return Run(events[:end], gap, started, _before_calls(events, settled), missed)

    def digest(self, events: list[Event]) -> str:
        known, self._hashed = self._hashed, []
        if not known or shared_length(known, events) < len(known):
            known, self._hash = [], hashlib.sha256()
        self._hash.update(msgspec.json.Encoder().encode_lines(events[len(known) :]))
        self._hashed = events
        return self._hash.hexdigest()

    def check(self, guard: "Guard", events: list[Event], host: str) -> Report:
        known, session, self._session = self._checked, self._session, None
        if not session or session[0] is not guard or shared_length(known, events) < len(known):
            known, session = [], (guard, guard.session(instance_id=self._record.session, source_format=host))
        for event in events[len(known) :]:
            session[1].add(event)
        self._checked, self._session = events, session
        return session[1].check()

    def has_checked(self, events: list[Event]) -> bool:
        """Whether the last check went at least as far."""
        return self._session is not None and shared_length(self._checked, events) == len(events)

    def _logged(self, origin: Origin) -> Logged:
        path = Path(origin.log)
        # A host may make its log only after the first turn, and deletes it in time.
        if not (origin.log and path.is_file() and path.stat().st_size):
            return Logged([])
        if self._log is None or self._log.path != path:
            self._log = FollowedLog(path)
        return self._log.read()

    def _learn(self, logged: list[Event]) -> None:
        """No hook may have seen the words in which the person gave a password."""
        file = self._record.known_secrets
        new = logged[shared_length(self._learned, logged) :]
        with suppress(OSError):
            learn((event for event in new if isinstance(event, Message)), file)
            self._learned = logged


def follower_of(record: Record) -> Follower:
    """The same one for as long as this process lives and the session is among the latest."""
    return _follower(record.folder, record.session, record.first_seen())


@lru_cache(_MOST_SESSIONS)
def _follower(folder: Path, session: str, first_seen: float) -> Follower:
    """`folder` and `first_seen` tell apart a record that was cleared and begun anew."""
    return Follower(Record(session))


def _is_call(event: Event, ids: frozenset[str]) -> bool:
    return isinstance(event, Step) and event.call_id in ids


def _before_calls(events: list[Event], end: int, ids: frozenset[str] = frozenset()) -> int:
    """The agent's last words count only once something follows. Until then they would void a good answer."""
    while end and (_is_call(last := events[end - 1], ids) or getattr(last, "role", "") == "agent"):
        end -= 1
    return end


def _in_one_terminal(events: list[Event]) -> list[Event]:
    """VS Code names the workspace with every call, while its terminal stays wherever `cd` took it."""
    shell_steps = [
        index for index, one in enumerate(events) if isinstance(one, Step) and one.action == "shell"
    ]
    later = set(shell_steps[1:])
    return [replace(one, cwd="") if index in later else one for index, one in enumerate(events)]
