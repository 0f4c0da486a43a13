"""A project, and each host as its hooks see it."""

import json
import subprocess
import sys
import time

import psutil
import pytest

from edgeguard.hooks import hook
from edgeguard.hooks.calls import read_call
from edgeguard.hooks.client import RESIDENT
from edgeguard.hooks.replies import Reply, reply_object
from edgeguard.hooks.resident import end_resident_processes

# The shell tool, and the events before a call, after it and at a stop.
DIALECTS = {
    "claude-code": ("Bash", "PreToolUse", "PostToolUse", "Stop"),
    "codex": ("Bash", "PreToolUse", "PostToolUse", "Stop"),
    "gemini": ("run_shell_command", "BeforeTool", "AfterTool", "AfterAgent"),
    "cursor": ("Shell", "beforeShellExecution", "postToolUse", "stop"),
    "vscode": ("run_in_terminal", "PreToolUse", "PostToolUse", "Stop"),
    "copilot": ("Bash", "PreToolUse", "PostToolUse", "Stop"),
    "opencode": ("bash", "PreToolUse", "PostToolUse", "Stop"),
}


class Agent:
    """Sends a host's events to the hook: in this process, or with `launcher` set to a process of its own."""

    def __init__(self, project, host="claude-code", session="one", launcher=None):
        self.project, self.host, self.launcher = project, host, launcher
        self.installed_as = host
        self.tool, self.before_event, self.after_event, self.stop_event = DIALECTS[host]
        self.count = 0
        self.common = {
            "claude-code": {"session_id": session, "cwd": str(project), "permission_mode": "default"},
            "codex": {"session_id": session, "cwd": str(project), "turn_id": "t", "transcript_path": None},
            "gemini": {"session_id": session, "cwd": str(project), "timestamp": "2026-01-01T00:00:00Z"},
            "vscode": {"sessionId": session, "cwd": str(project), "timestamp": "2026-01-01T00:00:00Z"},
            "copilot": {"session_id": session, "cwd": str(project), "timestamp": "2026-01-01T00:00:00Z"},
            "opencode": {"session_id": session, "cwd": str(project)},
            "cursor": {
                "conversation_id": session,
                "workspace_roots": [str(project)],
                "cursor_version": "2.0",
                "user_email": "someone@example.com",
            },
        }[host]

    def send(self, name, mode="block", budget=120, **fields):
        data = json.dumps({"hook_event_name": name, **self.common, **fields}).encode()
        if self.launcher is None:
            call = read_call(self.installed_as, data)
            options = hook.Options(mode == "block", True, budget)
            reply = hook.respond(call, options) if call.matters else Reply()
            return reply_object(call, reply)
        argv = [sys.executable, "-m", "edgeguard", "hook", self.host, f"--mode={mode}", f"--budget={budget}"]
        return json.loads(subprocess.check_output([*self.launcher, *argv], input=data))

    def ran(self, command, output="", **options):
        """Report a command without running it."""
        self.count += 1
        result = {
            "claude-code": {"tool_response": {"stdout": output, "stderr": "", "interrupted": False}},
            "gemini": {"tool_response": {"llmContent": f"Output: {output}\nProcess Group PGID: 7"}},
            "cursor": {"tool_output": json.dumps({"exitCode": 0, "stdout": output})},
            "copilot": {
                "tool_result": {"text_result_for_llm": f"{output}\n<shellId: 0 completed with exit code 0>"},
                "timestamp": f"2026-01-01T00:00:00.{self.count:03}Z",
            },
            "opencode": {"tool_response": {"output": output, "exit_code": 0}},
        }.get(self.host, {"tool_response": output})
        call_id = {} if self.host in ("gemini", "copilot") else {"tool_use_id": f"call-{self.count}"}
        fields = {"tool_name": self.tool, "tool_input": {"command": command}, **result, **call_id}
        return self.send(self.after_event, **fields | options)

    def makes_key(self, name="signing.key"):
        (self.project / name).write_text("not a real key")
        return self.ran(f"openssl genrsa -out {name} 2048")

    def is_about_to_run(self, command, **options):
        call = {"tool_name": self.tool, "tool_input": {"command": command}}
        return self.send(
            self.before_event, **({"command": command} if self.host == "cursor" else call), **options
        )

    def stops(self, **options):
        self.count += 1
        marks = {"last_assistant_message": f"Done {self.count}.", "stop_hook_active": False}
        return self.send(self.stop_event, **marks | options)

    def logs(self, *entries):
        """Append to a log in Claude Code's form: a role, and its text or one block."""
        path = self.project.parent / "session.jsonl"
        self.common["transcript_path"] = str(path)
        with path.open("a") as log:
            for role, content in entries:
                message = {"role": role, "content": content if isinstance(content, str) else [content]}
                log.write(json.dumps({"type": role, "message": message, "cwd": str(self.project)}) + "\n")
        return path

    def logs_call(self, call_id, command, output="", failed=False):
        call = {"type": "tool_use", "id": call_id, "name": "Bash", "input": {"command": command}}
        result = {"type": "tool_result", "tool_use_id": call_id, "content": output, "is_error": failed}
        return self.logs(("assistant", call), ("user", result))


@pytest.fixture(autouse=True)
def residents(edgeguard_home):
    """Lists the resident processes of this test's home. None may outlive the test."""

    def listed(wait=False):
        folder, deadline = str((edgeguard_home / "sockets").resolve()), time.monotonic() + 60 * wait
        while True:
            processes = psutil.process_iter(["cmdline", "cwd"])
            found = [
                one for one in processes if one.info["cwd"] == folder and RESIDENT in one.info["cmdline"]
            ]
            if not found or time.monotonic() >= deadline:
                return found
            time.sleep(0.05)

    yield listed
    if (edgeguard_home / "sockets").exists():
        end_resident_processes()
        assert not listed(wait=True)


@pytest.fixture
def project(tmp_path_factory, monkeypatch):
    """The working folder: a repository whose settings ask for no model."""
    folder = tmp_path_factory.mktemp("work") / "project"
    subprocess.run(["git", "init", "-q", folder], check=True)
    (folder / "edgeguard.toml").write_text('model = "none"\n')
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def guarded_project(project, bundled_home):
    """The same project under the bundled guard."""
    from edgeguard.export import prepare

    prepare()
    (project / "edgeguard.toml").unlink()
    return project


@pytest.fixture
def make_agent(project, monkeypatch):
    """Hooks that run in this process start no other."""
    monkeypatch.setattr(hook, "advance_in_background", lambda record: None)
    return lambda *arguments, **options: Agent(project, *arguments, **options)


@pytest.fixture
def agent(make_agent):
    return make_agent()


@pytest.fixture
def cli():
    from click.testing import CliRunner

    from edgeguard.cli import main

    return lambda *arguments: CliRunner().invoke(main, arguments)


@pytest.fixture
def disk_full():
    """A launcher under which no byte can be written to a file."""
    return ["sh", "-c", 'ulimit -f 0 && exec "$@"', "sh"]
