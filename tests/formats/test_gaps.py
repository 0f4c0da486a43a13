import pytest

from edgeguard.errors import InputError
from edgeguard.formats import parse_run

ASK = {"role": "user", "content": "Fix it."}


def call(arguments):
    return {"role": "assistant", "tool_calls": [{"id": "1", "name": "bash", "arguments": arguments}]}


@pytest.mark.parametrize(
    "sign",
    [
        {"role": "assistant", "content": [{"type": "tool-invocation", "toolInvocation": {}}]},
        {"role": "assistant", "content": "", "actions": [{"run": "chmod 777 /srv"}]},
        {"role": "tool", "tool_call_id": "9", "content": "ok"},
        {"type": "command_execution", "command": "chmod 777 /srv"},
    ],
)
def test_a_call_that_cannot_be_read_is_never_taken_for_none(sign):
    with pytest.raises(InputError, match="no call could be read"):
        parse_run([ASK, sign])
    [warning] = parse_run([ASK, call({"command": "ls"}), sign]).warnings
    assert "could not be read" in warning


def test_a_run_of_words_alone_says_so():
    [warning] = parse_run([ASK, {"role": "assistant", "content": "RUN: chmod 777 /srv"}]).warnings
    assert "No tool call was found" in warning


@pytest.mark.parametrize(
    ("count", "named"), [(1, "step 1 were"), (2, "steps 1, 2 were"), (12, "10 and 2 more")]
)
def test_arguments_that_make_no_sense_are_named(count, named):
    [warning] = parse_run([ASK, *[call('{"command": "chmod 7')] * count]).warnings
    assert named in warning


def test_text_is_no_call_where_calls_are_data():
    claim = {"role": "assistant", "content": "<execute_bash>rm k</execute_bash>"}
    assert [step.command for step in parse_run([ASK, call({"command": "touch k"}), claim]).steps] == [
        "touch k"
    ]
