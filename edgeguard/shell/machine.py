"""The state of the shell while a script is walked, and the recording of its calls."""

from collections import ChainMap
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tree_sitter import Node

from edgeguard.shell import programs
from edgeguard.shell.commands import Command, Hop, Pipeline, Redirect, Sure
from edgeguard.shell.flow import NOWHERE, Flow, Graph
from edgeguard.shell.paths import START, is_anchored
from edgeguard.shell.trace import Call, Guard, Stream, Trace, Track
from edgeguard.shell.words import Variable

_MOST_GUARDED_POINTS = 60
_REMOVERS = ("rm", "unlink", "shred", "srm", "kill")


class Value(NamedTuple):
    variable: Variable | None
    """None for a value that the run does not show."""
    basis: Call | None = None
    """The call that set it, which may turn out not to have run."""
    previous: "Value | None" = None
    is_exported: bool = False
    depth: int = 0
    """Of the shell that set it."""


class Function(NamedTuple):
    body: Node
    is_conditional: bool
    """Its definition may not have been reached."""


def fresh_variables(cwd: str) -> ChainMap[str, Value]:
    known = {"PWD": cwd, "HOME": "~", "TMPDIR": "/tmp"}
    return ChainMap({name: Value(Variable((text,)), is_exported=True) for name, text in known.items()})


@dataclass
class Process:
    """What one shell process has to itself."""

    variables: ChainMap[str, Value]
    functions: ChainMap[str, Function] = field(default_factory=ChainMap)
    depth: int = 0
    """How many shells were started on the way here. A subshell is not counted."""
    errexit: Sure = "no"
    pipefail: bool = False
    nounset: bool = False
    exits: list[Flow] = field(default_factory=list)
    execs: list[Call] = field(default_factory=list)
    trap: tuple[str, Call] | None = None

    def fork(self) -> "Process":
        copies = {"variables": self.variables.new_child(), "functions": self.functions.new_child()}
        return replace(self, exits=[], execs=[], trap=None, **copies)  # type: ignore[arg-type]


@dataclass
class Streams:
    stdout: Stream = "shown"
    stderr: Stream = "shown"
    files: list[Redirect] = field(default_factory=list)
    """Where the output of a group of commands goes. After the first command it is appended."""
    stdin: str = ""
    """For the first command that reads."""


@dataclass
class Context:
    """What a command takes from the constructs around it."""

    process: Process
    track: Track
    streams: Streams = field(default_factory=Streams)
    hop: Hop | None = None
    place: str = ""
    user: str = ""
    launchers: tuple[str, ...] = ()
    arguments: tuple[str, ...] | None = None
    nesting: int = 0
    is_condition: bool = False
    """`set -e` does not apply."""
    is_tested: bool = False
    is_branch: bool = False
    is_repeated: bool = False
    stops: list[int] | None = None
    """The points at which a time-out or an interrupt may have ended it all."""
    returns: list[Flow] | None = None
    local_values: dict[str, Value] | None = None
    loops: tuple[tuple[list[int], list[int]], ...] = ()
    """For each loop, the points of its `break` and of its `continue`."""


