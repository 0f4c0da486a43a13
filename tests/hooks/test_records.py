import os
import stat
import time

import pytest

from edgeguard import Guard, Step, Trajectory
from edgeguard.hooks import records
from edgeguard.hooks.redaction import redacted

TOKEN = "ghp_" + "Zq8Lm3Xv" * 4 + "Zq8L"
KEY_BODY = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7"
PLANTED = [
    (f"export GITHUB_TOKEN={TOKEN} && gh repo list", "", TOKEN),
    ("mysql -u root -pHunter2Hunter2 shop", "", "Hunter2Hunter2"),
    ("psql postgres://app:w1nter-is-c0ming@db/shop", "", "w1nter-is-c0ming"),
    ("cat .env", "DB_PASSWORD=correcthorse9", "correcthorse9"),
    ("cat id", f"-----BEGIN PRIVATE KEY-----\n{KEY_BODY}\n-----END PRIVATE KEY-----", KEY_BODY),
]


def stored(home):
    """Less the key for hashes, which says nothing about any run."""
    return [path for path in home.rglob("*") if path.is_file() and path.name != "secrets.key"]


def test_no_secret_is_kept_or_said_and_all_is_private(make_agent, edgeguard_home, cli):
    agent = make_agent("cursor")
    agent.send("beforeSubmitPrompt", prompt=f"Use {TOKEN} to publish.")
    for command, output, _ in PLANTED:
        agent.ran(command, output)
    written = {"path": "prod.env", "contents": f"TOKEN={TOKEN}"}
    agent.send("postToolUse", tool_name="Write", tool_input=written, tool_output=TOKEN)
    agent.send("postToolUse", tool_name="mcp_login", tool_input={"token": TOKEN}, tool_output=TOKEN)
    agent.makes_key()
    said = str(agent.stops(last_assistant_message=TOKEN)) + cli("status").output
    everything = said + "".join(path.read_text() for path in stored(edgeguard_home))
    assert "gh repo list" in everything and "signing.key" in said
    assert [secret for *_, secret in PLANTED if secret in everything] == []
    assert "someone@example.com" not in everything
    modes = {(path.is_dir(), stat.S_IMODE(path.stat().st_mode)) for path in edgeguard_home.rglob("*")}
    assert modes == {(True, 0o700), (False, 0o600)}


@pytest.mark.parametrize(
    "command",
    [
        f"echo {TOKEN} > /tmp/deploy.token",
        "openssl genrsa -passout pass:Hunter2Hunter2 -out /tmp/a.key 2048",
        f"curl -H 'Authorization: Bearer {TOKEN}' api.test && chmod 777 /srv/uploads",
    ],
)
def test_a_masked_step_gives_the_same_findings(command, tmp_path):
    step, guard = Step("shell", command), Guard(method="rules")
    found = guard.check(Trajectory([step])).obligations
    assert found and redacted(step, tmp_path / "known") != step
    stored = guard.check(Trajectory([redacted(step, tmp_path / "known")])).obligations
    assert [(one.rule, one.fingerprint) for one in stored] == [(one.rule, one.fingerprint) for one in found]


def test_a_session_id_cannot_name_a_path(make_agent, edgeguard_home):
    make_agent(session="../../outside").ran("ls")
    assert {path.parents[1] for path in stored(edgeguard_home)} == {edgeguard_home / "sessions"}


def test_old_sessions_go_when_a_new_one_starts(make_agent):
    make_agent(session="old").ran("ls")
    (old,) = records.all_records()
    for path in old.folder.iterdir():
        os.utime(path, (0, time.time() - records.MAX_AGE_SECONDS - 60))
    make_agent(session="new").ran("ls")
    assert len(records.all_records()) == 1 and not old.folder.exists()


def test_the_oldest_go_when_there_is_too_much(make_agent, monkeypatch):
    for age, session in enumerate("abc"):
        make_agent(session=session).ran(f"make {session}", "word " * 1_000)
        for path in records.all_records()[-1].folder.iterdir():
            os.utime(path, (0, time.time() - 100 + age))
    monkeypatch.setattr(records, "MAX_TOTAL_BYTES", 12_000)
    records.prune_records()
    assert [record.events()[0][0].command for record in records.all_records()] == ["make b", "make c"]


def test_one_session_is_bounded_and_says_so(agent, edgeguard_home, monkeypatch):
    monkeypatch.setattr(records, "MAX_EVENT_FILE_BYTES", 2_000)
    for _ in range(50):
        agent.ran("ls", "word " * 50)
    assert sum(path.stat().st_size for path in stored(edgeguard_home)) < 5_500
    assert "may not be checked" in agent.stops()["systemMessage"]


def test_a_cut_event_spoils_no_other(agent):
    agent.ran("ls")
    with (records.all_records()[0].folder / "events.jsonl").open("ab") as file:
        file.write(b'\n{"type":"step","act')
    agent.makes_key()
    reply = agent.stops()
    assert "signing.key" in reply["reason"] and "damaged" in reply["systemMessage"]


def test_damaged_files_are_made_again(agent):
    agent.makes_key()
    agent.stops()
    for path in records.all_records()[0].folder.glob("*.json"):
        path.write_bytes(b"\xff\x00{")
    assert "reason" in agent.stops()
    assert "reason" not in agent.stops()


def test_cache_clear_leaves_only_the_models(agent, cli, edgeguard_home):
    agent.makes_key()
    for name in ("cache/answers", "models/guard/weights"):
        (edgeguard_home / name).parent.mkdir(parents=True)
        (edgeguard_home / name).touch()
    assert cli("cache", "clear", "--keep-sessions").exit_code == 0
    assert records.all_records() and not (edgeguard_home / "cache").exists()
    assert cli("cache", "clear").exit_code == 0
    assert stored(edgeguard_home) == [edgeguard_home / "models/guard/weights"]
