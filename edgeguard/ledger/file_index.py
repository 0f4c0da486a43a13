"""Find files by location, at a cost that does not grow with the run."""

from collections import defaultdict
from itertools import pairwise

from edgeguard.ledger.facts import File
from edgeguard.shell.paths import Location, below, canonical, is_anchored, is_glob, same


class FileIndex:
    """Holds the latest file at each location, deleted or not."""

    def __init__(self) -> None:
        self._exact: dict[Location, File] = {}
        self._by_name: dict[tuple[str, str], dict[File, None]] = defaultdict(dict)
        self._by_part: dict[str, dict[File, None]] = defaultdict(dict)
        self._swept: set[File] = set()
        """Deleted files that searches no longer go through."""

    def add(self, file: File) -> File:
        if earlier := self.get(file.location):
            self.remove(earlier)
        self._exact[_key(file.location)] = file
        self._shelve(file)
        return file

    def remove(self, file: File) -> None:
        if self._exact.get(_key(file.location)) is file:
            del self._exact[_key(file.location)]
        for bucket in self._buckets(file):
            bucket.pop(file, None)

    def get(self, location: Location) -> File | None:
        file = self._find(location)
        if file and file in self._swept:
            self._shelve(file)  # The caller may learn that it is there after all.
        return file

    def _shelve(self, file: File) -> None:
        self._swept.discard(file)
        for bucket in self._buckets(file):
            bucket[file] = None

    def _find(self, location: Location) -> File | None:
        if file := self._exact.get(_key(location)):
            return file
        # One file may be named from the root, from home, and from a folder that the log never gave.
        others = (start for start in ("/", "~", ".") if start != _start(location))
        namesakes = (
            file
            for start in others
            for file in reversed(self._by_name.get((start, location.name.lower()), {}))
        )
        return next((file for file in namesakes if same(location, file.location)), None)

    def named(self, name: str) -> list[File]:
        return [file for start in "/~." for file in self._by_name.get((start, name.lower()), ())]

    def matching(self, pattern: Location, recursive: bool) -> list[File]:
        """The files that a path or glob names, and with `recursive` those under them, less the deleted."""
        parts = ["", *_parts(pattern)]
        last = max((n for n, part in enumerate(parts) if _is_name(part)), default=0)
        keys = [parts[last]]
        if last and _is_name(parts[last - 1]):
            # Its folder narrows it down, but a file may also be named from that folder or from home.
            keys = [f"{parent}/{parts[last]}" for parent in (parts[last - 1], "", "~")]
        nearby = {file: None for key in keys for file in self._by_part.get(key, ())}
        for file in [file for file in nearby if file.gone_at]:
            self._swept.add(file)
            for bucket in self._buckets(file)[1:]:  # It can still be found by name.
                bucket.pop(file, None)
        depths = ((file, below(pattern, file.location)) for file in nearby if not file.gone_at)
        return [file for file, rest in depths if rest == [] or (rest and recursive)]

    def _buckets(self, file: File) -> list[dict[File, None]]:
        parts = _parts(file.location)
        keys = {"", *parts, *map("/".join, pairwise(["", *parts]))}
        return [
            self._by_name[_start(file.location), file.location.name.lower()],
            *map(self._by_part.__getitem__, keys),
        ]


def _parts(location: Location) -> list[str]:
    return canonical(location.path).lower().split("/")


def _is_name(part: str) -> bool:
    return bool(part.strip(".~")) and not is_glob(part)


def _key(location: Location) -> Location:
    return Location(canonical(location.path), location.place)


def _start(location: Location) -> str:
    if location.path.startswith("~"):
        return "~"
    return "/" if is_anchored(location.path) else "."
