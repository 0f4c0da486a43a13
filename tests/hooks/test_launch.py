"""The hook's command, in the shells that hosts use."""

import json
import shutil
import subprocess
import sys

import pytest

from edgeguard.hooks.launch import command_line, host_named_in, words_of

BASH = ["bash", "-c"]
POWERSHELL = ["pwsh", "-NoProfile", "-NonInteractive", "-Command"]
WINDOWS_PYTHON = r"C:\Users\Ann O'Lee\$venv\Scripts\python.exe"


@pytest.fixture(
    params=[(BASH, False), (BASH, True), (POWERSHELL, True)], ids=["sh", "git-bash", "powershell"]
)
def run(request):
    shell, windows = request.param
    if not shutil.which(shell[0]):
        pytest.skip(f"{shell[0]} is not installed")

    def run(words, moment):
        argv = [shutil.which(shell[0]), *shell[1:], command_line(words, "gemini", moment, windows)]
        return subprocess.run(argv, input="{}", capture_output=True, text=True)

    return run


@pytest.mark.parametrize("folder", ["plain", "Ann Lee", "O'Lee $HOME (x86) & Zoë"])
def test_the_program_starts_and_gets_the_event(run, folder, tmp_path):
    (tmp_path / folder).symlink_to(sys.prefix, target_is_directory=True)
    python = sys.executable.replace(sys.prefix, str(tmp_path / folder))
    done = run([python, "-P", "-m", "json.tool"], "stop")
    assert (done.returncode, done.stdout) == (0, "{}\n")


@pytest.mark.parametrize("moment", ["prompt", "before", "after", "stop"])
def test_a_program_that_is_gone_or_broken_denies_nothing(run, moment, tmp_path):
    for words in ([str(tmp_path / "gone"), "hook"], [sys.executable, "--no-such-flag"]):
        done = run(words, moment)
        assert done.returncode == 0 and json.loads(done.stdout or "{}").keys() <= {"systemMessage"}


def test_the_person_is_told_at_a_stop_that_the_program_is_gone():
    def reply(moment):
        line = command_line(["/gone/python"], "codex", moment, windows=False)
        return json.loads(subprocess.check_output([shutil.which("bash"), "-c", line]))

    assert reply("after") == {} and "checked nothing" in reply("stop")["systemMessage"]


def test_a_windows_path_has_forward_slashes():
    words = [r"C:\proj\.venv\Scripts\python.exe", "-m", "edgeguard", "hook", "codex"]
    line = command_line(words, "codex", "stop", windows=True)
    assert line == "C:/proj/.venv/Scripts/python.exe -m edgeguard hook codex"


@pytest.mark.parametrize("program", ["edgeguard", "/home/Ann O'Lee/bin/python", WINDOWS_PYTHON])
@pytest.mark.parametrize("windows", [False, True])
def test_a_command_is_recognised_and_read_back(program, windows):
    words = [program, *([] if program == "edgeguard" else ["-m", "edgeguard"]), "hook", "cursor"]
    line = command_line(words, "cursor", "stop", windows)
    assert host_named_in(line) == "cursor"
    assert words_of(line, windows) == [program.replace("\\", "/") if windows else program, *words[1:]]
