import re
import sys
from importlib import metadata

from edgeguard.export import convert
from edgeguard.export.onnx_graph import DATA_FILE
from edgeguard.hooks.hosts import HOSTS


def problems(result):
    return re.findall(r"^problem +(\w+)", result.output, re.MULTILINE)


def test_a_sound_installation(guarded_project, cli):
    cli("install", "gemini")
    result = cli("doctor")
    assert result.exit_code == 0, result.output
    assert "onnx q8 on" in result.output and "gemini in" in result.output


def test_each_problem_is_named(project, cli, edgeguard_home, monkeypatch):
    cli("install", "codex")
    hooks = project / ".codex/hooks.json"
    hooks.write_text(hooks.read_text().replace(sys.executable, "/gone/python"))
    (project / "edgeguard.toml").unlink()
    (edgeguard_home / "models/broken").mkdir(parents=True)
    both = {"onnxruntime": ["onnxruntime", "onnxruntime-gpu"]}
    monkeypatch.setattr(metadata, "packages_distributions", lambda: both)
    result = cli("doctor")
    assert result.exit_code == 1
    assert problems(result) == ["packages", "model", "guard", "hooks"]
    assert "models pull" in result.output and "/gone/python" in result.output


def test_weights_that_changed_are_a_problem(project, cli, edgeguard_home, tiny_llama):
    folder = convert(tiny_llama, edgeguard_home / "models/tiny")
    assert "model" not in problems(cli("doctor"))
    with (folder / DATA_FILE).open("r+b") as file:
        file.write(b"flipped")
    assert "model" in problems(cli("doctor"))


def test_each_hosts_file_is_listed_once(project, cli):
    for host in HOSTS:
        cli("install", host, "--mode", "notify")
    listed = re.findall(r"^(\w+) +hooks +(\S+)", cli("doctor").output, re.MULTILINE)
    assert listed == [("ok", host) for host in HOSTS if host != "copilot"]


def test_a_missing_hook_is_a_problem(project, cli):
    cli("install", "copilot")
    hooks = project / ".github/hooks/edgeguard.json"
    hooks.write_text(hooks.read_text().replace('"Stop"', '"Other"'))
    result = cli("doctor")
    assert problems(result) == ["hooks"] and "lacks Stop; run `edgeguard install copilot`" in result.output
