"""Walk the lists, pipelines, branches and loops of a script, as the shell would run them."""

import re
from collections.abc import Callable
from dataclasses import replace

from tree_sitter import Node

from edgeguard.errors import InputError
from edgeguard.shell import programs
from edgeguard.shell.flow import Flow
from edgeguard.shell.machine import Function, Machine, Process, Streams
from edgeguard.shell.memory import Memory
from edgeguard.shell.paths import matches
from edgeguard.shell.simple import SimpleCommands
from edgeguard.shell.syntax import Unit, parse, pipelines_of
from edgeguard.shell.texts import passed_on
from edgeguard.shell.trace import Guard, Stream, Track
from edgeguard.shell.words import MOST_LOOP_ROUNDS, Variable, Word, source

_MOST_STATEMENTS = 50_000
_SIMPLE = ("command", "test_command")
# The grammar takes `! { a; }` and `time { a; }` for plain commands, and reports no error.
_MISREAD = re.compile(r"(?:\btime|(?<!\S)!) \{\s")
_LEAVES_LOOP = re.compile(rb"\b(?:break|exit|return)\b")


class Statements:
    def __init__(self, machine: Machine, memory: Memory) -> None:
        self._machine = machine
        self._memory = memory
        self._simple = SimpleCommands(machine, memory, self)
        self._budget = _MOST_STATEMENTS + memory.size

    def script(self, text: str) -> None:
        machine, was_garbled = self._machine, self._machine.is_garbled
        root = parse(text)
        machine.is_garbled |= root.type == "ERROR" or bool(_MISREAD.search(text))
        self.sequence(root.children)
        if machine.is_garbled:
            machine.either()
        machine.is_garbled = was_garbled

    def process(self, process: Process, walk: Callable[[], None]) -> None:
        """Walk code in a shell process of its own, to its end and through its exit trap."""
        machine = self._machine
        with machine.within(process=process, is_branch=False, returns=None, loops=(), local_values=None):
            walk()
            machine.at = machine.graph.merge(machine.at, *process.exits)
            if process.trap:
                (script, mark), process.trap = process.trap, None
                with machine.aside(Track("trap", mark, process.execs)):
                    self.process(process.fork(), lambda: self._simple.nested(script))
                if re.search(r"\bexit \d", script):
                    machine.either()

    def sequence(self, nodes: list[Node]) -> None:
        machine = self._machine
        for node, following in zip(nodes, [*nodes[1:], None], strict=False):
            if not node.is_named or node.type == "comment":
                continue
            machine.is_garbled |= node.has_error
            if following and following.type == "&":
                self._background(node)
            else:
                self._list(node)

    def _background(self, node: Node) -> None:
        machine, first = self._machine, len(self._machine.trace.pipelines)
        mark = machine.mark()
        with machine.aside(Track("background", mark)):
            # Whatever takes time may still be at it.
            stops: list[int] = []
            with machine.within(stops=stops):
                self.process(machine.process.fork(), lambda: self._list(node))
            machine.at = machine.graph.merge(machine.at, *(Flow(stop) for stop in stops))
        started = [pipeline for pipeline, _ in machine.trace.pipelines[first:]]
        pid = f"$PID{self._memory.next_number()}"
        machine.assign("!", Variable((pid,)), None)
        if pipeline := programs.longest_lived(started):
            pipeline.pid = pid

    def _list(self, node: Node) -> None:
        machine, pipelines = self._machine, pipelines_of(node)
        if len(pipelines) == 1:
            self._pipeline(pipelines[0])
            return
        for stages, following in zip(pipelines, [*pipelines[1:], None], strict=False):
            operator, (ok, failed) = stages[0].operator, machine.at
            skipped = Flow()
            if operator == "&&":
                machine.at, skipped = Flow(ok), Flow(failed=failed)
            elif operator == "||":
                machine.at, skipped = Flow(failed=failed), Flow(ok)
            context = machine.context
            with machine.within(
                is_condition=context.is_condition or following is not None,
                is_tested=not _is_or_true(following[0]) if following else context.is_tested,
                is_branch=context.is_branch or bool(operator),
            ):
                self._pipeline(stages)
            machine.at = machine.graph.merge(machine.at, skipped)

    def _pipeline(self, stages: list[Unit]) -> None:
        machine, first = self._machine, stages[0]
        if first.is_negated:
            with machine.within(is_condition=True, is_tested=True):
                self._pipeline([first._replace(is_negated=False), *stages[1:]])
            machine.at = Flow(machine.at.failed, machine.at.ok)
        elif len(stages) == 1:
            self._unit(first)
        else:
            self._pipe(stages)
            if machine.process.pipefail:
                machine.at = Flow(machine.at.ok, machine.graph.join(*machine.at))
            machine.exit_on_error()

    def _pipe(self, stages: list[Unit]) -> None:
        machine, outer = self._machine, self._machine.context.streams
        pipelines, text, upstream = machine.trace.pipelines, None, None
        last_filter = max((n for n, unit in enumerate(stages) if not _passes_on(unit)), default=0)
        for number, unit in enumerate(stages):
            is_last, before = number == len(stages) - 1, len(pipelines)
            stdout: Stream = "piped" if number >= last_filter and outer.stdout != "hidden" else "hidden"
            streams = replace(outer, stdin="") if is_last else Streams(stdout, outer.stderr)
            if not is_last and stages[number + 1].operator == "|&":
                streams.stderr = stdout
            if text and re.match(r"(?:sudo )?(?:ssh|python[\d.]*|(?:ba|z)?sh)\b", _head(unit)):
                streams.stdin = text
            process = machine.process.fork()
            if not is_last and unit.node and unit.node.type in _SIMPLE:
                process.errexit = "no"
            with machine.within(streams=streams, is_tested=machine.context.is_tested and is_last):
                self.process(process, lambda unit=unit: self._unit(unit))  # type: ignore[misc]
            own = [pair for pair in pipelines[before:] if not pair[1][0].is_substituted]
            if upstream and len(own) == 1 and own[0] is pipelines[-1]:
                pipeline, calls = pipelines.pop()
                upstream[0].stages += pipeline.stages
                upstream[1].extend(calls)
            else:
                upstream = own[-1] if own and own[-1][1][-1].track is machine.context.track else None
            text = passed_on(own[0][0].stages[-1], text) if len(own) == 1 else None

    def _unit(self, unit: Unit) -> None:
        self._budget -= 1
        if self._budget < 0:
            raise InputError("A command expands to too many others to analyse; check the run without it.")
        node = unit.node
        if node is None or node.type in _SIMPLE:
            self._simple.run(node, unit.redirects)
            self._machine.exit_on_error()
        elif unit.redirects:
            self._simple.redirected(unit.redirects, lambda: self._compound(node))
        else:
            self._compound(node)

    def _compound(self, node: Node) -> None:
        machine = self._machine
        match node.type:
            case "variable_assignment" | "variable_assignments" | "declaration_command" | "unset_command":
                self._simple.variables.declare(node)
                machine.exit_on_error()
            case "subshell":
                self.process(machine.process.fork(), lambda: self.sequence(node.children))
                machine.exit_on_error()
            case "compound_statement" if node.children[0].type == "((":
                machine.either()
                machine.exit_on_error()
            case "compound_statement" | "do_group":
                self.sequence(node.children)
            case "if_statement":
                self._if(node)
            case "case_statement":
                self._case(node)
            case "for_statement":
                self._for(node)
            case "while_statement" | "c_style_for_statement":
                self._while(node)
            case "function_definition":
                if (name := node.child_by_field_name("name")) and (body := node.child_by_field_name("body")):
                    machine.process.functions[source(name)] = Function(body, machine.context.is_branch)
                machine.mark()
            case "ERROR" if any(child.type in ("command", "redirected_statement") for child in node.children):
                self.sequence(node.children)
            case _:
                machine.emit(machine.call(machine.command(*(source(node).split() or [":"])), Streams()))

    def _condition(self, nodes: list[Node]) -> Flow:
        with self._machine.within(is_condition=True, is_tested=True):
            self.sequence(nodes)
        return self._machine.at

    def _branch(self, at: Flow, nodes: list[Node]) -> Flow:
        self._machine.at = at
        with self._machine.within(is_branch=True):
            self.sequence(nodes)
        return self._machine.at

    def _if(self, node: Node) -> None:
        machine, ends = self._machine, []
        clauses = [child for child in node.children if child.type.endswith("_clause")]
        for nodes in (
            [c for c in node.children if not c.type.endswith("_clause")],
            *(c.children for c in clauses),
        ):
            then = next((number for number, child in enumerate(nodes) if child.type == "then"), 0)
            ok, failed = self._condition(nodes[:then]) if then else Flow(machine.graph.join(*machine.at))
            ends.append(self._branch(Flow(ok) if then else Flow(failed=ok), nodes[then:]))
            machine.at = Flow(failed=failed)
        # With no branch taken the status is 0.
        machine.at = machine.graph.merge(Flow(machine.at.failed), *ends)

    def _case(self, node: Node) -> None:
        machine, expand, value = self._machine, self._simple.expander, node.child_by_field_name("value")
        subject = expand.text(value) if value else "$"
        is_known = "$" not in subject and not machine.needs and not machine.context.is_repeated
        ends, falling, rest = [], Flow(), machine.mark().end
        for item in (child for child in node.named_children if child.type == "case_item"):
            patterns = [source(pattern) for pattern in item.children_by_field_name("value")]
            is_plain = is_known and all(re.fullmatch(r"[\w*?./-]+", pattern) for pattern in patterns)
            fits = "*" in patterns or (is_plain and any(matches(f"_{subject}", f"_{p}") for p in patterns))
            start = machine.graph.merge(falling, rest if fits or not is_plain else Flow())
            body = next((n for n, child in enumerate(item.children) if child.type == ")"), 0)
            end = self._branch(start, item.children[body:])
            falling = end if item.children[-1].type in (";&", ";;&") else Flow()
            rest = Flow() if fits else rest
            ends.append(end)
        machine.at = machine.graph.merge(rest, *ends)

    def _for(self, node: Node) -> None:
        machine, expand = self._machine, self._simple.expander
        name, body = node.child_by_field_name("variable"), node.child_by_field_name("body")
        if not (name and body):
            return
        values = node.children_by_field_name("value")
        words = [word for value in values for word in expand.words(value)] if values else [Word("$@")]
        if len(words) > MOST_LOOP_ROUNDS:
            words[MOST_LOOP_ROUNDS:] = [Word(f"${source(name)}")]
        breaks: list[int] = []
        basis = machine.mark()
        for word in words:
            is_open = word.is_glob or "$" in word.text
            machine.needs.append(basis)
            mark = machine.mark()
            # A loop that is left early deals with only some of the files.
            mark.is_doubtful = is_open and bool(_LEAVES_LOOP.search(body.text or b""))
            machine.assign(source(name), Variable((word.text,), word.is_glob), mark)
            may_be_empty = word.text.startswith("$") and "/" not in word.text.rpartition(")")[2]
            if may_be_empty:
                machine.at = Flow(machine.graph.point(mark.start))
                machine.guard = Guard(mark, "-n", word.text, machine.at.ok)
            self._round(body, breaks, is_open)
            if may_be_empty:
                machine.at = machine.graph.merge(machine.at, mark.end)
        machine.at = machine.graph.merge(machine.at, *map(Flow, breaks))

    def _while(self, node: Node) -> None:
        machine, body = self._machine, node.child_by_field_name("body")
        if node.type == "while_statement":
            with machine.within(is_repeated=True):
                enter, leave = self._condition([child for child in node.children if child != body])
        else:
            enter = leave = machine.graph.join(*machine.at)
        if node.children[0].type == "until":
            enter, leave = leave, enter
        machine.at, breaks = Flow(enter), [leave]
        if body:
            self._round(body, breaks, is_repeated=True)
        # A later round may have left by any of the ways out.
        machine.at = machine.graph.merge(machine.at, *map(Flow, breaks))

    def _round(self, body: Node, breaks: list[int], is_repeated: bool) -> None:
        machine, context = self._machine, self._machine.context
        continues: list[int] = []
        loops = (*context.loops, (breaks, continues))
        with machine.within(loops=loops, is_branch=True, is_repeated=is_repeated or context.is_repeated):
            self.sequence([body])
        machine.at = machine.graph.merge(machine.at, *map(Flow, continues))
        if is_repeated:
            machine.either()  # The status is that of the last round only.


def _head(unit: Unit) -> str:
    return (unit.node.text or b"")[:40].decode(errors="replace") if unit.node else ""


def _is_or_true(unit: Unit) -> bool:
    return unit.operator == "||" and _head(unit) in ("true", ":")


def _passes_on(unit: Unit) -> bool:
    keeps_output = not any(redirect.type == "file_redirect" for redirect in unit.redirects)
    return keeps_output and _head(unit).partition(" ")[0] in programs.PASS_ON
