"""One call of a hook: the host's event, in the same terms for every host."""

import hashlib
import json
from pathlib import Path
from typing import Any, NamedTuple

from edgeguard.agents.hosts import HOSTS, Moment
from edgeguard.errors import InputError
from edgeguard.formats import step_from_call
from edgeguard.formats.values import Json, decoded, field, first, mapping
from edgeguard.trajectory import Step


class HookCall(NamedTuple):
    host: str
    moment: Moment | None
    """None for an event that is of no concern to us."""
    event: Json

    @property
    def session(self) -> str:
        """A name that is safe for a folder, whatever the host sent."""
        name = field(self.event, "conversation_id", "session_id", "sessionId") or self.log or self.folder
        return hashlib.sha256(name.encode()).hexdigest()[:16]

    @property
    def log(self) -> str:
        return field(self.event, "transcript_path")

    @property
    def folder(self) -> str:
        # Cursor runs a user's hooks in its own folder, and names the project apart.
        roots = self.event.get("workspace_roots")
        root = str(roots[0]) if isinstance(roots, list) and roots else ""
        return root or field(self.event, "cwd") or str(Path.cwd())

    @property
    def was_cut_short(self) -> bool:
        """The person stopped the agent, or it failed: it must not be set going again."""
        return self.event.get("status") in ("aborted", "error")

    @property
    def occasion(self) -> str:
        """Tells one stop from the next where no step lies between them."""
        marks = ("last_assistant_message", "prompt_response", "stop_hook_active", "loop_count", "turn_id")
        return json.dumps([self.event.get(mark) for mark in marks])

    def step(self) -> Step:
        event = self.event
        result = first(event, "tool_response", "tool_output", "error", "error_message")
        if event.get("failure_type") == "permission_denied":
            result = {"status": "rejected-by-user"}
        elif "tool_output" in event:
            result = decoded(result)
        failed = _name(event).endswith("Failure") or bool(mapping(result).get("error"))
        return step_from_call(
            field(event, "tool_name") or "shell",
            first(event, "tool_input", "command"),
            result,
            failed=failed or None,
            cwd=field(event, "cwd") or self.folder,
            call_id=field(event, "tool_use_id"),
        )


def read_call(host: str, data: bytes) -> HookCall:
    try:
        event: Any = json.loads(data.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        event = None
    if not isinstance(event, dict) or not _name(event):
        raise InputError(f"Standard input holds no hook event; `edgeguard install {host}` sets the hook up.")
    sender = _sender(host, event)
    return HookCall(sender, HOSTS[sender].events.get(_name(event)), event)


def _name(event: Json) -> str:
    return field(event, "hook_event_name", "hookEventName")


def _sender(host: str, event: Json) -> str:
    """Cursor and VS Code also run the hooks in Claude Code's settings, and need replies of their own."""
    if "cursor_version" in event:
        return "cursor"
    is_vscode = host == "claude-code" and "timestamp" in event and "permission_mode" not in event
    return "vscode" if is_vscode else host
