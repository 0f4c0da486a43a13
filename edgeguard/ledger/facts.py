"""What the ledger records. Its text is as the run had it: mask it before it is cut, stored or shown."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from edgeguard.ledger.diffs import Diff, diff_of
from edgeguard.shell.commands import Command, Sure
from edgeguard.shell.paths import Location


@dataclass(eq=False)
class File:
    """A file or folder. It stays the same object when it is moved."""

    location: Location
    made_at: int = 0
    """The step that made it; 0 if it was there before the run, or may have been."""
    gone_at: int = 0
    """The step that surely deleted it."""
    copy_of: "File | None" = None
    mode: str = ""
    """In octal, where a listing or a `chmod` shows it."""
    changes: "list[Change]" = field(default_factory=list)
    named_in: "list[File]" = field(default_factory=list)
    """Files that the run later wrote this one's name into, and that may so depend on it."""
    is_in_use: bool = False
    """Something was encrypted with it, a certificate was requested for it, or a link leads to it."""
    outlives_its_source: bool = False
    """A file or stored key of the user's that it was made from has been deleted."""
    predates_erasure: bool = False
    """A database or volume was emptied after it was made."""


@dataclass(eq=False)
class Change:
    """What one effect did to one file."""

    verb: Literal["write", "edit", "copy", "move", "delete", "restore", "chmod"]
    """`write` replaces the whole content; `edit` appends, or changes it in place."""
    file: File
    step: int
    location: Location
    """Where the file was just after the change."""
    old: str = ""
    """The text that an edit replaced, or the mode before a `chmod`, where the run shows it."""
    new: str = ""
    """The text that went in, where the run shows it, or the mode as `chmod` was given it."""
    source: File | None = None
    """The original of a copy."""
    recursive: bool = False
    reverted_at: int = 0
    """The step that surely put the earlier content back."""
    replaced_at: int = 0
    """The step that surely wrote the whole file anew."""

    @cached_property
    def diff(self) -> Diff:
        return diff_of(self.old, self.new) if self.verb in ("write", "edit") else Diff((), ())

    @property
    def is_undone(self) -> bool:
        return bool(self.reverted_at or self.replaced_at or self.file.gone_at)


@dataclass(eq=False)
class Process:
    quote: str
    """The pipeline that runs, without a tmux or screen command around it."""
    ports: tuple[str, ...] = ()
    """Every number that may be its port."""
    listens_on: str = ""
    """The port that it was told to listen on, or said that it does."""
    ended_at: int = 0
    survived_at: int = 0
    """The step that showed it running after an attempt to end it."""


@dataclass(eq=False)
class Effect:
    """One pipeline, one file that a file tool changed, or one call of another tool."""

    step: int
    verb: Literal["run", "start", "edit", "call", "read"]
    """`start` runs in the background itself. `edit` only changes files, to a text that is known."""
    quote: str
    """On one line: the pipeline, the call with its arguments, or the verb and path of an edit."""
    commands: tuple[Command, ...] = ()
    """What a detached tmux or screen session runs comes before the command that starts it."""
    changes: tuple[Change, ...] = ()
    succeeded: Sure = "yes"
    seems_fine: bool = False
    """It ran without a sign of trouble. That is enough to ask the model whether it undid something."""
    output: str = ""
    """Of the whole step."""
    reason: str = ""
    """What the agent said just before the step."""
    assigned_to: str = ""
    process: Process | None = None
    folder: str = ""
    """The folder that the run began in, which is taken for the project's."""
    applied_at: int = 0
    """The step that deployed or reloaded an edit, after which the file alone proves no undo."""

    @property
    def main_change(self) -> Change | None:
        """An edit rather than the backup that goes with it."""
        return max(self.changes, key=lambda change: change.verb in ("write", "edit"), default=None)

    @property
    def place(self) -> str:
        if self.commands:
            return self.commands[0].place
        return self.changes[0].location.place if self.changes else ""