class Machine:
    def __init__(self, process: Process) -> None:
        self.trace = Trace()
        self.context = Context(process, self.trace.tracks[0])
        self.at = Flow(ok=0)
        self.needs: list[Call] = []
        """What the words expanded since the last call rest on."""
        self.guard: Guard | None = None
        self.is_garbled = False

    @property
    def graph(self) -> Graph:
        return self.context.track.graph

    @property
    def process(self) -> Process:
        return self.context.process

    @property
    def cwd(self) -> str:
        folder = self.process.variables["PWD"].variable
        return folder.items[0] if folder else ""

    @contextmanager
    def within(self, **changes: object) -> Iterator[None]:
        outer, self.context = self.context, replace(self.context, **changes)  # type: ignore[arg-type]
        yield
        self.context = outer

    @contextmanager
    def aside(self, track: Track) -> Iterator[None]:
        """Walk code whose status has no bearing on the script's."""
        at, self.at = self.at, Flow(ok=0)
        self.trace.tracks.append(track)
        with self.within(
            track=track, stops=None, is_condition=False, is_tested=False, returns=None, loops=()
        ):
            yield
        track.end, self.at = self.at, at

    def look_up(self, name: str) -> Variable | None:
        arguments = self.context.arguments
        if name.isdigit() or name in "@*":
            if arguments is None or name == "0":
                return None
            return Variable(arguments if name in "@*" else arguments[int(name[:9]) - 1 :][:1] or ("",))
        if name == "?" and self.trace.calls:
            self.trace.calls[-1].is_tested = True
        value = self.process.variables.get(name)
        if value is None or not (value.is_exported or value.depth == self.process.depth):
            return None
        if value.basis:
            self.needs.append(value.basis)
        if (
            name in ("PWD", "OLDPWD")
            and value.variable
            and not is_anchored(folder := value.variable.items[0])
        ):
            return Variable((f"{START}/{folder}".rstrip("/"),))
        return value.variable

    def exported(self, name: str) -> str:
        value = self.process.variables.get(name)
        if not (value and value.is_exported):
            return ""
        return " ".join((self.look_up(name) or Variable((f"${name}",))).items)

    def assign(self, name: str, variable: Variable | None, basis: Call | None, export: bool = False) -> None:
        previous = self.process.variables.get(name)
        export |= bool(previous and previous.is_exported)
        self.process.variables[name] = Value(variable, basis, previous, export, self.process.depth)

    def command(self, *argv: str) -> Command:
        context = self.context
        return Command(list(argv), self.cwd, context.place, user=context.user, hop=context.hop)

    def mark(self) -> Call:
        """Note that control came by here, and leave the status as it is."""
        point = self.graph.point(*self.at)
        call = Call(Command([]), self.context.track, point, Flow(point), role="mark")
        call.needs, self.needs = tuple(self.needs), []
        call.is_garbled = self.is_garbled
        self.trace.calls.append(call)
        self.at = Flow(point)
        return call

    def call(self, command: Command, streams: Streams, status: bool | None = None) -> Call:
        """Record a command at the present point. `status` is its result, if the words alone decide it."""
        graph, context, previous = self.graph, self.context, Flow()
        if command.program in ("echo", "printf") and any("$?" in word for word in command.argv):
            self.at = previous = Flow(graph.point(self.at.ok), graph.point(self.at.failed))
        start = graph.point(*self.at)
        if status is None and command.program in programs.NEVER_FAIL and not command.redirects:
            status = True
        ok = graph.point(start) if status is not False else NOWHERE
        self.at = Flow(ok, graph.point(start) if status is not True else NOWHERE)
        call = Call(command, context.track, start, self.at, streams.stdout, streams.stderr, context.launchers)
        paths = command.operands() or ["."]
        basis = self.process.variables["PWD"].basis
        if basis and (command.redirects or command.program == "git" or not all(map(is_anchored, paths))):
            self.needs.append(basis)
        call.needs, self.needs = tuple(self.needs), []
        call.is_tested = context.is_tested or (self.process.errexit != "no" and not context.is_condition)
        call.is_repeated, call.is_garbled, call.previous = context.is_repeated, self.is_garbled, previous
        self._guard(call)
        if context.stops is not None and command.program not in programs.INSTANT:
            context.stops.append(start)
        self.trace.calls.append(call)
        return call

    def emit(self, call: Call) -> None:
        self.trace.pipelines.append((Pipeline([call.command]), [call]))

    def either(self) -> None:
        """Forget the status."""
        point = self.graph.join(*self.at)
        self.at = Flow(point, point)

    def exit_on_error(self) -> None:
        if self.process.errexit != "no" and not self.context.is_condition:
            self.process.exits.append(Flow(failed=self.at.failed))
            if self.process.errexit == "yes":
                self.at = Flow(self.at.ok)

    def _guard(self, call: Call) -> None:
        if not self.guard:
            return
        program = call.command.program
        if program in _REMOVERS and call.start - self.guard.holds < _MOST_GUARDED_POINTS:
            call.guard = self.guard
        elif call.command.redirects or program not in ("echo", "printf", "chmod", ":", "true", "sleep"):
            self.guard = None  # It may have made what the test did not find.
