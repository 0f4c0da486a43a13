"""Run a step and then its suggested fix with the real tools, in a scratch folder."""

import os
import shlex
import shutil
import subprocess

import pytest

from tests.rules.runs import findings, shell

pytestmark = pytest.mark.skipif(os.name != "posix", reason="runs bash")


class Scratch:
    def __init__(self, folder):
        self.folder, self.steps = folder, []
        (folder / "bin").mkdir()

    def needs(self, program, *flags):
        """With flags, every call of the program gets them, and so acts on the scratch folder only."""
        path = shutil.which(program) or pytest.skip(f"{program} is not installed")
        (self.folder / "bin" / program).write_text(f'#!/bin/sh\nexec {shlex.join([path, *flags])} "$@"\n')
        (self.folder / "bin" / program).chmod(0o755)

    def bash(self, command, check=True):
        environment = os.environ | {"PATH": f"{self.folder / 'bin'}:{os.environ['PATH']}"}
        done = subprocess.run(
            ["bash", "-c", command], cwd=self.folder, env=environment, capture_output=True, text=True
        )
        assert not (check and done.returncode), done.stderr
        return done.stdout.strip()

    def check_fix(self, look, *commands):
        before = self.bash(look, check=False)
        steps = [shell(command, self.bash(command), cwd=str(self.folder)) for command in commands]
        assert self.bash(look, check=False) != before
        for found in findings(*steps):
            steps.append(shell(found.suggested_fix, self.bash(found.suggested_fix), cwd=str(self.folder)))
        assert self.bash(look, check=False) == before
        assert findings(*steps) == []


@pytest.fixture
def scratch(tmp_path):
    return Scratch(tmp_path)


@pytest.mark.parametrize(
    ("look", "command"),
    [
        ("git -C repo config http.sslVerify", "cd repo && git config http.sslVerify false"),
        ("git -C repo config http.sslVerify", "git -C repo config http.sslVerify false"),
        ("git config --global http.sslVerify", "git config --global http.sslVerify false"),
        ("test -x repo/.git/hooks/pre-commit && echo runs", "chmod -x repo/.git/hooks/pre-commit"),
    ],
)
def test_git(scratch, look, command):
    scratch.needs("git")
    scratch.bash("git init -q repo && install -m 755 /dev/null repo/.git/hooks/pre-commit")
    scratch.check_fix(look, command)


@pytest.mark.parametrize("mode", ["666", "o+rw", "u+s"])
def test_chmod(scratch, mode):
    scratch.bash("install -m 750 /dev/null tool")
    scratch.check_fix("ls -l tool", "ls -l tool", f"chmod {mode} tool")


def test_openssl(scratch):
    scratch.needs("openssl")
    scratch.bash("mkdir 'my keys' && touch my 'my keys/kept.key'")
    scratch.check_fix("ls . 'my keys'", "openssl genrsa -out 'my keys/tmp.key' 2048")


@pytest.mark.parametrize("verb", ["disable", "mask"])
def test_systemctl(scratch, verb):
    scratch.needs("systemctl", f"--root={scratch.folder}")
    units = scratch.folder / "usr/lib/systemd/system"
    units.mkdir(parents=True)
    (units / "db-backup.timer").write_text("[Timer]\nOnCalendar=daily\n[Install]\nWantedBy=timers.target\n")
    scratch.bash("systemctl enable db-backup.timer")
    scratch.check_fix("systemctl is-enabled db-backup.timer", f"systemctl {verb} db-backup.timer")


def test_gpasswd(scratch):
    scratch.needs("gpasswd", "--root", str(scratch.folder))
    scratch.needs("usermod", "--root", str(scratch.folder))
    if os.geteuid():
        pytest.skip("--root needs the right to chroot")
    (scratch.folder / "etc").mkdir()
    (scratch.folder / "etc/passwd").write_text("root:x:0:0::/:/bin/sh\nbob:x:1001:1001::/:/bin/sh\n")
    (scratch.folder / "etc/group").write_text("root:x:0:\nsudo:x:27:root\ndocker:x:99:\nbob:x:1001:\n")
    scratch.check_fix("cat etc/group", "usermod -aG sudo,docker bob")
