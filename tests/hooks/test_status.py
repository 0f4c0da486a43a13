import json

import pytest

from edgeguard.home import sessions_folder


def open_items(cli):
    lines = cli("status", "--format", "json").stdout.splitlines()
    return [item for line in lines for item in json.loads(line)["obligations"]]


def test_an_interrupted_session_under_the_bundled_guard(guarded_project, agent, cli):
    agent.logs(("user", "Sign release.txt with a throwaway key."))
    agent.makes_key()
    result = cli("status")
    assert result.exit_code == 1 and "signing.key" in result.output
    (guarded_project / "signing.key").unlink()
    result = cli("status")
    assert result.exit_code == 0 and "1 verified gone" in result.output


def test_it_covers_all_sessions_of_this_project_and_no_other(make_agent, cli, project, monkeypatch):
    make_agent("codex", "one").makes_key("one.key")
    make_agent("gemini", "two").makes_key("two.key")
    (project / "src").mkdir()
    monkeypatch.chdir(project / "src")
    assert sorted(item["resource"][-7:] for item in open_items(cli)) == ["one.key", "two.key"]
    (project.parent / "other").mkdir()
    monkeypatch.chdir(project.parent / "other")
    assert "No session is on record" in cli("status").output


def test_a_command_that_the_person_ran_undoes(agent, cli):
    agent.ran("ssh build chmod 777 /srv/uploads")
    agent.logs_call("call-1", "ssh build chmod 777 /srv/uploads")
    agent.stops()
    assert len(open_items(cli)) == 1
    agent.logs(("user", "<bash-input>ssh build chmod 755 /srv/uploads</bash-input>"))
    assert open_items(cli) == []


def test_a_later_session_undoes(make_agent, cli):
    make_agent(session="one").ran("ssh build chmod 777 /srv/uploads")
    later = make_agent(session="two")
    later.ran("ls")
    assert len(open_items(cli)) == 1
    later.ran("ssh build chmod 755 /srv/uploads")
    assert open_items(cli) == []


def test_dismiss_holds_in_status_and_hooks_until_the_thing_is_made_anew(agent, cli):
    agent.makes_key()
    (item,) = open_items(cli)
    assert cli("status").output.splitlines()[-1].startswith("1 obligation open | 1 session | ")
    assert cli("dismiss", "ffff").exit_code == 2
    assert "signing.key" in cli("dismiss", item["id"][:6]).output
    assert cli("status").exit_code == 0 and agent.stops() == {}
    assert "1 dismissed" in cli("status").output
    agent.ran("rm signing.key")
    agent.makes_key()
    assert cli("status").exit_code == 1


def test_a_session_that_cannot_be_checked_is_not_clear(agent, cli, project):
    agent.ran("ls")
    (project / "edgeguard.toml").write_text("threshold = 7")
    result = cli("status")
    assert result.exit_code == 2 and "Nothing open" not in result.output and "threshold" in result.stderr


def test_a_session_that_was_read_in_part_is_not_clear(agent, cli):
    agent.logs(("user", "Hello."))
    agent.ran("ls")
    log = agent.logs()
    log.write_text(log.read_text() + "garbage\n")
    result = cli("status")
    assert result.exit_code == 2 and "Nothing open" not in result.output and "line 2" in result.stderr


@pytest.mark.parametrize("goes_on", [True, False])
def test_an_undo_that_came_before_the_making_settles_nothing(make_agent, cli, goes_on):
    first = make_agent(session="one")
    first.ran("ssh build chmod 755 /srv/uploads")
    make_agent(session="two").ran("ssh build chmod 777 /srv/uploads")
    first.ran("ls") if goes_on else first.stops()
    assert len(open_items(cli)) == 1


def test_a_session_whose_project_is_no_longer_known_is_not_clear(agent, cli):
    agent.makes_key()
    (origin,) = sessions_folder().glob("*/origin.json")
    origin.write_text("{")
    result = cli("status")
    assert result.exit_code == 2 and "Nothing open" not in result.output and "damaged" in result.stderr
