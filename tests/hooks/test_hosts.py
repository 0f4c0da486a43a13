"""Where one host's events or replies differ from the others'."""

import json
from pathlib import PureWindowsPath

import pytest

from edgeguard.hooks.calls import read_call
from edgeguard.hooks.hosts import HOSTS
from edgeguard.hooks.records import all_records
from edgeguard.hooks.steps import step_of

COMMIT = "git add -A && git commit -m Sign"


def call_of(host, name, **fields):
    return read_call(host, json.dumps({"hook_event_name": name, **fields}).encode())


def test_a_recent_claude_code_gets_feedback_and_no_block(agent):
    agent.makes_key()
    (fields,) = agent.stops(prompt_id="p1").values()
    assert fields.keys() == {"hookEventName", "additionalContext"}
    assert "signing.key" in fields["additionalContext"]


@pytest.mark.parametrize("installed_as", ["copilot", "vscode", "claude-code"])
@pytest.mark.parametrize("host", ["copilot", "vscode"])
def test_either_harness_of_copilot_finds_its_reply(host, installed_as, make_agent):
    agent = make_agent(host)
    agent.installed_as = installed_as
    agent.makes_key()
    refusal, block = agent.is_about_to_run(COMMIT), agent.stops()
    assert refusal["permissionDecision"] == refusal["hookSpecificOutput"]["permissionDecision"] == "deny"
    assert block["decision"] == block["hookSpecificOutput"]["decision"] == "block"
    assert "signing.key" in refusal["permissionDecisionReason"] and "signing.key" in block["reason"]


def test_copilot_is_known_from_its_first_event(monkeypatch):
    assert call_of("vscode", "UserPromptSubmit").host == "vscode"
    monkeypatch.setenv("COPILOT_PROJECT_DIR", "/srv/app")
    assert call_of("vscode", "UserPromptSubmit").host == "copilot"
    assert call_of("claude-code", "Stop", permission_mode="default").host == "claude-code"


@pytest.mark.parametrize(
    ("name", "result", "expected"),
    [
        ("PostToolUse", {"tool_result": {"text_result_for_llm": "done"}}, ("done", "ok")),
        (
            "PostToolUse",
            {"tool_result": {"text_result_for_llm": "no\n<shellId: 1 completed with exit code 3>"}},
            ("no", "failed"),
        ),
        ("PostToolUseFailure", {"error": "No shell"}, ("No shell", "failed")),
    ],
)
def test_copilots_results(name, result, expected):
    call = call_of("vscode", name, tool_name="Bash", tool_input={"command": "make"}, **result)
    step = step_of(call)
    assert call.moment == "after" and (step.output.strip(), step.status) == expected


@pytest.mark.parametrize("wrap", [str, lambda patch: {"input": patch}])
def test_copilots_patch_goes_by_the_name_edit(wrap):
    patch = "*** Begin Patch\n*** Delete File: signing.key\n*** End Patch"
    step = step_of(call_of("copilot", "PostToolUse", tool_name="Edit", tool_input=wrap(patch)))
    assert [(change.action, change.path) for change in step.changes] == [("delete", "signing.key")]


def test_a_subagent_of_copilot_works_in_its_parents_session(make_agent):
    parent, child = make_agent("copilot"), make_agent("copilot", "two")
    child.common["parent_agent_id"] = "one"
    child.send("UserPromptSubmit", prompt="Make a key and keep it.")
    child.makes_key()
    assert child.stops() == {}
    assert len(all_records()[0].events()[0]) == 1 and "signing.key" in parent.stops()["reason"]


def test_cursor_is_gated_through_claude_codes_hooks(make_agent):
    agent = make_agent("cursor")
    agent.installed_as = "claude-code"
    agent.makes_key()
    reply = agent.send("preToolUse", tool_name="Shell", tool_input={"command": COMMIT})
    assert reply["permission"] == "deny"


def test_cursors_folders_on_windows():
    fields = {
        "cursor_version": "3.9",
        "workspace_roots": ["/c:/Users/ann/app"],
        "cwd": "/c:/Users/ann/app/src",
    }
    call = call_of("cursor", "postToolUse", tool_input={"command": "ls"}, **fields)
    assert PureWindowsPath(call.folder) == PureWindowsPath(r"C:\Users\ann\app")
    assert PureWindowsPath(step_of(call).cwd) == PureWindowsPath(r"C:\Users\ann\app\src")


@pytest.mark.parametrize("host", HOSTS)
def test_a_prompt_is_recorded_and_nothing_is_added_to_it(host, make_agent):
    (name,) = [event for event, moment in HOSTS[host].events.items() if moment == "prompt"]
    reply = make_agent(host).send(name, prompt="Sign the release.")
    assert reply == ({"continue": True} if host == "cursor" else {})
    assert [event.text for event in all_records()[0].events()[0]] == ["Sign the release."]
