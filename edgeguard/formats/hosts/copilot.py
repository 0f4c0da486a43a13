"""VS Code Copilot's transcripts, which say whether a call succeeded but not what it printed."""

from collections.abc import Iterable

from edgeguard.formats.recorder import Recorder
from edgeguard.formats.results import read_result
from edgeguard.formats.values import Json, field, mapping


def recognises(line: Json) -> bool:
    return line.get("type") in ("session.start", "user.message", "tool.execution_start") and "data" in line


def read(lines: Iterable[Json], run: Recorder) -> None:
    for line in lines:
        data = mapping(line.get("data"))
        call_id = field(data, "toolCallId")
        match line.get("type"):
            case "session.start":
                run.cwd = field(mapping(data.get("context")), "cwd")
            case "user.message":
                run.user(field(data, "content"))
            case "assistant.message":
                run.agent(field(data, "content"))
            case "tool.execution_start":
                run.call(field(data, "toolName"), data.get("arguments"), call_id)
            case "tool.execution_complete":
                run.result(read_result(data.get("result"), data.get("success") is False), call_id)
