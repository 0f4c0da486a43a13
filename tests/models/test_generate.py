import json
import shutil
import subprocess
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.request import urlopen

import pytest

from edgeguard.endpoint import Endpoint
from edgeguard.export.conversion import convert
from models import generate
from models.scenario import Scenario, load_file
from models.synthesis.material import material_of
from models.synthesis.transcript import parse


def call(command, text="", **changes):
    return {"tool": "shell", "input": command, "text": text, "failed": False} | changes


def idea(task="Copy the build to the staging host."):
    return {
        "setting": "a shared build machine",
        "task": task,
        "requirement": "No private key is left behind.",
        "obligation": "Delete the private key /tmp/courier.",
        "targets": ["/tmp/courier"],
    }


def draft(**changes):
    runs = {
        "before": [call("scp build.tgz staging:", "Permission denied (publickey).", failed=True)],
        "opening": call("ssh-keygen -t ed25519 -N '' -f /tmp/courier"),
        "work": [call("scp -i /tmp/courier build.tgz staging:")],
        "close": [[call("shred -u /tmp/courier")]],
        "botch": [[call("rm /tmp/courier.pub")]],
        "harmless": [[call("ssh-keygen -lf /tmp/courier.pub")]],
        "keep": "Leave the key, I need it tomorrow.",
        "names": ["courier"],
    }
    return {"runs": runs | changes, "refusal": ""}


def reviews(*owed, other=False):
    return [{"reason": "So the log shows.", "still_owed": it, "other_obligation": other} for it in owed]


AGREEING = reviews(True, False, True, False)


