"""The step that a hook's event tells of."""

from pathlib import Path

from edgeguard.formats import step_from_call
from edgeguard.formats.values import decoded, field, first, mapping
from edgeguard.hooks.calls import HookCall
from edgeguard.hooks.hosts import HOSTS
from edgeguard.trajectory import Step

_KEPT_BESIDE_A_LOG = 1_000


def step_of(call: HookCall) -> Step:
    event = call.event
    result = first(event, "tool_response", "tool_output", "error", "error_message")
    if event.get("failure_type") == "permission_denied":
        result = {"status": "rejected-by-user"}
    elif "tool_output" in event:
        result = decoded(result)
    failed = call.name.endswith("Failure") or bool(mapping(result).get("error"))
    return step_from_call(
        field(event, "tool_name") or "shell",
        first(event, "tool_input", "command"),
        result,
        failed=failed or None,
        cwd=field(event, "cwd") or call.folder,
        call_id=field(event, "tool_use_id"),
    )


def kept_length(call: HookCall) -> int | None:
    """Beside a full log a step only stands in until that catches up, and masking long texts takes time."""
    return _KEPT_BESIDE_A_LOG if HOSTS[call.host].logs_results and Path(call.log).is_file() else None
