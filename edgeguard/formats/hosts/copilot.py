"""GitHub Copilot's events: the CLI's sessions, and VS Code's transcripts, which lack what a call printed."""

from collections.abc import Iterable

from edgeguard.formats.recorder import Recorder
from edgeguard.formats.results import Result, exited, read_result
from edgeguard.formats.values import Json, field, mapping
from edgeguard.formats.wrappers import as_exit_code


def recognises(line: Json) -> bool:
    return line.get("type") in ("session.start", "user.message", "tool.execution_start") and "data" in line


def read(lines: Iterable[Json], run: Recorder) -> None:
    for line in lines:
        data = mapping(line.get("data"))
        call_id = field(data, "toolCallId")
        run.in_subagent = bool(line.get("agentId"))
        match line.get("type"):
            case "session.start" | "session.resume" | "session.context_changed":
                run.cwd = field(mapping(data.get("context")) or data, "cwd") or run.cwd
            case "user.message" if _is_typed(data):
                run.user(field(data, "content"))
            case "assistant.message":
                run.agent(field(data, "content"))
            case "tool.execution_start":
                run.call(field(data, "toolName"), data.get("arguments"), call_id)
            case "tool.execution_complete":
                run.result(_result(data), call_id)
            case "system.notification":
                notice = mapping(data.get("kind"))
                if field(notice, "type").endswith("completed"):
                    run.end_job(field(notice, "shellId"), as_exit_code(notice.get("exitCode")))


def _is_typed(message: Json) -> bool:
    """Skills and other agents speak in the user's turn too."""
    return field(message, "source") in ("", "user") and not message.get("isAutopilotContinuation")


def _result(data: Json) -> Result:
    """`success` only says that the tool did not break: a command that exits with 1 has it too."""
    error = mapping(data.get("error"))
    if error.get("code") in ("denied", "rejected"):
        return Result(field(error, "message"), "denied")
    failed = True if data.get("success") is False else None
    result = read_result(data.get("result") or error.get("message"), failed)
    code = mapping(data.get("shellExecution")).get("exitCode")
    return result if code is None else exited(result.output, code)
