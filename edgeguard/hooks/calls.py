"""One call of a hook: the host's event, in the same terms for every host."""

import hashlib
import json
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from edgeguard.errors import InputError
from edgeguard.hooks.hosts import HOSTS, Moment

Json = dict[str, Any]

_MAY_PUBLISH = re.compile(r"\b(?:commit|push)\b")
_SLASH_BEFORE_A_DRIVE = re.compile(r"^/(?=[A-Za-z]:)")
_SESSION_KEYS = ("parent_agent_id", "conversation_id", "session_id", "sessionId")
# Unlike a shell or a monitor, these are agents: they end by themselves, and wake the session when they do.
_AGENT_TASKS = ("subagent", "workflow", "teammate")


class HookCall(NamedTuple):
    host: str
    moment: Moment | None
    """None for an event that is of no concern to us."""
    event: Json
    run_in: Path = Path()
    """The working folder of the hook's own process."""

    @property
    def session(self) -> str:
        """A name that is safe for a folder, whatever the host sent."""
        name = _text(self.event, *_SESSION_KEYS) or self.log or self.folder
        return hashlib.sha256(name.encode(errors="replace")).hexdigest()[:16]

    @property
    def log(self) -> str:
        name = _text(self.event, "transcript_path")
        return name and str((self.run_in / name).absolute())

    @property
    def folder(self) -> str:
        # Cursor runs a user's hooks in its own folder, and names the project apart.
        roots = self.event.get("workspace_roots")
        root = str(roots[0]) if isinstance(roots, list) and roots else ""
        return _as_path(root or _text(self.event, "cwd")) or str(self.run_in.absolute())

    @property
    def tool_folder(self) -> str:
        return _as_path(_text(self.event, "cwd")) or self.folder

    @property
    def was_cut_short(self) -> bool:
        """The person stopped the agent, or it failed: it must not be set going again."""
        return self.event.get("status") in ("aborted", "error")

    @property
    def occasion(self) -> str:
        """Tells one stop from the next where no step lies between them."""
        marks = ("last_assistant_message", "prompt_response", "stop_hook_active", "loop_count", "turn_id")
        return json.dumps([self.event.get(mark) for mark in marks])

    @property
    def matters(self) -> bool:
        """Known without a further import, since the hook before a tool runs for every shell command."""
        if self.moment != "before":
            return self.moment is not None
        return bool(_MAY_PUBLISH.search(str(self.event.get("tool_input") or self.event.get("command"))))

    @property
    def name(self) -> str:
        return _name(self.event)


def read_call(host: str, data: bytes, run_in: Path = Path()) -> HookCall:
    try:
        event: Any = json.loads(data.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        event = None
    if not isinstance(event, dict) or not _name(event):
        raise InputError(f"Standard input holds no hook event; `edgeguard install {host}` sets the hook up.")
    sender = _sender(host, event)
    return HookCall(sender, _moment(sender, event), event, run_in)


def waits_for_an_agent(stop: Mapping[str, object]) -> bool:
    """A subagent may still need what is open, and the one block belongs to the true end."""
    tasks = stop.get("background_tasks")
    return isinstance(tasks, list) and any(
        task.get("type") in _AGENT_TASKS and task.get("status") in ("running", "pending")
        for task in tasks
        if isinstance(task, dict)
    )


def _name(event: Json) -> str:
    return _text(event, "hook_event_name", "hookEventName")


def _moment(host: str, event: Json) -> Moment | None:
    if (host, _name(event)) == ("cursor", "preToolUse"):  # Its name for Claude Code's hook before a tool.
        return "before"
    moment = HOSTS[host].events.get(_name(event))
    # A subagent's prompt is not the person's, and its stop is not the end of the turn.
    return None if event.get("parent_agent_id") and moment in ("prompt", "stop") else moment


def _sender(host: str, event: Json) -> str:
    """Cursor, Copilot and VS Code can run the hooks of another host, and need replies of their own."""
    if "cursor_version" in event:
        return "cursor"
    is_borrowed = host == "claude-code" and "timestamp" in event and "permission_mode" not in event
    if not is_borrowed and host not in ("copilot", "vscode"):
        return host
    is_copilot = "COPILOT_PROJECT_DIR" in os.environ or "tool_result" in event or "stop_reason" in event
    return "copilot" if is_copilot else "vscode"


def _as_path(folder: str) -> str:
    """Cursor on Windows sends the path of a URI: /c:/Users/ann."""
    return _SLASH_BEFORE_A_DRIVE.sub("", folder)


def _text(event: Json, *keys: str) -> str:
    return next((str(event[key]) for key in keys if event.get(key)), "")
