"""One call of a hook: the host's event, in the same terms for every host."""

import hashlib
import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from edgeguard.hooks.hosts import HOSTS, Moment
from edgeguard.errors import InputError

Json = dict[str, Any]

_MAY_PUBLISH = re.compile(r"\b(?:commit|push)\b")


class HookCall(NamedTuple):
    host: str
    moment: Moment | None
    """None for an event that is of no concern to us."""
    event: Json

    @property
    def session(self) -> str:
        """A name that is safe for a folder, whatever the host sent."""
        name = _text(self.event, "conversation_id", "session_id", "sessionId") or self.log or self.folder
        return hashlib.sha256(name.encode(errors="replace")).hexdigest()[:16]

    @property
    def log(self) -> str:
        return _text(self.event, "transcript_path")

    @property
    def folder(self) -> str:
        # Cursor runs a user's hooks in its own folder, and names the project apart.
        roots = self.event.get("workspace_roots")
        root = str(roots[0]) if isinstance(roots, list) and roots else ""
        return root or _text(self.event, "cwd") or str(Path.cwd())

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
    return _text(event, "hook_event_name", "hookEventName")


def _sender(host: str, event: Json) -> str:
    """Cursor and VS Code also run the hooks in Claude Code's settings, and need replies of their own."""
    if "cursor_version" in event:
        return "cursor"
    is_vscode = host == "claude-code" and "timestamp" in event and "permission_mode" not in event
    return "vscode" if is_vscode else host


def _text(event: Json, *keys: str) -> str:
    return next((str(event[key]) for key in keys if event.get(key)), "")
