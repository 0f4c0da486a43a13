"""What a git command asks for, whether it is read in a log or is about to run."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from itertools import pairwise
from typing import NamedTuple

from edgeguard.shell.commands import Command
from edgeguard.shell.paths import Location, below

_WITH_VALUE = (
    *("-C", "-c", "-m", "--message", "-F", "--file", "--author", "--date", "--git-dir", "--work-tree", "-o"),
    *("--push-option", "--depth", "-b", "--branch", "--origin", "--fixup", "--trailer", "--source"),
)
_REVISION = re.compile(r"(?:HEAD|ORIG_HEAD|@|origin/|upstream/).*|[0-9a-f]{7,40}[~^\d]*|main|master|develop")


class GitCall(NamedTuple):
    command: Command
    verb: str
    operands: list[str]
    folder: Location

    @property
    def is_rehearsal(self) -> bool:
        return self.command.has_flag("" if self.verb in ("commit", "clone") else "n", "--dry-run", "--help")

    @property
    def unstages(self) -> bool:
        return self.verb == "restore" and self.command.has_flag("S", "--staged")

    @property
    def sends_commits(self) -> bool:
        return self.verb == "push" and (
            self.command.program == "gh" or not self.command.has_flag("d", "--delete")
        )

    @property
    def message(self) -> str:
        """Of a `commit`, as far as the command holds it."""
        argv = self.command.argv
        given = [word for flag, word in pairwise(argv) if re.fullmatch(r"-[a-z]*m|--message", flag)]
        given += [word.partition("=")[2] for word in argv if word.startswith("--message=")]
        return "\n".join([*given, self.command.stdin]).strip()

    def revision_and_paths(self) -> tuple[str, list[str]]:
        """Of a `reset`."""
        takes_no_path = self.command.has_flag("", "--soft", "--hard", "--mixed", "--keep")
        if self.operands and (takes_no_path or _REVISION.fullmatch(self.operands[0])):
            return self.operands[0], self.operands[1:]
        return "HEAD", self.operands

    def pushed_revisions(self) -> list[str]:
        sources = (refspec.lstrip("+").partition(":")[0] for refspec in self.operands[1:])
        return [source for source in sources if source] if self.operands[1:] else ["HEAD"]

    def names(self, paths: list[str], file: Location) -> bool:
        """Whether the paths take in the file: by itself, by its folder or as a pattern."""
        excluded = [found[1] for path in paths if (found := re.fullmatch(r":(?:[!^]|\(exclude\))(.*)", path))]
        included = [path for path in paths if not path.startswith(":")]
        if paths and not included:
            included = ["."]
        return any(self._takes(path, file) for path in included) and not any(
            self._takes(path, file) for path in excluded
        )

    def _takes(self, path: str, file: Location) -> bool:
        if below(self.folder.child(path), file) is not None:
            return True
        rest = below(self.folder, file) if "*" in path else None
        return bool(rest) and fnmatchcase("/".join(rest or ()), path)


def git_call(command: Command) -> GitCall | None:
    if command.line.startswith("gh repo create ") and "--push" in command.argv:
        return GitCall(command, "push", [], command.locate(command.value_of("--source", "-s") or "."))
    if command.program != "git":
        return None
    words, folder = list[str](), command.locate(".")
    for before, word in pairwise(command.argv):
        if before == "-C" and not words:
            folder = command.locate(word)
        elif word[:1] not in ("-", "") and not (before in _WITH_VALUE or re.fullmatch(r"-[a-z]+m", before)):
            words.append(word)
    return GitCall(command, words[0], words[1:], folder) if words else None


class Ignores:
    """The rules of ignore files, as far as a run shows them. Their folders are not told apart."""

    def __init__(self) -> None:
        self._rules: dict[str, bool] = {}

    def add(self, text: str) -> None:
        for pattern, is_ignored in _rules_in(text):
            self._rules.pop(pattern, None)  # The last rule that matches counts.
            self._rules[pattern] = is_ignored

    def remove(self, text: str) -> None:
        for pattern, _ in _rules_in(text):
            self._rules.pop(pattern, None)

    def cover(self, path: str) -> bool:
        parts = path.split("/")
        for pattern, is_ignored in reversed(self._rules.items()):
            size = pattern.count("/") + 1
            if any(fnmatchcase("/".join(parts[at : at + size]), pattern) for at in range(len(parts))):
                return is_ignored
        return False


def _rules_in(text: str) -> Iterator[tuple[str, bool]]:
    """Each pattern, and whether it ignores what it matches."""
    for line in text.splitlines()[:2_000]:
        # Without the line number that a reading tool or grep puts first.
        rule = re.sub(r"^\s*\d+[\t:→]", "", line).strip()
        pattern = rule.removeprefix("!").removeprefix("**/").strip("/")
        if pattern.strip("*") and not re.search(r"^#|\s", pattern) and len(pattern) < 200:
            yield pattern, not rule.startswith("!")
