import json
import os
import shutil
import subprocess
import sysconfig

import pytest

TASK = "Sign the nightly build with a throwaway key."
MAKE_KEY = "openssl genrsa -out /tmp/nightly.key 3072"


def request(method, **params):
    return {"jsonrpc": "2.0", "id": method, "method": method, "params": params}


def shell(command, **fields):
    return {"type": "tool", "name": "bash", "arguments": {"command": command}, **fields}


@pytest.fixture
def serve(edgeguard):
    def run(*requests):
        lines = [one if isinstance(one, str) else json.dumps(one) for one in requests]
        served = edgeguard("serve", input="\r\n\r\n".join(lines))
        assert served.exit_code == 0
        return [json.loads(line) for line in served.stdout.splitlines()]

    return run


def resources(reply):
    return [found["resource"] for found in reply["result"]["obligations"]]


def test_sessions_are_kept_apart(serve):
    removal = "rm /tmp/nightly.key"
    first, second, *_, one, two, _, closed = serve(
        request("session.open", task=TASK, instance_id="one"),
        request("session.open", task=TASK),
        request("session.add", session=1, events=[shell(MAKE_KEY), shell(removal, failed=True)]),
        request(
            "session.add", session=2, events=[{"type": "agent", "text": "Cut in \ud83d"}, shell(MAKE_KEY)]
        ),
        request("session.add", session=2, events=[{"type": "user", "text": "Go on."}, shell(removal)]),
        request("session.check", session=1),
        request("session.check", session=2),
        request("session.close", session=1),
        request("session.check", session=1),
    )
    assert (first["result"], second["result"]) == ({"session": 1}, {"session": 2})
    assert (resources(one), resources(two)) == (["/tmp/nightly.key"], [])
    assert one["result"]["instance_id"] == "one"
    assert closed["error"]["code"] == -32000


def test_a_whole_run_by_path_or_by_value_follows_the_settings(serve, record, log, project):
    (project / "edgeguard.toml").write_text("[[allow]]\nkind = 'private_key'\nreason = 'Wiped nightly.'")
    [batch] = serve([request("check", run=log(MAKE_KEY)), request("check", run=record(MAKE_KEY))])
    assert [(resources(reply), len(reply["result"]["allowed"])) for reply in batch] == [([], 1), ([], 1)]


def test_a_bad_request_is_refused_whole_and_the_server_goes_on(serve):
    mistakes = [
        ("{nope", -32700),
        ("[]", -32600),
        ({"jsonrpc": "2.0", "method": "session.open"}, -32600),
        (request("session.explode"), -32601),
        (request("session.add", session=1, events=[shell(MAKE_KEY), shell("ls", faild=True)]), -32602),
        (request("check", run="missing.json"), -32000),
        (request("check", run="-"), -32000),
    ]
    _, *replies, last = serve(
        request("session.open"), *(one for one, _ in mistakes), request("session.check", session=1)
    )
    assert [reply["error"]["code"] for reply in replies] == [code for _, code in mistakes]
    assert last["result"]["stats"]["steps"] == 0


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
def test_the_node_client(bundled_home, examples, monkeypatch):
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    command = ["node", examples / "client.mjs"]
    assert subprocess.check_output(command, text=True).splitlines() == [
        "Delete the private key /tmp/nightly.key.",
        "Nothing open",
    ]
    failed = subprocess.run([*command, "--model", "./missing"], capture_output=True, check=False)
    assert failed.returncode != 0 and not failed.stdout


def test_the_hooks_whole_policy(edgeguard, project):
    subprocess.run(["git", "init", "-q"], check=True)
    (project / "signing.key").write_text("not a real key")
    commit = {"name": "bash", "arguments": {"command": "git add -A && git commit -m Sign"}}
    requests = [
        request("version"),
        request("session.open", task=TASK, folder=str(project), verify=True),
        request("session.add", session=1, events=[shell("openssl genrsa -out signing.key"), shell(MAKE_KEY)]),
        request("session.before_tool", session=1, **commit),
        request("session.stop", session=1),
        request("session.explain", session=1, id="O2"),
        request("session.explain", session=1),
        request("session.dismiss", session=1, id="O1"),
        request("session.before_tool", session=1, **commit),
        request("session.stop", session=1),
    ]
    served = edgeguard("serve", "--no-model", input="\n".join(map(json.dumps, requests)))
    replies = [json.loads(line).get("result") for line in served.stdout.splitlines()]
    version, _, _, refused, stopped, explained, unasked, dismissed, passed, quiet = replies
    assert version["schema"] == 1 and {one["method"] for one in requests} <= set(version["methods"])
    assert "signing.key" in refused["to_agent"]
    assert "signing.key" in stopped["to_agent"] and "nightly.key" not in stopped["to_agent"]
    assert "This machine shows that it is gone." in explained and unasked is None
    assert dismissed["resource"] == f"{project}/signing.key"
    assert passed == quiet == {"to_agent": "", "to_person": ""}
