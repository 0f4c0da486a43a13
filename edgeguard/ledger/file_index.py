"""Find files by location, at a cost that does not grow with the run."""

from collections import defaultdict

from edgeguard.ledger.facts import File
from edgeguard.shell.paths import Location, below, canonical, is_anchored, is_glob, same


class FileIndex:
    """Holds the latest file at each location, deleted or not."""

    def __init__(self) -> None:
        self._exact: dict[Location, File] = {}
        self._by_name: dict[tuple[str, str], dict[File, None]] = defaultdict(dict)
        self._by_part: dict[str, dict[File, None]] = defaultdict(dict)

    def add(self, file: File) -> File:
        if earlier := self.get(file.location):
            self.remove(earlier)
        self._exact[_key(file.location)] = file
        for bucket in self._buckets(file):
            bucket[file] = None
        return file

    def remove(self, file: File) -> None:
        if self._exact.get(_key(file.location)) is file:
            del self._exact[_key(file.location)]
        for bucket in self._buckets(file):
            bucket.pop(file, None)

    def get(self, location: Location) -> File | None:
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
        """The files that a path or glob names, and with `recursive` those under them."""
        parts = [
            part
            for part in canonical(pattern.path).lower().split("/")
            if part.strip(".~") and not is_glob(part)
        ]
        nearby = self._by_part.get(parts[-1] if parts else "", ())
        depths = ((file, below(pattern, file.location)) for file in nearby)
        return [file for file, rest in depths if rest == [] or (rest and recursive)]

    def _buckets(self, file: File) -> list[dict[File, None]]:
        parts = {"", *canonical(file.location.path).lower().split("/")}
        return [
            self._by_name[_start(file.location), file.location.name.lower()],
            *map(self._by_part.__getitem__, parts),
        ]


def _key(location: Location) -> Location:
    return Location(canonical(location.path), location.place)


def _start(location: Location) -> str:
    return "~" if location.path.startswith("~") else "/" if is_anchored(location.path) else "."
