"""What the commands of one step would commit and push, worked out without running them."""

import os
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from edgeguard.secrets.git_calls import GitCall, Ignores
from edgeguard.secrets.repository import LARGEST_FILE, Repository
from edgeguard.secrets.stand_ins import PREFIX
from edgeguard.shell.operations import Operation
from edgeguard.shell.paths import Location, below

MESSAGE = ".git/COMMIT_EDITMSG"
"""The path of a commit's message, which no file of the project can have."""


class Carried(NamedTuple):
    """A version of a file that git would take along."""

    path: str
    old: str = ""
    """The blob that git has of it already."""
    blob: str = ""
    content: bytes | None = None
    """In place of a blob, where the step is yet to write the file."""
    on_disk: bool = False
    commit: str = ""
    """The commit that holds it, if that exists."""


class Rehearsal:
    def __init__(self, repository: Repository) -> None:
        self.repository = repository
        self.carried: list[Carried] = []
        self._head = repository.resolve("HEAD")
        self._written: dict[str, bytes | None] = {}
        self._deleted: list[Location] = []
        self._unstaged: dict[str, str] = {}
        self._ignores = Ignores()
        self._restored: set[str] = set()
        self._checked_out = ""
        self._merged: dict[str, list[str]] = {}

    @cached_property
    def _index(self) -> dict[str, Carried]:
        """What the next commit would change."""
        staged = self.repository.staged(self._head)
        return {one.path: Carried(one.path, one.old, one.new) for one in staged if one.new}

    def apply(self, operation: Operation) -> None:
        if operation.search:  # `find` acts on what it finds, not on the folder.
            return
        target, source = _real(operation.target), operation.source and _real(operation.source)
        if operation.verb == "delete":
            self._deleted.append(target)
        if source and operation.may_go_into and Path(target.path).is_dir():
            target = target.child(source.name)
        path = "/".join(below(Location(self.repository.root.as_posix()), target) or ())
        if path and operation.verb in ("copy", "move") and source:
            self._copy(source, path)
        elif path and operation.verb in ("write", "edit") and not operation.old:
            earlier = self._written.get(path, read(Path(target.path))) if operation.verb == "edit" else b""
            self._written[path] = (earlier or b"") + operation.new.encode(errors="replace")
            if path.endswith((".gitignore", "info/exclude")):
                self._ignores.add(operation.new)
        if path in self._written and operation.verb != "delete":
            self._deleted = [one for one in self._deleted if one != target]
        if operation.verb == "move" and source:
            self._deleted.append(source)

    def _copy(self, source: Location, path: str) -> None:
        origin = self._relative(source)
        if not Path(source.path).is_dir():
            self._written[path] = self._written.get(origin, read(Path(source.path)))
        elif origin != "." and not origin.startswith(".."):
            for new in self.repository.untracked([f":(literal){origin}"], ignored_too=False):
                self.repository.check_time()
                self._written[path + new.removeprefix(origin)] = read(self.repository.root / new)

    def follow(self, call: GitCall) -> None:
        command = call.command
        match call.verb:
            case "add" | "stage":
                self._add(call, tracked_only=command.has_flag("u", "--update"))
            case "rm":
                self._unstage(call, call.operands)
                if "--cached" not in command.argv:
                    self._deleted += map(call.folder.child, call.operands)
            case "restore" if call.unstages:
                self._unstage(call, call.operands)
            case "checkout" | "switch" | "restore":
                self._check_out(call)
            case "merge" if "--squash" not in command.argv:
                merged = self._merged.setdefault(self._checked_out or self._head, [])
                merged += map(self.repository.resolve, call.operands)
            case "clean" if command.has_flag("d") and not command.has_flag("eiX"):
                removed = self._named(call, call.operands or ["."], self.repository.untracked([], False))
                self._deleted += map(self._location, removed)
            case "reset":
                self._reset(call)
            case "commit":
                self._commit(call)
            case "push" if call.sends_commits:
                self._push(call)

    def _relative(self, location: Location) -> str:
        return Path(os.path.relpath(location.path, self.repository.root)).as_posix()

    def _location(self, path: str) -> Location:
        return Location(f"{self.repository.root.as_posix()}/{path}")

    def _named(self, call: GitCall, paths: list[str], among: Iterable[str]) -> list[str]:
        is_all = not paths or paths == [":/"] or (paths == ["."] and self._relative(call.folder) == ".")
        return [path for path in among if is_all or call.names(paths, self._location(path))]

    def _add(self, call: GitCall, tracked_only: bool) -> None:
        olds = self.repository.indexed(self._written)
        olds |= {one.path: one.old for one in self.repository.modified if one.path not in self._restored}
        olds |= {path: one.old for path, one in self._index.items()}
        tracked = [path for path in olds if path not in self._unstaged]
        new = set[str]()
        if not tracked_only:
            is_forced = call.command.has_flag("f", "--force")
            inside = (self._relative(call.folder.child(path)) for path in call.operands if path[0] != ":")
            specs = [path for path in inside if not path.startswith("..")]
            unseen = {*self._written, *self._unstaged} - {*tracked}
            new = {*self.repository.untracked(specs, is_forced), *unseen}
            if not is_forced:
                new = {
                    path for path in new - self.repository.ignored(unseen) if not self._ignores.cover(path)
                }
        tracked += [path for path, old in self._unstaged.items() if old]
        for path in self._named(call, call.operands, [*tracked, *sorted(new)]):
            if any(below(deleted, self._location(path)) is not None for deleted in self._deleted):
                self._index.pop(path, None)
            else:
                old, content = self._unstaged.pop(path, olds.get(path, "")), self._written.get(path)
                self._index[path] = Carried(path, old, content=content, on_disk=path not in self._written)

    def _unstage(self, call: GitCall, paths: list[str]) -> None:
        for path in self._named(call, paths, self._index):
            self._unstaged[path] = self._index.pop(path).old
        if call.verb == "rm":
            # A file that only the last commit added is taken out of it by an amendment.
            removed = self._named(call, paths, (one.path for one in self.repository.staged(self._parent())))
            modified = self._named(call, paths, (one.path for one in self.repository.modified))
            self._unstaged |= dict.fromkeys([*removed, *modified], "")

    def _check_out(self, call: GitCall) -> None:
        if call.command.has_flag("bBcCp", "--orphan") or not call.operands:
            return
        commit = "" if call.verb == "restore" else self.repository.resolve(call.operands[0])
        if commit and len(call.operands) == 1:
            self._checked_out = commit
        elif call.verb != "switch":
            modified = (one.path for one in self.repository.modified)
            self._restored.update(self._named(call, call.operands, modified))

    def _parent(self) -> str:
        return self._head and self.repository.resolve(f"{self._head}^")

    def _move_head(self, commit: str) -> None:
        """The index stays, so it now differs by what the commits that were dropped held."""
        pending = {path: one for path, one in self._index.items() if not one.blob}
        self._head = commit
        del self._index
        for path in self._unstaged:
            self._index.pop(path, None)
        for path, one in pending.items():
            self._index[path] = one._replace(old=self._index.get(path, one).old)

    def _reset(self, call: GitCall) -> None:
        revision, paths = call.revision_and_paths()
        commit = self.repository.resolve(revision)
        if paths:
            self._unstage(call, paths)
            if commit != self._head:
                older = self.repository.staged(commit)
                named = set(self._named(call, paths, (one.path for one in older)))
                self._unstaged |= {one.path: one.old for one in older if one.path in named}
            return
        self._move_head(commit or self._head)
        if "--hard" in call.command.argv:
            self._deleted += map(self._location, self._index)
        if "--soft" not in call.command.argv:
            self._unstage(call, [])

    def _commit(self, call: GitCall) -> None:
        if "--amend" in call.command.argv:
            self._move_head(self._parent())
        if call.operands or call.command.has_flag("a", "--all"):
            self._add(call, tracked_only=True)
        only = [] if call.command.has_flag("i", "--include") else call.operands
        self.carried += [self._index.pop(path) for path in self._named(call, only, self._index)]
        # A stored step is rehearsed to learn what git still holds, and git never got its message.
        if PREFIX not in call.message:
            self.carried.append(Carried(MESSAGE, content=call.message.encode(errors="replace")))

    def _push(self, call: GitCall) -> None:
        actual = self.repository.resolve("HEAD")
        # A name that git does not know yet is a branch or tag that this step makes.
        named = (self.repository.resolve(name) if name != "HEAD" else "" for name in call.pushed_revisions())
        tips = [tip or self._checked_out or actual for tip in named]
        tips = [self._head if tip == actual else tip for tip in tips]
        tips += [merged for tip in tips for merged in self._merged.get(tip, ())]
        if call.command.has_flag("", "--all", "--branches", "--mirror"):
            tips.append("--branches")
        if call.command.has_flag("", "--tags", "--mirror"):
            tips.append("--tags")
        tips = [tip for tip in tips if tip]
        outgoing = self.repository.outgoing(tips)
        self.carried += [
            Carried(one.path, one.old, one.new, commit=one.commit) for one in outgoing if one.new
        ]
        messages = self.repository.outgoing_messages(tips)
        self.carried += [Carried(MESSAGE, content=text, commit=commit) for commit, text in messages]


def _real(location: Location) -> Location:
    """As git names it, with links among its folders followed."""
    path = Path(location.path).expanduser()
    return Location((path.parent.resolve() / path.name).as_posix())


def read(path: Path) -> bytes | None:
    """Git takes no content from a link or a pipe. None for a file that is missing or too large."""
    try:
        is_readable = not path.is_symlink() and path.is_file() and path.stat().st_size <= LARGEST_FILE
        return path.read_bytes() if is_readable else None
    except OSError:
        return None
