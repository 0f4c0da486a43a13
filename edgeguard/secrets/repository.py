"""Ask git about a repository, without changing it and without running any program that it names."""

import os
import subprocess
import time
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from edgeguard.errors import EdgeguardError

LARGEST_FILE = 8 * 2**20
_SECONDS = 15
_BATCH = 200
_RAW = ("--raw", "-z", "--no-abbrev", "--no-renames", "--ignore-submodules=all")


class Difference(NamedTuple):
    path: str
    old: str
    """The id of a blob; empty where there is none."""
    new: str
    commit: str = ""


class Repository:
    """Only plumbing commands are used, which run no hook, pager, diff driver or signature check."""

    def __init__(self, folder: Path) -> None:
        self.root = folder
        self._deadline = time.monotonic() + _SECONDS
        self._settings = {"core.fsmonitor": "false"}

    @classmethod
    def around(cls, folder: Path) -> "Repository | None":
        root = cls(folder)._git("rev-parse", "--show-toplevel", may_fail=True) if folder.is_dir() else b""
        return cls(Path(os.fsdecode(root.removesuffix(b"\n")))) if root else None

    def resolve(self, revision: str) -> str:
        """The id of a commit, or nothing if there is no such commit."""
        query = ("rev-parse", "-q", "--verify", "--end-of-options", f"{revision}^{{commit}}")
        return self._git(*query, may_fail=True).decode().strip()

    def staged(self, commit: str) -> list[Difference]:
        """How the index differs from a commit, or from nothing."""
        base = commit or self._git("hash-object", "-t", "tree", "--stdin").decode().strip()
        return list(_differences(self._git("diff-index", "--cached", *_RAW, base)))

    @cached_property
    def modified(self) -> list[Difference]:
        """The tracked files that may differ from the index."""
        # To compare a file that was written just now, git would pass it through the repository's filters.
        filters = self._git("config", "-z", "--name-only", "--get-regexp", r"^filter\.", may_fail=True)
        self._settings |= dict.fromkeys(_paths(filters), "")
        return list(_differences(self._git("diff-files", *_RAW)))

    def indexed(self, paths: Iterable[str]) -> dict[str, str]:
        """The blob that the index has for each of these paths that is tracked."""
        specs = [f":(literal){path}" for path in paths]
        entries = _paths(self._git("ls-files", "-z", "--stage", "--", *specs)) if specs else []
        return {entry.partition("\t")[2]: entry.split()[1] for entry in entries}

    def untracked(self, pathspecs: Sequence[str], ignored_too: bool) -> list[str]:
        ignoring = () if ignored_too else ("--exclude-standard",)
        return _paths(self._git("ls-files", "-z", "--others", *ignoring, "--", *pathspecs))

    def ignored(self, paths: Iterable[str]) -> set[str]:
        query = b"".join(os.fsencode(f"./{path}") + b"\0" for path in paths)
        if not query:
            return set()
        answer = self._git("check-ignore", "-z", "--no-index", "--stdin", stdin=query, may_fail=True)
        return {path.removeprefix("./") for path in _paths(answer)}

    def outgoing(self, tips: Sequence[str]) -> list[Difference]:
        """What each commit changes that no remote is known to have, oldest first."""
        commits = self._git("rev-list", "--reverse", *tips, "--not", "--remotes", "--") if tips else b""
        return list(_differences(self._git("diff-tree", "--stdin", "-r", "--root", *_RAW, stdin=commits)))

    def outgoing_messages(self, tips: Sequence[str]) -> Iterator[tuple[str, bytes]]:
        listed = self._git("rev-list", "--format=%B%x00", *tips, "--not", "--remotes", "--") if tips else b""
        for entry in listed.split(b"\0")[:-1]:
            header, _, message = entry.lstrip().partition(b"\n")
            yield header.decode(errors="replace").removeprefix("commit "), message

    def blobs(self, ids: Sequence[str]) -> Iterator[bytes | None]:
        """In the order of the ids. None for one that is too large to be read."""
        for start in range(0, len(ids), _BATCH):
            batch = ids[start : start + _BATCH]
            query = "\n".join(filter(None, batch)).encode()
            lines = self._git("cat-file", "--batch-check", stdin=query).splitlines()
            found = (words for words in map(bytes.split, lines) if words[1] == b"blob")
            sizes = {words[0].decode(): int(words[2]) for words in found}
            small = [name for name, size in sizes.items() if size <= LARGEST_FILE]
            data = self._git("cat-file", "--batch", stdin="\n".join(small).encode())
            contents, position = {}, 0
            for name in small:
                position = data.index(b"\n", position) + 1
                contents[name] = data[position : position + sizes[name]]
                position += sizes[name] + 1
            yield from (contents.get(name) if name in sizes else b"" for name in batch)

    def check_time(self) -> float:
        if (left := self._deadline - time.monotonic()) <= 0:
            raise EdgeguardError(f"The changes in {self.root} could not be read within {_SECONDS} s.")
        return left

    def _git(self, *query: str, stdin: bytes = b"", may_fail: bool = False) -> bytes:
        # No protocol is allowed, since a partial clone would fetch through a program of its choice.
        environment = {"GIT_ALLOW_PROTOCOL": "", "GIT_NO_LAZY_FETCH": "1", "GIT_OPTIONAL_LOCKS": "0"}
        environment["GIT_CONFIG_COUNT"] = str(len(self._settings))
        for number, (key, value) in enumerate(self._settings.items()):
            environment |= {f"GIT_CONFIG_KEY_{number}": key, f"GIT_CONFIG_VALUE_{number}": value}
        argv = ["git", "-C", str(self.root), *query]
        try:
            done = subprocess.run(
                argv,
                input=stdin,
                capture_output=True,
                env=os.environ | environment,
                timeout=self.check_time(),
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            raise EdgeguardError(f"git could not be asked about {self.root}: {error}") from None
        if done.returncode and not may_fail:
            raise EdgeguardError(
                f"`git {query[0]}` failed in {self.root}: {done.stderr.decode(errors='replace')[:200]}"
            )
        return done.stdout


def _paths(answer: bytes) -> list[str]:
    return os.fsdecode(answer).split("\0")[:-1]


def _differences(answer: bytes) -> Iterator[Difference]:
    fields, commit = iter(_paths(answer)), ""
    for field in fields:
        if field.startswith(":"):
            old, new = (name if name.strip("0") else "" for name in field.split()[2:4])
            yield Difference(next(fields), old, new, commit)
        else:
            commit = field
