"""The commands that act on the shell itself: its folder, options, traps and flow."""

import re
from collections.abc import Sequence

from edgeguard.shell.commands import Command, Sure
from edgeguard.shell.flow import Flow
from edgeguard.shell.machine import Machine, Process, Streams
from edgeguard.shell.output import names_in
from edgeguard.shell.paths import below, is_anchored, locate
from edgeguard.shell.trace import Call, Guard
from edgeguard.shell.words import Variable

_STACK = "DIRSTACK"
_MOST_FOLDERS = 50


class Folders:
    """Follows `cd`, `pushd` and `popd` through one step."""

    def __init__(self, refused: set[str], first_moves: dict[str, str] | None) -> None:
        self._refused = refused
        self._first_moves = first_moves
        """Where the first `cd` of earlier steps led, by operand. None if the host names the folder itself."""

    def change(self, machine: Machine, command: Command, streams: Streams) -> Call:
        operand = "-" if "-" in command.argv else next(iter(command.operands()), "")
        stack = list((machine.look_up(_STACK) or Variable(())).items) if command.program != "cd" else []
        if command.program == "popd" or (command.program == "pushd" and not operand):
            folder = stack.pop() if stack else None
        elif operand == "-":
            earlier = machine.look_up("OLDPWD")
            folder = command.locate(earlier.items[0] if earlier else "$OLDPWD").path
        else:
            folder = self._destination(command, operand if command.argv[1:] else "~")
        if not self._refused.isdisjoint(names_in(operand)[-1:]):
            folder = None
            machine.look_up("PWD")  # Staying put relies on the `cd` before.
        call, cwd = machine.call(command, streams), machine.cwd
        if folder is None:
            call.is_doubtful = True
            machine.assign("PWD", Variable((cwd,)), call)
            return call
        if command.program != "cd":
            if command.program == "pushd":
                stack.append(cwd)
            machine.assign(_STACK, Variable(tuple(stack[-_MOST_FOLDERS:])), call)
        machine.assign("OLDPWD", Variable((cwd,)), call)
        machine.assign("PWD", Variable(("" if folder == "." else folder,)), call)
        return call

    def _destination(self, command: Command, operand: str) -> str:
        folder, moves, self._first_moves = command.locate(operand).path, self._first_moves, None
        if moves is None or command.place or is_anchored(operand) or operand.startswith(".."):
            return folder
        # Some hosts start each step afresh, and their agents repeat the same `cd`.
        name = locate(operand).path
        if name == "." or name not in moves or below(locate(moves[name]), locate(command.cwd)) is None:
            moves[name] = folder
        return moves[name]


def set_options(process: Process, words: Sequence[str], is_branch: bool = False) -> None:
    for word, following in zip(words, [*words[1:], ""], strict=False):
        if word == "--":
            return
        if not re.fullmatch(r"[-+][A-Za-z]+", word):
            continue
        is_on, name = word[0] == "-", following if word.endswith("o") else ""
        if "e" in word or name == "errexit":
            wanted: Sure = "yes" if is_on else "no"
            process.errexit = "unknown" if is_branch and wanted != process.errexit else wanted
        process.nounset |= is_on and ("u" in word or name == "nounset")
        process.pipefail |= is_on and name == "pipefail"


def steer(machine: Machine, command: Command) -> bool:
    """Carry out a command that changes the options or the flow. False if it is none of them."""
    context, process = machine.context, machine.process
    match command.argv:
        case ["set", *options] if options and not command.redirects:
            set_options(process, options, context.is_branch)
            machine.mark()
            if "--" in options or options[0][:1] not in "-+":
                context.arguments = None
        case ["shift", *_]:
            context.arguments = None
        case ["trap", *words]:
            script, *signals = [word for word in words if word != "--"] or [""]
            mark = machine.mark()
            if {"EXIT", "0"} & {word.upper() for word in (signals or [script])}:
                process.trap = (script, mark) if signals and script.strip("-") else None
        case ["exit" | "return" as name, *words]:
            if words:
                machine.either()
                if words[0].isdecimal():
                    is_zero = int(words[0][:9]) % 256 == 0
                    machine.at = Flow(ok=machine.at.ok) if is_zero else Flow(failed=machine.at.ok)
            ends = context.returns if name == "return" and context.returns is not None else process.exits
            ends.append(machine.at)
            machine.at = Flow()
        case ["break" | "continue" as name, *words] if context.loops:
            levels = int(words[0][:3]) if words and words[0].isdecimal() else 1
            breaks, continues = context.loops[-max(1, levels) :][0]
            (breaks if name == "break" else continues).append(machine.graph.join(*machine.at))
            machine.at = Flow()
        case _:
            return False
    return True


def test(machine: Machine, command: Command, streams: Streams) -> Call:
    """`test`, `[` and `[[`."""
    words = command.argv[1:] if command.program == "test" else command.argv[1:-1]
    is_negated = words[:1] == ["!"]
    words = words[1:] if is_negated else words
    status = None if machine.needs or command.globs or machine.context.is_repeated else _decided(words)
    call = machine.call(command, streams, None if status is None else status != is_negated)
    match words:
        case ["-e" | "-f" | "-d" | "-n" | "-z" as operator, subject] if call.is_repeated or not command.globs:
            holds = call.end.failed if is_negated != (operator == "-z") else call.end.ok
            machine.guard = Guard(call, operator.replace("z", "n"), subject, holds)
    return call


def _decided(words: list[str]) -> bool | None:
    match words:
        case _ if any("$" in word or "*" in word for word in words):
            return None
        case ["-n" | "-z" as operator, word]:
            return bool(word) == (operator == "-n")
        case [left, "=" | "==" | "!=" as operator, right]:
            return (left == right) == (operator != "!=")
    return None
