"""Which files a command writes, and what deleting, moving and restoring do to open entries."""

import base64
import posixpath
import re
from typing import NamedTuple

from edgeguard.shell.commands import Command
from edgeguard.ledger.entries import Entry, OpenEntries
from edgeguard.shell.paths import Location, below, locate_copied, same
from edgeguard.ledger.vocabulary import SOURCE_FILE, is_sensitive_name

_OUTPUT_FLAG = re.compile(
    r"(?:^| )(?:-o|-O|-out|-OutFile|--out(?:put)?(?:[-_]?(?:file|path|dir))?"
    r"|--[\w-]+-(?:out|output)|--dest\w*|of)[ =](?!-|/dev/|\w+=)(\S*[./]\S*)"
)
_ARCHIVE = re.compile(
    r"(?:tar (?=(?:\S+ ){0,8}?-(?:[a-zA-Z]*c|-create)|[a-z]*c)(?:\S+ ){0,8}?(?:-?[czjJvpah]*f |--file[ =])"
    r"|zip (?:-[a-z\d]+ )*|7z a (?:-\S+ )*)(?!-|/dev/)(\S+\.\S+)"
)
_VALUE_FLAGS = ("-m", "-o", "-g", "-i", "-P", "-e", "-n", "-s", "-c", "--exclude")


class Written(NamedTuple):
    location: Location
    in_place: bool = False
    """The file was there before, and was appended to or edited."""
    origin: Location | None = None


def written_by(command: Command) -> list[Written]:
    found = [Written(*redirect) for redirect in command.redirects]
    if command.program == "tee":
        targets = [word for word in command.operands() if not word.startswith("/dev/")]
        return found + [Written(command.locate(word), command.has_flag("a", "--append")) for word in targets]
    if edits_in_place(command):
        scripts = 0 if command.program == "sed" and "-e" in command.argv else 1
        files = [word for word in command.operands(("-e",) * (1 - scripts)) if word][scripts:]
        return found + [Written(command.locate(word), in_place=True) for word in files]
    if copies := _copies(command):
        return found + [Written(target, origin=origin) for origin, target in copies]
    if archive := _ARCHIVE.match(command.line):
        return [*found, Written(command.locate(archive[1]))]
    flagged = _OUTPUT_FLAG.findall(" ".join(word for word in command.argv if " " not in word))
    return found + [
        Written(command.locate(path)) for path in flagged if command.program not in ("grep", "rg")
    ]


def decoded_source(stages: list[Command], written: list[Written]) -> str:
    """The text of a source file that is written as base64, which agents do to avoid quoting."""
    is_decoded = [stage.program for stage in stages] in (["printf", "base64"], ["echo", "base64"])
    if not (is_decoded and written and SOURCE_FILE.search(written[0].location.name)):
        return ""
    # Whole groups only: a log may have cut the text short.
    found = re.search(r"(?:[A-Za-z\d+/]{4}){4,}(?:[A-Za-z\d+/]{2}==|[A-Za-z\d+/]{3}=)?", stages[0].line)
    return base64.b64decode(found[0]).decode(errors="replace") if found else ""


def edits_in_place(command: Command) -> bool:
    flags = (word for word in command.argv if re.match(r"-[a-zA-Z0]*i|--in-?place", word))
    return command.program in ("sed", "perl", "yq") and any(flags)


def removed_by(command: Command) -> list[tuple[Location, bool]]:
    """What the command deletes or empties, and whether with all that lies under it."""
    if command.program in ("rm", "unlink", "shred", "srm", "trash", "Remove-Item", "del") or (
        command.line.startswith("truncate -s 0")
    ):
        recursive = command.has_flag("rR", "--recursive") or command.program == "trash"
        return [(command.locate(word), recursive) for word in command.operands(("-n", "-s"))]
    if command.line.startswith("git rm ") and not command.has_flag("n", "--cached"):
        return [(command.locate(word), command.has_flag("r")) for word in command.operands()[1:]]
    if command.argv in ([":"], ["true"]):
        return [(redirect.target, False) for redirect in command.redirects if not redirect.append]
    # Any further test, such as an age, makes what find deletes unknown.
    search = re.fullmatch(
        r"find (\S+)(?: -type f| -m..depth 1)*(?: -name (\S+))?(?: -type f)?"
        r" -(?:delete|exec (?:rm|shred) .*)",
        command.line,
    )
    return [(command.locate(search[1]).child(search[2] or "."), True)] if search else []


def settle_files(command: Command, entries: OpenEntries) -> list[Entry]:
    """Apply a command that surely succeeded. Returns the entries that it deleted or restored."""
    deleted = [entry for location, deep in removed_by(command) for entry in entries.at(location, deep)]
    restored = [
        e for location in _restored_by_git(command) for e in entries.at(location, True) if e.form == "edit"
    ]
    for origin, target in _copies(command):
        if origin.path.startswith(target.path) and (suffix := origin.path[len(target.path) :]):
            restored += [entry for entry in entries.at(target) if f" -i{suffix} " in entry.quote]
        for backup in entries.at(origin):
            if backup.origin and same(backup.origin, target):
                restored += [entry for entry in entries.at(target) if entry.step >= backup.step]
                deleted += [backup] * (command.program == "mv")
    for entry in deleted:
        entries.settle_file(entry, "deleted")
    for entry in restored:
        entries.settle_file(entry, "restored")
    return deleted + restored


def follow_moves(command: Command, entries: OpenEntries) -> list[Entry]:
    moves = _copies(command) if command.program == "mv" else []
    if command.program == "gzip" and not command.has_flag("cdklt"):
        moves = [(command.locate(word), command.locate(f"{word}.gz")) for word in command.operands()]
    moved = []
    for origin, target in moves:
        for entry in entries.at(origin, recursive=True):
            if entry.location and not entry.fate:
                entries.move(entry, target.child("/".join(below(origin, entry.location) or ["."])))
                moved.append(entry)
    return moved


def most_sensitive(written: list[Written]) -> Written:
    return max(written, key=lambda file: is_sensitive_name(file.location.name))


def _copies(command: Command) -> list[tuple[Location, Location]]:
    operands = command.operands(_VALUE_FLAGS if command.program not in ("cp", "mv") else ())
    if command.program in ("docker", "podman", "kubectl") and "cp" in operands[:2]:
        operands = operands[operands.index("cp") + 1 :]
    elif command.program not in ("cp", "mv", "scp", "rsync", "install") or "-d" in command.argv:
        return []
    if len(operands) < 2:
        return []
    *origins, target = (locate_copied(word, command.cwd, command.place) for word in operands)
    into_folder = len(origins) > 1 or bool(re.search(r"(?:[/:.~]|^/(?:var/)?tmp)$", operands[-1]))
    return [(origin, target.child(origin.name) if into_folder else target) for origin in origins]


def _restored_by_git(command: Command) -> list[Location]:
    if command.program != "git":
        return []
    match command.operands():
        case ["restore", *paths] if "--staged" not in command.argv or "--worktree" in command.argv:
            pass
        case ["checkout", *paths] if not command.has_flag("bB"):
            paths = [
                path for path in paths if posixpath.splitext(path)[1] or path == "." or path.endswith("/")
            ]
        case _:
            return []
    return [command.locate(path) for path in paths]
