"""Claude Code's session logs, with the logs of their subagents."""

import re
from collections.abc import Iterable
from pathlib import Path

from edgeguard.errors import InputError
from edgeguard.formats.recorder import Recorder
from edgeguard.formats.results import Result, read_result
from edgeguard.formats.source import plain_path, stored_path
from edgeguard.formats.values import Json, blocks, field, mapping, tagged, text_of

_NOTIFICATION = re.compile(r"\s*<(?:task|bash)-notification>\s*<(?:task|shell)-id>([\w-]+)<")
_BOOKKEEPING = (
    *("summary", "file-history-snapshot", "queue-operation", "system", "progress", "attachment"),
    *("custom-title", "ai-title", "agent-name", "last-prompt", "permission-mode", "mode"),
)


def is_bookkeeping(line: Json) -> bool:
    return line.get("type") in _BOOKKEEPING and not line.keys().isdisjoint(
        ("sessionId", "leafUuid", "snapshot")
    )


def recognises(line: Json) -> bool:
    return line.get("type") in ("user", "assistant") and isinstance(line.get("message"), dict)


def read(lines: Iterable[Json], run: Recorder) -> None:
    _read_lines(lines, run)
    if run.path:
        for log in _subagent_logs(run.path, run.subagents()):
            run.include(log, _agent_of(log), _read_lines)


def _subagent_logs(log: Path, agents: list[str]) -> list[Path]:
    """They lie in a folder named like the session's log, or in older releases beside it."""
    found = (log.parent / plain_path(log).stem / "subagents").rglob("agent-*.jsonl*")
    logs = sorted(path for path in found if plain_path(path).suffix == ".jsonl" and path.is_file())
    below = set(map(_agent_of, logs))
    for agent in agents:
        if agent not in below and (beside := stored_path(log.parent / f"agent-{agent}.jsonl")):
            logs.append(beside)
    return [path for path in logs if path != log]


def _agent_of(log: Path) -> str:
    return plain_path(log).stem.removeprefix("agent-")


def _read_lines(lines: Iterable[Json], run: Recorder) -> None:
    for line in lines:
        run.at(field(line, "timestamp"))
        run.cwd = field(line, "cwd") or run.cwd
        attachment, progress = mapping(line.get("attachment")), mapping(line.get("data"))
        if recognises(line):
            sidechain = bool(line.get("isSidechain"))
            own_log_of_subagent = run.notes.setdefault("began as a sidechain", sidechain)
            _read_message(line, run, spoken=own_log_of_subagent or not sidechain)
        elif line.get("type") in ("user", "assistant"):
            raise InputError("a user or assistant line has no `message`; pass the log as the agent wrote it")
        elif progress.get("type") == "agent_progress":
            _read_message(mapping(progress.get("message")), run, spoken=False)
        elif attachment.get("type") == "queued_command":
            _read_user_text(text_of(attachment.get("prompt")), run)
        elif line.get("type") == "queue-operation":
            _read_notification(field(line, "content"), run)


def _read_message(line: Json, run: Recorder, spoken: bool) -> None:
    content, detail = mapping(line.get("message")).get("content"), mapping(line.get("toolUseResult"))
    for block in blocks(content):
        if block.get("type") == "tool_use" and not run.has_call(field(block, "id")):
            run.call(field(block, "name"), block.get("input"), field(block, "id"))
        elif block.get("type") == "tool_result" and run.awaits(field(block, "tool_use_id")):
            failed = bool(block.get("is_error") or detail.get("interrupted"))
            result = read_result(block.get("content"), failed)
            result.job = field(detail, "backgroundTaskId", "taskId") or result.job
            run.result(result, field(block, "tool_use_id"))
        elif block.get("type") == "tool_result":
            run.stray_result(field(block, "tool_use_id"))
        elif spoken and line.get("type") == "assistant":
            run.agent(field(block, "text"))
    if agent := field(detail, "agentId"):
        run.spawned(agent)
    if spoken and line.get("type") == "user" and not line.get("isCompactSummary"):
        if line.get("isMeta"):
            _read_notification(text_of(content), run)
        else:
            _read_user_text(text_of(content), run)


def _read_user_text(text: str, run: Recorder) -> None:
    if text.startswith("<bash-input>"):
        run.new_turn()
        run.call("Bash", {"command": tagged(text, "bash-input")})
    elif text.startswith(("<bash-stdout>", "<bash-stderr>")):
        if run.awaits(""):
            streams = "\n".join(filter(None, (tagged(text, "bash-stdout"), tagged(text, "bash-stderr"))))
            run.result(read_result(streams) if streams else Result())
    elif not _read_notification(text, run):
        run.user(text)


def _read_notification(text: str, run: Recorder) -> bool:
    notice = _NOTIFICATION.match(text)
    if notice and tagged(text, "status") in ("completed", "failed", "killed", "stopped"):
        code = re.search(r"exit code (\d{1,3})\)?$", tagged(text, "summary") or "")
        run.end_job(notice[1], int(code[1]) if code else None)
    return bool(notice)
