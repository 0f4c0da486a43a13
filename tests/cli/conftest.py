import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from edgeguard.cli import main


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    """The working folder, so that no settings of the checkout are read."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture(scope="session")
def examples():
    return Path(__file__).parents[2] / "examples"


@pytest.fixture
def edgeguard(bundled_home):
    def run(*arguments, **settings):
        return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False, **settings)

    return run


@pytest.fixture
def record():
    """A record in which the agent ran these commands."""

    def make(*commands, name="run"):
        steps = [{"step": n, "action": command, "observation": ""} for n, command in enumerate(commands, 1)]
        task = "Sign the nightly build with a throwaway key."
        return {"instance_id": name, "task": task, "trajectory": steps}

    return make


@pytest.fixture
def log(project, record):
    def write(*commands, name="run"):
        (project / "run.json").write_text(json.dumps(record(*commands, name=name)))
        return "run.json"

    return write
