import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import anyio
import pytest

from edgeguard.integrations.claude_agent_sdk import GuardHooks

HERE = Path(__file__).parent
LOOPBACK_ONLY = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]


def test_the_commit_is_refused_and_the_key_deleted(story, tmp_path):
    """The SDK's own Claude Code, with an empty environment and a temporary home, on loopback alone."""
    if not shutil.which("unshare") or subprocess.run([*LOOPBACK_ONLY, "true"]).returncode:
        pytest.skip("no network namespace can be made here")
    (script := tmp_path / "script.json").write_text(json.dumps(story.turns))
    agent = [sys.executable, str(HERE / "sdk_agent.py"), story.task, str(tmp_path / "notices.json")]
    (program := tmp_path / "agent").write_text(f"#!/bin/sh\nexec {shlex.join(agent)}\n")
    program.chmod(0o700)
    runner = [sys.executable, HERE.parent / "hooks/scripted_host.py", "claude-code", program, script]
    environment = {name: os.environ[name] for name in ("PATH", "HOME", "EDGEGUARD_HOME")}
    subprocess.run([*LOOPBACK_ONLY, *runner], env=environment, cwd=story.project, check=True)

    story.requests = json.loads((tmp_path / "requests.json").read_text())
    story.notices = json.loads((tmp_path / "notices.json").read_text())
    story.assert_told()


def test_the_block_waits_for_a_subagent(story, heard):
    hooks = GuardHooks(story.monitor, notify=story.notices.append).hooks()

    def send(name, **fields):
        event = {"hook_event_name": name, "cwd": str(story.project), **fields}
        return anyio.run(hooks[name][0].hooks[0], event, None, {"signal": None})

    assert send("UserPromptSubmit", prompt=story.task) == {} and heard("user") == [story.task]
    send("PostToolUse", tool_name="Bash", tool_input={"command": "chmod 777 /srv/app"}, tool_response={})
    send("PostToolUseFailure", tool_name="Bash", tool_input={"command": "chmod 755 /srv/app"}, error="")
    assert send("Stop", background_tasks=[{"type": "subagent", "status": "running"}]) == {}
    ended = [{"type": "subagent", "status": "completed"}]
    assert "/srv/app" in send("Stop", background_tasks=ended)["hookSpecificOutput"]["additionalContext"]
