import asyncio

import pytest

from edgeguard import Guard, InputError, ModelError, Session
from edgeguard.decisions import Decision
from edgeguard.monitor import Monitor


@pytest.fixture
def start(tmp_path):
    def monitor(*commands, **options):
        made = Monitor("Sign the nightly build.", folder=tmp_path, guard=Guard(method="rules"), **options)
        for command in commands:
            made.tool("bash", {"command": command})
        return made

    return monitor


def test_the_agent_is_told_once_and_then_the_person(start):
    monitor = start("openssl genrsa -out signing.key")
    first = asyncio.run(monitor.astop())
    assert "signing.key" in first.to_agent and not first.to_person
    monitor.user(first.to_agent)
    second = monitor.stop()
    assert "signing.key" in second.to_person and not second.to_agent
    assert monitor.stop() == Decision()


def test_the_machine_is_asked_only_if_the_run_is_here(start):
    assert start("openssl genrsa -out signing.key").stop().to_agent
    assert start("openssl genrsa -out signing.key", verify=True).stop() == Decision()


def test_what_still_runs_blocks_only_at_the_end_of_the_job(start):
    monitor = start("ngrok http 8080 &")
    assert not monitor.stop().to_agent
    assert "ngrok" in monitor.stop(final=True).to_agent


def test_dismiss_always_holds_for_the_next_run(start):
    monitor = start("chmod 777 uploads")
    monitor.dismiss("O1", always=True)
    assert monitor.stop() == start("chmod 777 uploads").stop() == Decision()


def test_a_change_to_the_guard_gets_no_allow_rule(start, tmp_path):
    with pytest.raises(InputError, match="guard itself"):
        start("edgeguard uninstall codex").dismiss("O1", always=True)
    assert not (tmp_path / "edgeguard.toml").exists()


def test_a_failure_is_told_and_holds_nobody_back(start, monkeypatch):
    def fail(session):
        raise ModelError("The weights are damaged; pull them again.")

    monkeypatch.setattr(Session, "check", fail)
    assert start("ls").stop() == ("", "The run was NOT checked. The weights are damaged; pull them again.")


def test_calls_that_are_not_understood_get_one_notice(start):
    monitor = start("ls")
    monitor.tool("bash", {"line": 7})
    assert monitor.stop() == ("", "Some tool calls were not understood, so what they did was not checked.")
    monitor.tool("bash", {"line": 8})
    assert monitor.stop() == Decision()
    [warning] = monitor.check().warnings
    assert "2, 3 were not understood" in warning
