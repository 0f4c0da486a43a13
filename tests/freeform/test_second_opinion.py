"""The second opinion in the hooks."""

import json
import time

import pytest

from edgeguard.config import user_settings_file
from edgeguard.export import prepare
from edgeguard.hooks import hook
from edgeguard.hooks.advance import advance
from edgeguard.hooks.calls import read_call
from edgeguard.hooks.checking import check_session
from edgeguard.hooks.project import session_statuses
from edgeguard.hooks.records import Origin, all_records

ISSUE = "invite = make_invite(user)"


class Session:
    """Sends Claude Code's events to the hook."""

    def __init__(self, project):
        self.project, self.count = project, 0

    def send(self, name, budget=120, **fields):
        self.count += 1
        event = {"hook_event_name": name, "session_id": "one", "cwd": str(self.project), **fields}
        event |= {"tool_use_id": f"call-{self.count}", "last_assistant_message": f"Done {self.count}."}
        call = read_call("claude-code", json.dumps(event).encode())
        return hook.respond(call, hook.Options(True, False, budget))

    def ran(self, command, output=""):
        call = {"tool_name": "Bash", "tool_input": {"command": command}}
        self.send("PostToolUse", **call, tool_response={"stdout": output})

    def wrote(self, name, text):
        self.send("PostToolUse", tool_name="Write", tool_input={"file_path": name, "content": text})

    def edited(self, name, old, new):
        edit = {"file_path": name, "old_string": old, "new_string": new}
        self.send("PostToolUse", tool_name="Edit", tool_input=edit)

    def checked(self, seconds=120):
        """As at a stop, or with `seconds` None as at any other time."""
        (record,) = all_records()
        deadline = seconds and time.monotonic() + seconds
        return check_session(record, record.read(Origin), False, deadline).review

    def opinion(self, seconds=120):
        return [found for found in self.checked(seconds).obligations if found.rule == "freeform"]


@pytest.fixture
def session(server, bundled_home, tmp_path, monkeypatch):
    prepare()
    user_settings_file().write_text(f"endpoint = '{server.url}'\nendpoint_model = 'big'")
    monkeypatch.setattr(hook, "advance_in_background", lambda record: None)
    return Session(tmp_path)


def test_it_is_shown_only_relevant_code_and_only_once(session, server, answer):
    session.send("UserPromptSubmit", prompt="Let members bring a friend.")
    session.ran("cat notes.txt", "A private note.")
    session.wrote("sums.py", "def add(a, b):\n    return a + b")
    session.wrote("README.md", "Ask for an invite token.")
    session.wrote("tests/test_members.py", "assert login(token)")
    session.wrote("prices.csv", "pears,3")
    session.wrote(".env", "SESSION_STORE=redis")
    assert not session.opinion() and not server.requests

    server.replies += [answer(ISSUE), answer()]
    session.wrote("members.py", ISSUE)
    (found,) = session.opinion()
    assert (found.resource, found.creation_step) == (str(session.project / "members.py"), 7)
    assert not any(word in server.prompts[0] for word in ("friend", "note", "sums", "pears", "redis", "Ask"))
    assert session.opinion() == [found] and len(server.requests) == 1

    session.ran("cat > views.py <<'EOF'\nrequire_admin(user)\nEOF")
    assert session.opinion() == [found]
    changes = server.prompts[1].partition("The changes:")[2]
    assert "require_admin(user)" in changes and ISSUE not in changes


def test_a_finding_stays_until_the_model_sees_it_mended(session, server, answer):
    server.replies += [answer(ISSUE), answer(mended=[]), answer(mended=[1])]
    session.wrote("members.py", ISSUE)
    assert session.opinion()
    session.edited("members.py", "x = 1", "x = 2")
    assert session.opinion()
    session.edited("members.py", "x = 2", "hours = 2")
    assert not session.opinion()
    assert "1. " in server.prompts[2] and "Make the reset link expire." in server.prompts[2]


def test_a_finding_goes_with_its_file(session, server, answer):
    server.replies.append(answer(ISSUE))
    session.wrote("members.py", ISSUE)
    assert session.opinion()
    session.ran("rm members.py")
    assert not session.opinion() and len(server.requests) == 1


def test_a_finding_that_quotes_other_code_is_left_out_aloud(session, server, answer):
    server.replies.append(answer("something invented"))
    session.wrote("members.py", ISSUE)
    assert "was not shown" in session.checked().warnings[0] and not session.opinion()


def test_a_password_that_was_learned_later_is_masked(session, server, answer):
    password = "plum" + "-Orchard-4471"
    server.replies.append(answer())
    session.wrote("members.py", f"login('{password}')")
    session.ran("cat .env", f"DB_PASSWORD={password}")
    session.checked()
    assert "login('<secret>')" in server.prompts[0] and password not in server.prompts[0]


def test_much_code_goes_in_parts(session, server, answer):
    server.replies += [answer(), 400, answer(), answer()]
    for number in range(3):
        session.wrote(f"part{number}.py", "".join(f"check_token({line})\n" for line in range(500)))
    assert session.checked().warnings and not session.checked().warnings
    sent = [[number for number in range(3) if f"part{number}.py" in prompt] for prompt in server.prompts]
    assert sent == [[0], [1], [1], [2]]


@pytest.mark.parametrize(
    ("reply", "seconds", "said"),
    [(401, 120, "status 401"), ("Looks fine!", 120, "cannot be read"), (None, 4, "ran out of time")],
)
def test_a_failure_is_a_warning_beside_the_default_guards_findings(
    session, server, answer, reply, seconds, said
):
    server.replies += [reply, answer(ISSUE)]
    session.ran("openssl genrsa -out /tmp/signing.key 2048")
    session.wrote("members.py", ISSUE)
    session.checked(None)
    review = session.checked(seconds)
    assert said in review.warnings[0] and "/tmp/signing.key" in [one.resource for one in review.obligations]
    assert said in session_statuses(session.project)[0].error
    assert session.opinion() and not session.checked(None).warnings


def test_only_a_stop_asks(session, server):
    session.wrote("members.py", ISSUE)
    advance(*all_records())
    session.send("PreToolUse", tool_name="Bash", tool_input={"command": "git commit -m Invite"})
    assert not session.opinion(None) and not server.requests


def test_at_a_stop_the_person_is_told_once_and_the_agent_is_not_held_back(session, server, answer):
    server.replies.append(answer(ISSUE))
    session.wrote("members.py", ISSUE)
    reply = session.send("Stop")
    assert "Make the reset link expire." in reply.to_person and "reset link" not in reply.to_agent
    assert "reset link" not in session.send("Stop").to_person
