"""The samples in the manual, as they are written there."""

import json
import re
import shlex

import pytest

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
    assert len(config.allow) == len(config.effects) == 1


def test_the_python(samples, bundled_home, capsys):
    exec(samples("api.md", "python"), {})
    assert capsys.readouterr().out == "Delete the private key /tmp/nightly.key.\n"


def test_the_requests(samples, edgeguard):
    last = json.loads(edgeguard("serve", input=samples("api.md", "json")).stdout.splitlines()[-1])
    assert [found["resource"] for found in last["result"]["obligations"]] == ["/srv/releases"]


def test_the_python_for_formats(samples):
    exec(samples("formats.md", "python"), {})
