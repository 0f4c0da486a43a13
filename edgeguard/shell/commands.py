"""What shell analysis finds in a script."""

import posixpath
import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from edgeguard.shell.paths import Location, locate

Sure = Literal["yes", "no", "unknown"]
"""Only "yes" is proof of an undo; "unknown" is enough to open an obligation."""


class Redirect(NamedTuple):
    target: Location
    append: bool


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

    @property
    def program(self) -> str:
        name = posixpath.basename(self.argv[0]) if self.argv else ""
        return re.sub(r"^(python|pip)[\d.]+$", r"\1", name)

    @property
    def line(self) -> str:
        """What the patterns of the table of effects are matched against."""
        return " ".join(" ".join([self.program, *self.argv[1:], self.stdin]).split())

    def operands(self, flags_with_value: tuple[str, ...] = ()) -> list[str]:
        pairs = zip(self.argv, self.argv[1:], strict=False)
        return [
            word for before, word in pairs if word[:1] not in ("-", "") and before not in flags_with_value
        ]

    def has_flag(self, letters: str, *long_flags: str) -> bool:
        short = (word for word in self.argv[1:] if re.fullmatch(r"-[A-Za-z]+", word))
        return any(set(letters) & set(word) for word in short) or any(map(self.argv.__contains__, long_flags))

    def locate(self, path: str) -> Location:
        return locate(path, self.cwd, self.place)


@dataclass
class Pipeline:
    stages: list[Command]
    ran: Sure = "unknown"
    succeeded: Sure = "unknown"
    """Whether it ran to its end and did what it says."""
    pid: str = ""
    """What `$!` stands for, if it was left running."""
    assigned_to: str = ""
    """The variable that took its output."""
