"""Turn a step's script into the pipelines that it ran."""

from copy import deepcopy

from msgspec.structs import replace

from edgeguard.errors import InputError
from edgeguard.shell.commands import Pipeline
from edgeguard.shell.flow import Flow
from edgeguard.shell.machine import Machine, Process, Value, fresh_variables
from edgeguard.shell.memory import Memory
from edgeguard.shell.outcomes import settle
from edgeguard.shell.paths import locate
from edgeguard.shell.statements import Statements
from edgeguard.shell.trace import Trace
from edgeguard.shell.windows import as_bash, is_powershell, with_posix_speakers
from edgeguard.shell.words import Variable
from edgeguard.trajectory import Step


class Shell:
    """The agent's shell, across the steps of one run."""

    def __init__(self) -> None:
        self._memory = Memory()
        self._process = Process(fresh_variables(""))

    @property
    def scripts(self) -> dict[str, str]:
        """Shell scripts that the run wrote, by location: running one runs its commands."""
        return self._memory.scripts

    @property
    def cwd(self) -> str:
        return Machine(self._process).cwd

    def run(self, step: Step) -> list[Pipeline]:
        """The pipelines of a step in order of execution, each with `ran` and `succeeded`."""
        if step.status == "denied":
            return []
        if is_powershell(step.command, step.tool):
            step = replace(step, command=as_bash(step.command), output=with_posix_speakers(step.output))
        process = self._process.fork()
        trace = _walk(step, process, self._memory)
        pipelines = settle(trace, step)
        self._process.functions.update(process.functions.maps[0])
        for name, value in process.variables.maps[0].items():
            self._process.variables[name] = _lasting(value)
        return pipelines

    def plan(self, script: str, cwd: str = "") -> list[Pipeline]:
        """The pipelines of a command that has not run yet. The shell stays as it is."""
        step = Step("shell", as_bash(script) if is_powershell(script) else script, cwd=cwd)
        return [
            pipeline for pipeline, _ in _walk(step, self._process.fork(), deepcopy(self._memory)).pipelines
        ]


def _walk(step: Step, process: Process, memory: Memory) -> Trace:
    machine = Machine(process)
    if step.cwd:
        machine.assign("PWD", Variable((locate(step.cwd).path,)), None)
    memory.begin(step.command, step.output, bool(step.cwd))
    # A failed step may have been interrupted, and a job may not have got far yet.
    stops: list[int] = []
    machine.context.stops = stops if step.status == "failed" or step.job else None
    statements = Statements(machine, memory)
    try:
        statements.process(process, lambda: statements.script(step.command))
    except RecursionError:
        raise InputError("A command is nested too deeply to analyse; check the run without it.") from None
    machine.trace.tracks[0].end = machine.graph.merge(machine.at, *(Flow(failed=stop) for stop in stops))
    return machine.trace


def _lasting(value: Value) -> Value:
    """What a variable holds after the step, now that it is known which assignments ran."""
    while value.basis and value.basis.succeeded == "no":
        value = value.previous or Value(None)
    is_known = value.basis is None or value.basis.succeeded == "yes" or value.is_exported
    return Value(value.variable if is_known else None, is_exported=value.is_exported)
