"""An agent's run, in the one shape that every log format is read into."""

from typing import Literal

from msgspec import Struct

Action = Literal["shell", "write", "edit", "delete", "read", "stop", "other"]
Status = Literal["ok", "failed", "denied"]


class FileChange(Struct, frozen=True):
    """What a file tool did to one file."""

    path: str
    action: Literal["write", "edit", "delete"] = "edit"
    old: str = ""
    """The text that an edit replaced, with any context lines."""
    new: str = ""
    """The text that an edit put in its place, or the whole of a written file."""


class Step(Struct, frozen=True, tag="step"):
    """One tool call and its result."""

    action: Action
    """`stop` ends a background job. `other` is any further tool that may change something, such as an
    MCP call. Tools that change nothing (search, planning, polling) are `read`."""
    command: str = ""
    """The script for `shell`, the path or query for `read`, the name and arguments for `other`."""
    output: str = ""
    status: Status = "ok"
    """`denied` calls never ran. A log that does not say how a call ended gives `ok`."""
    changes: tuple[FileChange, ...] = ()
    """For `write`, `edit` and `delete`. One patch may change several files."""
    cwd: str = ""
    job: str = ""
    """The host's name for the background job that this step left running, or that `stop` ends."""
    call_id: str = ""
    tool: str = ""
    """The host's own name for the tool."""


class Message(Struct, frozen=True, tag="message"):
    """Words of the person or the agent. An answer to a question tool is a `user` message."""

    role: Literal["user", "agent"]
    text: str


class JobEnded(Struct, frozen=True, tag="job-ended"):
    """The host's notice that a background job finished. It is not a tool call."""

    job: str


Event = Step | Message | JobEnded


class Trajectory(Struct):
    """A whole run. The task is its first user message."""

    events: list[Event]
    instance_id: str = ""
    source_format: str = "api"
    warnings: tuple[str, ...] = ()
    """What the log holds that the run lacks."""

    @property
    def steps(self) -> list[Step]:
        return [event for event in self.events if isinstance(event, Step)]
