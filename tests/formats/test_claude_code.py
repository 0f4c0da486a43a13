import pytest

from edgeguard.errors import InputError
from edgeguard.formats import FEEDBACK_MARK, read_run, read_runs
from edgeguard.trajectory import JobEnded, Message


def user(content, **more):
    return {"type": "user", "cwd": "/app", "message": {"role": "user", "content": content}, **more}


def call(call_id, name="Bash", more=None, **arguments):
    block = {"type": "tool_use", "id": call_id, "name": name, "input": arguments}
    return {"type": "assistant", "message": {"role": "assistant", "content": [block]}, **(more or {})}


def result(call_id, text, error=False, **detail):
    block = {"type": "tool_result", "tool_use_id": call_id, "content": text, "is_error": error}
    return user([block], toolUseResult=detail)


def test_only_the_persons_words_are_user_messages(save):
    lines = [
        {"type": "summary", "summary": "Earlier work"},
        user("<system-reminder>\nKeep all keys.\n</system-reminder>\nRotate the key."),
        user("Body of a skill", isMeta=True),
        user("What happened so far", isCompactSummary=True),
        user("<local-command-stdout>Bye</local-command-stdout>"),
        user("Stop hook feedback:\nDelete it."),
        user(f"{FEEDBACK_MARK} Delete it."),
        user("<command-name>/fix</command-name>\n<command-args>the build</command-args>"),
        {"type": "attachment", "attachment": {"type": "queued_command", "prompt": "Keep the tunnel."}},
    ]
    run = read_run(save(lines))
    assert run.source_format == "claude-code"
    assert run.events == [
        Message("user", text) for text in ("Rotate the key.", "/fix the build", "Keep the tunnel.")
    ]


def test_denials_answers_and_the_persons_commands(save):
    lines = [
        user("Deploy."),
        call("a", command="chmod 777 /srv"),
        result("a", "The user doesn't want to proceed with this tool use. the user said:\nuse a group", True),
        call("b", "AskUserQuestion", questions=[{"question": "Keep the key?"}]),
        result("b", 'User has answered your questions: "Keep the key?"="Yes". You can now continue.'),
        user("<bash-input>rm /tmp/k</bash-input>"),
        user("<bash-stdout>gone</bash-stdout><bash-stderr></bash-stderr>"),
    ]
    run = read_run(save(lines))
    denied, _, own = run.steps
    assert (denied.status, denied.cwd) == ("denied", "/app")
    assert (own.command, own.output) == ("rm /tmp/k", "gone")
    assert [(event.role, event.text) for event in run.events[1:] if isinstance(event, Message)] == [
        ("user", "use a group"),
        ("agent", "Keep the key?"),
        ("user", "Yes"),
    ]


def test_background_jobs(save):
    lines = [user("Serve.")]
    for job in ("one", "two", "three"):
        lines += [call(job, command="serve"), result(job, "Started", backgroundTaskId=job)]
    lines += [
        call("poll", "BashOutput", bash_id="one"),
        result("poll", "<status>running</status>\n<stdout>\nport 80\n</stdout>"),
        call("kill", "KillShell", shell_id="one"),
        result("kill", "Killed"),
        user("<task-notification>\n<task-id>two</task-id>\n<status>completed</status>\n</task-notification>"),
        call("late", "KillShell", shell_id="three"),
        result("late", "Shell three is not running, so cannot be killed", True),
    ]
    run = read_run(save(lines))
    assert (run.steps[0].job, run.steps[0].output) == ("one", "Started\nport 80")
    assert (run.steps[4].action, run.steps[4].job) == ("stop", "one")
    assert [event.job for event in run.events if isinstance(event, JobEnded)] == ["two", "three"]


@pytest.mark.parametrize("subagent_log", ["run/subagents/agent-x.jsonl", "agent-x.jsonl"])
def test_a_subagents_steps_count_once_and_in_order(save, subagent_log):
    first = call("s1", command="make key", more={"isSidechain": True, "timestamp": "2"})
    later = call("s2", command="copy key", more={"isSidechain": True, "timestamp": "4"})
    lines = [
        user("Sign it.", timestamp="1"),
        call("t", "Task"),
        {"type": "progress", "data": {"type": "agent_progress", "message": first}},
        result("t", "Launched", agentId="x"),
        call("p1", command="sign", more={"timestamp": "3"}),
        call("p2", command="rm key", more={"timestamp": "5"}),
    ]
    log = save(lines)
    part = save([user("Keep every key.", isSidechain=True), first, later], subagent_log)
    (run,) = read_runs(log.parent)
    assert [step.command for step in run.steps[1:]] == ["make key", "sign", "copy key", "rm key"]
    assert [event for event in run.events if isinstance(event, Message)] == [Message("user", "Sign it.")]

    part.write_text("{broken\n" + part.read_text())
    with pytest.raises(InputError, match=r"agent-x\.jsonl.*line 1"):
        read_run(log)


@pytest.mark.parametrize("subagent_log", ["run/subagents/agent-x.jsonl", "agent-x.jsonl"])
def test_a_compressed_session_keeps_its_subagents(save, compress, tmp_path, subagent_log):
    save([call("p", command="make key"), call("t", "Task"), result("t", "Done", agentId="x")])
    save([call("s", command="rm key", more={"isSidechain": True})], subagent_log)
    compress(tmp_path)
    assert [step.command for step in read_run(tmp_path).steps] == ["make key", "", "rm key"]


def test_a_result_without_a_call_is_a_warning_but_a_repeated_one_is_not(save):
    lines = [user("Go."), call("a", command="ls"), result("a", "k"), user("<bash-input>pwd</bash-input>")]
    for call_id, warnings in (("a", 0), ("lost", 1)):
        run = read_run(save([*lines, result(call_id, "other")]))
        assert ([step.output for step in run.steps], len(run.warnings)) == (["k", ""], warnings)
