"""Turn a script into the pipelines that it runs, following `cd`, variables, functions and traps."""

import re
from dataclasses import dataclass, field, replace

import tree_sitter_bash
from tree_sitter import Language, Node, Parser

from edgeguard.errors import InputError
from edgeguard.shell import commands
from edgeguard.shell.commands import Command, Redirect
from edgeguard.shell.paths import is_glob, locate
from edgeguard.shell.words import LONGEST_VALUE, MOST_LOOP_ROUNDS, Expander, source
from edgeguard.shell.wrappers import inner_script, strip_prefixes
from edgeguard.trajectory import Step

MOST_NESTED_SCRIPTS = 6
MOST_NODES = 200_000
_NUMBERED_HERE_STRING = re.compile(r" \d<<<")
_BASH = Language(tree_sitter_bash.language())


@dataclass
class Pipeline(commands.Pipeline):
    chained: bool = False
    optional: bool = False
    on_exit: bool = False


@dataclass
class _Scope:
    cwd: str = ""
    place: str = ""
    variables: dict[str, str] = field(default_factory=lambda: {"HOME": "~", "TMPDIR": "/tmp"})
    exits_on_error: bool = False
    depth: int = 0
    functions: dict[str, str] = field(default_factory=dict)
    exit_trap: str = ""


