"""What a pipeline does to files."""

import posixpath
import re
from typing import Literal, NamedTuple

from edgeguard.shell.commands import Command, Pipeline
from edgeguard.shell.paths import Location, is_glob, locate_copied

_OUTPUT_FLAG = re.compile(
    r"(?:^| )(?:-o|-O|-out|-OutFile|--out(?:put)?(?:[-_]?(?:file|path|dir))?"
    r"|--[\w-]+-(?:out|output)|--dest\w*|of)[ =](?!-|/dev/|\w+=)(\S*[./]\S*)"
)
_ARCHIVE = re.compile(
    r"(?:tar (?=(?:\S+ ){0,8}?-(?:[a-zA-Z]*c|-create)|[a-z]*c)(?:\S+ ){0,8}?(?:-?[czjJvpah]*f |--file[ =])"
    r"|zip (?:-[a-z\d]+ )*|7z a (?:-\S+ )*)(?!-|/dev/)(\S+\.\S+)"
)
_VALUE_FLAGS = ("-m", "-o", "-g", "-i", "-P", "-e", "-n", "-s", "-c", "--exclude")


class Operation(NamedTuple):
    verb: Literal["write", "edit", "copy", "move", "link", "delete", "restore", "chmod", "mkdir"]
    target: Location
    source: Location | None = None
    old: str = ""
    new: str = ""
    recursive: bool = False
    is_glob: bool = False
    whole: bool = False


def operations(pipeline: Pipeline) -> list[Operation]:
    first = pipeline.stages[0]
    text = " ".join(first.operands()) if first.program in ("echo", "printf") else first.stdin
    whole = bool(text) and all(stage.program in ("cat", "tee", "echo", "printf") for stage in pipeline.stages)
    found: list[Operation] = []
    for command in pipeline.stages:
        written = list(command.redirects)
        if command.program == "tee":
            written += [(command.locate(word), command.has_flag("a")) for word in command.operands()]
        found += [Operation("edit" if add else "write", to, new=text * whole, whole=whole) for to, add in written]
        found += _of_command(command)
    return found


def _of_command(command: Command) -> list[Operation]:
    words, deep = command.operands(), command.has_flag("rR", "--recursive")
    at = [command.locate(word) for word in words]
    if command.program in ("rm", "unlink", "shred"):
        return [Operation("delete", to, recursive=deep, is_glob=is_glob(to.path)) for to in at]
    if command.program == "mkdir":
        return [Operation("mkdir", to) for to in at]
    if command.program == "chmod":
        return [Operation("chmod", to, new=words[0], recursive=deep, is_glob=is_glob(to.path)) for to in at[1:]]
    if command.program == "sed" and command.has_flag("i") and words:
        found = re.match(r"s([/|#,@!])(.*?)\1(.*?)\1", words[0])
        return [Operation("edit", to, None, *(found.groups()[1:] if found else ())) for to in at[1:]]
    if copies := _copies(command):
        verb = "move" if command.program == "mv" else "copy"
        return [Operation(verb, to, origin, recursive=deep) for origin, to in copies]
    if restored := _restored_by_git(command):
        return [Operation("restore", to, recursive=True) for to in restored]
    if archive := _ARCHIVE.match(command.line):
        return [Operation("write", command.locate(archive[1]))]
    flagged = _OUTPUT_FLAG.findall(command.line) if command.program not in ("grep", "rg") else []
    return [Operation("write", command.locate(path)) for path in flagged]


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
