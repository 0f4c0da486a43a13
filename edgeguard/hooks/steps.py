"""The step that a hook's event tells of."""

import zlib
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
    elif "tool_result" in event:
        result = field(mapping(event["tool_result"]), "text_result_for_llm")
    failed = call.name.endswith("Failure") or bool(mapping(result).get("error"))
    return step_from_call(
        *_tool_and_arguments(call),
        result,
        failed=failed or None,
        cwd=call.tool_folder,
        call_id=field(event, "tool_use_id") or _made_up_id(call),
    )


def _tool_and_arguments(call: HookCall) -> tuple[str, object]:
    tool, arguments = field(call.event, "tool_name") or "shell", first(call.event, "tool_input", "command")
    if tool == "Edit":  # Copilot gives `apply_patch` this name too.
        text = arguments if isinstance(arguments, str) else field(mapping(arguments), "input", "patch")
        if text.lstrip().startswith("*** Begin Patch"):
            return "apply_patch", {"input": text}
    return tool, arguments


def _made_up_id(call: HookCall) -> str:
    """Copilot sends no id. It also runs Claude Code's hooks, with the very same event, which counts once."""
    if call.host != "copilot":
        return ""
    # Calls may end in the same millisecond. So short a checksum tells them apart and gives no secret away.
    mark = zlib.crc32(ascii(call.event.get("tool_input")).encode()) % 4096
    return f"{field(call.event, 'timestamp')}/{mark}"


def kept_length(call: HookCall) -> int | None:
    """Beside a full log a step only stands in until that catches up, and masking long texts takes time."""
    return _KEPT_BESIDE_A_LOG if HOSTS[call.host].logs_results and Path(call.log).is_file() else None
