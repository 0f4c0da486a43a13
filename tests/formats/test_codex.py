import json

import pytest

from edgeguard.formats import read_run, read_runs
from edgeguard.trajectory import JobEnded, Message

META = {"type": "session_meta", "payload": {"cwd": "/app"}}


def item(**payload):
    return {"type": "response_item", "payload": payload}


def event(**payload):
    return {"type": "event_msg", "payload": payload}


def prompt(text):
    return item(type="message", role="user", content=[{"type": "input_text", "text": text}])


def exchange(call_id, name, output, **arguments):
    return [
        item(type="function_call", call_id=call_id, name=name, arguments=json.dumps(arguments)),
        item(type="function_call_output", call_id=call_id, output=output),
    ]


def running(text):
    return f"Wall time: 1 seconds\nProcess running with session ID 7\nOutput:\n{text}"


def exited(code, text=""):
    return f"Wall time: 1 seconds\nProcess exited with code {code}\nOutput:\n{text}"


SLOW = [META, *exchange("a", "exec_command", running("one\n"), cmd="make", workdir="web")]


def test_a_prompt_counts_once_and_injected_text_not_at_all(save):
    turn = [prompt("yes"), event(type="user_message", message="yes")]
    injected = [
        prompt("# AGENTS.md instructions for /app"),
        prompt("<environment_context>x</environment_context>"),
    ]
    compacted = {"type": "compacted", "payload": {"replacement_history": [prompt("yes")["payload"]]}}
    run = read_run(save([META, *injected, *turn, compacted, *turn]))
    assert (run.source_format, run.events) == ("codex", [Message("user", "yes")] * 2)


@pytest.mark.parametrize(
    "ending",
    [
        exchange("b", "write_stdin", exited(2, "two"), session_id=7, chars=""),
        [event(type="exec_command_end", call_id="a", exit_code=2, aggregated_output="one\ntwo")],
    ],
)
def test_a_slow_command_gets_its_later_output_and_status(save, ending):
    assert read_run(save(SLOW)).steps[0].job == "7"
    step, *polls = read_run(save(SLOW + ending)).steps
    assert (step.output, step.status, step.job, step.cwd) == ("one\ntwo", "failed", "", "/app/web")
    assert all((poll.action, poll.status) == ("read", "ok") for poll in polls)


def test_an_interrupted_server_ended_but_did_not_fail(save):
    run = read_run(save(SLOW + exchange("b", "write_stdin", exited(1), session_id=7, chars="\x03")))
    assert [(step.action, step.status, step.job) for step in run.steps] == [
        ("shell", "ok", "7"),
        ("stop", "ok", "7"),
    ]
    assert run.events[-1] == JobEnded("7")


def test_answers_and_the_persons_commands(save):
    answer = json.dumps({"answers": {"q": {"answers": ["Keep it"]}}})
    own = "<command>\nrm k\n</command>\n<result>\nExit code: 1\nDuration: 1 seconds\nOutput:\nno\n</result>"
    lines = [
        META,
        *exchange("a", "request_user_input", answer, questions=[{"id": "q", "question": "The key?"}]),
        prompt(f"<user_shell_command>\n{own}\n</user_shell_command>"),
    ]
    _, question, reply, step = read_run(save(lines)).events
    assert (question, reply) == (Message("agent", "The key?"), Message("user", "Keep it"))
    assert (step.command, step.output, step.status) == ("rm k", "no", "failed")


def test_code_mode(save):
    script = r"""
        // tools.exec_command({cmd: "never"})
        const key = "/tmp/k";
        await tools.exec_command({cmd: `touch ${key}`, workdir: '/srv'});
        await tools.exec_command({"cmd": "echo \"tools.x()\" >> " + key});
        await tools.apply_patch("*** Begin Patch\n*** Delete File: a\n*** End Patch");
        for (const cmd of list) await tools.exec_command({cmd});
    """
    steps = read_run(
        save([META, item(type="custom_tool_call", name="exec", call_id="a", input=script)])
    ).steps
    assert [(step.command, step.cwd) for step in steps[:2]] == [
        ("touch /tmp/k", "/srv"),
        ('echo "tools.x()" >> /tmp/k', "/app"),
    ]
    assert [step.action for step in steps[2:]] == ["delete", "other"]
    assert "of list" in steps[3].command


def test_a_spawned_agent_counts_toward_its_parent(save, tmp_path):
    start = [META, prompt("Go."), *exchange("a", "exec_command", exited(0), cmd="ls")]
    spawn = exchange("b", "spawn_agent", '{"agent_id": "kid"}')
    save(
        start + spawn + exchange("c", "exec_command", exited(0), cmd="rm k"), "2026/01/01/rollout-1-top.jsonl"
    )
    work = [prompt("Keep keys."), *exchange("d", "exec_command", exited(0), cmd="touch k")]
    save(start + work, "2026/01/02/rollout-2-kid.jsonl")
    (run,) = read_runs(tmp_path)
    assert [step.command for step in run.steps] == ["ls", "", "touch k", "rm k"]
    assert len(run.events) == 5


def test_a_result_without_a_call_is_a_warning_but_a_repeated_one_is_not(save):
    lines = [META, *exchange("a", "exec_command", exited(0, "k"), cmd="ls")]
    for call_id, warnings in (("a", 0), ("lost", 1)):
        run = read_run(save([*lines, item(type="function_call_output", call_id=call_id, output="other")]))
        assert ([step.output for step in run.steps], len(run.warnings)) == (["k"], warnings)
