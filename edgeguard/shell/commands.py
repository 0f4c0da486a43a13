"""What shell analysis finds in a script."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from edgeguard.shell.paths import Location, locate

Sure = Literal["yes", "no", "unknown"]
"""Only "yes" is proof of an undo; "unknown" is enough to open an obligation."""

PIPED = "$INPUT"
"""Stands for the words that xargs adds to a command."""


class Redirect(NamedTuple):
    target: Location
    append: bool


class Hop(NamedTuple):
    """How a command got to another place: the words of an `ssh` or `docker exec`, up to the command."""

    command: "Command"
    takes_script: bool
    """The other side hands the words to a shell, as ssh does."""


class Session(NamedTuple):
    """What a tmux or screen command does to a detached session."""

    action: Literal["start", "interrupt", "end", "end all"]
    server: str
    """The program, with its socket."""
    name: str = ""
    runs: "Pipeline | None" = None
    """What a start leaves running."""


@dataclass
class Command:
    """One program with its arguments, expanded, and without wrappers such as sudo."""

    argv: list[str]
    cwd: str = ""
    place: str = ""
    """Whose files and processes it acts on: an ssh host and port, a container, a pod. Empty for here."""
    stdin: str = ""
    """A here-document or here-string."""
    input_file: str = ""
    redirects: list[Redirect] = field(default_factory=list)
    environment: list[str] = field(default_factory=list)
    """Its own `NAME=value` words, expanded."""
    user: str = ""
    """Who it runs as through sudo or the like; empty for the agent's own user."""
    scope: tuple[str, ...] = ()
    """Sorted `name=value` pairs that choose the daemon, cluster, account or repository that it talks to."""
    globs: frozenset[str] = frozenset()
    """Those of its words that are unquoted patterns."""
    hop: Hop | None = None
    replaced: str = ""
    """The text that `stdin` takes the place of, where this stands for an edit by inline Python."""
    temporary: str = ""
    """The path that `mktemp` gave."""
    shell_user: str | None = None
    """Who opens its redirects, where its own `sudo` makes that someone else than `user`."""
    root: str = ""
    """The folder that `chroot` runs it in."""
    ends_soon: bool = False
    """`timeout` ends it within minutes."""
    only_computes: bool = False
    """It is inline Python, and all that it changes is listed as commands of its own."""
    session: Session | None = None

    @property
    def program(self) -> str:
        return _program(self.argv[0]) if self.argv else ""

    @property
    def line(self) -> str:
        """What the patterns of the table of effects are matched against."""
        return " ".join(" ".join([self.program, *self.argv[1:], self.stdin]).split())

    def operands(self, flags_with_value: tuple[str, ...] = ()) -> list[str]:
        end = self.argv.index("--") if "--" in self.argv else len(self.argv)
        pairs = pairwise(self.argv[:end])
        found = [word for before, word in pairs if word[:1] != "-" and before not in flags_with_value]
        return [word for word in found + self.argv[end + 1 :] if word]

    def has_flag(self, letters: str, *long_flags: str) -> bool:
        return any(
            word in long_flags
            or (word[:1] == "-" and word[1:].isalpha() and not set(letters).isdisjoint(word))
            for word in self.argv[1:]
        )

    def value_of(self, *flags: str) -> str:
        """What the last of these flags is given, as `--flag value` or `--flag=value`."""
        found = ""
        for word, following in pairwise([*self.argv[1:], "--"]):
            if word == "--":
                break
            name, equals, value = word.partition("=")
            if name in flags:
                found = value if equals else following
        return found

    def locate(self, path: str) -> Location:
        return locate(path, self.cwd, self.place)


@dataclass
class Pipeline:
    stages: list[Command]
    ran: Sure = "unknown"
    succeeded: Sure = "unknown"
    """Whether it ran to its end and did what it says."""
    seems_fine: bool = False
    """It ran, and no error shows, though one could have. Without its status, that is no proof."""
    pid: str = ""
    """What `$!` stands for, if it was left running."""
    assigned_to: str = ""
    """The variable that took its output."""
    done: frozenset[str] = frozenset()
    """The operands that it surely dealt with, though it failed on others."""
    spared: frozenset[str] = frozenset()
    """The names in its complaints. A pattern that is done did not take the files of those names."""
    is_placed: bool = True
    """False where its folder or words come from a `cd` or an assignment that may not have happened."""


def skip_flags(words: list[str], flags_with_value: str) -> list[str]:
    """The words from the first operand on."""
    position, with_value = 0, flags_with_value.split()
    while position < len(words) and words[position].startswith("-"):
        if words[position] == "--":
            return words[position + 1 :]
        position += 2 if _split_cluster(words[position], with_value)[-1] in with_value else 1
    return words[position:]


def split_flags(words: list[str], flags_with_value: str) -> list[str]:
    """With each short flag and each value as a word of its own: `-iupg` gives `-i -u pg`."""
    split, with_value = list[str](), flags_with_value.split()
    for word in words:
        is_value = split and split[-1] in with_value
        split += [word] if is_value else _split_cluster(word, with_value)
    return split


def _split_cluster(word: str, with_value: list[str]) -> list[str]:
    """The first flag that takes a value takes the rest of the word, if there is any."""
    flags = []
    for end, letter in enumerate(word[1:] if word.startswith("-") else "", 2):
        if not letter.isalnum():
            return [word]
        flags.append(f"-{letter}")
        if flags[-1] in with_value:
            return [*flags, word[end:].removeprefix("=")] if word[end:] else flags
    return flags or [word]


@lru_cache(maxsize=1024)
def _program(word: str) -> str:
    name = word.replace("\\", "/").rpartition("/")[2].removesuffix(".exe")
    return re.sub(r"^(python|pip)[\d.]+$", r"\1", name)
