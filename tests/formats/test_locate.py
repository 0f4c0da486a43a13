import hashlib
import os
import re

import pytest

from edgeguard.errors import InputError
from edgeguard.formats import newest_log
from edgeguard.formats.locate import project_logs


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    for name in ("CODEX_HOME", "CLAUDE_CONFIG_DIR", "GEMINI_CLI_HOME", "COPILOT_HOME"):
        monkeypatch.delenv(name, raising=False)
    (tmp_path / "my_app/.git").mkdir(parents=True)
    return (tmp_path / "my_app").resolve()


def test_the_newest_log_of_any_host_is_found(project, save):
    slug = re.sub("[^A-Za-z0-9]", "-", str(project))
    workspace = ".config/Code/User/workspaceStorage/1"
    save([{"folder": project.as_uri()}], f"{workspace}/workspace.json")
    save([{"payload": {"cwd": "/elsewhere"}}], ".codex/sessions/2026/01/01/rollout-other.jsonl")
    save([{}], f".claude/projects/{slug}/agent-a.jsonl")
    logs = {
        f".claude/projects/{slug}/a.jsonl": {},
        ".codex/sessions/2026/01/01/rollout-a.jsonl": {"payload": {"cwd": str(project)}},
        ".gemini/tmp/app/chats/session-a.jsonl": {"projectHash": hashlib.sha256(bytes(project)).hexdigest()},
        f".cursor/projects/{slug.strip('-')}/agent-transcripts/a/a.jsonl": {},
        f"{workspace}/GitHub.copilot-chat/transcripts/a.jsonl": {},
    }
    for time, (name, header) in enumerate(logs.items()):
        log = save([header], name)
        os.utime(log, (time, time))
        assert newest_log(project) == newest_log(project / "src") == log


def test_a_host_may_be_told_where_its_home_is(project, save, tmp_path, monkeypatch):
    monkeypatch.setenv("GEMINI_CLI_HOME", str(tmp_path / "g"))
    monkeypatch.setenv("COPILOT_HOME", str(tmp_path / "c"))
    header = {"projectHash": hashlib.sha256(bytes(project)).hexdigest()}
    gemini = save([header], "g/.gemini/tmp/app/chats/session-a.jsonl")
    copilot = save([{"data": {"context": {"cwd": str(project)}}}], "c/session-state/a/events.jsonl")
    save([{"data": {"context": {"cwd": "/elsewhere"}}}], "c/session-state/b/events.jsonl")
    assert set(project_logs(project)) == {gemini, copilot}


def test_no_log(project):
    with pytest.raises(InputError, match="pass the log's path"):
        newest_log(project)
