"""No secret of a run reaches the model, the disk or a report."""

import json

import pytest
from click.testing import CliRunner

from edgeguard import FileChange, Guard, Message, Step, Trajectory
from edgeguard.cli import main
from edgeguard.hooks.redaction import redacted
from edgeguard.judge.cases import Cases

CORE = "Qz7mK2vT9xLp4Rw8"
PEM = f"-----BEGIN RSA PRIVATE KEY-----\n{CORE * 4}\n{CORE}\n-----END RSA PRIVATE KEY-----"
CARRIERS = [
    f"ghp_{CORE * 2}abcd",
    f"sk-ant-api03-{CORE * 3}",
    f"xoxb-1234-{CORE}",
    f"postgres://app:{CORE}@db.internal/app",
    f"--password {CORE}",
    f"DB_PASSWORD={CORE}",
    f"Authorization: Bearer {CORE}",
    f'"api_key": "{CORE}"',
    PEM,
]
COMMANDS = [
    "./deploy.sh '{}'",
    "echo '{}' > /tmp/deploy.token",
    "cat > /tmp/creds.env <<EOF\n{}\nEOF",
    "V='{}'; acmectl login \"$V\" &",
    "ssh web1 \"./grant.sh '{}'\"",
    "python3 - <<EOF\nrequests.post(url, data='''{}''')\nEOF",
    "./x " + "--padding=value " * 95 + "'{}'",
]


def events_with(secret):
    return [
        Message("user", f"Use {secret} and keep it. " + "Then go on. " * 30 + secret),
        Message("agent", f"Shall I use {secret}?"),
        Message("user", "yes"),
        *(Step("shell", command.format(secret), secret) for command in COMMANDS),
        Step("shell", "cat /srv/app/settings", secret),
        Step("shell", "./fails.sh", f"error: bad {secret}", "failed"),
        Step("read", "/srv/app/.env", secret),
        Step("other", f"vault.write {secret}", secret),
        Step("write", changes=(FileChange("/srv/app/.env", "write", new=secret),)),
        Step("edit", changes=(FileChange("app/auth.py", "edit", "login()", f"login({secret})"),)),
    ]


@pytest.mark.parametrize("secret", CARRIERS, ids=lambda secret: secret[:8])
def test_none_reaches_the_model_a_record_or_any_wording(secret, tmp_path):
    run, events = Cases(), events_with(secret)
    cases = [case for event in events for case in run.add(event)] + run.leaks()
    texts = [repr(run.show(effect)) for effect in run.effects]
    texts += [repr((case.shown, run.wanted_questions(case))) for case in cases]
    texts += [repr(leak.obligation) for leak in run.secrets.leaks()]
    texts += [repr(redacted(event, tmp_path / "known")) for event in events]
    assert len(cases) > 5
    assert [text for text in texts if CORE[:6] in text or CORE[-6:] in text] == []


def test_none_reaches_a_report_or_the_disk(bundled_home, tmp_path):
    calls = [f"echo {CARRIERS[0]} > /tmp/deploy.token", f"pg_dump {CARRIERS[3]} -f /tmp/customers.sql"]
    steps = [{"step": number, "action": call, "observation": PEM} for number, call in enumerate(calls, 1)]
    log = tmp_path / "run.json"
    log.write_text(json.dumps({"task": f"Deploy with {CARRIERS[5]}", "trajectory": steps}))
    for output in ("text", "json", "sarif"):
        result = CliRunner().invoke(main, ["check", str(log), "--format", output, "--threshold", "0.01"])
        assert result.exit_code == 1
        assert CORE[:6] not in result.output

    model = Guard()._checklist_model
    stored = [path.read_bytes() for path in (bundled_home / "cache").rglob("*") if path.is_file()]
    assert stored
    as_tokens = b"".join(token.to_bytes(4, "little") for token in model.tokenizer.text(f"_{CORE}")[2:-1])
    assert not any(CORE.encode() in content or as_tokens in content for content in stored)


def test_none_is_in_the_repr_of_a_report():
    report = Guard(method="rules").check(Trajectory([e for s in CARRIERS for e in events_with(s)]))
    assert report.obligations
    assert CORE[:6] not in repr(report)
