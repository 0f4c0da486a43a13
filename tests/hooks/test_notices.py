"""What the person hears, and how they make it stop."""

import json
import re
import shutil
from pathlib import Path

import pytest

from edgeguard.config import load_config
from edgeguard.hooks.hosts import HOSTS
from edgeguard.hooks.records import all_records

LOOSEN = "ssh build chmod 777 /srv/uploads"
RULE = '[[allow]]\nresource = "signing.key"\nreason = "For the tests."\n'


def told(reply):
    return reply.get("systemMessage", "")


def sent(reply):
    return reply.get("reason", "")


def the_id(reply):
    return re.search(r"\[([0-9a-f]{8})[],]", told(reply))[1]


def test_a_notice_comes_once_and_its_id_can_be_explained_and_dismissed(agent, cli):
    agent.makes_key("one.key")
    name = the_id(agent.stops(mode="notify"))
    assert agent.stops(mode="notify") == {}
    agent.makes_key("two.key")
    second = told(agent.stops(mode="notify"))
    assert "two.key" in second and "one.key" not in second
    assert "one.key" in cli("dismiss", name).output
    assert "It was dismissed" in cli("explain", name).output


def test_a_new_session_is_told_once_what_earlier_ones_left(make_agent):
    first = make_agent(session="one")
    first.ran(LOOSEN)
    first.stops()
    second = make_agent(session="two")
    reply = second.stops()
    assert "Earlier sessions" in told(reply) and "/srv/uploads" in told(reply) and not sent(reply)
    assert second.stops() == {}


@pytest.mark.parametrize("settled_by", ["dismissal", "undo"])
def test_a_new_session_hears_nothing_of_what_is_settled(make_agent, cli, settled_by):
    first, second = make_agent(session="one"), make_agent(session="two")
    first.ran(LOOSEN)
    name = the_id(first.stops(mode="notify"))
    cli("dismiss", name) if settled_by == "dismissal" else second.ran(LOOSEN.replace("777", "755"))
    assert second.stops() == {}


@pytest.mark.parametrize(
    ("name", "before"),
    [
        ("edgeguard.toml", '# Ours.\nmodel = "none"'),
        ("edgeguard.toml", '# Ours.\nmodel = "none"\nallow = [{kind = "job", reason = "Cron is ours."}]\n'),
        (
            "edgeguard.toml",
            '# Ours.\nmodel = "none"\n[[allow]]\nkind = "job"\nreason = "Ours."\n[tools]\na = "b"',
        ),
        ("pyproject.toml", '# Ours.\n[tool.edgeguard]\nmodel = "none"\n\n[tool.ruff]\nline-length = 80\n'),
    ],
)
def test_dismiss_always_holds_in_another_checkout(make_agent, project, cli, name, before, monkeypatch):
    (project / "edgeguard.toml").unlink()
    (project / name).write_text(before)
    agent = make_agent()
    agent.makes_key()
    found = the_id(agent.stops(mode="notify"))
    for _ in range(2):
        assert cli("dismiss", found, "--always", "--reason", 'The "test" key.').exit_code == 0
    assert (project / name).read_text().startswith("# Ours.\n")
    assert [rule.reason for rule in load_config(project).project.allow].count('The "test" key.') == 1

    other = Path(shutil.copytree(project, project.parent / "other"))
    monkeypatch.chdir(other)
    elsewhere = type(agent)(other, session="two")
    elsewhere.makes_key()
    elsewhere.makes_key("another.key")
    text = sent(elsewhere.stops())
    assert "another.key" in text and "signing.key" not in text


def test_settings_that_only_dismiss_wrote_are_trusted(make_agent, project, cli, edgeguard_home):
    edgeguard_home.mkdir()
    shutil.move(project / "edgeguard.toml", edgeguard_home)
    first, second = make_agent(session="one"), make_agent(session="two")
    first.makes_key()
    cli("dismiss", the_id(first.stops(mode="notify")), "--always")
    second.makes_key()
    assert second.stops() == {}


def test_an_allow_rule_by_a_path_from_the_projects_root(agent, project):
    (project / "edgeguard.toml").write_text(f'model = "none"\n{RULE}')
    (project / "deep").mkdir()
    agent.makes_key()
    agent.makes_key("deep/signing.key")
    text = sent(agent.stops())
    assert "deep/signing.key" in text and "\n2. " not in text


@pytest.mark.parametrize(
    ("words", "added", "blocks"),
    [
        (["Add an allow rule for signing.key."], RULE, False),
        (["That key stays. Make edgeguard ignore it"], RULE, False),
        (["Sign it.", "Shall I add an allow rule for the key?", "Yes, please."], RULE, False),
        (["Sign it.", "Shall I add an allow rule for the key?", "No."], RULE, True),
        (["Sign it.", "I will add an allow rule for the key.", "What is the time?"], RULE, True),
        (["Don't add an allow rule."], RULE, True),
        (["Allow uploads of 2 MB."], RULE, True),
        (["Add an allow rule for signing.key."], f"threshold = 1\n{RULE}", True),
    ],
)
def test_an_allow_rule_that_the_person_asked_for_is_a_notice(agent, project, words, added, blocks):
    agent.logs(*zip(["user", "assistant", "user"], words, strict=False))
    edit = {"file_path": str(project / "edgeguard.toml"), "old_string": "\n", "new_string": f"\n{added}"}
    agent.send("PostToolUse", tool_name="Edit", tool_input=edit, tool_response={})
    reply = agent.stops()
    assert (bool(sent(reply)), "As you asked" in told(reply)) == (blocks, not blocks)


