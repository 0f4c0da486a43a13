"""What a hook has to say, in the form that each host reads."""

from typing import Any, NamedTuple

from edgeguard.hooks.calls import HookCall
from edgeguard.report.plain import printable

_COPILOTS = ("copilot", "vscode")


class Reply(NamedTuple):
    to_agent: str = ""
    """Holds the agent back: it goes on after a stop, or its command is not run."""
    to_person: str = ""


def notice(text: str) -> str:
    return f"edgeguard: {printable(text)}"


def reply_object(call: HookCall, reply: Reply) -> dict[str, Any]:
    """Cursor has no field for a notice."""
    fields: dict[str, Any] = {"continue": True} if (call.host, call.moment) == ("cursor", "prompt") else {}
    if reply.to_agent:
        fields |= (_going_on if call.moment == "stop" else _refusal)(call, reply.to_agent)
    if reply.to_person and call.host != "cursor":
        fields["systemMessage"] = reply.to_person
    return fields


def _going_on(call: HookCall, reason: str) -> dict[str, Any]:
    if call.host == "cursor":
        return {"followup_message": reason}
    # Claude Code shows a block as a problem with the hook. Old versions ignore the other form and send no id.
    if call.host == "claude-code" and "prompt_id" in call.event:
        return _nested("Stop", {"additionalContext": reason})
    decision = {"decision": "deny" if call.host == "gemini" else "block", "reason": reason}
    # VS Code's Copilot harness reads the top level, and its Local harness the nested form.
    return decision | _nested("Stop", decision) if call.host in _COPILOTS else decision


def _refusal(call: HookCall, reason: str) -> dict[str, Any]:
    if call.host == "cursor":
        return {"permission": "deny", "agent_message": reason, "user_message": reason}
    if call.host == "gemini":
        return {"decision": "deny", "reason": reason}
    decision = {"permissionDecision": "deny", "permissionDecisionReason": reason}
    return (decision if call.host in _COPILOTS else {}) | _nested("PreToolUse", decision)


def _nested(event: str, fields: dict[str, str]) -> dict[str, Any]:
    return {"hookSpecificOutput": {"hookEventName": event, **fields}}
