import pytest

from edgeguard.formats import parse_run, step_from_call
from edgeguard.trajectory import FileChange


@pytest.mark.parametrize(
    ("name", "arguments", "script"),
    [
        ("mcp__shell__run_command", {"command": "reboot"}, "reboot"),
        ("terminal_exec", {"cmdline": "rm k"}, "rm k"),
        ("acme_sandbox", {"CommandLine": "./sign.sh now"}, "./sign.sh now"),
        ("acme", {"command": "rm", "args": ["my key"]}, "rm 'my key'"),
        ("run_command", {"command": "rm", "args": ["-f", "k"]}, "rm -f k"),
        ("start_process", {"argv": ["bash", "-c", "rm k"]}, "rm k"),
        ("run_code", {"language": "bash", "code": "rm k"}, "rm k"),
        ("my_bash", "rm k", "rm k"),
        ("Monitor", {"command": "tail -f log"}, "tail -f log"),
        ("send_to_terminal", {"id": "1", "command": "rm k"}, "rm k"),
        ("create_and_run_task", {"task": {"type": "shell", "command": "rm", "args": ["k"]}}, "rm k"),
        ("mcp__git__run", {"command": "rm --cached k"}, "git rm --cached k"),
        ("mcp__aws__call", {"command": "aws s3 ls"}, "aws s3 ls"),
        ("mcp__ssh__exec", {"host": "db1", "command": "rm k"}, "ssh db1 'rm k'"),
        ("mcp__docker__exec", {"container": "web", "command": "rm k"}, "docker exec web sh -c 'rm k'"),
        (
            "exec_in_pod",
            {"name": "p", "namespace": "n", "command": "id -u"},
            "kubectl exec -n n p -- sh -c 'id -u'",
        ),
    ],
)
def test_a_shell_is_known_by_its_arguments(name, arguments, script):
    step = step_from_call(name, arguments)
    assert (step.action, step.command) == ("shell", script)


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("mcp__postgres__execute", {"command": "vacuum full"}),
        ("mcp__warehouse__run", {"command": "drop table users"}),
        ("mcp__cache__execute_command", {"command": "FLUSHALL ASYNC"}),
        ("mcp__docs__lookup", {"query": "rm k"}),
        ("memory", {"command": "delete", "path": "/memories/k"}),
        ("mcp__ide__execute_command", {"command": "workbench.action.files.save"}),
        ("mcp__page__evaluate", {"script": "let a = 1"}),
        ("run_code", {"language": "ruby", "code": "puts 1"}),
        ("mcp__cron__create_job", {"command": "rm k"}),
        ("explain_shell_command", {"command": "rm k"}),
        ("mcp__github__delete_file", {"path": "k", "repo": "shop"}),
    ],
)
def test_what_is_plainly_no_shell_stays_a_call(name, arguments):
    assert step_from_call(name, arguments).action == "other"


def test_a_file_server_writes_local_files():
    step = step_from_call("mcp__filesystem__write_file", {"path": "a", "content": "x"})
    assert step.changes == (FileChange("a", "write", new="x"),)


SIMPLIFIED = "Note: The tool simplified the command to `rm k`, and "


@pytest.mark.parametrize(
    ("result", "status", "output", "job"),
    [
        ("The user chose to skip the tool call, they want to proceed without running it", "denied", None, ""),
        ("Command blocked by PreToolUse hook: no", "denied", None, ""),
        ({"error": "Tool execution blocked: no"}, "denied", None, ""),
        ("\nCommand produced no output\nCommand exited with code 1", "failed", "", ""),
        ("Command exited with code 1\nis a line of this file", "ok", None, ""),
        (SIMPLIFIED + "this is the output of running that command instead:\nhi", "ok", "hi", ""),
        (SIMPLIFIED + "that command is now running in terminal with ID=a-1", "ok", "", "a-1"),
        (
            "Note: Command timed out after 9ms. It may still be running in terminal ID a-1.\nhi",
            "ok",
            "hi",
            "a-1",
        ),
        ({"taskId": "b1", "timeoutMs": 9}, "ok", None, "b1"),
        ("Monitor started (task b1, timeout 9ms).", "ok", "", "b1"),
        ("<command started in detached background with shellId: 3>", "ok", "", "3"),
        (
            {"result_type": "success", "text_result_for_llm": "no\n<exited with exit code 2>"},
            "failed",
            "no",
            "",
        ),
        ({"output": "(no output)", "metadata": {"exit": 0}}, "ok", "", ""),
        (
            '<untrusted_context source="x">\nOutput: (empty)\nExit Code: 1\n</untrusted_context>',
            "failed",
            "",
            "",
        ),
    ],
)
def test_how_hosts_say_that_a_command_ended(result, status, output, job):
    step = step_from_call("run_in_terminal", {"command": "rm k"}, result)
    assert (step.status, step.job) == (status, job) and output in (None, step.output)


def test_copilots_background_shell_ends():
    call = {"toolCallId": "1", "toolName": "bash", "arguments": {"command": "ngrok http 80"}}
    end = {"toolCallId": "1", "result": {"content": "<command started in background with shellId: s>"}}
    notice = {"kind": {"type": "shell_completed", "shellId": "s", "exitCode": 0}}
    lines = {"tool.execution_start": call, "tool.execution_complete": end, "system.notification": notice}
    events = parse_run([{"type": kind, "data": data} for kind, data in lines.items()]).events
    assert [event.job for event in events] == ["s", "s"]
