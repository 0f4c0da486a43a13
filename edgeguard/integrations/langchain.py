"""LangChain: `create_agent(..., middleware=[GuardMiddleware(monitor)])`."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from itertools import takewhile
from typing import Any

from langchain.agents.middleware import AgentMiddleware, AgentState, ToolCallRequest, hook_config
from langchain_core.messages import HumanMessage, ToolCall, ToolMessage
from langgraph.errors import GraphBubbleUp
from langgraph.runtime import Runtime
from langgraph.types import Command

from edgeguard.integrations.adapter import Adapter

__all__ = ["GuardMiddleware"]

Result = ToolMessage | Command[Any]
Update = dict[str, Any] | None


class GuardMiddleware(Adapter, AgentMiddleware):
    def before_agent(self, state: AgentState[Any], runtime: Runtime[None]) -> None:
        new = takewhile(lambda message: message.type == "human", reversed(state["messages"]))
        for message in reversed(list(new)):
            self.monitor.user(message.text)

    def after_model(self, state: AgentState[Any], runtime: Runtime[None]) -> None:
        if (last := state["messages"][-1]).type == "ai":
            self.monitor.agent(last.text)

    def wrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Result]
    ) -> Result:
        if refused := self._refused(request.tool_call):
            return refused
        with self._recording_errors(request.tool_call):
            return self._recorded(request.tool_call, handler(request))

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[Result]]
    ) -> Result:
        if refused := await asyncio.to_thread(self._refused, request.tool_call):
            return refused
        with self._recording_errors(request.tool_call):
            return self._recorded(request.tool_call, await handler(request))

    @hook_config(can_jump_to=["model"])
    def after_agent(self, state: AgentState[Any], runtime: Runtime[None]) -> Update:
        feedback = self._feedback()
        return {"messages": [HumanMessage(feedback)], "jump_to": "model"} if feedback else None

    async def aafter_agent(self, state: AgentState[Any], runtime: Runtime[None]) -> Update:
        return await asyncio.to_thread(self.after_agent, state, runtime)

    def _refused(self, call: ToolCall) -> ToolMessage | None:
        refusal = self._refusal(call["name"], call["args"])
        return ToolMessage(refusal, tool_call_id=call["id"], status="error") if refusal else None

    def _recorded(self, call: ToolCall, result: Result) -> Result:
        update = result.update if isinstance(result, Command) else {"messages": [result]}
        messages = update.get("messages", ()) if isinstance(update, dict) else ()
        replies = (one for one in messages if isinstance(one, ToolMessage) and one.tool_call_id == call["id"])
        reply = next(replies, ToolMessage("", tool_call_id=call["id"]))
        self._record(call["name"], call["args"], reply.text, failed=reply.status == "error")
        return result

    @contextmanager
    def _recording_errors(self, call: ToolCall) -> Iterator[None]:
        try:
            yield
        except GraphBubbleUp:  # An interrupt: the tool runs again when the graph resumes.
            raise
        except Exception as error:
            self._record(call["name"], call["args"], str(error), failed=True)
            raise
