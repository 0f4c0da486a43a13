"""Expand and record one command, and follow it into the function, script or host that it runs."""

from collections import ChainMap
from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from tree_sitter import Node

from edgeguard.shell import builtins, programs
from edgeguard.shell.commands import Command, Redirect
from edgeguard.shell.flow import NOWHERE, Flow
from edgeguard.shell.machine import Function, Machine, Process, Streams, Value, fresh_variables
from edgeguard.shell.memory import Memory
from edgeguard.shell.places import choice_made_by, scope_of
from edgeguard.shell.python_code import Act, read_python
from edgeguard.shell.redirects import apply_redirects
from edgeguard.shell.trace import Call, Guard, Trace, Track
from edgeguard.shell.variables import Variables
from edgeguard.shell.windows import as_bash, script_in
from edgeguard.shell.words import Variable, source
from edgeguard.shell.wrappers import Script, inner_script, strip_prefixes

_MOST_NESTED_SCRIPTS = 8
_RESERVED = ("{", "}", "if", "then", "else", "fi", "for", "while", "do", "done", "case", "esac", "!")
# Those that can fail before the command starts, and then say so under their own name.
_LAUNCHERS = ("sudo", "doas", "runuser", "chroot", "timeout", "env", "xargs", "sshpass")


class Walker(Protocol):
    def script(self, text: str) -> None: ...
    def sequence(self, nodes: list[Node]) -> None: ...
    def process(self, process: Process, walk: Callable[[], None]) -> None: ...


