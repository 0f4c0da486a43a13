"""KV state on disk: a folder of files with checksums, held to a size and an age."""

import os
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from edgeguard.errors import InputError
from edgeguard.home import replacing
from edgeguard.runtime.cache import CHECKSUM_BYTES, MAX_AGE_SECONDS, checksum

DEFAULT_MEGABYTES = 512
_ABANDONED_SECONDS = 600


class StateFiles:
    def __init__(self, cache: Path) -> None:
        self._folder = cache / "kv"
        megabytes = os.environ.get("EDGEGUARD_CACHE_MB") or str(DEFAULT_MEGABYTES)
        if not megabytes.isdecimal():
            raise InputError(f"EDGEGUARD_CACHE_MB is {megabytes!r}; set it to a whole number of megabytes.")
        self.max_bytes = int(megabytes) * 2**20

    def names(self) -> set[str]:
        with suppress(OSError):
            return {path.name for path in self._folder.iterdir()}
        return set()

    def peek(self, name: str, size: int) -> bytes:
        """The start of a file's content, unchecked."""
        with suppress(OSError), (self._folder / name).open("rb") as file:
            return file.read(CHECKSUM_BYTES + size)[CHECKSUM_BYTES:]
        return b""

    def read(self, name: str) -> bytes | None:
        try:
            with (self._folder / name).open("rb", buffering=0) as file:
                expected, content = file.read(CHECKSUM_BYTES), file.read()
        except OSError:
            return None
        if expected != checksum(name.encode(), content):
            self.remove(name)
            return None
        return content

    def write(self, name: str, *parts: bytes) -> None:
        """Raises `OSError` if the disk does not take it."""
        with replacing(self._folder / name) as partial, partial.open("wb") as file:
            file.writelines([checksum(name.encode(), *parts), *parts])

    def remove(self, name: str) -> None:
        with suppress(OSError):
            (self._folder / name).unlink()

    def touch(self, names: Iterable[str]) -> None:
        """Mark files as just used, the first as the most recent."""
        now = time.time()
        for index, name in enumerate(names):
            with suppress(OSError):
                os.utime(self._folder / name, (now - index / 1e6,) * 2)

    def prune(self) -> None:
        files, now = [], time.time()
        for name in self.names():
            with suppress(OSError):
                status = (self._folder / name).stat()
                files.append((now - status.st_mtime, status.st_size, name))
        total = 0
        for age, size, name in sorted(files):
            total += size
            max_age = _ABANDONED_SECONDS if name.endswith(".partial") else MAX_AGE_SECONDS
            if total > self.max_bytes or age > max_age:
                self.remove(name)