class Shell:
    """The agent's shell, across the steps of one run."""

    def __init__(self) -> None:
        self.scripts: dict[str, str] = {}
        """Shell scripts that the run wrote, by location: running one runs its commands."""
        self._pid_files: dict[str, str] = {}
        self._scope = _Scope()
        self._parser = Parser(_BASH)
        self._found: list[Pipeline] = []
        self._serial = self._nodes = 0

    @property
    def cwd(self) -> str:
        return self._scope.cwd

    def run(self, step: Step) -> list[Pipeline]:
        found = self.plan(step.command, step.cwd) if step.status != "denied" else []
        for pipeline in found:
            complained = f"{pipeline.stages[-1].program}: " in step.output
            if step.status == "ok" and not pipeline.optional and not complained:
                pipeline.ran = pipeline.succeeded = "yes"
        return found

    def plan(self, script: str, cwd: str = "") -> list[Pipeline]:
        self._scope = replace(self._scope, cwd=cwd or self.cwd, exits_on_error=False, exit_trap="")
        self._found, self._nodes = [], 0
        try:
            self._script(script)
        except RecursionError:
            raise InputError("A command is nested too deeply to analyse; check the run without it.") from None
        return self._found

    def _script(self, script: str) -> None:
        # The grammar does not know a here-string with a file descriptor.
        script = _NUMBERED_HERE_STRING.sub(" <<<", script.replace("\r\n", "\n"))
        start = len(self._found)
        root = self._parser.parse(script.encode(errors="replace")).root_node
        self._walk(root)
        if trap := self._scope.exit_trap:
            self._scope.exits_on_error, self._scope.exit_trap = False, ""
            trapped = len(self._found)
            self._nested(trap, self._scope.place)
            for pipeline in self._found[trapped:]:
                pipeline.on_exit = True
        if root.has_error:
            for pipeline in self._found[start:]:
                pipeline.optional = True

    def _nested(self, script: str, place: str) -> None:
        outer = self._scope
        if outer.depth >= MOST_NESTED_SCRIPTS:
            self._emit(Command(script.split(), outer.cwd, place))
            return
        inherited = outer if place == outer.place else _Scope(place=place)
        self._scope = replace(inherited, depth=outer.depth + 1, exit_trap="")
        self._script(script)
        self._scope = outer

    def _walk(self, node: Node) -> None:
        self._nodes += 1
        if self._nodes > MOST_NODES:
            raise InputError("A command expands to too many others to analyse; check the run without it.")
        match node.type:
            case "command":
                self._command(node, [])
            case "redirected_statement":
                self._redirected(node)
            case "list":
                self._sequence(_flattened(node))
            case "pipeline":
                self._pipe(node.named_children)
            case "variable_assignment":
                self._assign(node)
            case "declaration_command" | "unset_command":
                self._declare(node)
            case "for_statement":
                self._loop(node)
            case "function_definition":
                self._scope.functions[source(node.named_children[0])] = source(node.named_children[-1])
            case "subshell":
                outer, self._scope = self._scope, replace(self._scope)
                self._sequence(node.children)
                self._scope = outer
            case "ERROR" if not any(child.type == "command" for child in node.children):
                self._emit(Command(source(node).split(), self.cwd, self._scope.place))
            case _:
                self._sequence(node.children)

    def _sequence(self, nodes: list[Node]) -> None:
        operator, start = "", len(self._found)
        for node in nodes:
            if node.type == "&" and self._found[start:]:
                self._serial += 1
                self._found[-1].pid = self._scope.variables["!"] = f"$PID{self._serial}"
            if not node.is_named:
                operator = node.type
                continue
            start = len(self._found)
            self._walk(node)
            for pipeline in self._found[start:]:
                pipeline.chained |= operator == "&&"
                pipeline.optional |= operator == "||"

    def _pipe(self, stages: list[Node], upstream: Pipeline | None = None) -> None:
        for stage in stages:
            start = len(self._found)
            self._walk(stage)
            if len(self._found) == start:
                continue
            if upstream is None:
                upstream = self._found[-1]
            else:
                upstream.stages += self._found.pop().stages

    def _redirected(self, node: Node) -> None:
        body, start = node.child_by_field_name("body"), len(self._found)
        redirects = [child for child in node.named_children if child.type.endswith("_redirect")]
        documents = [redirect for redirect in redirects if redirect.type == "heredoc_redirect"]
        # The grammar hangs the rest of a here-document's line under the here-document.
        rest = [child for document in documents for child in document.children]
        redirects += [child for child in rest if child.type.endswith("_redirect")]
        self._walk_with_redirects(body, redirects)
        for child in rest:
            if child.type == "pipeline" and self._found[start:]:
                self._pipe(child.named_children, self._found[-1])
            elif child.type in ("&&", "||") and child.next_sibling:
                self._sequence([child, child.next_sibling])

    def _walk_with_redirects(self, body: Node | None, redirects: list[Node]) -> None:
        """The grammar puts `a && b > f` around the whole list, though it belongs to the last command."""
        start = len(self._found)
        if body is None:
            self._emit(Command([":"], self.cwd, self._scope.place))
        elif body.type == "command":
            self._command(body, redirects)
            return
        elif body.type in ("list", "pipeline") and body.children[-1].type in ("command", "pipeline"):
            *before, operator, last = body.children
            self._sequence(before) if body.type == "list" else self._pipe([n for n in before if n.is_named])
            middle = len(self._found)
            self._walk_with_redirects(last, redirects)
            if body.type == "pipeline" and start < middle < len(self._found):
                self._found[middle - 1].stages += self._found.pop().stages
            for pipeline in self._found[middle:]:
                pipeline.chained |= operator.type == "&&"
                pipeline.optional |= operator.type == "||"
            return
        else:
            self._walk(body)
        if self._found[start:]:
            self._redirect(self._found[-1].stages[-1], redirects)

    def _redirect(self, command: Command, redirects: list[Node]) -> None:
        expand = self._expander()
        for node in redirects:
            if node.type == "file_redirect":
                operator = next(child.type for child in node.children if not child.is_named)
                words = [expand.text(word) for word in node.children_by_field_name("destination")]
                command.argv += words[1:]
                errors_only = source(node).startswith("2")
                if not words or errors_only or re.match(r"/dev/(null|std|tty)|\d$|-$", words[0]):
                    continue
                if operator == "<":
                    command.input_file = words[0]
                else:
                    target = locate(words[0], self.cwd, self._scope.place)
                    command.redirects.append(Redirect(target, operator.endswith(">>")))
            elif node.type == "herestring_redirect":
                command.stdin = expand.text(node.children[-1])
            else:
                command.stdin = "".join(expand.text(n) for n in node.children if n.type == "heredoc_body")

    def _command(self, node: Node, redirects: list[Node]) -> None:
        expand, command = self._expander(), Command([], self.cwd, self._scope.place)
        for child in node.named_children:
            if child.type == "variable_assignment":
                command.environment.append(source(child))
            elif child.type.endswith("_redirect"):
                redirects = [child, *redirects]
            else:
                command.argv += expand.words(child.children[0] if child.type == "command_name" else child)
        self._redirect(command, redirects)
        command.globs = frozenset(filter(is_glob, command.argv))
        strip_prefixes(command)
        if not command.argv or self._changes_scope(command):
            return
        start = len(self._found)
        if function := self._scope.functions.get(command.argv[0]):
            self._scope.variables |= {str(n): word for n, word in enumerate(command.argv[1:10], 1)}
            self._nested(function, command.place)
        elif script := inner_script(command, self.scripts):
            self._nested(script.text, script.place)
        if self._found[start:]:
            self._found[-1].stages[-1].redirects += command.redirects
        else:
            self._emit(command)

    def _changes_scope(self, command: Command) -> bool:
        match command.argv:
            case ["cd" | "pushd", *_]:
                folder = next(iter(command.operands()), "~")
                # Some agents get a new shell for each step, and so repeat the same `cd`.
                if not f"/{self.cwd}".endswith(f"/{folder.rstrip('/')}"):
                    self._scope.cwd = command.locate(folder).path
            case ["set", *_] if not command.redirects:
                self._scope.exits_on_error |= command.has_flag("e")
            case ["trap", script, *signals]:
                if {"EXIT", "0"} & set(signals):
                    self._scope.exit_trap = script.strip("-")
            case ["echo" | "printf", *_, pid] if pid.startswith("$PID") and command.redirects:
                self._pid_files[command.redirects[0].target.name] = pid
            case _:
                return False
        return True

    def _assign(self, node: Node) -> str:
        name, value = source(node.children[0]), node.child_by_field_name("value")
        start = len(self._found)
        text = self._expander().text(value) if value else ""
        for pipeline in self._found[start:]:
            pipeline.assigned_to = name
        if "$(" in text and "lsof" not in text and "pgrep" not in text:
            self._scope.variables.pop(name, None)
        else:
            self._scope.variables[name] = text[:LONGEST_VALUE]
        return f"{name}={text}"

    def _declare(self, node: Node) -> None:
        start = len(self._found)
        words = [self._assign(n) if n.type == "variable_assignment" else source(n) for n in node.children]
        if words[0] in ("export", "unset") and len(self._found) == start:
            self._emit(Command(words, self.cwd, self._scope.place))

    def _loop(self, node: Node) -> None:
        name, body = node.child_by_field_name("variable"), node.child_by_field_name("body")
        values = [word for n in node.children_by_field_name("value") for word in self._expander().words(n)]
        if name and body:
            for value in values[:MOST_LOOP_ROUNDS] or [f"${source(name)}"]:
                self._scope.variables[source(name)] = value
                self._walk(body)

    def _expander(self) -> Expander:
        return Expander(self._scope.variables | {"PWD": self.cwd or "."}, self._substitute)

    def _substitute(self, node: Node) -> str:
        """Run `$(...)`, and give its output where that is known."""
        start, outer = len(self._found), self._scope
        self._scope = replace(outer)
        self._sequence(node.children)
        self._scope = outer
        last = self._found[-1].stages[0] if self._found[start:] else Command([])
        if last.program == "mktemp":
            self._serial += 1
            template = next((word for word in last.operands() if word.startswith("/")), "/tmp/tmp.XXX")
            return f"{template.rstrip('X')}XXX{self._serial}"
        if last.program == "pwd":
            return self.cwd or "."
        read = last.locate(last.argv[-1]).name if last.program == "cat" else ""
        return self._pid_files.get(read) or f"$({last.line[:200]})"

    def _emit(self, command: Command) -> None:
        if command.argv:
            self._found.append(Pipeline([command], chained=self._scope.exits_on_error))


def _flattened(chain: Node) -> list[Node]:
    """The grammar nests `a && b && c` to the left, which a long chain would turn into deep recursion."""
    nodes: list[Node] = []
    while chain.type == "list":
        chain, *rest = chain.children
        nodes += reversed(rest)
    return [chain, *reversed(nodes)]
