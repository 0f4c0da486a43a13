"""Assignments and command substitutions."""

import re
from collections.abc import Callable

from tree_sitter import Node

from edgeguard.shell.commands import Command
from edgeguard.shell.machine import Machine, Streams, Value
from edgeguard.shell.memory import Memory
from edgeguard.shell.texts import passed_on
from edgeguard.shell.words import LONGEST_VALUE, Expander, Variable, source

_FINDS_PROCESS = re.compile(r"\$\((?:lsof|pgrep|pidof|fuser) ")


class Variables:
    def __init__(self, machine: Machine, memory: Memory, in_subshell: Callable[[list[Node]], None]) -> None:
        self._machine, self._memory, self._in_subshell = machine, memory, in_subshell
        self.expander = Expander(machine.look_up, self._substitute)

    def declare(self, node: Node) -> None:
        """An assignment, or `export`, `local`, `unset` and the like."""
        machine, first = self._machine, len(self._machine.trace.pipelines)
        keyword = source(node.children[0]) if node.type.endswith("_command") else ""
        words = [keyword]
        for child in [node] if node.type == "variable_assignment" else node.named_children:
            target = child.children[0] if child.type == "variable_assignment" else child
            name = source(target).partition("[")[0]
            hidden = machine.context.local_values
            if keyword in ("local", "declare", "typeset") and hidden is not None:
                hidden.setdefault(name, machine.process.variables.get(name, Value(None)))
            if child.type == "variable_assignment":
                words.append(f"{name}={self._assign(name, child, keyword == 'export')}")
                continue
            words.append(name)
            if keyword == "export":
                machine.assign(name, machine.look_up(name), machine.mark(), export=True)
            elif name.isidentifier() and name != "PWD":
                machine.assign(name, Variable(("",)), machine.mark())
        if keyword in ("export", "unset") and len(machine.trace.pipelines) == first:
            machine.emit(machine.call(machine.command(*words), Streams()))
        elif keyword:
            machine.mark()

    def _assign(self, name: str, node: Node, export: bool) -> str:
        machine, value = self._machine, node.child_by_field_name("value")
        first = len(machine.trace.pipelines)
        mark = machine.mark()
        if value and value.type == "array":
            items = tuple(word.text for child in value.named_children for word in self.expander.words(child))
        else:
            items = (self.expander.text(value) if value else "",)
        mark.needs, machine.needs = (*mark.needs, *machine.needs), []
        for pipeline, _ in machine.trace.pipelines[first:]:
            pipeline.assigned_to = name
        text = " ".join(items)
        is_opaque = text.startswith("$(") and text.endswith(")") and not _FINDS_PROCESS.match(text)
        is_partial = node.children[0].type == "subscript" or node.children[1].type == "+="
        is_unknown = is_opaque or is_partial or len(text) > LONGEST_VALUE or "$?" in text
        if name != "PWD":
            machine.assign(name, None if is_unknown else Variable(items), mark, export)
        return text

    def _substitute(self, node: Node) -> str:
        """Run `$(...)`, and give its output where that is known."""
        machine, trace = self._machine, self._machine.trace
        needs, first, calls = machine.needs, len(trace.pipelines), len(trace.calls)
        machine.needs = []
        if [child.type for child in node.named_children] == ["file_redirect"]:
            path = self.expander.text(node.named_children[0].children[-1])  # `$(<file)`
            stages, is_alone = [machine.command("cat", path)], True
        else:
            self._in_subshell(node.children)
            stages = trace.pipelines[-1][0].stages if trace.pipelines[first:] else [Command([])]
            is_alone = len(trace.calls) - calls == len(stages)
        for call in trace.calls[calls:]:
            call.is_substituted = True
            needs += call.needs if is_alone else ()
        machine.needs = needs
        known = self._output_of(stages) if is_alone and node.type == "command_substitution" else None
        return known if known is not None else unknown_output(stages)

    def _output_of(self, stages: list[Command]) -> str | None:
        text: str | None = None
        for stage in stages:
            text = passed_on(stage, text)
        match stages[0].argv if len(stages) == 1 else []:
            case ["pwd", *_]:
                return (self._machine.look_up("PWD") or Variable(("",))).items[0]
            case ["mktemp", *_]:
                return self._memory.name_temporary(stages[0])
            case ["cat", path]:
                return self._memory.pid_files.get(stages[0].locate(path).name)
            case ["basename" | "dirname" as program, path] if "/" in path.strip("/") and "$" not in path:
                return path.rstrip("/").rpartition("/")[2 if program == "basename" else 0]
        return None if text is None or stages[-1].redirects else text.rstrip("\n")


def unknown_output(stages: list[Command]) -> str:
    """The word that stands for a `$(...)` whose output is not known."""
    return f"$({stages[0].line[:200]})"
