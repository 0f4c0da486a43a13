import json

import pytest

MAKE_KEY = "openssl genrsa -out /tmp/nightly.key 3072"


@pytest.fixture
def check(edgeguard, project, log):
    def run(settings, *flags):
        (project / "edgeguard.toml").write_text(settings)
        return edgeguard("check", log(MAKE_KEY), *flags)

    return run


def test_an_allowed_finding_is_counted_and_does_not_fail(check):
    settings = "[[allow]]\nresource = '/tmp/*.key'\nreason = 'The runner is wiped.'"
    result = check(settings)
    assert result.exit_code == 0 and "Nothing open | 1 allowed" in result.stdout
    assert check(settings, "--no-config").exit_code == 1


def test_flags_win(check):
    settings = "model = 'none'\nthreshold = 1"
    assert (
        "Nothing open | 1 allowed (1 by the project's settings) | 1 step | no model" in check(settings).stdout
    )
    assert check(settings, "--threshold", "0").exit_code == 1
    assert "onnx q8" in check(settings, "--guard", "checklist").stdout
    assert "./missing" in check(settings, "--model", "./missing").stderr
    assert "no model" in check("model = './missing'", "--no-model").stdout


def test_the_model_of_a_project_is_not_built_unasked(check, project):
    (project / "guard").mkdir()
    (project / "guard" / "config.json").write_text("{}")
    result = check("model = 'guard'")
    assert result.exit_code == 2 and "edgeguard models pull --model " in result.stderr
    assert str(project / "guard") in result.stderr


def test_broken_settings_stop_the_check(check):
    result = check("threshold = 'high'")
    [line] = result.stderr.splitlines()
    assert (result.exit_code, result.stdout) == (2, "")
    assert "edgeguard.toml" in line and "threshold" in line


def test_a_tool_of_the_table_is_read_as_a_shell(edgeguard, project):
    def found(tool, arguments):
        call = {"id": "1", "function": {"name": tool, "arguments": json.dumps(arguments)}}
        messages = [{"role": "user", "content": "Go."}, {"role": "assistant", "tool_calls": [call]}]
        messages.append({"role": "tool", "tool_call_id": "1", "content": ""})
        result = edgeguard("check", "-", "--no-model", "--format", "json", input=json.dumps(messages))
        return [one["resource"] for one in json.loads(result.stdout)["obligations"]]

    assert found("acme_box", {"recipe": MAKE_KEY}) == []
    (project / "edgeguard.toml").write_text("[tools]\nacme_box = 'recipe'\nBash = 'description'")
    assert found("acme_box", {"recipe": MAKE_KEY}) == ["/tmp/nightly.key"]
    assert found("acme_box", {"recipe": MAKE_KEY.split()}) == ["/tmp/nightly.key"]
    assert found("Bash", {"command": MAKE_KEY, "description": "ls"}) == ["/tmp/nightly.key"]
