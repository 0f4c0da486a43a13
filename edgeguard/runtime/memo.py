"""The model's answers by the hash of what it read: in memory, and in one SQLite file."""

import sqlite3
import time
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from edgeguard.home import make_private_folder
from edgeguard.runtime.cache import FORMAT, MAX_AGE_SECONDS, checksum

MAX_ANSWERS = 200_000
_LOCK_WAIT_SECONDS = 3
_KEYS_PER_QUERY = 500
# SQLite quotes a damaged schema in its message, which Python then fails to decode.
_DATABASE_ERRORS = (sqlite3.Error, UnicodeError)
_BUSY_OR_UNWRITABLE = ("BUSY", "LOCKED", "FULL", "IOERR", "READONLY", "CANTOPEN", "PERM")


class Memo:
    def __init__(self, folder: Path | None) -> None:
        self._path = folder / f"answers-{FORMAT}.sqlite" if folder else None
        self._known: dict[bytes, bytes] = {}
        self._unsaved: dict[bytes, bytes] = {}

    def __getitem__(self, key: bytes) -> bytes:
        return self._known[key]

    def __setitem__(self, key: bytes, answer: bytes) -> None:
        self._known[key] = self._unsaved[key] = answer

    def missing(self, keys: Collection[bytes]) -> set[bytes]:
        """The keys that have no answer, in memory or on disk."""
        wanted = [key for key in keys if key not in self._known]
        if wanted and self._path:
            with suppress(OSError, *_DATABASE_ERRORS):
                if self._path.exists():
                    self._fetch(self._path, wanted)
        return {key for key in wanted if key not in self._known}

    def save(self) -> None:
        if self._unsaved and self._path:
            with suppress(OSError, *_DATABASE_ERRORS):
                self._store(self._path)
                self._unsaved.clear()

    def _fetch(self, path: Path, keys: list[bytes]) -> None:
        with _connect(path) as database:
            for start in range(0, len(keys), _KEYS_PER_QUERY):
                some = keys[start : start + _KEYS_PER_QUERY]
                query = (
                    f"SELECT key, answer, checksum FROM answers WHERE key IN ({','.join('?' * len(some))})"
                )
                for key, answer, expected in database.execute(query, some):
                    if type(key) is type(answer) is bytes and checksum(key, answer) == expected:
                        self._known[key] = answer

    def _store(self, path: Path) -> None:
        make_private_folder(path.parent)
        now = int(time.time())
        rows = [(key, answer, checksum(key, answer), now) for key, answer in self._unsaved.items()]
        with _connect(path) as database, database:
            database.execute("BEGIN IMMEDIATE")
            database.execute("CREATE INDEX IF NOT EXISTS by_age ON answers (written)")
            database.executemany("INSERT OR REPLACE INTO answers VALUES (?, ?, ?, ?)", rows)
            database.execute("DELETE FROM answers WHERE written < ?", [now - MAX_AGE_SECONDS])
            database.execute(
                "DELETE FROM answers WHERE rowid <= (SELECT max(rowid) FROM answers) - ?", [MAX_ANSWERS]
            )


@contextmanager
def _connect(path: Path) -> Iterator[sqlite3.Connection]:
    """Open the database; one that proves damaged or foreign is removed, so that the next save starts anew."""
    if not path.exists():
        path.touch(mode=0o600)
    try:
        with closing(sqlite3.connect(path, timeout=_LOCK_WAIT_SECONDS, isolation_level=None)) as database:
            # The journal covers a kill. After a power cut the checksums do, so nothing waits for the disk.
            database.execute("PRAGMA synchronous = OFF")
            database.execute(
                "CREATE TABLE IF NOT EXISTS answers (key BLOB UNIQUE, answer, checksum, written)"
            )
            yield database
    except _DATABASE_ERRORS as error:
        if not any(cause in getattr(error, "sqlite_errorname", "") for cause in _BUSY_OR_UNWRITABLE):
            path.unlink(missing_ok=True)
        raise
