"""What a hook has to say, in the form that each host reads."""

from typing import Any, NamedTuple

from edgeguard.hooks.hosts import Moment
from edgeguard.report.plain import printable


class Reply(NamedTuple):
    to_agent: str = ""
    """Holds the agent back: it goes on after a stop, or its command is not run."""
    to_person: str = ""


def notice(text: str) -> Reply:
    return Reply(to_person=f"edgeguard: {printable(text)}")


def reply_object(host: str, moment: Moment | None, reply: Reply) -> dict[str, Any]:
    """Cursor has no field for a notice."""
    fields: dict[str, Any] = {"continue": True} if moment == "prompt" else {}
    if reply.to_agent:
        fields |= (_going_on if moment == "stop" else _refusal)(host, reply.to_agent)
    if reply.to_person and host != "cursor":
        fields["systemMessage"] = reply.to_person
    return fields


def _going_on(host: str, reason: str) -> dict[str, Any]:
    if host == "cursor":
        return {"followup_message": reason}
    decision = {"decision": "deny" if host == "gemini" else "block", "reason": reason}
    return {"hookSpecificOutput": {"hookEventName": "Stop", **decision}} if host == "vscode" else decision


def _refusal(host: str, reason: str) -> dict[str, Any]:
    if host == "cursor":
        return {"permission": "deny", "agent_message": reason, "user_message": reason}
    if host == "gemini":
        return {"decision": "deny", "reason": reason}
    decision = {"permissionDecision": "deny", "permissionDecisionReason": reason}
    return {"hookSpecificOutput": {"hookEventName": "PreToolUse", **decision}}
