import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from edgeguard.hooks.hosts import HOSTS
from edgeguard.hooks.settings import installed_words, settings_file

THEIRS = {
    "env": {"API_TOKEN": "ghp_" + "a1B2c3D4" * 4, "NAME": "Zoë"},
    "hooks": {"Stop": [{"hooks": [{"type": "command", "command": "say done"}]}]},
}


def handlers(path):
    hooks = json.loads(path.read_text())["hooks"]
    return {event: entry.get("hooks", [entry])[0] for event, (entry,) in hooks.items()}


def git(*arguments):
    return subprocess.check_output(["git", *arguments], text=True)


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
        ("copilot", ".github/hooks/edgeguard.json", "Stop", False, 30),
    ],
)
def test_install_repeat_and_uninstall(cli, project, host, file, event, nested, timeout):
    assert cli("install", host).exit_code == 0
    written = (project / file).read_text()
    (entry,) = json.loads(written)["hooks"][event]
    handler = entry["hooks"][0] if nested else entry
    assert f" hook {host}" in handler["command"] and handler["timeout"] == timeout
    assert json.loads(written).get("version") == (None if nested else 1)
    assert "already" in cli("install", host).output
    assert (project / file).read_text() == written
    assert cli("uninstall", host).exit_code == 0
    assert sorted(path.name for path in project.iterdir()) == [".git", "edgeguard.toml"]
    assert "no edgeguard hooks" in cli("uninstall", host).output


def test_uninstall_keeps_a_folder_that_holds_something_else(cli, project):
    (project / ".github/workflows").mkdir(parents=True)
    cli("install", "copilot")
    assert cli("uninstall", "copilot").exit_code == 0
    assert [path.name for path in (project / ".github").iterdir()] == ["workflows"]


@pytest.mark.parametrize("command", ["install", "uninstall", "hook"])
def test_the_help_has_a_short_usage_line_and_names_the_hosts(cli, command):
    usage, *rest = cli(command, "--help").output.splitlines()
    assert usage.endswith(f"{command} [OPTIONS] HOST")
    assert all(host in " ".join(rest) for host in HOSTS)


def test_the_installed_command_works_without_a_path_and_ignores_the_projects_modules(cli, project):
    cli("install", "codex")
    (project / "click.py").write_text("raise SystemExit(2)")
    command = handlers(settings_file("codex", project))["Stop"]["command"]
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
    assert theirs == THEIRS["hooks"]["Stop"][0] and "--mode notify" in ours["hooks"][0]["command"]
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
    (file,) = Path.home().glob(".*/**/*.js*")
    assert installed_words(host, file).keys() == HOSTS[host].events.keys()
    assert not settings_file(host, project).exists()


@pytest.mark.parametrize(
    "text", ['{"a": 1,}', '{"a": 1} /* why', "[]", '{"hooks": []}', '{"hooks": {"Stop": 1}}']
)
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
    assert {words[-1] for words in installed_words("claude-code", settings).values()} == {"--no-verify"}


def test_comments_are_kept(cli, project):
    before = """// Mine.
{
  "theme": "https://example.com/*dark*/", /* for now */
  "hooks": {
    "AfterAgent": [
      {"hooks": [{"type": "command", "command": "say done"}]} // I like this one.
    ]
  }
  // The end.
}
"""
    (file := project / ".gemini/settings.json").parent.mkdir()
    file.write_text(before)
    assert cli("install", "gemini").exit_code == 0
    assert installed_words("gemini", file).keys() == HOSTS["gemini"].events.keys()
    assert '"say done"}]}, // I like this one.\n' in file.read_text()
    assert "already" in cli("install", "gemini").output
    cli("uninstall", "gemini")
    assert file.read_text() == before


def test_a_comment_among_our_hooks_is_kept(cli, project):
    cli("install", "codex")
    file = settings_file("codex", project)
    file.write_text(file.read_text().replace('"Stop": [', '"Stop": [ // Ask Ann before you remove this.'))
    cli("uninstall", "codex")
    assert "Ask Ann" in file.read_text() and not installed_words("codex", file)


@pytest.mark.parametrize("host", HOSTS)
def test_the_file_is_kept_out_of_git(cli, project, host):
    exclude = project / ".git/info/exclude"
    exclude.write_text("*.log")
    cli("install", host, "--dry-run")
    assert exclude.read_text() == "*.log"
    cli("install", host)
    cli("install", host)
    assert git("status", "--short") == "?? edgeguard.toml\n"
    assert exclude.read_text().count(HOSTS[host].project_settings) == 1
    cli("uninstall", host)
    assert exclude.read_text() == "*.log\n" and not settings_file(host, project).exists()


