"""The Claude Agent SDK: `ClaudeAgentOptions(hooks=GuardHooks(monitor).hooks())`."""

from anyio import to_thread
from claude_agent_sdk import HookContext, HookInput, HookJSONOutput, HookMatcher
from claude_agent_sdk.types import HookEvent

from edgeguard.hooks.calls import waits_for_an_agent
from edgeguard.integrations.adapter import Adapter

__all__ = ["GuardHooks"]

_EVENTS: tuple[HookEvent, ...] = (
    "UserPromptSubmit",
    "PreToolUse",
    "PostToolUse",
    "PostToolUseFailure",
    "Stop",
)


class GuardHooks(Adapter):
    def hooks(self) -> dict[HookEvent, list[HookMatcher]]:
        return {event: [HookMatcher(hooks=[self._callback], timeout=600)] for event in _EVENTS}

    async def _callback(self, event: HookInput, call_id: str | None, context: HookContext) -> HookJSONOutput:
        return await to_thread.run_sync(self._reply, event)

    def _reply(self, event: HookInput) -> HookJSONOutput:
        if event["hook_event_name"] == "UserPromptSubmit":
            self.monitor.user(event["prompt"])
        elif event["hook_event_name"] == "PostToolUse":
            self._record(event["tool_name"], event["tool_input"], event["tool_response"], False, event["cwd"])
        elif event["hook_event_name"] == "PostToolUseFailure":
            self._record(event["tool_name"], event["tool_input"], event["error"], True, event["cwd"])
        elif event["hook_event_name"] == "PreToolUse":
            if refusal := self._refusal(event["tool_name"], event["tool_input"], event["cwd"]):
                return {
                    "hookSpecificOutput": {
                        "hookEventName": "PreToolUse",
                        "permissionDecision": "deny",
                        "permissionDecisionReason": refusal,
                    }
                }
        elif event["hook_event_name"] == "Stop":
            may_block = not waits_for_an_agent(event)
            if feedback := self._feedback(may_block):
                return {"hookSpecificOutput": {"hookEventName": "Stop", "additionalContext": feedback}}
        return {}
