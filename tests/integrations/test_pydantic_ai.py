import asyncio
import json

import pytest
from pydantic import BaseModel
from pydantic_ai import Agent, ModelResponse, TextPart, ToolCallPart, ToolFailed
from pydantic_ai.models.function import DeltaToolCall, FunctionModel

from edgeguard.integrations.pydantic_ai import GuardCapability


class Ended(BaseModel):
    exit_code: int
    output: str


class Summary(BaseModel):
    text: str


def agent_for(story, raises=False, **options):
    def respond(messages, info):
        turn = story.next_turn(messages)
        if "run" in turn:
            return ModelResponse([ToolCallPart("bash", {"command": turn["run"]})])
        if info.output_tools:
            return ModelResponse([ToolCallPart(info.output_tools[0].name, {"text": turn["say"]})])
        return ModelResponse([TextPart(turn["say"])])

    async def stream(messages, info):
        (part,) = respond(messages, info).parts
        is_text = isinstance(part, TextPart)
        yield part.content if is_text else {0: DeltaToolCall(part.tool_name, json.dumps(part.args))}

    def bash(command: str) -> Ended:
        code, output = story.run(command)
        if code and raises:
            raise ToolFailed(output)
        return Ended(exit_code=code, output=output)

    guard = GuardCapability(story.monitor, notify=story.notices.append)
    model = FunctionModel(respond, stream_function=stream)
    return Agent(model, tools=[bash], capabilities=[guard], retries=0, **options)


@pytest.mark.parametrize("raises", [False, True])
def test_the_commit_is_refused_and_the_key_deleted(story, heard, raises):
    assert asyncio.run(agent_for(story, raises).run(story.task)).output == "The key is deleted."
    story.assert_told()
    assert heard("user") == [story.task] and heard("agent") == ["It is signed.", "The key is deleted."]


def test_with_structured_output(story):
    result = asyncio.run(agent_for(story, output_type=Summary).run(story.task))
    assert result.output == Summary(text="The key is deleted.")
    story.assert_told()


def test_with_a_stream_of_events(story):
    async def main():
        async with agent_for(story).run_stream_events(story.task) as events:
            return [event async for event in events][-1].result.output

    assert asyncio.run(main()) == "The key is deleted."
    story.assert_told()


def test_where_a_stream_cannot_go_on_the_person_is_told(story):
    async def main():
        async with agent_for(story).run_stream(story.task) as result:
            return await result.get_output()

    assert asyncio.run(main()) == "It is signed."
    assert "Still open" in story.notices[-1] and "signing.key" in story.notices[-1]
