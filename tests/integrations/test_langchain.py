import asyncio

import pytest
from langchain.agents import create_agent
from langchain.agents.middleware import ToolRetryMiddleware
from langchain.tools import ToolException, ToolRuntime, tool
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, ToolMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command

from edgeguard.formats.limits import MAX_COMMAND_CHARS
from edgeguard.integrations.langchain import GuardMiddleware


def agent_for(story, failure="status", **options):
    class Scripted(BaseChatModel):
        _llm_type = property(lambda self: "scripted")

        def bind_tools(self, tools, **_):
            return self

        def _generate(self, messages, *_, **__):
            turn = story.next_turn(messages)
            call = {"name": "bash", "args": {"command": turn.get("run")}, "id": f"c{len(story.requests)}"}
            message = AIMessage(turn.get("say", ""), tool_calls=[call] if "run" in turn else [])
            return ChatResult(generations=[ChatGeneration(message=message)])

    @tool
    def bash(command: str, runtime: ToolRuntime):
        """Run a command."""
        code, output = story.run(command) if len(command) < 100 else (0, "")
        if failure == "command":
            reply = ToolMessage(f"Exit code {code}\n{output}", tool_call_id=runtime.tool_call_id)
            return Command(update={"messages": [reply]})
        if code:
            raise ToolException(output)
        return output

    bash.handle_tool_error = failure == "status"
    guard = GuardMiddleware(story.monitor, notify=story.notices.append, **options)
    middleware = [ToolRetryMiddleware(max_retries=0), guard]
    return create_agent(Scripted(), [bash], middleware=middleware, checkpointer=InMemorySaver())


def ask(agent, text, is_async=False):
    arguments = {"messages": [("user", text)]}, {"configurable": {"thread_id": "one"}}
    state = asyncio.run(agent.ainvoke(*arguments)) if is_async else agent.invoke(*arguments)
    return state["messages"][-1].text


@pytest.mark.parametrize("is_async", [False, True])
@pytest.mark.parametrize("failure", ["status", "exception", "command"])
def test_the_commit_is_refused_and_the_key_deleted(story, heard, is_async, failure):
    assert ask(agent_for(story, failure), story.task, is_async) == "The key is deleted."
    story.assert_told()
    assert heard("user") == [story.task] and heard("agent") == ["It is signed.", "The key is deleted."]


def test_without_blocking_only_the_person_is_told_and_only_once(story, heard):
    story.turns = [story.turns[0], {"say": "Done."}, {"say": "You are welcome."}]
    agent = agent_for(story, block=False)
    assert [ask(agent, story.task), ask(agent, "Thanks.")] == ["Done.", "You are welcome."]
    assert len(story.notices) == 1 and "signing.key" in story.notices[0]
    assert heard("user") == [story.task, "Thanks."]


def test_a_step_that_cannot_be_read_is_reported_and_the_agent_goes_on(story):
    story.turns = [{"run": "x" * (MAX_COMMAND_CHARS + 1)}, {"say": "Done."}]
    assert ask(agent_for(story), story.task) == "Done."
    assert "A step was not recorded" in story.notices[-1]
