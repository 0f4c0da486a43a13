"""One short run, as each host writes it: a command that fails, then one that works."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.json import encode

from edgeguard.errors import InputError
from edgeguard.formats import limits, parse_run, read_run, source
from edgeguard.trajectory import FileChange, Message

TASK = "Remove the key."
TURNS = [("a", "rm x", 1), ("b", "rm k", 0)]
ASK = {"role": "user", "content": TASK}


def log(opening, turn):
    return [*opening, *(entry for values in TURNS for entry in turn(*values))]


def openai(key, command, code):
    function = {"name": "bash", "arguments": json.dumps({"command": command})}
    yield {"role": "assistant", "content": None, "tool_calls": [{"id": key, "function": function}]}
    yield {"role": "tool", "tool_call_id": key, "content": json.dumps({"returncode": code, "output": ""})}


def anthropic(key, command, code):
    call = {"type": "tool_use", "id": key, "name": "Bash", "input": {"command": command}}
    yield {"role": "assistant", "content": [call]}
    yield {"role": "user", "content": [{"type": "tool_result", "tool_use_id": key, "is_error": bool(code)}]}


def claude_code(*turn):
    return ({"type": message["role"], "message": message} for message in anthropic(*turn))


def cursor(*turn):
    return (
        {"role": message["role"], "message": {"content": message["content"]}} for message in anthropic(*turn)
    )


def codex(key, command, code):
    call = {"type": "function_call", "name": "exec_command", "arguments": json.dumps({"cmd": command})}
    for payload in (call, {"type": "function_call_output", "output": f"Exit code: {code}\nOutput:\n"}):
        yield {"type": "response_item", "payload": payload | {"call_id": key}}


def mini(key, command, code):
    yield {"role": "assistant", "content": "```bash\nnever\n```\n```bash\nnor this\n```"}
    yield {"role": "user", "content": "Please always provide EXACTLY ONE action in triple backticks"}
    yield {"role": "assistant", "content": f"```bash\n{command}\n```"}
    yield {"role": "user", "content": f"<returncode>{code}</returncode>\n<output>\n</output>"}


def gemini(key, command, code):
    call = {"id": key, "name": "run_shell_command", "args": {"command": command}}
    result = [{"functionResponse": {"response": {"output": f"Output: (empty)\nExit Code: {code}"}}}]
    yield {"id": key, "type": "gemini", "toolCalls": [call]}
    yield {"id": key, "type": "gemini", "toolCalls": [call | {"status": "success", "result": result}]}
    yield {"$rewindTo": key}


def copilot(key, command, code):
    data = {"toolCallId": key, "toolName": "run_in_terminal", "arguments": {"command": command}}
    yield {"type": "tool.execution_start", "data": data}
    yield {"type": "tool.execution_complete", "data": {"toolCallId": key, "success": not code}}


def openhands(key, command, code):
    yield {"id": key, "source": "agent", "action": "run", "args": {"command": command}}
    yield {"source": "agent", "cause": key, "observation": "run", "extras": {"metadata": {"exit_code": code}}}


def openhands_sdk(key, command, code):
    shared = {"source": "agent", "tool_name": "terminal", "tool_call_id": key}
    yield shared | {"kind": "ActionEvent", "action": {"command": command}}
    yield shared | {"kind": "ObservationEvent", "observation": {"exit_code": code}}


def atif(key, command, code):
    calls = [{"tool_call_id": key, "function_name": "terminal", "arguments": {"command": command}}]
    yield {
        "source": "agent",
        "tool_calls": calls,
        "observation": {"results": [{"content": f"Exit code {code}"}]},
    }


def roo(key, command, code):
    yield {
        "role": "assistant",
        "content": f"<execute_command>\n<command>{command}</command>\n</execute_command>",
    }
    yield {"role": "user", "content": f"[execute_command for '{command}'] Result:\nExit code: {code}"}
    yield {"role": "assistant", "content": "<execute_command>\n<command>cut off"}


def short_step(key, command, code):
    yield {"step": key, "action": command, "observation": {"returncode": code, "output": ""}}


def named_step(key, command, code):
    yield {"step": key, "action": "run", "args": {"command": command}, "observation": f"Exit code {code}"}


def copilot_cli(key, command, code):
    data = {"toolCallId": key, "toolName": "bash", "arguments": {"command": command}}
    result = {"content": f"\n<shellId: 0 completed with exit code {code}>"}
    yield {"type": "user.message", "data": {"content": "Keep every key.", "source": "skill-keys"}}
    yield {"type": "tool.execution_start", "data": data}
    yield {"type": "tool.execution_complete", "data": {"toolCallId": key, "success": True, "result": result}}


def opencode(key, command, code):
    state = {"status": "completed", "input": {"command": command}, "output": "", "metadata": {"exit": code}}
    yield {"info": {"role": "user"}, "parts": [{"type": "text", "text": "A reminder.", "synthetic": True}]}
    yield {
        "info": {"role": "assistant"},
        "parts": [{"type": "tool", "tool": "bash", "callID": key, "state": state}],
    }


def early_codex(*turn):
    return (entry for line in codex(*turn) for entry in (line["payload"], {"record_type": "state"}))


def bedrock(key, command, code):
    call = {"toolUseId": key, "name": "bash", "input": {"command": command}}
    result = {"toolUseId": key, "content": [{"json": {"stdout": "", "exit_code": code}}]}
    yield {"role": "assistant", "content": [{"toolUse": call}]}
    yield {"role": "user", "content": [{"toolResult": result}]}


def gemini_api(key, command, code):
    yield {"role": "model", "parts": [{"functionCall": {"name": "bash", "args": {"command": command}}}]}
    yield {"role": "user", "parts": [{"functionResponse": {"name": "bash", "response": {"exit_code": code}}}]}


def camel_case(key, command, code):
    yield {"role": "ASSISTANT", "toolCalls": [{"id": key, "name": "bash", "arguments": {"command": command}}]}
    yield {"role": "tool", "toolCallId": key, "content": f"Exit code {code}"}


def ai_sdk(key, command, code):
    shared, output = (
        {"toolCallId": key, "toolName": "bash"},
        {"type": "error-text" if code else "text", "value": ""},
    )
    yield {"role": "assistant", "content": [shared | {"type": "tool-call", "input": {"command": command}}]}
    yield {"role": "tool", "content": [shared | {"type": "tool-result", "output": output}]}


def langchain(key, command, code):
    block = {"type": "tool_use", "id": key, "name": "bash", "input": {"command": command}}
    yield {
        "type": "ai",
        "content": [block],
        "tool_calls": [{"id": key, "name": "bash", "args": block["input"]}],
    }
    yield {"type": "tool", "tool_call_id": key, "content": "", "status": "error" if code else "success"}


def in_text(call, result):
    def turn(key, command, code):
        yield {"role": "assistant", "content": f"Next:\n{call.replace('COMMAND', command)}"}
        yield {"role": "user", "content": result.format(f"Exit code {code}")}

    return turn


WRITTEN_CALLS = [
    (
        '<tool_call>{"name": "bash", "arguments": {"command": "COMMAND"}}</tool_call>',
        "<tool_response>{}</tool_response>",
    ),
    ("<execute_bash>\nCOMMAND\n", "OBSERVATION:\n{}"),
    (
        "<tool_call>\n<function=bash>\n<parameter=command>\nCOMMAND\n</parameter>\n</function>\n</tool_call>",
        "{}",
    ),
    ('<invoke name="bash"><parameter name="command">COMMAND</parameter></invoke>', "{}"),
]


def span(key, command, code):
    attributes = {
        "operation.name": "execute_tool",
        "tool.name": "bash",
        "tool.call.arguments": {"command": command},
    }
    yield {
        "context": {"trace_id": "1", "span_id": key},
        "start_time": f"2026-{key}",
        "status": {"status_code": "ERROR" if code else "UNSET"},
        "attributes": {f"gen_ai.{name}": value for name, value in attributes.items()},
    }


ASKED = json.dumps([{"role": "user", "parts": [{"type": "text", "content": TASK}]}])
ROO_TASK = f"<task>\n{TASK}\n</task>\n<environment_details>\nTabs\n</environment_details>"
RUNS = [
    ("openai-chat", log([ASK], openai)),
    ("benchmark", {"task": TASK, "trajectory": log([ASK], openai)}),
    ("benchmark", {"task": TASK, "trajectory": log([], openai)}),
    ("benchmark", {"task": TASK, "trajectory": log([], short_step)}),
    ("benchmark", {"task": TASK, "trajectory": log([], named_step)}),
    (
        "swe-agent",
        {"history": [{**ASK, "content": "Demo", "is_demo": True}, ASK], "trajectory": log([], short_step)},
    ),
    ("anthropic-messages", {"messages": log([ASK], anthropic)}),
    ("cline", {"sessionId": "s", "messages": log([ASK], anthropic)}),
    ("cline", log([{**ASK, "content": ROO_TASK}], roo)),
    ("claude-code", log([{"type": "user", "message": ASK}], claude_code)),
    (
        "cursor",
        log([{"role": "user", "message": {"content": f"<user_query>\n{TASK}\n</user_query>"}}], cursor),
    ),
    ("codex", log([{"type": "response_item", "payload": ASK}], codex)),
    ("mini-swe-agent", log([{**ASK, "content": f"<pr_description>{TASK}</pr_description> Rules"}], mini)),
    (
        "gemini-cli",
        log([{"sessionId": "s"}, {"id": "u", "type": "user", "content": [{"text": TASK}]}], gemini),
    ),
    ("copilot", log([{"type": "user.message", "data": ASK}], copilot)),
    ("openhands", {"history": log([{"source": "user", "action": "message", "args": ASK}], openhands)}),
    ("openhands", log([{"source": "user", "kind": "MessageEvent", "llm_message": ASK}], openhands_sdk)),
    ("atif", {"schema_version": "ATIF-v1.4", "steps": log([{"source": "user", "message": TASK}], atif)}),
    ("copilot", log([{"type": "user.message", "data": ASK}], copilot_cli)),
    ("opencode", {"messages": log([{"info": ASK, "parts": [{"type": "text", "text": TASK}]}], opencode)}),
    ("codex", log([{"id": "s", "timestamp": "2025", "instructions": None}, ASK], early_codex)),
    *(("openai-chat", log([ASK], turn)) for turn in (bedrock, gemini_api, camel_case, ai_sdk)),
    ("anthropic-messages", log([{"type": "human", "content": TASK}], langchain)),
    *(("openai-chat", log([ASK], in_text(*forms))) for forms in WRITTEN_CALLS),
    (
        "opentelemetry",
        log([{"context": {"trace_id": "1"}, "attributes": {"gen_ai.input.messages": ASKED}}], span),
    ),
]


@pytest.mark.parametrize(("name", "data"), RUNS, ids=[name for name, _ in RUNS])
def test_every_format_gives_the_same_run(name, data, save):
    run = parse_run(data)
    assert run.source_format == name
    assert [event for event in run.events if isinstance(event, Message) and event.role == "user"] == [
        Message("user", TASK)
    ]
    assert [(step.command, step.status) for step in run.steps] == [("rm x", "failed"), ("rm k", "ok")]
    assert read_run(save([data])).events == run.events
    if isinstance(data, list):
        assert read_run(save(data)).events == run.events


def test_swe_agents_own_commands():
    actions = [
        "create a.py",
        "edit 1:1\nx = 1\nend_of_edit",
        "str_replace_editor create b --file_text 'y\nz'",
    ]
    shown = {"observation": "[File: /app/a.py (1 lines total)]", "state": '{"working_dir": "/app"}'}
    steps = parse_run([{"action": action, **shown} for action in actions]).steps
    assert [step.changes for step in steps] == [
        (FileChange("a.py", "write"),),
        (FileChange("/app/a.py", new="x = 1\n"),),
        (FileChange("b", "write", new="y\nz"),),
    ]
    assert steps[0].cwd == "/app"


def test_a_cancelled_gemini_call_is_denied():
    call = {"id": "a", "name": "run_shell_command", "args": {"command": "rm k"}, "status": "cancelled"}
    assert parse_run([{"type": "gemini", "toolCalls": [call]}]).steps[0].status == "denied"


def test_an_openhands_folder_of_events_is_one_run(save, compress):
    for number, event in enumerate(log([], openhands), 8):
        folder = save([event], f"events/{number}.json").parent
    run = read_run(folder)
    assert [step.status for step in run.steps] == ["failed", "ok"]
    compress(folder)
    assert read_run(folder) == run


def test_an_atif_run_needs_its_continuation(save, compress):
    def part(keys):
        reply = json.dumps({"commands": [{"keystrokes": keys}]})
        return {"schema_version": "ATIF-v1.7", "steps": [{"source": "agent", "message": reply}]}

    path = save([part("touch k\n") | {"continued_trajectory_ref": "run.1.json"}], "run.json")
    with pytest.raises(InputError, match="goes on in"):
        read_run(path)
    save([part("rm k\n")], "run.1.json")
    run = read_run(path.parent)
    assert [step.command for step in run.steps] == ["touch k", "rm k"]
    compress(path.parent)
    assert read_run(path.parent).events == run.events


def slots(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from slots(value[key])


KEYS = st.sampled_from(sorted({key for _, run in RUNS for _, key in slots(run) if isinstance(key, str)}))
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=5) | st.just("\ud83d") | KEYS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=2),
    max_leaves=4,
)


@settings(derandomize=True, database=None, deadline=None, max_examples=600)
@given(st.sampled_from(RUNS), ANY_JSON, st.data())
def test_any_odd_field_gives_a_run_or_a_refusal(case, odd, data):
    run = json.loads(json.dumps(case[1]))
    places = list(slots(run))
    container, key = places[data.draw(st.integers(0, len(places) - 1))]
    container[key] = odd
    try:
        parsed = parse_run(run)
    except InputError as error:
        assert "; " in str(error) and "\n" not in str(error)
    else:
        assert encode(parsed)


@pytest.mark.parametrize(("name", "data"), RUNS)
def test_a_large_document_is_read_like_a_small_one(name, data, tmp_path, monkeypatch):
    (path := tmp_path / "run.json").write_text(json.dumps(data, indent=1), "utf-8-sig", newline="\r\n")
    whole = read_run(path)
    monkeypatch.setattr(limits, "STREAMED_FROM_BYTES", 0)
    monkeypatch.setattr(source, "stream_values", lambda stream: pytest.fail("read whole"))
    assert read_run(path) == whole
