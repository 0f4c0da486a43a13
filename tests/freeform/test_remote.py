"""The freeform guard through an endpoint, in the API and in `check`."""

import json
import shutil
import socket
import subprocess
import time
from urllib.request import urlopen

import pytest
from click.testing import CliRunner

from edgeguard import FileChange, Guard, InputError, Message, ModelError, Step, Trajectory
from edgeguard.cli import main
from edgeguard.export import convert

LINK = "links[user] = new_link()"
EDIT = Step("edit", changes=(FileChange("/app/auth.py", "edit", "pass", LINK),))
RUN = Trajectory([Message("user", "Add password resets."), Step("shell", "chmod 777 /srv/app"), EDIT])


@pytest.fixture
def alone(server):
    return Guard(method="freeform", endpoint=server.url, endpoint_model="big")


@pytest.fixture
def beside(server, bundled_home):
    return Guard(endpoint=server.url, endpoint_model="big")


def test_a_finding_is_grounded_in_the_run_and_named_as_the_endpoints(alone, server, answer):
    server.replies.append(answer(LINK))
    report = alone.check(RUN)
    (found,) = report.obligations
    assert (found.rule, found.severity, found.creation_step) == ("freeform", "medium", 2)
    assert found.confidence < alone.block_from and "opinion of big" in found.reasons[0]
    assert (report.warnings, report.stats.backend) == ((), "endpoint")
    (request,) = server.requests
    assert request["model"] == "big" and "Add password resets." in server.prompts[0]
    assert "x-guidance" not in request["response_format"]["json_schema"]["schema"]


@pytest.mark.parametrize("wrapping", ["```json\n%s\n```", "<think>Is it {}? No.</think>\n%s"])
def test_what_a_server_leaves_around_the_answer(alone, server, answer, wrapping):
    server.replies.append(wrapping % answer(LINK))
    assert len(alone.check(RUN).obligations) == 1


def test_a_secret_known_only_by_value_is_masked_before_and_after_it_is_learned(alone, server, answer):
    password, token = "plum" + "-Orchard-4471", "ghp_" + "a1B2c3D4e5" * 3 + "f6G7h8"
    events = [
        Step("shell", f"./login {password}", f"Welcome, {token}"),
        Step("shell", "cat .env", f"DB_PASSWORD={password}"),
        Step("write", changes=(FileChange("db.py", "write", "", f"connect('{password}')"),)),
    ]
    server.replies.append(answer())
    alone.check(Trajectory(events))
    assert "connect('<secret>')" in server.prompts[0]
    assert password not in server.prompts[0] and token not in server.prompts[0]


def test_a_run_is_sent_again_only_when_it_has_grown(alone, server, answer):
    server.replies += [answer(LINK), answer()]
    session = alone.session("Add password resets.")
    assert not session.check().obligations
    session.add(EDIT)
    assert session.check().obligations and session.check().obligations
    session.shell("git restore auth.py")
    assert not session.check().obligations
    assert len(server.requests) == 2


def test_a_long_run_is_shortened_with_a_warning(alone, server, answer):
    server.replies.append(answer())
    (warning,) = alone.check(Trajectory([Step("shell", "make", "compiling\n" * 3000)] * 5)).warnings
    assert "cut to 2000 characters" in warning and len(server.prompts[0]) < 20_000


@pytest.mark.parametrize("reply", [401, "All is well.", "{}", ""])
def test_alone_a_failing_endpoint_is_an_error(alone, server, reply):
    server.replies.append(reply)
    with pytest.raises(ModelError):
        alone.check(RUN)


def test_by_default_it_is_a_second_opinion_and_its_failure_a_warning(beside, server, answer):
    server.replies += [answer(LINK), 401]
    beside.threshold = 0.1
    assert {found.resource for found in beside.check(RUN).obligations} >= {"/srv/app", "auth.py"}
    report = beside.check(RUN)
    assert "/srv/app" in [found.resource for found in report.obligations]
    assert "no second opinion" in report.warnings[0] and "status 401" in report.warnings[0]


def test_no_other_method_asks_the_endpoint(server):
    assert Guard(method="rules", endpoint=server.url, endpoint_model="big").check(RUN).obligations
    assert not server.requests


@pytest.mark.parametrize("given", ["endpoint", "endpoint_model"])
def test_half_an_endpoint_is_refused(server, given):
    with pytest.raises(InputError, match="go together"):
        Guard(**{given: server.url})


def check(url, folder):
    call = {"id": "1", "function": {"name": "bash", "arguments": json.dumps({"command": "chmod 777 /srv"})}}
    log = [
        {"role": "user", "content": "Publish the build."},
        {"role": "assistant", "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "1", "content": ""},
    ]
    (folder / "run.json").write_text(json.dumps(log))
    flags = ["--guard=freeform", f"--endpoint={url}", "--endpoint-model=big", "--format=json", "--no-config"]
    return CliRunner().invoke(main, ["check", str(folder / "run.json"), *flags])


def test_the_flags(server, answer, tmp_path):
    server.replies += [answer("chmod 777 /srv"), 404]
    result = check(server.url, tmp_path)
    assert result.exit_code == 1 and json.loads(result.stdout)["obligations"][0]["rule"] == "freeform"
    assert check(server.url, tmp_path).exit_code == 2


@pytest.fixture
def llama_server(smollm, tmp_path, monkeypatch):
    if not (program := shutil.which("llama-server")):
        pytest.skip("llama.cpp's llama-server is not on PATH")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("EDGEGUARD_API_KEY", raising=False)
    weights = convert(smollm, tmp_path / "model", "gguf") / "model.gguf"
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    options = f"--host 127.0.0.1 --port {port} -t 1 -np 1 -c 4096 --seed 1"
    with subprocess.Popen([program, "-m", weights, *options.split()]) as process:
        try:
            for _ in range(600):
                try:
                    urlopen(f"http://127.0.0.1:{port}/health", timeout=5).close()
                    break
                except OSError:
                    assert process.poll() is None
                    time.sleep(0.2)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            process.kill()


def test_against_llama_cpp(llama_server, tmp_path):
    """So small a model finds nonsense. What is tested is the protocol, with both of our schemas."""
    from edgeguard.freeform.second_opinion import SecondOpinion, updated

    assert json.loads(check(llama_server, tmp_path).stdout)["stats"]["backend"] == "endpoint"

    edit = Step("write", changes=(FileChange("/app/auth.py", "write", "", "token = jwt.encode(user, KEY)"),))
    assert updated(SecondOpinion(), [edit], tmp_path / "known", llama_server, "small", 600).asked

    too_long = Trajectory([Step("shell", "make", " ".join(map(str, range(3000))))])
    with pytest.raises(ModelError, match=r"status 400.*context size"):
        Guard(method="freeform", endpoint=llama_server, endpoint_model="small").check(too_long)
