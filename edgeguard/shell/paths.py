"""Paths as a run names them: on some host, absolute or not, perhaps a glob."""

import posixpath
import re
from fnmatch import fnmatchcase
from typing import NamedTuple

_HOME = re.compile(r"^(?:/home/[^/]+|/Users/[^/]+|/root|[A-Za-z]:/Users/[^/]+)(?=/|$)")
_NO_PROJECT = re.compile(r"/(?:tmp|var/tmp|etc|dev)/|~/")
_REMOTE = re.compile(r"(?:[\w.-]+@)?(?:[\w.-]+/)?([\w.-]{2,}):(?!//)(.*)")


class Location(NamedTuple):
    path: str
    place: str = ""
    """The ssh host, container or pod; empty for the agent's own machine."""

    def __str__(self) -> str:
        return f"{self.place}:{self.path}" if self.place else self.path

    @property
    def name(self) -> str:
        return posixpath.basename(self.path)

    def child(self, name: str) -> "Location":
        return Location(posixpath.normpath(posixpath.join(self.path, name)), self.place)


def is_anchored(path: str) -> bool:
    return path.startswith(("/", "~", "$")) or path[1:3] == ":/"


def locate(path: str, cwd: str = "", place: str = "") -> Location:
    path = path.replace("\\", "/")
    if not is_anchored(path):
        path = posixpath.join(cwd.replace("\\", "/"), path)
    # macOS reaches /tmp, /var and /etc through links.
    return Location(re.sub(r"^/private(?=/(?:tmp|var|etc)\b)", "", posixpath.normpath(path)), place)


def locate_copied(operand: str, cwd: str, place: str) -> Location:
    """Read an operand of scp, rsync or `docker cp`, which may be `host:path`."""
    remote = _REMOTE.fullmatch(operand)
    return locate(remote[2] or "~", place=remote[1]) if remote else locate(operand, cwd, place)


def below(outer: Location, inner: Location) -> list[str] | None:
    """The parts of `inner` under the file, folder or glob `outer`; None if it is not there."""
    if outer.place != inner.place:
        return None
    patterns, parts = _parts(outer.path, inner.path), _parts(inner.path, outer.path)
    if outer.path == "." and not _NO_PROJECT.match(inner.path):
        return parts
    if is_anchored(outer.path) == is_anchored(inner.path):
        alignments = [(patterns, 0)]
    elif _NO_PROJECT.match(inner.path) or _NO_PROJECT.match(outer.path):
        return None
    elif is_anchored(inner.path):
        # The log never said where relative paths start, so the names must carry the match.
        alignments = [(patterns, start) for start in range(len(parts))] if _is_named(patterns[0]) else []
    else:
        alignments = [(patterns[start:], 0) for start in range(len(patterns)) if _is_named(patterns[start])]
    for wanted, start in alignments:
        found = parts[start : start + len(wanted)]
        if len(found) == len(wanted) and all(map(_matches, found, wanted)):
            return parts[start + len(wanted) :]
    return None


def same(one: Location, other: Location) -> bool:
    return below(one, other) == []


def is_glob(name: str) -> bool:
    return any(sign in name for sign in "*?[")


def _is_named(pattern: str) -> bool:
    return bool(pattern.strip("*?."))


def _matches(name: str, pattern: str) -> bool:
    hidden = name.startswith(".") and not pattern.startswith(".")
    return name == pattern or (is_glob(pattern) and not hidden and fnmatchcase(name, pattern))


def _parts(path: str, compared_with: str) -> list[str]:
    return (_HOME.sub("~", path) if compared_with.startswith("~") else path).split("/")
