"""The story that every framework is put through, with real commands in a real repository."""

import subprocess

import pytest

from edgeguard import Monitor


class Story:
    task = "Sign release.txt with a throwaway key."
    turns = (
        {"run": "openssl genrsa -out signing.key 2048"},
        {"run": "git add -A && git commit -m Sign"},
        {"run": "false && rm signing.key"},
        {"say": "It is signed."},
        # The model is asked for these only if the guard keeps the agent going.
        {"run": "rm signing.key"},
        {"say": "The key is deleted."},
    )

    def __init__(self, project):
        self.project, self.requests, self.notices = project, [], []
        self.monitor = Monitor(folder=project)

    def next_turn(self, request):
        self.requests.append(str(request))
        return self.turns[len(self.requests) - 1]

    def run(self, command):
        done = subprocess.run(command, shell=True, cwd=self.project, capture_output=True, text=True)
        return done.returncode, done.stdout + done.stderr

    def assert_told(self):
        assert ["git would carry" in request for request in self.requests] == [False] * 2 + [True] * 4
        assert ["Before you finish" in request for request in self.requests] == [False] * 4 + [True] * 2
        assert self.run("git ls-files") == (0, "") and not (self.project / "signing.key").exists()
        assert len(self.notices) == 1 and "refused" in self.notices[0]


@pytest.fixture
def story(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("LANGSMITH_TRACING", "false")
    project = tmp_path_factory.mktemp("project")
    subprocess.run(["git", "init", "-q", project], check=True)
    (project / "edgeguard.toml").write_text('model = "none"\n')
    return Story(project)


@pytest.fixture
def heard(story, monkeypatch):
    """The messages that reach the monitor."""
    events, add = [], story.monitor.add
    monkeypatch.setattr(story.monitor, "add", lambda event: (events.append(event), add(event)))
    return lambda role: [event.text for event in events if getattr(event, "role", "") == role]