class SimpleCommands:
    def __init__(self, machine: Machine, memory: Memory, walker: Walker) -> None:
        self._machine, self._memory, self._walker = machine, memory, walker
        self.variables = Variables(machine, memory, self._in_subshell)
        self.expander = self.variables.expander

    def run(self, node: Node | None, redirects: list[Node]) -> None:
        machine, command, words = self._machine, self._machine.command(), []
        for child in _parts(node) if node else ():
            if child.type == "variable_assignment":
                value = child.child_by_field_name("value")
                command.environment.append(
                    f"{source(child.children[0])}={self.expander.text(value) if value else ''}"
                )
            elif child.type.endswith("_redirect"):
                redirects = [*redirects, child]
            else:
                words += self.expander.words(child)
        redirects = sorted(redirects, key=lambda redirect: redirect.start_byte)
        streams, more = apply_redirects(redirects, command, machine.context.streams, self.expander)
        command.argv = [word.text for word in words + more] or [":"]
        command.globs = frozenset(word.text for word in words + more if word.is_glob) - {"[", "[["}
        machine.is_garbled |= command.argv[0] in _RESERVED
        is_strict = machine.process.nounset or (node is not None and b":?" in (node.text or b""))
        if is_strict and any("$" in word for word in command.argv):
            machine.process.exits.append(Flow(failed=machine.graph.join(*machine.at)))
        if command.argv == ["exec"]:
            streams.files = streams.files or command.redirects
            vars(machine.context.streams).update(vars(streams))
            machine.mark()
        elif wrappers := strip_prefixes(command):
            self._wrapped(command, streams, wrappers)
        else:
            self._dispatch(command, streams, may_be_function=True)

    def redirected(self, redirects: list[Node], walk: Callable[[], None]) -> None:
        """Walk a group of commands that share redirects."""
        command = self._machine.command(":")
        streams, _ = apply_redirects(redirects, command, self._machine.context.streams, self.expander)
        self._enclosed(command, streams, walk, is_opened=bool(command.input_file))

    def nested(self, script: str) -> None:
        self._deeper(lambda: self._walker.script(script), script.split()[:20])

    def _wrapped(self, command: Command, streams: Streams, wrappers: list[str]) -> None:
        machine, context = self._machine, self._machine.context
        launchers = (*context.launchers, *(name for name in wrappers if name in _LAUNCHERS))
        stops: list[int] = []
        first, is_timed = len(machine.trace.calls), "timeout" in wrappers
        with machine.within(
            launchers=launchers, stops=stops if is_timed else context.stops, user=command.user
        ):
            self._dispatch(command, streams, may_be_function=wrappers == ["time"])
        machine.at = machine.graph.merge(machine.at, *(Flow(failed=stop) for stop in stops))
        if "exec" in wrappers:
            machine.process.execs += machine.trace.calls[first : first + 1]
            machine.process.exits.append(machine.at)
            machine.at = Flow()

    def _dispatch(self, command: Command, streams: Streams, may_be_function: bool) -> None:
        machine, program = self._machine, command.program
        command.scope = scope_of(command, machine.exported)
        if streams.stdin and not (command.stdin or command.input_file or program in programs.SILENT):
            command.stdin, streams.stdin = streams.stdin, ""
        if may_be_function and (function := machine.process.functions.get(command.argv[0])):
            self._enclosed(command, streams, lambda: self._function(function, command), is_opened=False)
        elif builtins.steer(machine, command):
            pass
        elif program in ("cd", "pushd", "popd"):
            self._memory.folders.change(machine, command, streams)
        elif program in ("test", "[", "[["):
            builtins.test(machine, command, streams)
        elif (text := self._sourced(command)) is not None:
            self._enclosed(
                command, streams, lambda: self._in_this_shell(text, command), is_opened=program != "eval"
            )
        elif script := inner_script(command, self._memory.scripts) or _for_windows(command):
            self._new_shell(script, command, streams)
        else:
            self._plain(command, streams)

    def _plain(self, command: Command, streams: Streams) -> None:
        machine, program = self._machine, command.program
        if streams.files and not programs.is_silent(command):
            command.redirects += streams.files
            streams.files[:] = [Redirect(file.target, append=True) for file in streams.files]
        is_listed = self._memory.note(command)
        call = machine.call(command, streams, False if program == "false" else None)
        if program in ("read", "mapfile", "readarray", "getopts"):
            for name in command.operands():
                machine.assign(name, None, None)
        elif choice := choice_made_by(command):
            machine.assign(choice[0], Variable((choice[1],)), call, export=True)
        elif command.argv[:2] in (["kill", "-0"], ["ps", "-p"]):
            machine.guard = Guard(call, "-n", command.argv[-1], call.end.ok)
        elif program in ("tmux", "screen"):
            self._multiplexer(call)
        elif program == "python" and command.argv[1:2] in ([], ["-"], ["-c"]) and not command.redirects:
            code = "".join(command.argv[2:3]) if "-c" in command.argv[:2] else command.stdin
            python = read_python(code)
            command.only_computes = bool(code) and not python.reaches_out
            if not command.only_computes or streams.stdout == "hidden":
                machine.emit(call)
            self._python(python.acts, call)
            return
        if is_listed and (command.redirects or program not in (":", "true", "false")):
            machine.emit(call)

    def _multiplexer(self, call: Call) -> None:
        # Most runs never need it.
        from edgeguard.shell.multiplexers import read_session

        machine, command = self._machine, call.command
        command.session, script = read_session(command)
        if not (command.session and script):
            return
        # The step shows neither the status nor the output of that code, so it gets a trace of its own.
        outer, machine.trace = machine.trace, Trace()
        shell = replace(
            machine.command("sh"), cwd=command.locate(script.cwd).path if script.cwd else command.cwd
        )
        with machine.aside(Track("background", call)):
            self._new_shell(script, shell, Streams("hidden", "hidden"))
        started, machine.trace = [pipeline for pipeline, _ in machine.trace.pipelines], outer
        # A last `bash` or `read` only keeps the window open.
        work = [one for one in started if one.stages[0].program not in (*programs.SHELLS, "read", "$SHELL")]
        command.session = command.session._replace(runs=programs.longest_lived(work or started))

    def _python(self, acts: list[Act], call: Call) -> None:
        machine = self._machine
        with machine.aside(Track("python", call)), machine.within(streams=Streams(call.stdout, call.stderr)):
            for act in acts:
                machine.at = before = Flow(machine.graph.join(*machine.at))
                if isinstance(change := act.does, str):
                    process = Process(machine.process.variables.new_child(), depth=machine.process.depth + 1)
                    self._walker.process(process, lambda script=change: self.nested(script))  # type: ignore[misc]
                else:
                    command = replace(machine.command("cat"), stdin=change.new, replaced=change.old)
                    command.redirects.append(Redirect(command.locate(change.path), change.action == "edit"))
                    machine.emit(machine.call(command, Streams("hidden")))
                ok, failed = machine.at
                unchecked = NOWHERE if act.is_checked else failed
                skipped = before.ok if act.is_optional else NOWHERE
                machine.at = Flow(machine.graph.join(ok, unchecked, skipped))

    def _enclosed(
        self, command: Command, streams: Streams, walk: Callable[[], None], is_opened: bool
    ) -> None:
        """Walk the commands that `command` stands for, with its input and output."""
        machine, refused = self._machine, Flow()
        if is_opened or command.redirects:
            opening = machine.call(
                replace(command, stdin=""), machine.context.streams if command.program == ":" else streams
            )
            opening.role = "opening" if command.hop is machine.context.hop else "connection"
            machine.at, refused = Flow(opening.end.ok), Flow(failed=opening.end.failed)
        files = list(command.redirects) or streams.files
        with machine.within(streams=Streams(streams.stdout, streams.stderr, files, command.stdin)):
            walk()
        if command.redirects and not all(file.append for file in files):
            # Nothing was printed, but the file was emptied all the same.
            emptied = replace(opening, command=replace(machine.command(":"), redirects=command.redirects))
            machine.trace.calls.append(emptied)
            machine.emit(emptied)
        machine.at = machine.graph.merge(machine.at, refused)

    def _deeper(self, walk: Callable[[], None], argv: list[str]) -> None:
        machine = self._machine
        if machine.context.nesting >= _MOST_NESTED_SCRIPTS:
            machine.emit(machine.call(machine.command(*(argv or [":"])), machine.context.streams))
            return
        with machine.within(nesting=machine.context.nesting + 1):
            walk()

    def _function(self, function: Function, command: Command) -> None:
        machine = self._machine
        hidden: dict[str, Value] = {}
        start = machine.mark().start
        returns = [Flow(failed=start)] if function.is_conditional else []
        with machine.within(
            arguments=tuple(command.argv[1:]), returns=returns, local_values=hidden, loops=()
        ):
            self._deeper(lambda: self._walker.sequence([function.body]), command.argv)
        machine.at = machine.graph.merge(machine.at, *returns)
        machine.process.variables.update(hidden)

    def _sourced(self, command: Command) -> str | None:
        if command.program == "eval" and not "".join(command.argv[1:2]).startswith("$"):
            return " ".join(command.argv[1:])
        is_source = command.argv[0] in ("source", ".") and command.argv[1:]
        return self._memory.scripts.get(str(command.locate(command.argv[1]))) if is_source else None

    def _in_this_shell(self, text: str, command: Command) -> None:
        machine = self._machine
        returns: list[Flow] = []
        with machine.within(returns=machine.context.returns if command.program == "eval" else returns):
            self.nested(text)
        machine.at = machine.graph.merge(machine.at, *returns)

    def _new_shell(self, script: Script, command: Command, streams: Streams) -> None:
        machine, context = self._machine, self._machine.context
        variables = fresh_variables(script.cwd) if script.hop else machine.process.variables.new_child()
        process = Process(variables, ChainMap(), machine.process.depth + 1)
        for name, _, value in (word.partition("=") for word in command.environment if not script.hop):
            variables[name] = Value(Variable((value,)), is_exported=True)
        builtins.set_options(process, script.options)
        changes = (
            {"hop": script.hop, "place": script.place, "user": "", "launchers": ()} if script.hop else {}
        )
        changes |= {"user": script.user} if script.user else {}

        def walk() -> None:
            if not script.hop:
                # The script's words were expanded, and its file was found, where the opening was.
                folder = variables["PWD"]
                variables["PWD"] = folder._replace(
                    basis=machine.trace.calls[-1], variable=Variable((command.cwd,))
                )
            with machine.within(is_condition=False, arguments=script.arguments, **changes):
                self._walker.process(process, lambda: self.nested(script.text))

        # Its arguments are the script, which is no operand for a complaint to name.
        argv = script.hop.command.argv if script.hop else command.argv[:1]
        opened = replace(
            command, argv=argv, stdin="" if script.is_stdin else command.stdin, hop=script.hop or context.hop
        )
        self._enclosed(opened, streams, walk, is_opened=True)

    def _in_subshell(self, nodes: list[Node]) -> None:
        machine, process = self._machine, self._machine.process.fork()
        process.errexit = "no"
        with machine.within(streams=Streams("hidden", machine.context.streams.stderr), is_tested=False):
            self._walker.process(process, lambda: self._walker.sequence(nodes))


def _for_windows(command: Command) -> Script | None:
    text = script_in(command)
    return Script(as_bash(text)) if text else None


def _parts(node: Node) -> list[Node]:
    """The words of a command, or of a test, which the grammar parses as an expression."""
    if node.type == "command":
        return [c.children[0] if c.type == "command_name" and c.children else c for c in node.named_children]
    if node.type in ("test_command", "unary_expression", "binary_expression", "parenthesized_expression"):
        return [part for child in node.children for part in _parts(child)]
    return [node]