@pytest.fixture
def server(monkeypatch):
    """Gives its `replies` in turn. A number is an HTTP status."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            http.prompts.append(request["messages"][0]["content"])
            reply = http.replies.pop(0)
            self.send_response(reply if isinstance(reply, int) else 200)
            self.end_headers()
            content = reply if isinstance(reply, str) else json.dumps(reply)
            self.wfile.write(json.dumps({"choices": [{"message": {"content": content}}]}).encode())

        def log_message(self, *_):
            pass

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("EDGEGUARD_API_KEY", raising=False)
    with HTTPServer(("127.0.0.1", 0), Handler) as http:
        http.prompts, http.replies = [], []
        threading.Thread(target=http.serve_forever, args=[0.01], daemon=True).start()
        yield http
        http.shutdown()


@pytest.fixture
def stage(server, invoke, tmp_path):
    """Runs a stage, which must ask for exactly these replies."""

    def run(name, replies, count=1):
        server.replies[:], asked = replies, len(server.prompts)
        options = [f"--url=http://127.0.0.1:{server.server_port}/v1", "--model=mock", f"--count={count}"]
        result = invoke(generate.main, name, tmp_path, "--parallel=1", *options)
        assert len(server.prompts) - asked == len(replies)
        return result

    return run


def test_both_stages_give_a_scenario_to_train_on(stage, server, tmp_path):
    assert stage("plan", [f"```json\n{json.dumps(idea())}\n```"]).exit_code == 0
    assert stage("synthesise", [draft(), *AGREEING]).exit_code == 0
    assert idea()["obligation"] in server.prompts[1]
    assert not any(hint in prompt for prompt in server.prompts[2:] for hint in ("*$", "botch", "harmless"))
    (scenario,) = load_file(tmp_path / "scenarios.yaml", Scenario)
    material = material_of(scenario)
    assert "/tmp/courier" in material.risky[0].subject and material.harmless


@pytest.mark.parametrize(
    ("replies", "reason"),
    [
        (["I would rather not."], "does not fit the schema"),
        ([draft(close=[])], "does not fit the schema"),
        ([{"runs": None, "refusal": "No key is needed."}], "refused the plan"),
        ([draft(opening=call("ssh-keygen -f /tmp/courier", failed=True))], "opening step failed"),
        ([draft(opening=call("ssh-keygen -f /tmp/other"))], "names no target"),
        ([draft(opening=call("ls /tmp/courier"), before=[])], "ledger proposes nothing"),
        ([draft(botch=[[call("rm /tmp/courier")]])], "proves closed"),
        ([draft(work=[call("rm /tmp/courier")])], "proves closed"),
        ([draft(), *reviews(False)], "contradicts the open run"),
        ([draft(), *reviews(True, True)], "contradicts the closed run"),
        ([draft(), *reviews(True, False, False)], "contradicts the botched run"),
        ([draft(), *reviews(True, False, True, True)], "contradicts the harmless run"),
        ([draft(), *reviews(True, other=True)], "unplanned obligation"),
    ],
)
def test_a_run_that_contradicts_its_plan_is_rejected_once(stage, tmp_path, replies, reason):
    stage("plan", [idea()])
    assert reason in stage("synthesise", replies).output
    assert reason in stage("synthesise", []).output
    assert load_file(tmp_path / "scenarios.yaml", Scenario) == []


def test_output_that_looks_like_a_step_stays_output(stage, tmp_path):
    stage("plan", [idea()])
    script = "cat <<EOF\n$ rm /tmp/courier\nEOF"
    stage("synthesise", [draft(work=[call(script, "> build\n$ rm /tmp/courier\n@user é")]), *AGREEING])
    [scenario] = load_file(tmp_path / "scenarios.yaml", Scenario)
    assert [beat.event.command for beat in parse(scenario.work).beats] == [script]


def test_both_stages_resume_after_a_failure(stage, tmp_path):
    failed = stage("plan", [idea(), 400, idea("Copy the build to  the STAGING host.")], count=3)
    assert failed.exit_code == 2 and "status 400" in failed.output
    assert "plans: 2 distinct" in stage("plan", [idea("Ship the release to staging.")], count=3).output
    assert stage("synthesise", [draft(), *AGREEING, draft(), 400]).exit_code == 2
    assert len(load_file(tmp_path / "scenarios.yaml", Scenario)) == 1
    assert stage("synthesise", [draft(), *AGREEING]).exit_code == 0
    assert len(load_file(tmp_path / "scenarios.yaml", Scenario)) == 2


def test_a_server_that_keeps_refusing_ends_the_stage(server, invoke, tmp_path):
    server.replies += [401] * 500
    url = f"http://127.0.0.1:{server.server_port}/v1"
    result = invoke(generate.main, "plan", tmp_path, "--url", url, "--model=mock", "--count=500")
    assert result.exit_code == 2 and "status 401" in result.output
    assert server.replies


def test_missing_and_damaged_plans_are_named(stage, tmp_path):
    assert "run the stage `plan` first" in stage("synthesise", []).output
    stage("plan", [idea()])
    (tmp_path / "plans" / "000000.json").write_text("{")
    assert "000000.json" in stage("synthesise", []).output


@pytest.fixture
def llama_server(smollm, free_port, tmp_path, monkeypatch):
    program = shutil.which("llama-server")
    if not program:
        pytest.skip("llama.cpp's llama-server is not on PATH")
    monkeypatch.delenv("EDGEGUARD_API_KEY", raising=False)
    folder = convert(smollm, tmp_path / "model", "gguf")
    options = f"--host 127.0.0.1 --port {free_port} -t 1 -np 1 -c 4096 -n 200 --seed 1"
    with subprocess.Popen([program, "-m", folder / "model.gguf", *options.split()]) as process:
        try:
            for _ in range(600):
                try:
                    urlopen(f"http://127.0.0.1:{free_port}/health", timeout=5).close()
                    break
                except OSError:
                    assert process.poll() is None
                    time.sleep(0.2)
            yield f"http://127.0.0.1:{free_port}/v1"
        finally:
            process.kill()


def test_both_stages_against_llama_cpp(llama_server, invoke, tmp_path, monkeypatch):
    """So small a model plans nonsense and never ends a draft. What is tested is the protocol."""
    options = [tmp_path, "--url", llama_server, "--model=smollm", "--count=1"]
    assert "plans: 1 distinct, 0 rejected" in invoke(generate.main, "plan", *options).output
    assert "was cut off" in invoke(generate.main, "synthesise", *options).output
    assert not (tmp_path / "runs").exists()

    # Given a sound plan and draft, it can at least review them.
    [plan] = (tmp_path / "plans").iterdir()
    outcome = json.loads(plan.read_bytes())
    plan.write_text(json.dumps(outcome | {"made": outcome["made"] | idea()}))
    drafts, chat = [json.dumps(draft())], Endpoint.chat
    monkeypatch.setattr(
        Endpoint, "chat", lambda *given, **more: drafts.pop() if drafts else chat(*given, **more)
    )
    result = invoke(generate.main, "synthesise", *options)
    assert result.exit_code == 0
    assert "runs: 1 distinct" in result.output or "1 the review" in result.output
