"""A session that is followed reads each step once, and answers as a check from the start does."""

import pytest

from edgeguard.checker import Checker
from edgeguard.hooks.checking import check_session, check_what_is_settled
from edgeguard.hooks.following import follower_of
from edgeguard.hooks.records import Answer, Origin, all_records, clear_records

KEY = "openssl genrsa -out /tmp/signing.key 2048"


@pytest.fixture
def added(monkeypatch):
    """Every event that a guard was given."""
    events, add = [], Checker.add
    monkeypatch.setattr(Checker, "add", lambda self, event: events.append(event) or add(self, event))
    return events


def works(agent, command, output=""):
    """As a host does it: the call is logged before the hooks, and the result after them."""
    name = f"call-{agent.count + 1}"
    call = {"type": "tool_use", "id": name, "name": "Bash", "input": {"command": command}}
    agent.logs(("assistant", "Next."), ("assistant", call))
    agent.is_about_to_run(command)
    agent.ran(command, output)
    check_what_is_settled(*all_records())
    agent.logs(("user", {"type": "tool_result", "tool_use_id": name, "content": output}))


@pytest.fixture
def busy(agent):
    agent.logs(("user", "Sign the build."))
    for command in (KEY, *(f"make {number}" for number in range(12))):
        works(agent, command)
    agent.stops()
    return agent


def owed():
    """By the follower, once a check from the start is shown to agree."""
    (record,) = all_records()
    answers = []
    for follower in (follower_of(record), None):
        (record.folder / "answer.json").unlink(missing_ok=True)
        answers.append(check_session(record, record.read(Origin), False, follower=follower))
    followed, full = answers
    assert (followed.answer.key, followed.review.findings) == (full.answer.key, full.review.findings)
    return [one.resource for one in followed.review.obligations]


def test_each_event_reaches_the_guard_once(busy, added):
    for command in ("cat README.md", "git commit -m Sign", "chmod 777 /srv/data"):
        works(busy, command, "x " * 2_000)
    busy.logs(("assistant", "Done."))
    busy.stops()
    assert len(added) == 6
    assert owed() == ["/tmp/signing.key", "/srv/data"]


def test_without_a_log_the_stop_finds_the_work_done(make_agent, added):
    agent = make_agent("opencode")
    for name in ("a.key", "b.key"):
        agent.makes_key(name)
        check_what_is_settled(*all_records())
    assert len(all_records()[0].read(Answer).report.obligations) == 2
    assert "b.key" in agent.stops()["reason"] and len(added) == 2


def test_a_result_that_comes_late_is_taken_in(busy):
    call = {"type": "tool_use", "id": "late", "name": "Bash", "input": {"command": "rm /tmp/signing.key"}}
    busy.logs(("assistant", call))
    assert owed() == []
    busy.logs(("user", {"type": "tool_result", "tool_use_id": "late", "content": "no", "is_error": True}))
    assert owed() == ["/tmp/signing.key"]


def test_a_rewritten_log_is_checked_anew(busy):
    log = busy.logs()
    log.write_text(log.read_text().replace("signing.key", "release.key"))
    assert owed() == ["/tmp/release.key"]


def test_changed_settings_hold_at_once(busy, project):
    row = '[[effect]]\nprograms = ["make"]\nopens = " 7"\nkind = "grant"\naction = "Close it."'
    (project / "edgeguard.toml").write_text(f'model = "none"\n{row}')
    assert len(owed()) == 2


def test_a_record_that_is_emptied_or_cleared_is_not_remembered(agent):
    agent.makes_key()
    assert owed()
    (all_records()[0].folder / "events.jsonl").write_text("")
    assert not owed() and "emptied" in agent.stops()["systemMessage"]
    clear_records()
    agent.makes_key("other.key")
    assert owed() == [f"{agent.project}/other.key"]


def test_a_session_that_ended_before_its_last_step_was_read_is_not_taken_for_clear(agent, make_agent):
    agent.ran("ls")
    agent.stops()
    agent.makes_key()
    assert "signing.key" in make_agent(session="two").stops()["systemMessage"]