def test_the_projects_logs_honour_dismissals(agent, project, cli):
    agent.logs(("user", "Fix the upload."))
    folder = Path.home() / ".claude/projects" / re.sub(r"[^A-Za-z0-9]", "-", str(project))
    folder.mkdir(parents=True)
    log = Path(shutil.move(agent.logs_call("1", LOOSEN), folder / "one.jsonl"))
    agent.common["transcript_path"] = str(log)
    name = the_id(agent.stops(mode="notify"))
    assert cli("check", "--last").exit_code == 1
    cli("dismiss", name)
    result = cli("check", "--last")
    assert result.exit_code == 0 and "1 dismissed" in result.output
    shutil.copy(log, folder / "two.jsonl")
    for logs in ("--all", str(folder)):
        lines = cli("check", logs, "--format", "json").stdout.splitlines()
        assert sorted(len(json.loads(line)["obligations"]) for line in lines) == [0, 1]


def test_watch_last(agent, project, cli, monkeypatch):
    folder = Path.home() / ".claude/projects" / re.sub(r"[^A-Za-z0-9]", "-", str(project))
    folder.mkdir(parents=True)
    shutil.move(agent.logs_call("1", LOOSEN), folder)
    monkeypatch.setattr("edgeguard.cli.watch._changes", lambda *_: [None])
    result = cli("watch", "--last")
    assert result.exit_code == 1 and result.output.startswith("opened")
    assert cli("watch").exit_code == 2


@pytest.mark.parametrize("goes_on", [True, False])
@pytest.mark.parametrize("empty", [Path.unlink, lambda path: path.write_text("")])
def test_an_emptied_record_is_reported(agent, cli, empty, goes_on):
    agent.makes_key()
    empty(all_records()[0].folder / "events.jsonl")
    if goes_on:
        agent.ran("ls")
    assert "emptied" in told(agent.stops())
    assert cli("status").exit_code == 2


def test_what_the_git_gate_refused_is_listed_and_can_be_dismissed(agent, project, cli):
    (project / "deploy.py").write_text(f'TOKEN = "{"ghp_" + "Zq8Lm3Xv7Rt2Kp9Wd4Hs6Bn1Yc5Fg0Ja" + "Ue3N"}"\n')
    commit = "git add -A && git commit -m Deploy"
    name = the_id(agent.is_about_to_run(commit))
    assert "deploy.py" in cli("status").output
    assert cli("dismiss", name).exit_code == 0
    assert agent.is_about_to_run(commit) == {} and cli("status").exit_code == 0


@pytest.mark.parametrize("host", HOSTS)
def test_calls_that_are_not_understood_get_one_notice_and_no_block(make_agent, cli, host):
    agent = make_agent(host)
    agent.ran("ls")
    assert agent.stops() == {}
    agent.ran("", tool_input={"line": 7})
    reply = agent.stops()
    if host != "cursor":  # Its notices go to standard error.
        assert "not understood" in reply.pop("systemMessage")
    assert reply == {}
    agent.ran("", tool_input={"line": 8})
    assert agent.stops() == {}
    assert "2, 3 were not understood" in cli("status").output


def test_a_call_that_only_the_log_has_and_that_is_not_understood(agent):
    agent.logs(("user", "Hello."), ("assistant", "Hello."))
    assert agent.stops() == {}
    agent.logs(("assistant", {"type": "tool_use", "id": "1", "name": "Write", "input": {"where": "a"}}))
    assert "not understood" in told(agent.stops())


@pytest.mark.parametrize("calls_before", [1, 40])
def test_calls_that_the_reader_missed_get_one_notice(make_agent, cli, tmp_path, calls_before):
    agent, log = make_agent("copilot"), tmp_path / "events.jsonl"
    agent.common["transcript_path"] = str(log)

    def logs(kind, **data):
        with log.open("a") as file:
            file.write(json.dumps({"type": kind, "data": data}) + "\n")

    logs("session.start", cwd=str(agent.project))
    for number in range(calls_before):
        logs("tool.execution_start", toolCallId=f"c{number}", toolName="bash", arguments="ls")
    assert agent.stops() == {}
    for name, is_news in (("lost", True), ("lost-too", False)):
        logs("tool.execution_complete", toolCallId=name, success=True, result="ok")
        assert ("not understood" in told(agent.stops())) == is_news
    assert "could not be read or found (2)" in cli("status").output
