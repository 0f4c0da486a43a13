"""What the release of commit 36937fc stored is still in force."""

import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from edgeguard.cli import main
from edgeguard.hooks import hook
from edgeguard.hooks.calls import read_call

STORED = Path(__file__).parent / "36937fc"


@pytest.fixture(autouse=True)
def project(tmp_path, edgeguard_home, monkeypatch):
    shutil.copy(STORED / "settings.toml", tmp_path / "edgeguard.toml")
    shutil.copytree(STORED / "sessions", edgeguard_home / "sessions", copy_function=shutil.copyfile)
    (origin,) = edgeguard_home.glob("sessions/*/origin.json")
    origin.write_text(json.dumps(json.loads(origin.read_text()) | {"folder": str(tmp_path)}))
    monkeypatch.chdir(tmp_path)
    return tmp_path


def report(*arguments, **settings):
    result = CliRunner().invoke(main, [*arguments, "--format", "json"], **settings)
    assert result.stderr == ""
    return json.loads(result.stdout)


def steps(findings):
    return [found["creation_step"] for found in findings]


def test_the_record_its_dismissals_and_the_allow_rules():
    status = report("status", "--no-verify")
    assert steps(status["dismissed"]) == [2, 3]
    assert steps(status["allowed"]) == [4, 5, 6, 7]
    assert [found["resource"] for found in status["obligations"]] == ["/srv/sent", "/srv/new"]


def test_what_the_agent_was_sent_is_not_sent_again():
    stop = read_call("codex", b'{"hook_event_name": "Stop", "session_id": "old"}')
    sent = hook.respond(stop, hook.Options(True, False, 120)).to_agent
    assert "/srv/new" in sent and "/srv/sent" not in sent


def test_a_fingerprint_of_a_file_inside_the_runs_project():
    arguments = {"command": "openssl genrsa -out certs/allowed.key 2048", "workdir": "/srv/shop"}
    call = {"id": "1", "function": {"name": "bash", "arguments": json.dumps(arguments)}}
    messages = [
        {"role": "assistant", "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "1", "content": ""},
    ]
    checked = report("check", "-", input=json.dumps(messages))
    assert (steps(checked["obligations"]), steps(checked["allowed"])) == ([], [1])
