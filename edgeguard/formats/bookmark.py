"""A place in a file that only grows."""

import os
from typing import IO, NamedTuple

_COMPARED_BYTES = 4096


class Bookmark(NamedTuple):
    position: int
    inode: int
    size: int
    changed: int
    sample: bytes
    """The file's first bytes, and the last before `position`."""

    @classmethod
    def at(cls, file: IO[bytes], position: int) -> "Bookmark":
        found = os.fstat(file.fileno())
        length = min(position, _COMPARED_BYTES)
        file.seek(0)
        head = file.read(length)
        file.seek(position - length)
        return cls(position, found.st_ino, found.st_size, found.st_mtime_ns, head + file.read(length))

    def holds_in(self, file: IO[bytes]) -> bool:
        """False if the file was replaced, cut or written anew. If true, the file is left at the place."""
        now = Bookmark.at(file, self.position)
        has_grown = now.size > self.size and (now.inode, now.sample) == (self.inode, self.sample)
        return has_grown or now == self
