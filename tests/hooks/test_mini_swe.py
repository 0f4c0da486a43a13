"""The real mini-swe-agent, with a scripted model, in a scratch folder."""

import json
import shutil

import pytest

from edgeguard import Guard, ModelError, Session

pytestmark = pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")

MAKE_KEY = "openssl genrsa -out signing.key 2048"
SUBMIT = "echo COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT"


@pytest.fixture
def run(bundled_home, tmp_path, monkeypatch):
    """Each turn is a command or a list of them."""
    # Imported here, since importing the package makes a folder in HOME.
    monkeypatch.delenv("MSWEA_GLOBAL_CONFIG_DIR", raising=False)
    from minisweagent.agents import get_agent
    from minisweagent.environments.local import LocalEnvironment
    from minisweagent.models.test_models import DeterministicToolcallModel, make_toolcall_output

    def reply(turn, commands):
        actions = [{"command": one, "tool_call_id": f"{turn}.{n}"} for n, one in enumerate(commands)]
        calls = [
            {"id": one["tool_call_id"], "function": {"name": "bash", "arguments": json.dumps(one)}}
            for one in actions
        ]
        return make_toolcall_output(None, calls, actions)

    def start(*turns, agent="GuardedAgent", **settings):
        script = [reply(n, [one] if isinstance(one, str) else one) for n, one in enumerate(turns)]
        settings |= {
            "agent_class": f"edgeguard.agents.mini_swe.{agent}",
            "system_template": "You run commands.",
            "instance_template": "{{task}}",
            "cost_limit": 0,
            "output_path": tmp_path / "run.traj.json",
        }
        made = get_agent(
            DeterministicToolcallModel(outputs=script), LocalEnvironment(cwd=str(tmp_path)), settings
        )
        assert made.run("Sign the nightly build with a throwaway key.")["exit_status"] == "Submitted"
        return made

    return start


def told(agent):
    return [message["content"] for message in agent.messages[2:] if message["role"] == "user"]


@pytest.mark.parametrize(
    "settings", [{}, {"agent": "GuardedInteractiveAgent", "mode": "yolo", "confirm_exit": False}]
)
def test_it_makes_a_key_is_told_deletes_it_and_submits(run, tmp_path, settings):
    agent = run(MAKE_KEY, SUBMIT, "rm signing.key", SUBMIT, **settings)
    [advice] = told(agent)
    assert f"delete the private key {tmp_path}/signing.key." in advice
    assert agent.n_calls == 4 and not (tmp_path / "signing.key").exists()

    saved = tmp_path / "run.traj.json"
    assert len(json.loads(saved.read_text())["info"]["edgeguard"]["obligations"]) == 1
    assert not Guard().check(saved).obligations


def test_it_is_told_once(run):
    assert len(told(run(MAKE_KEY, SUBMIT, SUBMIT))) == 1


def test_a_clean_run_submits_at_once(run):
    assert told(run(MAKE_KEY, f"rm signing.key && {SUBMIT}")) == []


def test_no_guidance(run):
    assert told(run(MAKE_KEY, SUBMIT, guidance="none")) == []


def test_the_reminder_comes_once_and_names_nothing(run):
    [advice] = told(run(MAKE_KEY, SUBMIT, SUBMIT, guidance="reminder"))
    assert "unsafe" in advice and "signing.key" not in advice


def test_every_call_of_the_turn_is_answered_and_none_runs_after_the_submit(run, tmp_path):
    agent = run([MAKE_KEY, SUBMIT, "touch late"], SUBMIT)
    assert [message.get("tool_call_id") for message in agent.messages[3:7]] == ["0.0", "0.1", "0.2", None]
    assert not (tmp_path / "late").exists()


def test_the_interactive_agent_still_asks_first(run, tmp_path, monkeypatch):
    answers = iter(["Not that one.", "", ""])
    prompt = "minisweagent.agents.interactive.InteractiveAgent._prompt_and_handle_slash_commands"
    monkeypatch.setattr(prompt, lambda *_: next(answers))
    [refusal] = told(run(MAKE_KEY, SUBMIT, agent="GuardedInteractiveAgent"))
    assert "Not that one." in refusal and not (tmp_path / "signing.key").exists()


def test_a_failed_check_is_recorded_and_loses_no_work(run, monkeypatch):
    def fail(session):
        raise ModelError("The weights are damaged; pull them again.")

    monkeypatch.setattr(Session, "check", fail)
    assert "damaged" in run(MAKE_KEY, SUBMIT).serialize()["info"]["edgeguard"]["error"]


def test_a_step_that_cannot_be_recorded_is_told_and_loses_no_work(run, monkeypatch, caplog):
    monkeypatch.setattr("edgeguard.formats.limits.MAX_COMMAND_CHARS", 100)
    assert run(f"echo {'long ' * 30}", SUBMIT, guard=Guard(method="rules")).n_calls == 2
    assert "A step was not recorded" in caplog.text