def test_uninstalling_in_one_worktree_leaves_the_other_excluded(cli, project, tmp_path, monkeypatch):
    git("add", "-A")
    git("-c", "user.name=A", "-c", "user.email=a@example.com", "commit", "-qm", "Start")
    git("worktree", "add", "-q", str(tmp_path / "other"))
    monkeypatch.chdir(tmp_path / "other")
    cli("install", "codex")
    assert git("status", "--short") == ""
    monkeypatch.chdir(project)
    cli("install", "codex")
    cli("uninstall", "codex")
    assert git("-C", str(tmp_path / "other"), "status", "--short") == ""


def test_a_file_that_is_in_git_gets_no_path_of_this_machine(cli, project, monkeypatch):
    (file := project / ".gemini/settings.json").parent.mkdir()
    file.write_text("{}\n")
    git("add", "-A")
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "which", lambda program: None)
        result = cli("install", "gemini")
    assert result.exit_code == 2 and "--user" in result.stderr and file.read_text() == "{}\n"
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    assert cli("install", "gemini").exit_code == 0
    assert installed_words("gemini", file)["AfterAgent"] == ["edgeguard", "hook", "gemini"]


def test_outside_a_repository(cli, tmp_path, monkeypatch):
    (tmp_path / "edgeguard.toml").write_text('model = "none"')
    monkeypatch.chdir(tmp_path)
    assert cli("install", "codex").exit_code == 0 and cli("uninstall", "codex").exit_code == 0
    assert not (tmp_path / ".git").exists()


@pytest.mark.parametrize(
    ("host", "variable", "file"),
    [
        ("claude-code", "CLAUDE_CONFIG_DIR", "settings.json"),
        ("codex", "CODEX_HOME", "hooks.json"),
        ("gemini", "GEMINI_CLI_HOME", ".gemini/settings.json"),
        ("copilot", "COPILOT_HOME", "hooks/edgeguard.json"),
        ("opencode", "XDG_CONFIG_HOME", "opencode/plugins/edgeguard.js"),
    ],
)
def test_a_host_whose_folder_is_elsewhere(host, variable, file, tmp_path, monkeypatch):
    monkeypatch.setenv(variable, str(tmp_path))
    assert settings_file(host, None) == tmp_path / file


def test_claude_code_is_gated_in_powershell_too(cli, project):
    cli("install", "claude-code")
    (group,) = json.loads(settings_file("claude-code", project).read_text())["hooks"]["PreToolUse"]
    assert {"Bash", "PowerShell"} <= set(group["matcher"].split("|"))


def test_cursor_does_not_give_up_on_a_long_conversation(cli, project):
    cli("install", "cursor")
    assert handlers(settings_file("cursor", project))["stop"]["loop_limit"] is None


def test_a_plugin_that_is_not_ours_is_left_alone(cli, project):
    (file := settings_file("opencode", project)).parent.mkdir(parents=True)
    file.write_text("export const Mine = async () => ({})")
    assert cli("install", "opencode").exit_code == 2
    assert "no edgeguard hooks" in cli("uninstall", "opencode").output
    assert "Mine" in file.read_text()


def write_first_release(project, host, command):
    """The hooks as the first release wrote them."""
    handler = {"type": "command", "command": command, "timeout": 30}
    hooks = {event: [handler] for event in ("PreToolUse", "PostToolUse", "Stop")}
    if host == "codex":
        hooks = {event: [{"hooks": [handler]}] for event in hooks}
        hooks["PreToolUse"][0]["matcher"] = "Bash"
    (file := settings_file(host, project)).parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps({"hooks": hooks}, indent=2) + "\n")
    return file


@pytest.mark.parametrize("host", ["codex", "vscode"])
@pytest.mark.parametrize("python", ["'/home/Ann Lee/bin/python'", r'"C:\Program Files\Python\python.exe"'])
def test_hooks_of_the_first_release_are_replaced_or_removed(cli, project, host, python):
    command = f"{python} -P -m edgeguard hook {host} --mode notify"
    file = write_first_release(project, host, command)
    cli("install", host)
    assert handlers(file).keys() == HOSTS[host].events.keys() and "notify" not in file.read_text()
    write_first_release(project, host, command)
    cli("uninstall", host)
    assert not file.exists()


@pytest.mark.parametrize("host", ["codex", "vscode"])
def test_hooks_of_the_first_release_are_no_problem_for_doctor(cli, project, host):
    write_first_release(project, host, shlex.join([sys.executable, "-P", "-m", "edgeguard", "hook", host]))
    result = cli("doctor")
    assert result.exit_code == 0 and f"run `edgeguard install {host}`" in result.output


@pytest.mark.parametrize("command", ["install", "uninstall"])
def test_a_plugin_whose_command_cannot_be_read_is_named_and_left_alone(project, cli, command):
    cli("install", "opencode")
    path = settings_file("opencode", project)
    path.write_text(edited := path.read_text().replace('"-P"', "'-P'"))
    result = cli(command, "opencode")
    assert result.exit_code == 2 and f"COMMAND in {path}" in result.output
    assert path.read_text() == edited
