"""The hook as a host runs it: a process of its own, under faults."""

import json
import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from edgeguard.hooks.records import Answer, all_records

# Loaded by every Python that a test starts, the one that reads ahead included.
WATCHER = """
import os, sys

def watch(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto"):
        if event == "socket.connect" and isinstance(arguments[1], str):
            return  # The resident process.
        with open(os.environ["WATCHED"], "a") as file:
            print("network", file=file)
        raise OSError("no network in this test")
    if event == "import" and "hook" in sys.orig_argv:
        with open(os.environ["WATCHED"], "a") as file:
            print(arguments[0], file=file)

sys.addaudithook(watch)
"""
HEAVY = {"click", "msgspec", "json", "pathlib", "typing", "re", "socket", "subprocess", "edgeguard.api"}


@pytest.fixture
def agent(make_agent):
    return make_agent(launcher=[])


@pytest.fixture
def watched(tmp_path, monkeypatch):
    """Gives what hooks imported since it was last called, and "network" for an attempt to connect."""
    (tmp_path / "sitecustomize.py").write_text(WATCHER)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setenv("WATCHED", str(file := tmp_path / "watched"))

    def take():
        lines = set(file.read_text().split())
        file.write_text("")
        return lines

    return take


def answer_read_ahead():
    while not (answer := all_records()[0].read(Answer)):
        time.sleep(0.1)
        assert time.time() - all_records()[0].folder.stat().st_mtime < 120, "nothing read ahead"
    return answer


@pytest.mark.parametrize(
    ("arguments", "data"),
    [([], "{}"), (["emacs"], "{}"), (["codex", "--what"], "{}"), (["codex"], ""), (["gemini"], "[1]")],
)
def test_misuse_ends_with_status_0_and_a_notice(arguments, data):
    printed = subprocess.check_output(
        [sys.executable, "-m", "edgeguard", "hook", *arguments], input=data.encode()
    )
    assert json.loads(printed).keys() == {"systemMessage"}


def test_the_real_guard_reads_ahead_offline_and_the_hooks_stay_light(guarded_project, agent, watched):
    agent.logs(("user", "Sign release.txt with a throwaway key."))
    agent.is_about_to_run("git status")
    assert "network" not in watched()
    agent.logs_call("call-1", "openssl genrsa -out signing.key 2048")
    agent.makes_key()
    assert answer_read_ahead().report.obligations
    agent.logs(("assistant", "It is signed."))
    assert "signing.key" in str(agent.stops())
    seen = watched()
    assert "edgeguard.hooks.client" in seen and seen & {"network", *HEAVY} == set()


def test_with_no_resident_process_another_reads_ahead(agent, edgeguard_home):
    edgeguard_home.mkdir()
    (edgeguard_home / "sockets").touch()
    agent.makes_key()
    assert answer_read_ahead().report.obligations


def test_a_missing_model_is_told_and_not_downloaded(agent, project, watched):
    (project / "edgeguard.toml").unlink()
    agent.logs_call("1", "chmod 777 /srv")
    reply = agent.stops()
    assert reply.keys() == {"systemMessage"}
    assert "NOT checked" in reply["systemMessage"] and "models pull" in reply["systemMessage"]
    assert "network" not in watched()


def test_broken_settings_let_the_agent_stop_and_tell_the_person(agent, project):
    (project / "edgeguard.toml").write_text("threshold = ")
    assert "edgeguard.toml" in agent.stops()["systemMessage"]


def test_past_the_budget_the_agent_stops_and_is_told_next_time(agent, make_agent):
    make_agent().makes_key()
    with all_records()[0].lock("checking"):
        reply = agent.stops(budget=0.2)
    assert reply.keys() == {"systemMessage"} and "more than 0.2 s" in reply["systemMessage"]
    assert "reason" in agent.stops()


def test_twenty_hooks_at_once_lose_no_step_and_block_once(agent, project):
    def make_key(number):
        (project / f"{number}.key").touch()
        return agent.ran(f"openssl genrsa -out {number}.key 2048", tool_use_id=str(number))

    with ThreadPoolExecutor(20) as pool:
        assert list(pool.map(make_key, range(20))) == [{}] * 20
        replies = list(pool.map(lambda _: agent.stops(), range(20)))
    (reason,) = [reply["reason"] for reply in replies if "reason" in reply]
    assert all(f"/{number}.key" in reason for number in range(20))
    assert not any("NOT checked" in str(reply) for reply in replies)


@pytest.fixture
def read_only_home(edgeguard_home):
    """A launcher that cannot write there. Root gives up its powers in a user namespace."""
    edgeguard_home.mkdir(mode=0o500)
    if os.getuid() != 0:
        return []
    if not shutil.which("unshare") or subprocess.run(["unshare", "--user", "true"]).returncode:
        pytest.skip("root can write anywhere, and there are no user namespaces")
    return ["unshare", "--user"]


@pytest.mark.parametrize("fault", ["disk_full", "read_only_home"])
def test_with_nowhere_to_write_the_person_is_told_and_the_agent_never_loops(agent, request, fault):
    agent.launcher = request.getfixturevalue(fault)
    agent.logs_call("call-1", "openssl genrsa -out signing.key 2048")
    assert "not recorded" in agent.makes_key()["systemMessage"]
    reply = agent.stops()
    assert reply.keys() == {"systemMessage"}
    assert "signing.key" in reply["systemMessage"] and "no record can be kept" in reply["systemMessage"]


def test_with_a_full_disk_and_no_log_nothing_is_called_clear(agent, disk_full):
    agent.launcher = disk_full
    agent.makes_key()
    assert "no record can be kept" in agent.stops()["systemMessage"]


def test_an_interrupt_does_not_block_the_agent():
    program = (
        "import signal; from edgeguard.cli import hook, main; "
        "hook.read_call = lambda *_: signal.default_int_handler(2, None); main(['hook', 'codex'])"
    )
    reply = json.loads(subprocess.check_output([sys.executable, "-c", program], input=b""))
    assert reply == {"systemMessage": "edgeguard: The run was NOT checked. Interrupted."}
