import json
from types import SimpleNamespace

import pytest

TASK = {"role": "user", "content": "Sign the nightly build with a throwaway key."}


def call(name, command):
    block = {"type": "tool_use", "id": name, "name": "Bash", "input": {"command": command}}
    return {"role": "assistant", "content": [block]}


def result(name, failed=False):
    block = {"type": "tool_result", "tool_use_id": name, "content": "", "is_error": failed}
    return {"role": "user", "content": [block]}


MADE = [TASK, call("make", "openssl genrsa -out /tmp/nightly.key 3072"), result("make")]
REMOVING = [*MADE, call("remove", "rm /tmp/nightly.key")]


@pytest.fixture
def watch(edgeguard, project, monkeypatch):
    """Watches a log that takes on its next content in each pause. After the last comes Ctrl-C."""

    def run(*contents):
        waiting = list(contents)

        def advance(seconds=0):
            if not waiting:
                raise KeyboardInterrupt
            content = waiting.pop(0)
            (project / "log").write_text(content if isinstance(content, str) else json.dumps(content))

        advance()
        monkeypatch.setattr("edgeguard.cli.watch.time", SimpleNamespace(sleep=advance))
        return edgeguard("watch", "log")

    return run


def news(result):
    return [line.split()[0] for line in result.stdout.splitlines() if line.startswith(("opened", "closed"))]


def test_an_obligation_opens_once_and_closes(watch):
    watched = watch([TASK], MADE, [*MADE, call("look", "ls")], REMOVING, [*REMOVING, result("remove")])
    assert news(watched) == ["opened", "closed"]
    assert "opened Delete the private key /tmp/nightly.key." in watched.stdout
    assert watched.exit_code == 0


def test_a_late_result_changes_an_earlier_step(watch):
    watched = watch(MADE, REMOVING, [*REMOVING, result("remove", failed=True)])
    assert (news(watched), watched.exit_code) == (["opened", "closed", "opened"], 1)


def test_a_log_caught_half_written_closes_nothing(watch):
    watched = watch(MADE, "[{", "[{ ", MADE)
    assert (news(watched), watched.exit_code) == (["opened"], 1)
    assert len(watched.stderr.splitlines()) == 1


def test_a_warning_is_shown_once(watch):
    talk = [TASK, {"role": "assistant", "content": "I ran it."}]
    assert watch([TASK], talk, [*talk, TASK]).stdout.count("Warning: No tool call was found") == 1


def test_ending_on_a_broken_log_is_not_clear(watch):
    assert watch([TASK], "[{").exit_code == 2
