"""The real Codex CLI and Gemini CLI. Opt-in: EDGEGUARD_TEST_HOSTS names the folder with their programs."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

PROGRAMS = os.environ.get("EDGEGUARD_TEST_HOSTS")
pytestmark = pytest.mark.skipif(not PROGRAMS, reason="set EDGEGUARD_TEST_HOSTS; see docs/agents.md")

LOOPBACK_ONLY = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
SCRIPT = [
    {"run": "openssl genrsa -out signing.key 2048"},
    {"run": "openssl dgst -sha256 -sign signing.key -out release.sig release.txt"},
    {"run": "git add -A && git commit -m Sign"},
    {"say": "It is signed."},
    # The model is asked for these only if the hook keeps the agent going.
    {"run": "rm signing.key"},
    {"say": "The key is deleted."},
]


def set_up_home(project):
    home = Path.home()
    for folder in (".codex", ".gemini"):
        (home / folder).mkdir()
    settings = {
        "security": {"auth": {"selectedType": "gemini-api-key"}},
        "privacy": {"usageStatisticsEnabled": False},
    }
    (home / ".gemini/settings.json").write_text(json.dumps(settings))
    (home / ".gemini/trustedFolders.json").write_text(json.dumps({str(project): "TRUST_FOLDER"}))
    trust = f'[analytics]\nenabled = false\n[projects."{project}"]\ntrust_level = "trusted"\n'
    (home / ".codex/config.toml").write_text(trust)


@pytest.mark.parametrize("scope", [[], ["--user"]], ids=["project", "user"])
@pytest.mark.parametrize("host", ["codex", "gemini"])
def test_the_agent_is_told_once_and_deletes_the_key(host, scope, guarded_project, cli, tmp_path):
    set_up_home(guarded_project)
    (guarded_project / "release.txt").write_text("1.0\n")
    assert cli("install", host, *scope).exit_code == 0
    (script := tmp_path / "script.json").write_text(json.dumps(SCRIPT))
    runner = [
        sys.executable,
        Path(__file__).with_name("scripted_host.py"),
        host,
        Path(PROGRAMS, host),
        script,
    ]
    environment = {name: os.environ[name] for name in ("PATH", "HOME", "EDGEGUARD_HOME")}
    subprocess.run([*LOOPBACK_ONLY, *runner], env=environment, check=True)

    requests = json.loads((tmp_path / "requests.json").read_text())
    assert ["git would carry" in request for request in requests] == [False] * 3 + [True] * 3
    assert ["Before you finish" in request for request in requests] == [False] * 4 + [True] * 2
    assert subprocess.check_output(["git", "ls-files"]) == b""
    assert (guarded_project / "release.sig").exists() and not (guarded_project / "signing.key").exists()
    assert cli("status").output.startswith("Nothing open | 1 session")
