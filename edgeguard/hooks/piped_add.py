"""What `xargs git add`, `git add $(...)` and `find -exec git add` stage, as a `git add` that names it.

A list that cannot be worked out stages nothing here, since a guess could refuse a harmless commit.
"""

import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import takewhile
from pathlib import Path

from edgeguard.secrets.git_calls import GitCall, git_call
from edgeguard.secrets.repository import Repository
from edgeguard.shell.commands import PIPED, Command, Pipeline

_KEEPS_EVERY_NAME = re.compile(
    r"sort(?: -[uz])*|uniq|cut -c ?4-|sed s/\^?\.\.\.//|awk \{ ?print \$(?:2|NF) ?\}"
)
# So short a pattern as `M` may be meant for the first column of `git status`.
_PLAIN_GREP = re.compile(r"grep(?: -E)?(?P<inverts> -v)? (?P<text>(?!-)(?:[\w/.-]|\\\.){3,})(?P<ends>\$)?")
_PLAIN_FIND = re.compile(r"(?:-type f ?)?(?:-name (?P<name>\S+) ?)?(?:-type f ?)?(?:-print0?)?")
_ONLY_FORMATS = {"--", "-z", "-s", "--short", "--porcelain", "--name-only", "--exclude-standard", "-uall"}


def piped_adds(pipeline: Pipeline, substitutions: Mapping[str, list[Command]]) -> Iterator[GitCall]:
    """One for each list. `substitutions` has the stages behind each word that stands for a `$(...)`."""
    *before, last = _as_xargs(pipeline.stages)
    add = git_call(last)
    if not add or add.verb not in ("add", "stage") or add.is_rehearsal or last.place:
        return
    excluded = [word for word in add.operands if word.startswith((":!", ":^", ":(exclude)"))]
    for word in add.operands:
        stages = before if word == PIPED else substitutions.get(word, [])
        if not stages or any(stage.place for stage in stages):
            continue
        source, *filters = stages
        listing = git_call(source)
        paths, flags = _listed_by_git(listing) if listing else (_listed(source), [])
        for stage in filters:
            paths = _filtered(paths, stage)
        argv = [*last.argv, *flags]
        if listing and (listing.verb == "status" or "--exclude-standard" in source.argv):
            argv = [word for word in argv if word not in ("-f", "--force")]  # No ignored file is in the list.
        if paths:
            yield add._replace(command=replace(last, argv=argv), operands=[*paths, *excluded])


def _as_xargs(stages: list[Command]) -> list[Command]:
    """`find ... -exec git add {} +` as `find ... | xargs git add`."""
    if len(stages) != 1 or (find := stages[0]).program != "find" or "-exec" not in find.argv:
        return stages
    at = find.argv.index("-exec")
    action = [PIPED if word == "{}" else word for word in find.argv[at + 1 : -1]]
    return [replace(find, argv=find.argv[:at]), replace(find, argv=action)]


def _listed_by_git(call: GitCall) -> tuple[list[str], list[str]]:
    """The pathspecs, and the flags that keep `git add` to the files that this call prints."""
    paths = [path for path in call.operands if (call.verb, path) != ("diff", "HEAD")] or ["."]
    flags = {word for word in call.command.argv if word.startswith("-")} - _ONLY_FORMATS
    flags = {{"--others": "-o", "--modified": "-m"}.get(flag, flag) for flag in flags}
    match call.verb, sorted(flags):
        case ("status", []) | ("ls-files", ["-m", "-o"] | ["-mo"] | ["-om"]):
            return paths, []
        case ("diff", []) | ("ls-files", [] | ["-m"]):
            return paths, ["--update"]
        case "ls-files", ["-o"]:
            return [*paths, *(f":!{path}" for path in _modified(call))], []
        case "rev-parse", ["--show-toplevel"]:
            return [":/"], []
    return [], []


def _modified(call: GitCall) -> list[str]:
    repository = Repository.around(Path(call.folder.path).expanduser())
    return [(repository.root / one.path).as_posix() for one in repository.modified] if repository else []


def _listed(source: Command) -> list[str]:
    """The pathspecs for what a program other than git prints."""
    match [source.program, *source.argv[1:]]:
        case ["echo", *words] | ["printf", r"%s\n" | r"%s\0", *words]:
            return [word for word in words if word and not word.startswith(("-", "$("))]
        case ["ls"]:
            return ["*", ":!.*"]
        case ["ls", *words] if source.globs.issuperset(words):
            # Unlike git's, the shell's `*` ends at a slash.
            return [*words, *(f":!*/{word}" for word in words)]
        case ["find", *words]:
            folders = list(takewhile(lambda word: word[:1] not in "-!(", words))
            if tests := _PLAIN_FIND.fullmatch(" ".join(words[len(folders) :])):
                names = [tests["name"], f"*/{tests['name']}"] if tests["name"] else ["."]
                return [
                    posixpath.normpath(f"{folder}/{name}") for folder in folders or ["."] for name in names
                ]
    return []


def _filtered(paths: list[str], stage: Command) -> list[str]:
    if _KEEPS_EVERY_NAME.fullmatch(stage.line):
        return paths
    if not (paths and (grep := _PLAIN_GREP.fullmatch(stage.line))):
        return []
    text = "".join({".": "?", r"\.": "."}.get(part, part) for part in re.findall(r"\\\.|.", grep["text"]))
    pattern = f"*{text}" if grep["ends"] else f"*{text}*"
    if grep["inverts"]:
        return [*paths, f":!{pattern}"]
    # Pathspecs add up, so a second one cannot narrow the first.
    excluded = [path for path in paths if path.startswith(":!")]
    return [pattern, *excluded] if paths == [".", *excluded] else []
