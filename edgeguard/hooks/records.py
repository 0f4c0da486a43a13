"""What the hooks keep of a session: a private folder, of limited size and age."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import msgspec
from msgspec import Struct

from edgeguard.errors import InputError
from edgeguard.findings import Obligation, Report
from edgeguard.formats.bookmark import Bookmark
from edgeguard.home import make_private_folder, replacing, sessions_folder
from edgeguard.trajectory import Message, Step

if TYPE_CHECKING:
    from edgeguard.decisions import NotificationState
    from edgeguard.policy import Marks

FORMAT = 1
MAX_AGE_SECONDS = 30 * 24 * 3600
MAX_TOTAL_BYTES = 256 * 2**20
MAX_EVENT_FILE_BYTES = 16 * 2**20
"""A session has two such files: a full one takes the place of the one before."""

Part = TypeVar("Part", bound=Struct)


class Origin(Struct):
    host: str
    folder: str
    log: str = ""
    began: float = 0.0
    """When a hook first saw the session, in seconds since the epoch."""


class Answer(Struct):
    """The last report, as the guard gave it: before allow rules and the check against this machine."""

    key: str
    """Of all that the report depends on."""
    report: Report
    block_from: float = 1.0
    as_of: float = 0.0
    """When the last event was recorded that it takes in."""


class Refused(Struct):
    """What the last commit or push would have carried along, before policy."""

    findings: tuple[Obligation, ...] = ()
    step: Step | None = None
    """The command, redacted, so that git can be asked again."""


_FILES = {"NotificationState": "told.json"}
_EVENT = msgspec.json.Decoder(Step | Message)


class Record:
    def __init__(self, session: str) -> None:
        self.session = session
        # A record of another format has another name, so it is never read, and ages out.
        self.folder = sessions_folder() / f"v{FORMAT}-{session}"
        self._event_files = (self.folder / "earlier-events.jsonl", self.folder / "events.jsonl")
        # A byte for each event, by which events that were taken away are missed.
        self._tally = self.folder / "tally"
        self.known_secrets = self.folder / "known-secrets.jsonl"

    def read(self, part: type[Part]) -> Part | None:
        """None for a part that is missing or damaged."""
        try:
            return msgspec.json.decode(self._file(part).read_bytes(), type=part)
        except (OSError, ValueError, msgspec.DecodeError):
            return None

    def write(self, part: Struct) -> None:
        with replacing(self._file(type(part))) as partial:
            partial.write_bytes(msgspec.json.encode(part))

    def append(self, event: Step | Message) -> None:
        """One write to a file opened for appending, so that hooks need not wait for each other."""
        earlier, latest = self._event_files
        make_private_folder(self.folder)
        # The line break comes first, to part this event from one that a full disk cut short.
        _append(latest, b"\n" + msgspec.json.encode(event))
        _append(self._tally, b".")
        if _size(latest) > MAX_EVENT_FILE_BYTES:
            with self.lock("rotating"):
                if _size(latest) > MAX_EVENT_FILE_BYTES:
                    latest.replace(earlier)

    def events(self) -> tuple[list[Step | Message], bool]:
        """The events, and whether they are sure to be all."""
        return FollowedRecord(self).read()

    def first_seen(self) -> float:
        return origin.began if (origin := self.read(Origin)) else 0.0

    def last_event_time(self) -> float:
        return max((path.stat().st_mtime for path in self._event_files if path.exists()), default=0.0)

    @contextmanager
    def lock(self, purpose: str, wait: bool = True) -> Iterator[None]:
        """Raises `TimeoutError` if it is taken and `wait` is false. The system frees it after a kill."""
        from filelock import FileLock

        path = make_private_folder(self.folder) / f"{purpose}.lock"
        with FileLock(path, mode=0o600).acquire(blocking=wait, poll_interval=0.01):
            yield

    @contextmanager
    def lock_if_writable(self, purpose: str) -> Iterator[None]:
        with ExitStack() as held:
            with suppress(OSError):
                held.enter_context(self.lock(purpose))
            yield

    def state(self) -> "NotificationState":
        from edgeguard.decisions import NotificationState  # Too slow to load for recording a step.

        return self.read(NotificationState) or NotificationState()

    @contextmanager
    def editing_state(self) -> Iterator["NotificationState"]:
        with self.lock("told"):
            state = self.state()
            yield state
            self.write(state)

    def _file(self, part: type[Struct]) -> Path:
        return self.folder / _FILES.get(part.__name__, f"{part.__name__.lower()}.json")


class FollowedRecord:
    """Decodes each of a record's events once."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self._bookmark: Bookmark | None = None
        self._events: list[Step | Message] = []
        self._is_whole = True

    def read(self) -> tuple[list[Step | Message], bool]:
        """The events, and whether they are sure to be all."""
        earlier, latest = self._record._event_files
        expected = max(_size(self._record._tally), latest.exists())
        bookmark, self._bookmark = self._bookmark, None
        with latest.open("rb") if latest.exists() else nullcontext() as file:
            if not (file and bookmark and bookmark.holds_in(file)):
                self._events, self._is_whole = [], not earlier.exists()
                self._decode(b"" if self._is_whole else earlier.read_bytes())
                if file:
                    file.seek(0)
            # A last line that is damaged may still be in the writing, so the next look starts again.
            if file and self._decode(file.read()):
                self._bookmark = Bookmark.at(file, file.tell())
        return list(self._events), self._is_whole and len(self._events) >= expected

    def _decode(self, data: bytes) -> bool:
        """Whether the last line was sound."""
        is_sound = True
        for line in filter(None, data.splitlines()):
            try:
                self._events.append(_EVENT.decode(line))
                is_sound = True
            except (ValueError, msgspec.DecodeError):
                self._is_whole = is_sound = False
        return is_sound


def all_records() -> list[Record]:
    """The oldest first."""
    folders = sorted(sessions_folder().glob(f"v{FORMAT}-*"), key=lambda folder: _usage(folder)[0])
    return [Record(folder.name.partition("-")[2]) for folder in folders]


def all_sessions() -> list[tuple[Record, Origin]]:
    """The records whose origin can be read."""
    return [(record, origin) for record in all_records() if (origin := record.read(Origin))]


def dismissals_by_log() -> dict[Path, "Marks"]:
    """For the hosts' logs of the sessions on record."""
    return {Path(one.log).resolve(): record.state().dismissed for record, one in all_sessions() if one.log}


def prune_records() -> None:
    total, oldest = 0, time.time() - MAX_AGE_SECONDS
    usage = {folder: _usage(folder) for folder in sessions_folder().glob("v*-*")}
    for folder, (used, size) in sorted(usage.items(), key=lambda item: item[1], reverse=True):
        total += size
        if used < oldest or total > MAX_TOTAL_BYTES:
            shutil.rmtree(folder, ignore_errors=True)


def clear_records() -> None:
    shutil.rmtree(sessions_folder(), ignore_errors=True)
    if left := next((path for path in sessions_folder().rglob("*") if path.is_file()), None):
        raise InputError(f"Cannot remove {left}; check its permissions, and that no agent is running.")


def _usage(folder: Path) -> tuple[float, int]:
    """When the session was last at work, and its bytes. A look by `status` does not make it younger."""
    used, size = 0.0, 0
    with suppress(OSError):
        for path in folder.glob("[!.]*"):
            found = path.stat()
            size += found.st_size
            if path.name in ("origin.json", "told.json", "events.jsonl"):
                used = max(used, found.st_mtime)
        used = used or folder.stat().st_mtime
    return used, size


def _append(path: Path, data: bytes) -> None:
    with open(path, "ab", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(data)


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0
