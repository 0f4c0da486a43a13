"""A log that is followed gives what a reading of the whole gives."""

import json

import pytest

from edgeguard.errors import InputError
from edgeguard.formats import follow, read_run, recorder
from edgeguard.formats.follow import FollowedLog


def claude_code(number, **more):
    call = {"type": "tool_use", "id": f"c{number}", "name": "Bash", "input": {"command": f"make {number}"}}
    result = {"type": "tool_result", "tool_use_id": f"c{number}", "content": "built"}
    return [
        {"type": "user", "message": {"content": f"Build {number}."}, **more},
        {"type": "assistant", "message": {"content": "Aside."}, "isSidechain": True},
        {"type": "assistant", "message": {"content": [call]}, **more},
        {"type": "user", "message": {"content": [result]}, **more},
    ]


def codex(number):
    arguments, words = json.dumps({"cmd": f"make {number}"}), f"Build {number}."
    payloads = [
        ("response_item", {"type": "message", "role": "user", "content": words}),
        ("event_msg", {"type": "user_message", "message": words}),
        ("response_item", {"type": "function_call", "name": "exec_command", "arguments": arguments}),
        ("event_msg", {"type": "exec_command_end", "exit_code": 2, "aggregated_output": "no rule"}),
        ("response_item", {"type": "function_call_output", "output": "no rule"}),
    ]
    return [{"type": kind, "payload": payload | {"call_id": f"c{number}"}} for kind, payload in payloads]


def gemini(number):
    call = {"id": f"c{number}", "name": "run_shell_command", "args": {"command": f"make {number}"}}
    message = {"id": f"m{number}", "type": "gemini", "content": "Building."}
    return [message, message | {"toolCalls": [call]}, message | {"toolCalls": [call | {"status": "error"}]}]


def copilot(number):
    call = {"toolCallId": f"c{number}", "toolName": "bash", "arguments": {"command": f"make {number}"}}
    return [
        {"type": "user.message", "data": {"content": f"Build {number}."}},
        {"type": "tool.execution_start", "data": call},
        {"type": "tool.execution_complete", "data": call | {"success": True, "result": "built"}},
    ]


def cursor(number):
    call = {"type": "tool_use", "name": "Shell", "input": {"command": f"make {number}"}}
    return [
        {"role": "user", "message": {"content": [{"type": "text", "text": f"Build {number}."}]}},
        {"role": "assistant", "message": {"content": [call]}},
    ]


def text(host, numbers, **more):
    return "".join(f"{json.dumps(line)}\n" for number in numbers for line in host(number, **more))


def append(path, more):
    with path.open("a") as file:
        file.write(more)


@pytest.fixture
def log(tmp_path):
    return FollowedLog(tmp_path / "session.jsonl")


@pytest.mark.parametrize("host", [claude_code, codex, gemini, copilot, cursor])
def test_at_any_cut_the_events_are_the_same_and_no_old_line_is_parsed(host, log, monkeypatch):
    log.path.write_text(text(host, range(20)))
    log.read()
    parsed, line_values = [], follow.line_values
    monkeypatch.setattr(follow, "line_values", lambda line, at: parsed.append(line) or line_values(line, at))
    monkeypatch.delattr(follow, "read_run")
    more = text(host, range(20, 24))
    for start in range(0, len(more), 37):
        append(log.path, more[start : start + 37])
        assert log.read().events == read_run(log.path).events
    assert "make 23" in str(parsed) and "make 19" not in str(parsed)


def test_subagents_are_read_as_they_and_their_parent_grow(log):
    log.path.write_text(text(claude_code, range(10)))
    (folder := log.path.parent / "session" / "subagents").mkdir(parents=True)
    for number in range(10, 14):
        append(folder / "agent-a.jsonl", text(claude_code, [100 + number], isSidechain=True))
        append(log.path, text(claude_code, [number]))
        assert log.read().events == read_run(log.path).events
    assert len(read_run(log.path).steps) == 18


def test_a_finished_subagent_is_not_parsed_again_and_no_call_counts_twice(log, monkeypatch):
    log.path.write_text(text(claude_code, range(10)))
    (folder := log.path.parent / "session" / "subagents").mkdir(parents=True)
    for name, numbers in (("a", [9, 100, 101]), ("b", [102])):
        append(folder / f"agent-{name}.jsonl", text(claude_code, numbers, isSidechain=True))
    log.read()
    append(log.path, text(claude_code, [10]))
    with monkeypatch.context() as patch:
        patch.delattr(recorder, "file_values")
        events = log.read().events
    assert events == read_run(log.path).events
    append(log.path, text(claude_code, [101]))
    assert log.read().events == read_run(log.path).events


@pytest.mark.parametrize("numbers", [range(9), range(50, 60), range(50, 90), [*range(9), 77, 78]])
def test_a_log_that_is_cut_or_rewritten_is_read_again(log, numbers):
    log.path.write_text(text(claude_code, range(10)))
    log.read()
    log.path.write_text(text(claude_code, numbers))
    assert log.read().events == read_run(log.path).events


def test_damage_is_named_each_time(log):
    log.path.write_text(text(claude_code, range(10)))
    log.read()
    append(log.path, "not JSON\n")
    for _ in range(2):
        with pytest.raises(InputError, match="line 41"):
            log.read()
