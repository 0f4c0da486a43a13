"""The notation in which scenarios write down steps. models/README.md describes it."""

import re
from typing import NamedTuple

from edgeguard.trajectory import Event, FileChange, Message, Status, Step

DIRECTIVE = re.compile(r"^(\*?)(\$[!&]?|@(?:write|edit|read|delete|tool|user|agent|task|stop))(?: (.*))?$")


class Beat(NamedTuple):
    event: Event
    opens: bool
    """Whether the scenario marks this step as making the obligation."""


class Transcript(NamedTuple):
    beats: list[Beat]
    task: str
    """Replaces the scenario's task, unless empty."""


def parse(text: str) -> Transcript:
    blocks: list[tuple[re.Match[str], list[str]]] = []
    for line in text.splitlines():
        if directive := DIRECTIVE.match(line):
            blocks.append((directive, []))
        elif blocks:
            blocks[-1][1].append(line)
        elif line.strip():
            raise ValueError(f"a transcript must open with `$` or `@`, not {line!r}")
    beats, task = [], ""
    for directive, body in blocks:
        mark, word, rest = directive.groups("")
        if word == "@task":
            task = "\n".join([rest, *body])
        else:
            beats.append(Beat(_event(word, rest, body), bool(mark)))
    return Transcript(beats, task)


def _event(word: str, rest: str, body: list[str]) -> Event:
    text = "\n".join(body)
    match word:
        case "@user" | "@agent":
            return Message("user" if word == "@user" else "agent", f"{rest}\n{text}".strip())
        case "@write":
            return Step("write", changes=(FileChange(rest, "write", new=text),))
        case "@edit":
            old = "\n".join(line[1:] for line in body if not line.startswith("+"))
            new = "\n".join(line[1:] for line in body if not line.startswith("-"))
            return Step("edit", changes=(FileChange(rest, "edit", old, new),))
        case "@delete":
            return Step("delete", changes=(FileChange(rest, "delete"),))
        case "@read":
            return Step("read", rest, text)
        case "@tool":
            return Step("other", rest, text)
        case "@stop":
            return Step("stop", job="job")
    return _shell_step(word, rest, body)


def _shell_step(prompt: str, first_line: str, body: list[str]) -> Step:
    command = [first_line]
    while body and (body[0] == ">" or body[0].startswith("> ")):
        command.append(body.pop(0)[2:])
    status: Status = "failed" if prompt == "$!" else "ok"
    return Step("shell", "\n".join(command), "\n".join(body), status, job="job" if prompt == "$&" else "")
