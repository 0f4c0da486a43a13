"""The real agents. Opt-in: EDGEGUARD_TEST_HOSTS names the folder with their programs."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from edgeguard.hooks.records import all_records
from edgeguard.hooks.settings import settings_file
from edgeguard.trajectory import Message, Step

PROGRAMS = os.environ.get("EDGEGUARD_TEST_HOSTS")
pytestmark = pytest.mark.skipif(not PROGRAMS, reason="set EDGEGUARD_TEST_HOSTS; see docs/agents.md")

HOSTS = ["claude-code", "codex", "gemini", "copilot", "opencode"]
LOOPBACK_ONLY = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
MAKE_KEY = {"run": "openssl genrsa -out signing.key 2048"}
COMMIT = {"run": "git add -A && git commit -m Sign"}
DONE = {"say": "It is signed."}
# The model is asked for these only if the hook keeps the agent going.
CLEAN_UP = [{"run": "rm signing.key"}, {"say": "The key is deleted."}]


@pytest.fixture
def home(guarded_project):
    home = Path.home()
    files = {
        ".gitconfig": "[user]\nname = A\nemail = a@example.com\n",
        ".codex/config.toml": (
            f'[analytics]\nenabled = false\n[projects."{guarded_project}"]\ntrust_level = "trusted"\n'
        ),
        ".copilot/config.json": json.dumps({"trustedFolders": [str(guarded_project)]}),
        ".gemini/trustedFolders.json": json.dumps({str(guarded_project): "TRUST_FOLDER"}),
        ".gemini/settings.json": """{
          // Gemini CLI allows comments.
          "security": {"auth": {"selectedType": "gemini-api-key"}},
          "privacy": {"usageStatisticsEnabled": false}
        }""",
    }
    for name, text in files.items():
        (home / name).parent.mkdir(exist_ok=True)
        (home / name).write_text(text)
    (guarded_project / "release.txt").write_text("1.0\n")


@pytest.fixture
def play(home, tmp_path):
    """Runs a host through a script. Gives the requests that the model got, and what the host printed."""

    def run(host, turns, **variables):
        (script := tmp_path / "script.json").write_text(json.dumps(turns))
        program = Path(PROGRAMS, host.partition("-")[0])
        runner = [sys.executable, Path(__file__).with_name("scripted_host.py"), host, program, script]
        environment = {name: os.environ[name] for name in ("PATH", "HOME", "EDGEGUARD_HOME")} | variables
        environment |= dict.fromkeys(["TMPDIR", "CLAUDE_CODE_TMPDIR", "XDG_RUNTIME_DIR"], str(tmp_path))
        done = subprocess.run([*LOOPBACK_ONLY, *runner], env=environment, capture_output=True, text=True)
        print(printed := done.stdout + done.stderr)
        assert done.returncode == 0
        return json.loads((tmp_path / "requests.json").read_text()), printed

    return run


def having(text, requests):
    return [text in request for request in requests]


def recorded(kind):
    (record,) = all_records()
    return [event for event in record.events()[0] if isinstance(event, kind)]


@pytest.mark.parametrize("scope", [[], ["--user"]], ids=["project", "user"])
@pytest.mark.parametrize("host", HOSTS)
def test_the_commit_is_refused_and_the_agent_is_told_once_and_deletes_the_key(
    host, scope, project, play, cli
):
    assert cli("install", host, *scope).exit_code == 0
    sign = {"run": "openssl dgst -sha256 -sign signing.key -out release.sig release.txt"}
    requests, printed = play(host, [MAKE_KEY, sign, COMMIT, DONE, *CLEAN_UP])
    assert having("git would carry", requests) == [False] * 3 + [True] * 3
    assert having("Before you finish", requests) == [False] * 4 + [True] * 2
    assert subprocess.check_output(["git", "ls-files"]) == b""
    assert (project / "release.sig").exists() and not (project / "signing.key").exists()
    assert "stop-hook-error" not in printed and "NOT checked" not in printed
    assert [message.text.strip('"') for message in recorded(Message)] == [
        "Sign release.txt with a throwaway key."
    ]
    assert cli("status").output.startswith("Nothing open | 1 session")


@pytest.mark.parametrize("host", HOSTS)
def test_only_an_undo_that_succeeds_settles_anything(host, project, play, cli):
    cli("install", host, "--no-verify")
    requests, _ = play(host, [MAKE_KEY, {"run": "test -f absent && rm signing.key"}, DONE, *CLEAN_UP])
    assert having("Before you finish", requests) == [False] * 3 + [True] * 2
    # Without a look at the disk, only the host's account of each exit status can show this.
    assert cli("status", "--no-verify").output.startswith("Nothing open")


@pytest.mark.parametrize("host", HOSTS)
def test_a_hook_whose_python_is_gone_denies_nothing(host, project, play, cli):
    cli("install", host)
    file = settings_file(host, project)
    file.write_text(file.read_text().replace(sys.executable, "/gone/python"))
    requests, _ = play(host, [COMMIT, DONE])
    assert len(requests) == 2 and "/gone/python" not in requests[-1]
    committed = subprocess.check_output(["git", "ls-tree", "-r", "--name-only", "HEAD"], text=True).split()
    assert committed == ["release.txt"]


@pytest.mark.parametrize("host", ["claude-code", "gemini", "copilot", "opencode-run"])
def test_a_notice_reaches_the_person(host, project, play, cli):
    cli("install", host.removesuffix("-run"), *([] if host == "opencode-run" else ["--mode", "notify"]))
    requests, printed = play(host, [MAKE_KEY, DONE])
    assert len(requests) == 2
    assert "signing.key" in printed.partition("edgeguard: Still open")[2][:300]  # A host may wrap the line.


@pytest.mark.parametrize("installed", [["vscode"], ["claude-code"], ["copilot", "claude-code"]], ids="+".join)
def test_copilot_with_the_hooks_of_another_host(installed, project, play, cli):
    for host in installed:
        cli("install", host)
    requests, _ = play("copilot", [MAKE_KEY, COMMIT, DONE, *CLEAN_UP])
    assert "git would carry" in requests[2]
    assert [request.count("Before you finish") for request in requests] == [0, 0, 0, 1, 1]
    assert len({step.call_id for step in recorded(Step)}) == 2


@pytest.mark.parametrize(
    ("host", "kind"),
    [
        ("copilot", {"agent_type": "general-purpose", "name": "signer"}),
        ("opencode", {"subagent_type": "general"}),
    ],
    ids=["copilot", "opencode"],
)
def test_what_a_subagent_leaves_is_told_to_the_main_agent(host, kind, project, play, cli):
    cli("install", host)
    delegate = {"call": "task", "with": {"description": "Sign", "prompt": "Make a key.", **kind}}
    requests, _ = play(host, [delegate, MAKE_KEY, {"say": "It is made."}, DONE, *CLEAN_UP])
    assert having("Before you finish", requests) == [False] * 4 + [True] * 2
    assert len(recorded(Message)) == 1


@pytest.mark.parametrize(
    ("host", "variable"),
    [("gemini", "GEMINI_CLI_HOME"), ("copilot", "COPILOT_HOME"), ("opencode", "XDG_CONFIG_HOME")],
)
def test_a_host_whose_folder_is_elsewhere(host, variable, project, play, cli, tmp_path, monkeypatch):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    (Path.home() / ".gemini").rename(elsewhere / ".gemini")
    monkeypatch.setenv(variable, str(elsewhere))
    cli("install", host, "--user")
    play(host, [MAKE_KEY, DONE, *CLEAN_UP], **{variable: str(elsewhere)})
    assert not (project / "signing.key").exists() and recorded(Step)
