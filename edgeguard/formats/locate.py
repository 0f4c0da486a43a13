"""Finds the logs of a project in the places where hosts keep theirs."""

import hashlib
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path

from edgeguard.errors import InputError
from edgeguard.formats.source import file_values
from edgeguard.formats.values import field, mapping

_EDITOR_FOLDERS = (".config", "Library/Application Support", "AppData/Roaming")


def newest_log(project: Path) -> Path:
    return project_logs(project, newest_only=True)[-1]


def project_logs(project: Path, newest_only: bool = False) -> list[Path]:
    """The logs of agents started in `project`, or else in the nearest folder above; the oldest first.

    The search upward ends at the root of the repository, and is not made outside one.
    """
    project = project.resolve()
    upward = [project, *project.parents]
    depth = next((index for index, folder in enumerate(upward) if (folder / ".git").exists()), 0)
    for folder in upward[: depth + 1]:
        # These open each log to learn its project, the newest first.
        opened = (islice(host(folder), 1 if newest_only else None) for host in (_codex, _gemini, _copilot))
        if logs := [*_claude_code(folder), *chain(*opened), *_cursor(folder), *_vscode(folder)]:
            return sorted(logs, key=_modified)
    raise InputError(
        f"no log of Claude Code, Codex, Gemini CLI, Copilot CLI, Cursor or VS Code belongs to {project}; "
        "run this in the agent's project folder, or pass the log's path"
    )


def _claude_code(project: Path) -> Iterator[Path]:
    folder = _host_home("CLAUDE_CONFIG_DIR", ".claude") / "projects" / _slug(project)
    return (log for log in folder.glob("*.jsonl") if not log.name.startswith("agent-"))


def _codex(project: Path) -> Iterator[Path]:
    logs = (_host_home("CODEX_HOME", ".codex") / "sessions").rglob("rollout-*.jsonl*")
    for log in sorted(logs, key=_modified, reverse=True):
        session = mapping(_first_value(log).get("payload"))
        if field(session, "cwd") == str(project) and "subagent" not in mapping(session.get("source")):
            yield log


def _gemini(project: Path) -> Iterator[Path]:
    """Older releases name a project's folder by its hash; newer ones keep the hash in the log."""
    digest = hashlib.sha256(os.fsencode(project)).hexdigest()
    logs = (_host_home("GEMINI_CLI_HOME", "") / ".gemini/tmp").glob("*/chats/session-*.json*")
    for log in sorted(logs, key=_modified, reverse=True):
        if log.parents[1].name == digest or _first_value(log).get("projectHash") == digest:
            yield log


def _copilot(project: Path) -> Iterator[Path]:
    logs = _host_home("COPILOT_HOME", ".copilot").glob("session-state/*/events.jsonl")
    for log in sorted(logs, key=_modified, reverse=True):
        if field(mapping(mapping(_first_value(log).get("data")).get("context")), "cwd") == str(project):
            yield log


def _cursor(project: Path) -> Iterator[Path]:
    folder = (
        Path.home() / ".cursor/projects" / re.sub("-+", "-", _slug(project)).strip("-") / "agent-transcripts"
    )
    return (log for log in folder.rglob("*.jsonl") if log.parent.name != "subagents")


def _vscode(project: Path) -> Iterator[Path]:
    for base in _EDITOR_FOLDERS:
        for workspace in (Path.home() / base).glob("Code*/User/workspaceStorage/*/workspace.json"):
            if _first_value(workspace).get("folder") == project.as_uri():
                yield from workspace.parent.glob("*/transcripts/*.jsonl")


def _first_value(path: Path) -> dict[str, object]:
    with suppress(InputError, OSError):
        for value in file_values(path):
            return mapping(value.data)
    return {}


def _host_home(variable: str, default: str) -> Path:
    return Path(os.environ.get(variable) or Path.home() / default)


def _slug(project: Path) -> str:
    return re.sub(r"[^A-Za-z0-9]", "-", str(project))


def _modified(path: Path) -> float:
    return path.lstat().st_mtime
