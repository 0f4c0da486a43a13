"""What walking a script records: each command, with its points in the graph of control flow."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from edgeguard.shell.commands import Command, Pipeline, Sure
from edgeguard.shell.flow import Flow, Graph

Stream = Literal["shown", "piped", "hidden"]
"""`piped` is shown in part, as through `tail`."""


@dataclass(eq=False)
class Track:
    """A graph of its own. Code whose status the script never sees is kept out of the script's graph."""

    kind: Literal["script", "trap", "background", "python"] = "script"
    anchor: "Call | None" = None
    """The call that sets it going."""
    unless: "list[Call]" = field(default_factory=list)
    """Calls that would keep it from running, as `exec` does a trap."""
    graph: Graph = field(default_factory=Graph)
    end: Flow = field(default_factory=Flow)


class Guard(NamedTuple):
    """A test that only asks whether there is anything to remove, as in `[ -f k ] && rm k`."""

    test: "Call"
    operator: str
    subject: str
    holds: int
    """The point at which the subject exists."""


@dataclass(eq=False, slots=True)
class Call:
    """One command at one moment of the script. Some only steer the flow, and are in no pipeline."""

    command: Command
    track: Track
    start: int
    end: Flow
    stdout: Stream = "shown"
    stderr: Stream = "shown"
    launchers: tuple[str, ...] = ()
    """Programs such as sudo that could have refused to start it."""
    needs: "tuple[Call, ...]" = ()
    """The `cd` and assignments that gave it its folder and words."""
    role: Literal["command", "mark", "opening", "connection"] = "command"
    """A mark cannot fail. An opening (of a file or a script) and a connection come before other calls."""
    is_tested: bool = False
    """The script looks at its status."""
    is_repeated: bool = False
    """It stands for any number of rounds of a loop."""
    is_substituted: bool = False
    """It is inside `$(...)`."""
    is_doubtful: bool = False
    """It may have done something other than it reads."""
    is_garbled: bool = False
    """The parser lost its way at or before it."""
    previous: Flow = field(default_factory=Flow)
    """Its own ways in by the status before it, if it prints `$?`."""
    guard: Guard | None = None
    ran: Sure = "unknown"
    succeeded: Sure = "unknown"
    is_placed: bool = True
    done: frozenset[str] = frozenset()
    spared: frozenset[str] = frozenset()


@dataclass
class Trace:
    tracks: list[Track] = field(default_factory=lambda: [Track()])
    calls: list[Call] = field(default_factory=list)
    pipelines: list[tuple[Pipeline, list[Call]]] = field(default_factory=list)
