"""Pydantic AI: `Agent(..., capabilities=[GuardCapability(monitor)])`."""

import asyncio
from typing import Any

from pydantic_ai import ApprovalRequired, CallDeferred, RunContext, ToolCallPart, ToolFailed, ToolReturn
from pydantic_ai.capabilities import AbstractCapability, WrapToolExecuteHandler
from pydantic_core import to_jsonable_python

from edgeguard.integrations.adapter import Adapter

__all__ = ["GuardCapability"]


class GuardCapability(Adapter, AbstractCapability[Any]):
    async def before_run(self, ctx: RunContext[Any]) -> None:
        for part in [ctx.prompt] if isinstance(ctx.prompt, str) else ctx.prompt or ():
            if isinstance(part, str):
                self.monitor.user(part)

    async def after_model_request(self, ctx: RunContext[Any], *, response: Any, **_: Any) -> Any:
        self.monitor.agent(response.text or "")
        return response

    async def wrap_tool_execute(
        self,
        ctx: RunContext[Any],
        *,
        call: ToolCallPart,
        args: Any,
        handler: WrapToolExecuteHandler,
        **_: Any,
    ) -> Any:
        name, arguments = call.tool_name, _as_json(args)
        if refusal := await asyncio.to_thread(self._refusal, name, arguments):
            raise ToolFailed(refusal)
        try:
            result = await handler(args)
        except (ApprovalRequired, CallDeferred):  # It has not run.
            raise
        except Exception as error:
            self._record(name, arguments, str(error), failed=True)
            raise
        value = result.return_value if isinstance(result, ToolReturn) else result
        self._record(name, arguments, _as_json(value), failed=False)
        return result

    async def after_output_process(self, ctx: RunContext[Any], *, output: Any, **_: Any) -> Any:
        # Not `ModelRetry`: once the agent's retries are spent, that would fail the whole run.
        if not ctx.partial_output and (feedback := await asyncio.to_thread(self._feedback)):
            ctx.enqueue(feedback)
        return output

    async def after_run(self, ctx: RunContext[Any], *, result: Any) -> Any:
        """`run_stream` ends at its first answer, whatever is enqueued. The person is then told instead."""
        await asyncio.to_thread(self._feedback, may_block=False)
        return result


def _as_json(value: object) -> object:
    return to_jsonable_python(value, bytes_mode="base64", fallback=str)
