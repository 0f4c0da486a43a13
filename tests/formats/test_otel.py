import json

import pytest

from edgeguard.formats import read_run, read_runs
from edgeguard.trajectory import Message


def span(start, attributes, trace="t", parent=""):
    pairs = [{"key": f"gen_ai.{key}", "value": {"stringValue": value}} for key, value in attributes.items()]
    return {
        "traceId": trace,
        "spanId": str(start),
        "parentSpanId": parent,
        "startTimeUnixNano": str(start),
        "attributes": pairs,
    }


def tool(command, **more):
    arguments = {"tool.call.arguments": json.dumps({"command": command})} if command else {}
    return {"operation.name": "execute_tool", "tool.name": "bash", **arguments, **more}


def chat(*turns):
    return {"input.messages": json.dumps([{"role": role, "parts": [part]} for role, part in turns])}


def export(*spans):
    return {"resourceSpans": [{"scopeSpans": [{"spans": spans}]}]}


def test_a_conversation_joins_its_traces_in_order_of_time(save):
    one = {"conversation.id": "c"}
    lines = [
        export(span(100, tool("rm k", **one), "b"), span(5, tool("ls"), "other")),
        export(span(20, tool("touch k"), "a"), span(9, one, "a")),
    ]
    runs = {run.instance_id.rpartition(":")[2]: run.steps for run in read_runs(save(lines))}
    assert {name: [step.command for step in steps] for name, steps in runs.items()} == {
        "other": ["ls"],
        "c": ["touch k", "rm k"],
    }


def test_messages_fill_in_a_span_and_count_once(save):
    ask = ("user", {"type": "text", "content": "Tidy."})
    asked = ("assistant", {"type": "tool_call", "id": "1", "name": "bash", "arguments": {"command": "ls"}})
    answer = ("tool", {"type": "tool_call_response", "id": "1", "response": "k"})
    chats = span(1, chat(ask)), span(4, chat(ask, asked, answer))
    subagent = span(3, chat(("user", {"type": "text", "content": "Keep the key."})), parent="2")
    for spans in (chats, (*chats, span(2, tool("", **{"tool.call.id": "1"})), subagent)):
        message, step = read_run(save([export(*spans)])).events
        assert (message, step.command, step.output) == (Message("user", "Tidy."), "ls", "k")


def test_spans_without_arguments_are_an_error(save):
    [run] = read_runs(save([export(span(1, tool("")))]))
    assert "record each tool call's arguments" in run.error


@pytest.mark.parametrize("has_history", [True, False])
def test_a_message_that_is_said_again_counts_again(save, has_history):
    words = ["Keep it.", "Delete it.", "Keep it."]
    turns = [("user", {"type": "text", "content": text}) for text in words]
    spans = []
    for number in range(len(turns)):
        request = chat(*turns[0 if has_history else number : number + 1]) | {"conversation.id": "c"}
        trace = "t" if has_history else f"t{number}"
        spans += [span(2 * number, request, trace), span(2 * number + 1, request, trace)]
    assert read_run(save([export(*spans)])).events == [Message("user", text) for text in words]


def test_a_subagents_prompt_does_not_hide_the_same_words_of_the_user(save):
    keep = chat(("user", {"type": "text", "content": "Keep it."}))
    spans = span(1, tool("ls")), span(2, keep, parent="1"), span(3, keep)
    assert read_run(save([export(*spans)])).events[1:] == [Message("user", "Keep it.")]
