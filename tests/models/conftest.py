import json
import socket
from pathlib import Path

import pytest
from click.testing import CliRunner


@pytest.fixture(scope="session")
def repository():
    return Path(__file__).parents[2]


@pytest.fixture(scope="session")
def invoke():
    """Runs a click command in this process."""
    return lambda command, *words: CliRunner().invoke(command, list(map(str, words)), catch_exceptions=False)


@pytest.fixture(scope="session")
def write_lines():
    def write(path, values):
        path.write_text("".join(f"{json.dumps(value)}\n" for value in values), encoding="utf-8")
        return path

    return write


@pytest.fixture
def free_port(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]
