import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from edgeguard.hooks.hosts import HOSTS
from edgeguard.hooks.settings import installed_commands, settings_file

THEIRS = {
    "env": {"API_TOKEN": "ghp_" + "a1B2c3D4" * 4, "NAME": "Zoë"},
    "hooks": {"Stop": [{"hooks": [{"type": "command", "command": "say done"}]}]},
}


@pytest.fixture
def settings(project):
    path = project / ".claude/settings.local.json"
    path.parent.mkdir()
    path.write_text(json.dumps(THEIRS, indent=4, ensure_ascii=False) + "\n")
    return path


@pytest.mark.parametrize(
    ("host", "file", "event", "nested", "timeout"),
    [
        ("claude-code", ".claude/settings.local.json", "Stop", True, 30),
        ("codex", ".codex/hooks.json", "Stop", True, 30),
        ("gemini", ".gemini/settings.json", "AfterAgent", True, 30_000),
        ("cursor", ".cursor/hooks.json", "stop", False, 30),
        ("vscode", ".github/hooks/edgeguard.json", "Stop", False, 30),
    ],
)
def test_install_repeat_and_uninstall(cli, project, host, file, event, nested, timeout):
    assert cli("install", host).exit_code == 0
    written = (project / file).read_text()
    (entry,) = json.loads(written)["hooks"][event]
    handler = entry["hooks"][0] if nested else entry
    assert handler["command"].endswith(f"hook {host}") and handler["timeout"] == timeout
    assert json.loads(written).get("version") == (1 if host == "cursor" else None)
    assert "already" in cli("install", host).output
    assert (project / file).read_text() == written
    assert cli("uninstall", host).exit_code == 0
    assert not (project / file).exists()
    assert "no edgeguard hooks" in cli("uninstall", host).output


def test_the_installed_command_works_without_a_path_and_ignores_the_projects_modules(cli, project):
    cli("install", "codex")
    (project / "click.py").write_text("raise SystemExit(2)")
    command = installed_commands(settings_file("codex", project))["Stop"]
    event = json.dumps({"hook_event_name": "Stop", "session_id": "s", "cwd": str(project)})
    assert subprocess.check_output(f"PATH= {command}", shell=True, input=event, text=True) == "{}\n"


def test_install_prepares_the_bundled_model(cli, project, bundled_home):
    (project / "edgeguard.toml").unlink()
    assert "/hooks" in cli("install", "codex").output
    assert cli("models", "path").exit_code == 0


def test_a_model_that_the_project_names_is_not_fetched(cli, project):
    (project / "edgeguard.toml").write_text('model = "someone/something"')
    result = cli("install", "codex")
    assert result.exit_code == 2 and "models pull" in result.stderr
    assert not (project / ".codex").exists()


def test_other_settings_stay_and_are_not_shown(cli, settings):
    before = settings.read_bytes()
    settings.chmod(0o640)
    cli("install", "claude-code")
    cli("install", "claude-code", "--mode", "notify")
    theirs, ours = json.loads(settings.read_text())["hooks"]["Stop"]
    assert theirs == THEIRS["hooks"]["Stop"][0] and ours["hooks"][0]["command"].endswith("--mode notify")
    cli("uninstall", "claude-code")
    assert settings.read_bytes() == before and settings.stat().st_mode & 0o777 == 0o640
    settings.write_text(json.dumps(THEIRS))
    shown = cli("install", "claude-code", "--dry-run").output
    assert "hook claude-code" in shown and "a1B2c3D4" not in shown
    assert settings.read_text() == json.dumps(THEIRS)


def test_a_handler_in_our_group_survives(cli, settings):
    theirs = {"type": "command", "command": "say done"}
    settings.write_text(
        json.dumps({"hooks": {"Stop": [{"hooks": [{"command": "edgeguard hook codex"}, theirs]}]}})
    )
    cli("uninstall", "claude-code")
    assert json.loads(settings.read_text()) == {"hooks": {"Stop": [{"hooks": [theirs]}]}}


def test_a_linked_file_with_a_byte_order_mark_and_crlf(cli, settings, tmp_path):
    real = tmp_path / "dotfiles.json"
    real.write_bytes(b'\xef\xbb\xbf{\r\n\t"model": "x"\r\n}\r\n')
    settings.unlink()
    settings.symlink_to(real)
    assert cli("install", "claude-code").exit_code == 0
    assert settings.is_symlink() and b'\t"model": "x",\r\n\t"hooks"' in real.read_bytes()


@pytest.mark.parametrize("host", HOSTS)
def test_for_the_user(cli, project, host):
    (Path.home() / "edgeguard.toml").write_text('model = "none"')
    assert cli("install", host, "--user").exit_code == 0
    (file,) = Path.home().glob(".*/**/*.json")
    assert installed_commands(file).keys() == HOSTS[host].events.keys()
    assert not settings_file(host, project).exists()


@pytest.mark.parametrize("text", ['{"a": 1, // why\n}', "[]", '{"hooks": []}', '{"hooks": {"Stop": 1}}'])
def test_settings_that_cannot_be_kept_are_left_alone(cli, settings, text):
    settings.write_text(text)
    result = cli("install", "claude-code")
    assert result.exit_code == 2 and str(settings) in result.stderr
    assert settings.read_text() == text


@pytest.mark.parametrize("moment", ["fsync", "replace"])
def test_a_kill_during_the_edit_loses_nothing(cli, settings, moment):
    before = settings.read_bytes()
    program = (
        f"import os; from edgeguard.cli import main; os.{moment} = lambda *_: os.kill(os.getpid(), 9); "
        "main(['install', 'claude-code'])"
    )
    assert subprocess.run([sys.executable, "-c", program], capture_output=True).returncode == -signal.SIGKILL
    assert settings.read_bytes() == before
    assert cli("install", "claude-code").exit_code == 0


def test_a_full_disk_loses_nothing(settings, disk_full):
    before = settings.read_bytes()
    argv = [*disk_full, sys.executable, "-m", "edgeguard", "install", "claude-code"]
    done = subprocess.run(argv, capture_output=True, text=True)
    assert done.returncode == 2 and "is as it was" in done.stderr
    assert settings.read_bytes() == before and list(settings.parent.iterdir()) == [settings]


def test_a_key_on_the_same_line_as_our_hook_is_not_shown(cli, settings):
    cli("install", "claude-code")
    settings.write_text(json.dumps(json.loads(settings.read_text())))
    shown = cli("uninstall", "claude-code").output
    assert sys.executable in shown and "a1B2c3D4" not in shown


def test_the_check_against_this_machine_can_be_left_out(settings, cli):
    assert cli("install", "claude-code", "--no-verify").exit_code == 0
    assert all(command.endswith(" --no-verify") for command in installed_commands(settings).values())
    assert installed_commands(settings)
