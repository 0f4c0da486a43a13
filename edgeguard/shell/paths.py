"""Paths as a run names them: on some host, absolute or not, perhaps a glob."""

import posixpath
import re
import shlex
from fnmatch import fnmatchcase
from typing import NamedTuple

START = "$PWD"
"""The folder that relative paths start from, in a run that never says which that is."""
_HOME = re.compile(r"^(?:/home/[^/]+|/Users/[^/]+|/root|[a-z]:/users/[^/]+)(?=/|$)")
_NO_PROJECT = re.compile(r"/(?:tmp|var/tmp|etc|dev)/|~/")
# A drive as Windows, Git Bash, WSL and Cygwin spell it.
_DRIVE = re.compile(r"(?:([A-Za-z]):|/(?:mnt/|cygdrive/)?([a-z]))(?=/|$)")
_WINDOWS_FOLDER = re.compile(r"(?i)^(?:\$env:|%|\$)(userprofile|localappdata|appdata|te?mp)(?:%|(?=/|$))")
WINDOWS_FOLDERS = {
    "USERPROFILE": "~",
    "APPDATA": "~/AppData/Roaming",
    "LOCALAPPDATA": "~/AppData/Local",
    **dict.fromkeys(("TEMP", "TMP"), "~/AppData/Local/Temp"),
}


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
    return path.startswith(("/", "~", "$")) or path[1:3] == ":/" or path[1:] == ":"


def locate(path: str, cwd: str = "", place: str = "") -> Location:
    path = _WINDOWS_FOLDER.sub(_windows_folder, path.replace("\\", "/").removeprefix("//?/"))
    if path.partition("/")[0] == START:
        path = "." + path.removeprefix(START)
    elif not is_anchored(path):
        path = posixpath.join(cwd.replace("\\", "/"), path)
    # macOS reaches /tmp, /var and /etc through links.
    return Location(re.sub(r"^/private(?=/(?:tmp|var|etc)\b)", "", posixpath.normpath(path)), place)


def canonical(path: str) -> str:
    """One spelling for comparing. A location keeps the run's own, which works in its shell."""
    if drive := _DRIVE.match(path):
        return f"{drive[1] or drive[2]}:{path[drive.end() :]}".lower()
    return path.lower() if path[:9].lower() == "~/appdata" else path


def from_home(path: str) -> str:
    """A canonical path with `~` for the home folder that it is in."""
    return _HOME.sub("~", path)


def below(outer: Location, inner: Location) -> list[str] | None:
    """The parts of `inner` under the file, folder or glob `outer`; None if it is not there."""
    if outer.place != inner.place:
        return None
    spelled = inner.path.split("/")
    if outer.path == "." and not _NO_PROJECT.match(inner.path):
        return None if spelled[0] == ".." else [part for part in spelled if part != "."]
    patterns, parts = _parts(outer.path, inner.path), _parts(inner.path, outer.path)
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
        if len(found) == len(wanted) and all(map(matches, found, wanted)):
            return spelled[len(spelled) - len(parts) + start + len(wanted) :]
    return None


def same(one: Location, other: Location) -> bool:
    return below(one, other) == []


def is_glob(name: str) -> bool:
    return any(sign in name for sign in "*?[")


def quote(value: str) -> str:
    """As one word of a shell command, in which a leading `~` still means the home folder."""
    if value in ("~", "~/"):
        return value
    return f"~/{shlex.quote(value[2:])}" if value.startswith("~/") else shlex.quote(value)


def _is_named(pattern: str) -> bool:
    return bool(pattern.strip("*?."))


def matches(name: str, pattern: str) -> bool:
    hidden = name.startswith(".") and not pattern.startswith(".")
    return name == pattern or (is_glob(pattern) and not hidden and fnmatchcase(name, pattern))


def _parts(path: str, compared_with: str) -> list[str]:
    path = canonical(path).lower() if _DRIVE.match(compared_with) and path[:1] != "/" else canonical(path)
    return (from_home(path) if compared_with.startswith("~") else path).removesuffix("/").split("/")


def _windows_folder(variable: re.Match[str]) -> str:
    name = variable[1].upper()
    if name in ("TEMP", "TMP") and variable[0][1:] == variable[1]:
        return variable[0]  # In bash, `$TMP` is anybody's variable.
    return WINDOWS_FOLDERS.get(name, variable[0])
