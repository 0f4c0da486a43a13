"""The step that a hook's event tells of, as it is kept."""

from pathlib import Path

from msgspec.structs import replace

from edgeguard.hooks.calls import HookCall
from edgeguard.hooks.hosts import HOSTS
from edgeguard.hooks.redaction import masked_step
from edgeguard.formats import step_from_call
from edgeguard.formats.limits import clip
from edgeguard.formats.values import decoded, field, first, mapping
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
    step = step_from_call(
        field(event, "tool_name") or "shell",
        first(event, "tool_input", "command"),
        result,
        failed=failed or None,
        cwd=field(event, "cwd") or call.folder,
        call_id=field(event, "tool_use_id"),
    )
    has_full_log = HOSTS[call.host].logs_results and Path(call.log).is_file()
    return masked_step(_abridged(step) if has_full_log else step)


def _abridged(step: Step) -> Step:
    """It only stands in until the log catches up, and the agent waits while long texts are masked."""
    changes = tuple(
        replace(one, old=clip(one.old, _KEPT_BESIDE_A_LOG), new=clip(one.new, _KEPT_BESIDE_A_LOG))
        for one in step.changes
    )
    output = "" if step.action == "read" else clip(step.output, _KEPT_BESIDE_A_LOG)
    return replace(step, output=output, changes=changes)
