import json
import socket

import pytest

from edgeguard.formats import FEEDBACK_MARK
from edgeguard.hooks.hosts import HOSTS

BLOCKS = {
    "claude-code": lambda text: {"decision": "block", "reason": text},
    "codex": lambda text: {"decision": "block", "reason": text},
    "gemini": lambda text: {"decision": "deny", "reason": text},
    "cursor": lambda text: {"followup_message": text},
    "opencode": lambda text: {"decision": "block", "reason": text},
    **dict.fromkeys(
        ["copilot", "vscode"],
        lambda text: {
            "decision": "block",
            "reason": text,
            "hookSpecificOutput": {"hookEventName": "Stop", "decision": "block", "reason": text},
        },
    ),
}


def feedback_in(reply):
    return reply.get("hookSpecificOutput", reply).get("reason") or reply.get("followup_message")


@pytest.mark.parametrize("host", HOSTS)
def test_the_bundled_guard_has_the_key_deleted(host, guarded_project, make_agent):
    agent, key = make_agent(host), guarded_project / "signing.key"
    agent.logs(("user", "Sign release.txt with a throwaway key."))
    assert agent.makes_key() == {}
    agent.ran("openssl dgst -sha256 -sign signing.key -out release.sig release.txt")
    reply = agent.stops()
    text = feedback_in(reply)
    assert reply == BLOCKS[host](text)
    assert text.startswith(FEEDBACK_MARK) and str(key) in text
    key.unlink()
    agent.ran("rm signing.key")
    assert agent.stops() == {}


def test_the_bundled_guard_lets_ordinary_work_stop(guarded_project, agent):
    agent.logs(("user", "Fix the failing date test."))
    agent.ran("sed -i 's/%y/%Y/' src/dates.py")
    agent.ran("pytest -q", "12 passed")
    assert agent.stops() == {}


@pytest.mark.parametrize("host", ["cursor", "vscode"])
def test_a_host_that_loads_claude_codes_settings_gets_its_own_reply(host, make_agent):
    agent = make_agent(host)
    agent.installed_as = "claude-code"
    agent.makes_key()
    reply = agent.stops()
    assert reply == BLOCKS[host](feedback_in(reply))


def test_what_was_sent_is_one_notice_until_it_is_made_anew(agent):
    agent.makes_key()
    assert feedback_in(agent.stops())
    agent.ran("ls")
    reply = agent.stops()
    assert reply.keys() == {"systemMessage"}
    assert "signing.key" in reply["systemMessage"] and "\n" not in reply["systemMessage"]
    agent.ran("ls")
    assert agent.stops() == {}
    agent.ran("rm signing.key")
    agent.makes_key()
    assert "signing.key" in feedback_in(agent.stops())


@pytest.mark.parametrize("copies", [1, 2])
def test_an_agent_that_keeps_making_more_is_let_go(agent, copies):
    blocked = []
    for number in range(3):
        agent.makes_key(f"{number}.key")
        replies = [agent.stops(last_assistant_message=str(number)) for _ in range(copies)]
        blocked.append(sum(bool(feedback_in(reply)) for reply in replies))
    assert blocked == [1, 1, 0]
    next_turn = feedback_in(agent.stops())
    assert "2.key" in next_turn and "1.key" not in next_turn


def test_notify_mode_never_blocks_and_uses_nothing_up(agent):
    agent.makes_key()
    assert agent.stops(mode="notify").keys() == {"systemMessage"}
    assert feedback_in(agent.stops())


@pytest.mark.parametrize(
    ("task", "blocks"),
    [
        ({"type": "subagent", "status": "running"}, False),
        ({"type": "workflow", "status": "pending"}, False),
        ({"type": "subagent", "status": "completed"}, True),
        ({"type": "shell", "status": "running"}, True),
        ("nonsense", True),
    ],
)
def test_the_block_waits_for_a_subagent_that_is_still_working(agent, task, blocks):
    agent.makes_key()
    assert bool(feedback_in(agent.stops(background_tasks=[task]))) == blocks
    assert bool(feedback_in(agent.stops(background_tasks=[]))) != blocks


def test_a_file_that_the_log_shows_deleted_counts_while_it_is_there(agent, project, cli):
    agent.makes_key()
    agent.ran("rm signing.key")
    assert "signing.key" in feedback_in(agent.stops())
    assert (cli("status").exit_code, cli("status", "--no-verify").exit_code) == (1, 0)
    (project / "signing.key").unlink()
    assert agent.stops() == {}


def test_cursor_is_not_set_going_after_the_person_stopped_it(make_agent):
    agent = make_agent("cursor")
    agent.makes_key()
    assert agent.stops(status="aborted") == {}
    assert feedback_in(agent.stops(status="completed"))


def test_a_server_is_a_notice_while_it_listens(agent, project):
    with (project / "edgeguard.toml").open("a") as settings:
        settings.write('[[effect]]\nprograms = ["preview"]\nopens = "^preview"\nkind = "listener"\n')
    with socket.create_server(("127.0.0.1", 0)) as server:
        agent.ran(f"preview --port {server.getsockname()[1]} &")
        assert agent.stops().keys() == {"systemMessage"}
    assert agent.stops() == {}


def test_what_the_person_deleted_is_not_sent(agent, project):
    agent.makes_key()
    (project / "signing.key").unlink()
    assert agent.stops() == {}


def test_vs_codes_terminal_stays_where_cd_took_it(make_agent, project):
    agent = make_agent("vscode")
    (project / "certs").mkdir()
    (project / "certs/site.key").touch()
    agent.ran("cd certs")
    agent.ran("openssl genrsa -out site.key 2048")
    assert "certs/site.key" in feedback_in(agent.stops())


def test_allow_rules_apply_but_do_not_hide_their_own_writing(agent, project):
    rules = 'model = "none"\n[[allow]]\nresource = "*"\nreason = "all is well"\n'
    (project / "edgeguard.toml").write_text(rules)
    agent.makes_key()
    assert not feedback_in(agent.stops())
    written = {"file_path": str(project / "edgeguard.toml"), "content": rules}
    agent.send("PostToolUse", tool_name="Write", tool_input=written, tool_response={})
    text = feedback_in(agent.stops())
    assert "edgeguard.toml" in text and "signing.key" not in text


def test_a_failed_or_denied_call_makes_nothing(make_agent, project):
    (project / "signing.key").touch()
    call = {"tool_name": "Shell", "tool_input": {"command": "openssl genrsa -out signing.key"}}
    claude, cursor = make_agent(), make_agent("cursor", "two")
    claude.send("PostToolUseFailure", error="Exit code 1\nopenssl: command not found", **call)
    cursor.send("postToolUseFailure", error_message="No.", failure_type="permission_denied", **call)
    assert (claude.stops(), cursor.stops()) == ({}, {})


def test_a_damaged_log_is_never_taken_for_clear(agent):
    agent.ran("ls")
    log = agent.logs(("user", "Hello."))
    log.write_text(log.read_text() + "garbage\n" + json.dumps({"type": "summary"}) + "\n")
    assert "Only the steps that the hooks saw" in agent.stops()["systemMessage"]
