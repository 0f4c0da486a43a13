"""The samples in the manual, as they are written there."""

import json
import re
import shlex
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import click
import pytest

from edgeguard import Guard
from edgeguard.cli import main
from edgeguard.config import load_config


@pytest.fixture
def samples(examples, project):
    (project / "examples").symlink_to(examples, target_is_directory=True)

    def find(page, language):
        text = (examples.parent / "docs" / page).read_text(encoding="utf-8")
        return "".join(re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL))

    return find


def test_the_commands(samples, edgeguard):
    commands = [shlex.split(line)[1:] for line in samples("cli.md", "sh").splitlines()]
    assert {edgeguard(*command).exit_code for command in commands} == {1}


def test_the_readme(samples, edgeguard):
    """Less `bench`, which has tests of its own. There is no log for `--last` to find."""
    commands = re.findall(r"(?m)(?:^|&& )edgeguard (?!bench)(.*)", samples("../README.md", "sh"))
    results = [edgeguard(*shlex.split(command, comments=True), input="y\n") for command in commands]
    assert [result.exit_code for result in results] == [1, 2, 0, 0]
    assert "Delete the private key" in results[0].stdout


def test_the_settings(samples, project):
    (project / "edgeguard.toml").write_text(samples("cli.md", "toml"))
    config = load_config(project)
    assert len(config.project.allow) == len(config.effects) == 1


def test_the_python(samples, bundled_home, capsys):
    exec(samples("api.md", "python"), {})
    assert capsys.readouterr().out == "Delete the private key /tmp/nightly.key.\n"


def test_the_requests(samples, edgeguard):
    last = json.loads(edgeguard("serve", input=samples("api.md", "json")).stdout.splitlines()[-1])
    assert [found["resource"] for found in last["result"]["obligations"]] == ["/srv/releases"]


def test_the_python_for_formats(samples):
    exec(samples("formats.md", "python"), {})


def test_the_commands_for_agents(samples, edgeguard):
    """No session has run, so there is nothing to dismiss."""
    commands = re.findall(r"(?m)^edgeguard (.*)", samples("agents.md", "sh"))
    results = [edgeguard(*shlex.split(command, comments=True)) for command in commands]
    assert [result.exit_code for result in results] == [0, 0, 0, 2]
    assert "No open obligation" in results[-1].stderr


def test_carrying_the_model_to_another_machine(samples, bundled_home, edgeguard, tmp_path, monkeypatch):
    online, *offline = re.search(r"(?s)cp -r \"\$\(edgeguard.*", samples("converting.md", "sh"))[
        0
    ].splitlines()
    prelude = f'set -e; edgeguard() {{ {shlex.quote(sys.executable)} -m edgeguard "$@"; }}; mkdir -p stick\n'

    def run(*lines):
        subprocess.run(["bash", "-c", prelude + "\n".join(lines).replace("/media/", "")], check=True)

    run(online)
    monkeypatch.setenv("EDGEGUARD_HOME", str(tmp_path / "offline"))
    run(*offline)
    assert Guard(download=False).check("examples/release-signing.json").obligations


def manual():
    root = Path(__file__).parents[2]
    pages = [*root.glob("*.md"), *root.glob("docs/*.md"), *root.glob("models/*.md")]
    return "".join(page.read_text(encoding="utf-8") for page in pages)


def commands_in_the_manual():
    blocks = "".join(re.findall(r"```sh\n(.*?)```", manual(), re.DOTALL)).replace("\\\n", "")
    lines = [*blocks.splitlines(), *re.findall(r"`([^`\n]+)`", manual())]
    lines = [
        re.sub(r"^accelerate launch .*?-m ", "python -m ", it).removeprefix("optimum-env/bin/")
        for it in lines
    ]
    return sorted(set(filter(re.compile(r"edgeguard [a-z]|python -m (?:bench|models|convert)").match, lines)))


def options_of(command):
    return {name for option in command.params for name in (*option.opts, *option.secondary_opts)}


def test_the_options_in_the_tables_exist():
    context = click.Context(main)
    known = set().union(
        *(options_of(main.get_command(context, name)) for name in main.list_commands(context))
    )
    for name in re.findall(r"python -m ((?:bench|models|convert)(?:\.\w+)+)", manual()):
        known |= options_of(import_module(name).main)
    known |= options_of(import_module("bench.__main__").main)
    cells = " ".join(re.findall(r"(?m)^\| (`--[^|]*)", manual()))
    assert set() < set(re.findall(r"`(--[\w-]+)", cells)) <= known


@pytest.mark.parametrize("line", commands_in_the_manual())
def test_a_command_too_long_to_run_here_has_only_options_that_exist(line):
    words = shlex.split(line, comments=True)
    if words[0] == "edgeguard":
        command, words = main, words[1:]
    else:
        command, words = import_module(words[2] + ".__main__" * (words[2] == "bench")).main, words[3:]
    while isinstance(command, click.Group) and words:
        command, words = command.get_command(click.Context(command), words[0]), words[1:]
    assert {word for word in words if word.startswith("--")} <= options_of(command) | {"--help"}
