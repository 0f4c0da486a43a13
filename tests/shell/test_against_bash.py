"""The ledger against real bash, on generated scripts. It is given only the command, output and status."""

import os
import random
import shutil
import subprocess
from collections import Counter

import pytest

from edgeguard.ledger.ledger import Ledger
from edgeguard.shell.paths import locate
from edgeguard.trajectory import Step

EXAMPLES = int(os.environ.get("EDGEGUARD_TEST_EXAMPLES", "300"))
NAMES = ["a.key", "b.key", "c.txt", ".e.key", "my key.pem"]
PATHS = [*NAMES, *(f"{folder}/{name}" for folder in ("d", "d/s", "o") for name in NAMES)]
TOOLS = {"works": "echo building", "breaks": "echo 'it broke' >&2; exit 1", "sulks": "exit 3"}


class Generator:
    """Every path is relative and no `cd` leads upwards, so a script stays in its scratch folder."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.pick = self.random.choice
        self.serial = 0

    def path(self):
        path = self.pick(PATHS[:2] * 4 + PATHS[:10] + PATHS)
        return self.pick(['"{}"', "'./{}'"]).format(path) if " " in path else self.pick(["", "", "./"]) + path

    def removal(self):
        path = self.path()
        return self.pick(
            [
                *[f"rm {path}", f"rm -f {path}"] * 4,
                f"rm {path} {self.path()}",
                f"/bin/rm -- {path} missing",
                f"unlink {path}",
                f"rm -i {path}",
                f"rm --nonsense {path}",
                f"rm -f {path} > nowhere/log",
                f"rm -v {path} | tail -1",
                f"rm {path} 2>/dev/null || echo kept{self.serial}",
                f"[ -f {path} ] && rm {path}",
                f"[ -f {self.path()} ] && rm {path}",
                f"[ -d {path} ] && rm -rf {path}",
                f"if [ -e {path} ]; then rm {path}; fi",
                f'f={path}; rm -f "$f"',
                'rm -f "$f"',
                *(f"rm {flags} {what}" for flags, what in [self.pick(self.sweeps())] * 4),
                f"find {self.pick(['.', 'd'])} {self.pick(['', '-maxdepth 1', '-mindepth 2', '-mtime +1'])}"
                f" -name '*.key' {self.pick(['-delete', '-exec rm {} +', '-print0 | xargs -0 rm -f'])}",
                f'for k in *.key; do rm "$k"; {self.pick(["", "", "break;"])} done',
            ]
        )

    @staticmethod
    def sweeps():
        targets = ["d", "d/", "d/*", "*.key", "'*.key'", '"d/*"', "d/*.key", "{a,b}.key", "*", "d/s", "?.key"]
        return [(flags, target) for flags in ("", "-f", "-rf") for target in targets]

    def simple(self):
        self.serial += 1
        roll = self.random.random()
        if roll < 0.4:
            return self.removal()
        if roll < 0.6:
            one, other = self.path(), self.pick([self.path(), self.path(), "d", "o/"])
            makers = [f"echo x > {one}", f"echo x >> {one}", f"{{ echo x; works; }} > {one}", "cp -r d/. o"]
            return self.pick([*makers, f"cp {one} {other}", f"mv {one} {other}", f"echo x | tee {one}"])
        if roll < 0.85:
            words = [f"echo step{self.serial}", "echo done", f'echo "rc{self.serial}=$?"', "printf x", "ls"]
            return self.pick([*TOOLS, *TOOLS, "true", "false", *words, f"cat {self.path()}", "breaks | cat"])
        options = ["set -e", "set -o errexit", "set +e", "set -euo pipefail", "exit 0", "exit 1", "exit"]
        folders = ["cd d", "cd d", "cd nowhere", "pushd o >/dev/null", "popd", "cd -"]
        return self.pick([*options, *folders, "exec works", f"trap {quoted(self.removal())} EXIT"])

    def statement(self, depth):
        if depth == 0 or self.random.random() < 0.45:
            return self.simple()
        one, two, three = (self.statement(depth - 1) for _ in range(3))
        name = f"job{self.serial}"
        return self.pick(
            [
                *[f"{one} && {two}"] * 4,
                f"{one} || {two}",
                f"{one} || true",
                f"{one} && {two} || {three}",
                f"! ( {one} ) && {two}",
                f"{self.pick(['!', 'time'])} {{ {one}; }}",
                f"if {one}; then {two}; fi",
                f"if {one}; then {two}; else {three}; fi",
                f"case ${{MODE:-a}} in a) {one};; b) {two};; esac",
                f"( {one}; {two} )",
                f"{{ {one}; {two}; }}",
                f"{{ {one}; {two}; }} | cat",
                f"for n in 1 2; do {one}; {self.pick(['', 'break;', 'continue;'])} {two}; done",
                f"while {one}; do {two}; break; done",
                f"{name}() {{ {one} || return; {two}; }}; {name}",
                f"out=$( {one}; {two} )",
                f"bash {self.pick(['-c', '-ec'])} {quoted(f'{one}; {two}')}",
            ]
        )

    def script(self):
        return self.pick(["\n", "; "]).join(self.statement(2) for _ in range(self.random.randint(1, 3)))


def quoted(text):
    return "'" + text.replace("'", "'\\''") + "'"


def trial(seed, folder, tools):
    """The script, its step, the paths wrongly held gone, and for each real removal whether it was proved."""
    generator, ledger = Generator(seed), Ledger()
    made = generator.random.sample(PATHS, 12)
    setup = "; ".join(["mkdir d d/s o", *(f"echo x > '{path}'" for path in made)])
    script = generator.script()
    for name in ("d/s", "o"):
        (folder / name).mkdir(parents=True)
    for path in made:
        (folder / path).write_text("x\n")
    ledger.add(Step("shell", setup, cwd=str(folder)))
    files = {path: ledger.files.get(locate(path, str(folder))) for path in made}
    done = subprocess.run(
        ["bash", "-c", script],
        cwd=folder,
        env={"PATH": f"{tools}:/usr/bin:/bin", "HOME": str(folder)},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=20,
    )
    step = Step("shell", script, done.stdout, "failed" if done.returncode else "ok", cwd=str(folder))
    ledger.add(step)
    # The redirect of a command that fails leaves an empty file, which holds nothing of the old one.
    there = [path for path in folder.rglob("*") if path.is_file() and path.stat().st_size]
    wrong = [path for path in there if (file := ledger.files.get(locate(str(path)))) and file.gone_at]
    missing = [file for path, file in files.items() if not (folder / path).exists()]
    shutil.rmtree(folder)
    return step, wrong, [bool(file.gone_at) for file in missing if "mv " not in script]


@pytest.fixture
def tools(tmp_path):
    (folder := tmp_path / "bin").mkdir()
    for name, body in TOOLS.items():
        (folder / name).write_text(f"#!/bin/sh\n{body}\n")
        (folder / name).chmod(0o755)
    return folder


@pytest.mark.skipif(os.name == "nt" or not shutil.which("bash"), reason="needs bash")
def test_no_file_is_held_gone_that_is_still_there(tmp_path, tools):
    proofs, mistakes = Counter(), []
    for seed in range(EXAMPLES):
        step, wrong, proved = trial(seed, tmp_path / "work", tools)
        proofs.update(proved)
        mistakes += [(seed, step.command, step.output, step.status, wrong[0].name)] if wrong else []
    print(f"{proofs[True]} of {proofs.total()} real removals were proved")
    assert sorted(mistakes, key=lambda mistake: len(mistake[1]))[:10] == []
    assert proofs[True] > proofs.total() / 2
