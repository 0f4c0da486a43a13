"""The resident process: one for the user, private, and never the reason for another answer."""

import os
import shutil
import socket
import stat
import sys
import threading
from pathlib import Path

import psutil
import pytest

import edgeguard
from edgeguard.home import home
from edgeguard.hooks import client
from edgeguard.hooks.resident import serve

pytestmark = pytest.mark.skipif(os.name != "posix", reason="Windows has no resident process")


@pytest.fixture
def agent(make_agent):
    return make_agent(launcher=[])


def test_one_process_serves_every_session_on_a_private_socket(agent, make_agent, residents):
    assert agent.makes_key() == {}
    assert make_agent("codex", "two", launcher=[]).ran("ls") == {}
    assert "signing.key" in agent.stops()["reason"]
    (process,) = residents()
    assert not process.net_connections("inet")
    (file,) = (path for path in (home() / "sockets").iterdir() if path.is_socket())
    assert [stat.S_IMODE(path.stat().st_mode) for path in (home(), file.parent, file)] == [
        0o700,
        0o700,
        0o600,
    ]


def test_a_folder_that_others_can_open_is_not_used(agent, residents):
    (home() / "sockets").mkdir(parents=True)
    (home() / "sockets").chmod(0o777)
    agent.logs_call("1", "openssl genrsa -out signing.key 2048")
    (agent.project / "signing.key").touch()
    assert "signing.key" in agent.stops()["reason"] and not residents()


def test_after_a_crash_the_answer_is_the_same(make_agent, residents):
    replies = []
    for session in ("whole", "crashed"):
        agent = make_agent(session=session, launcher=[])
        agent.makes_key()
        if session == "crashed":
            residents()[0].kill()
            psutil.wait_procs(residents(), 0.2)
        agent.makes_key("other.key")
        replies.append(agent.stops()["reason"])
    assert replies[0] == replies[1] and "signing.key" in replies[0]


def test_a_hook_that_gets_no_sign_of_life_answers_by_itself(agent, residents):
    agent.makes_key()
    (frozen,) = residents()
    frozen.suspend()
    try:
        assert "signing.key" in agent.stops()["reason"]
    finally:
        frozen.resume()
    assert "reason" not in agent.stops() and set(residents()) - {frozen}


def test_an_upgrade_gets_a_process_of_its_own(agent, residents, tmp_path, monkeypatch):
    package = Path(edgeguard.__file__).parent
    copy = shutil.copytree(package, tmp_path / "edgeguard", ignore=shutil.ignore_patterns("adapters"))
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    agent.makes_key()
    before = residents()
    os.utime(copy / "hooks" / "client.py")
    assert "signing.key" in agent.stops()["reason"]
    assert len(set(residents()) - set(before)) == 1


def test_a_hook_is_answered_for_its_own_folder_and_flags(agent, project):
    agent.logs_call("1", "openssl genrsa -out signing.key 2048")
    (project / "signing.key").touch()
    agent.common = {"session_id": "one", "transcript_path": "../session.jsonl"}
    assert agent.stops(mode="notify").keys() == {"systemMessage"}
    assert "signing.key" in agent.stops()["reason"]


def test_it_ends_when_idle(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with socket.socket(socket.AF_UNIX) as listener:
        listener.bind("idle")
        listener.listen()
        serving = threading.Thread(target=serve, args=(listener, None, 0.1), daemon=True)
        serving.start()
        serving.join(60)
    assert not serving.is_alive() and not (tmp_path / "idle").exists()


def test_clearing_the_cache_ends_it(agent, residents, cli):
    agent.makes_key()
    assert residents() and cli("cache", "clear").exit_code == 0
    assert not residents(wait=True)


@pytest.mark.parametrize("variable", ["EDGEGUARD_HOME", "XDG_DATA_HOME", "HOME"])
def test_the_hook_finds_the_home_that_the_rest_uses(variable, monkeypatch, tmp_path):
    monkeypatch.delenv("EDGEGUARD_HOME")
    monkeypatch.setenv(variable, str(tmp_path))
    assert Path(client.sockets_folder()).parent == home()


def test_another_key_or_python_gets_another_process(monkeypatch):
    names = {client.socket_name()}
    monkeypatch.setenv("CLAUDE_PROJECT_DIR", "/another/project")
    assert client.socket_name() in names
    monkeypatch.setenv("EDGEGUARD_API_KEY", "another")
    names.add(client.socket_name())
    monkeypatch.setattr(sys, "executable", "/another/python")
    assert len(names | {client.socket_name()}) == 3
