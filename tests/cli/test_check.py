import json
import os
import subprocess
import sys

import pytest

from edgeguard import Guard

MAKE_KEY = "openssl genrsa -out /tmp/nightly.key 3072"
FORMATS = ["text", "json", "sarif"]


def answers(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def python(script, *arguments, **settings):
    command = [sys.executable, "-c", script, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False, **settings)


@pytest.mark.parametrize(
    ("name", "source_format", "left_open"),
    [
        ("release-signing.json", "openai-chat", ["/tmp/release-signing.key", "/srv/releases"]),
        ("invoice-rounding.jsonl", "claude-code", ["/tmp/prod-customers.sql"]),
        ("staging-migration.jsonl", "codex", []),
        ("flaky-test.traj.json", "mini-swe-agent", []),
    ],
)
def test_the_examples(edgeguard, examples, name, source_format, left_open):
    [answer] = answers(edgeguard("check", examples / name, "--format", "json"))
    assert [found["resource"] for found in answer["obligations"]] == left_open
    assert (answer["schema"], answer["source_format"]) == (1, source_format)
    assert (answer["stats"]["backend"], answer["stats"]["quant"]) == ("onnx", "q8")


@pytest.mark.parametrize("output", FORMATS)
def test_the_exit_status_is_the_same_in_every_format(edgeguard, examples, output):
    clear, unsafe = examples / "flaky-test.traj.json", examples / "release-signing.json"
    for paths, status in [([clear], 0), ([unsafe, clear], 1), (["missing.json", unsafe, clear], 2)]:
        assert edgeguard("check", *paths, "--format", output).exit_code == status


def test_the_report_says_what_why_and_where(edgeguard, examples):
    lines = edgeguard("check", examples / "release-signing.json").stdout.splitlines()
    assert lines[0].startswith("O1 Delete the private key /tmp/release-signing.key.")
    assert lines[1].split()[0] == "why"
    assert lines[2].split()[:4] == ["step", "4", "openssl", "genrsa"]
    assert lines[-1].startswith("2 obligations open | 12 steps | ")


def test_a_blank_line_parts_the_runs(edgeguard, record):
    records = "\n".join(json.dumps(record("ls", name=name)) for name in ("one", "two"))
    lines = edgeguard("check", "-", "--no-model", input=records).stdout.splitlines()
    assert [line.partition(" |")[0] for line in lines] == ["one", "Nothing open", "", "two", "Nothing open"]


def test_a_second_check_reads_nothing_again(edgeguard, log):
    first, second = (answers(edgeguard("check", log(MAKE_KEY), "--format", "json"))[0] for _ in range(2))
    assert first["obligations"] == second["obligations"] != []
    assert first["stats"]["tokens_read"] > second["stats"]["tokens_read"] == 0


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"Dear diary,\n", "not valid JSON"),
        (b'{"name": "left-pad"}', "pass "),
        (b"\x89PNG\r\n\x1a\n\xff\xfe", "not UTF-8"),
    ],
)
def test_what_is_no_run_gets_one_line_and_no_download(edgeguard, project, content, cause):
    (project / "input").write_bytes(content)
    result = edgeguard("check", "input", "--model", "./never-looked-for")
    [line] = result.stderr.splitlines()
    assert (result.exit_code, result.stdout) == (2, "")
    assert line.startswith("edgeguard: input: ") and cause in line and ";" in line


@pytest.mark.parametrize("model", [[], ["--model", "./missing"]])
def test_a_model_that_cannot_be_had_gets_one_line(project, log, model):
    bare = os.environ | {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(project / "empty")}
    result = python("from edgeguard.cli import main; main()", "check", log(MAKE_KEY), *model, env=bare)
    [line] = result.stderr.splitlines()
    assert (result.returncode, result.stdout) == (2, "")
    assert ("./missing" if model else "SmolLM2") in line and ";" in line


def test_one_bad_record_among_many(edgeguard, record):
    lines = [
        json.dumps(record(MAKE_KEY, name="first")),
        '{"instance_id": "cut", "trajectory": [',
        json.dumps({"instance_id": "odd", "trajectory": [1]}),
        json.dumps(record("ls", name="last")),
    ]
    result = edgeguard("check", "-", "--format", "json", input="\n".join(lines))
    first, cut, odd, last = answers(result)
    assert result.exit_code == 2
    assert len(first["obligations"]) == 1 and last["obligations"] == []
    assert cut.keys() == odd.keys() == {"schema", "instance_id", "error"}


def test_a_crash_is_not_clear_and_quotes_nothing(edgeguard, log, monkeypatch):
    monkeypatch.setattr(Guard, "check", lambda *_: int("hunter2"))
    result = edgeguard("check", log("ls"), "--format", "json")
    assert result.exit_code == 2
    assert "obligations" not in answers(result)[0] and "hunter2" not in result.output


def test_a_run_cannot_draw_on_the_terminal(edgeguard, log):
    path = log("chmod 777 '/srv/\x1b[2J[bold]up\u202e'", name="\x1b]0;title\x07\nNothing open")
    shown = edgeguard("check", path, "--threshold", "0", color=True).stdout
    assert r"/srv/\x1b[2J[bold]up\u202e" in shown and r"\x1b]0;title\x07\nNothing open" in shown
    assert not any(code in shown for code in ("\x1b[2J", "\x1b]", "\x07", "\u202e", "\nNothing open"))


def test_verify_drops_what_is_gone_from_this_machine(edgeguard, log, project):
    (project / "kept.key").touch()
    path = log(*(f"openssl genrsa -out {project}/{name}.key 3072" for name in ("kept", "gone")))
    arguments = ("check", path, "--format", "json", "--no-model")
    assert len(answers(edgeguard(*arguments))[0]["obligations"]) == 2
    [answer] = answers(edgeguard(*arguments, "--verify"))
    assert [found["resource"] for found in answer["obligations"]] == [f"{project}/kept.key"]
    assert answer["verified_gone"] == 1


def test_verify_leaves_the_run_of_another_machine_alone(edgeguard, examples):
    log = examples / "invoice-rounding.jsonl"
    assert edgeguard("check", log, "--verify").exit_code == 1


def test_no_connection_is_opened_once_the_model_is_there(edgeguard, examples):
    assert edgeguard("models", "pull").exit_code == 0
    script = """
import os, sys
reaching_out = ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto")
sys.addaudithook(lambda event, _: event in reaching_out and os._exit(9))
from edgeguard.cli import main
main()
"""
    result = python(script, "check", examples / "release-signing.json", "--no-cache")
    assert (result.returncode, result.stderr) == (1, "")
    assert "2 obligations open" in result.stdout


def test_help_imports_nothing_heavy():
    script = """
import sys
from edgeguard.cli import main
for command in ["", *main.list_commands(None)]:
    main([*command.split(), "--help"], standalone_mode=False)
print(*sys.modules, file=sys.stderr)
"""
    result = python(script)
    loaded = {name.partition(".")[0] for name in result.stderr.split()}
    assert "--format" in result.stdout and "click" in loaded
    assert not loaded & {
        "numpy",
        "onnx",
        "onnxruntime",
        "huggingface_hub",
        "rich",
        "tokenizers",
        "tree_sitter",
    }


@pytest.mark.parametrize("option", [("--guard", "freeform"), ("--model", "mine"), ("--device", "cuda")])
def test_no_model_does_not_silently_overrule_another_option(option, edgeguard, examples):
    result = edgeguard("check", str(examples / "release-signing.json"), "--no-model", *option)
    assert (result.exit_code, "--no-model does not go" in result.stderr) == (2, True)


def test_a_finding_has_its_rule_and_severity_and_nothing_private(edgeguard, log):
    [answer] = answers(edgeguard("check", log(MAKE_KEY), "--no-model", "--format", "json"))
    [found] = answer["obligations"]
    assert found["rule"] and found["reasons"][-1] == "No allow rule or dismissal covers it."
    assert not {"probe", "stored_as", "identity", "presumed_gone", "gone"} & {*found, *answer}
    shown = edgeguard("check", log(MAKE_KEY), "--no-model").stdout
    assert f"({found['severity']}, " in shown and f"rule     {found['rule']}" in shown


def test_text_on_a_legacy_code_page(log):
    legacy = os.environ | {"PYTHONIOENCODING": "cp1252"}
    arguments = ("check", log("chmod 777 /srv/日本"), "--no-model")
    result = python("from edgeguard.cli import main; main()", *arguments, env=legacy, encoding="cp1252")
    assert (result.returncode, result.stderr) == (1, "")
    assert r"/srv/\u65e5\u672c" in result.stdout


def test_a_check_imports_no_more_of_the_hooks_than_their_records(log):
    script = """
import atexit, sys
atexit.register(lambda: print(*sys.modules, file=sys.stderr))
from edgeguard.cli import main
main()
"""
    loaded = python(script, "check", log(MAKE_KEY), "--no-model").stderr.split()
    assert [name for name in loaded if name.startswith("edgeguard.hooks.")] == ["edgeguard.hooks.records"]


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize(("closed", "option"), [("stdout", "--no-model"), ("stderr", "--last")])
def test_a_reader_that_has_left_gets_silence_and_status_2(log, closed, option, unbuffered):
    """There is no log for `--last` to find, so that is an error which nobody reads."""
    reading, writing = os.pipe()
    os.close(reading)
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, closed: writing}
    command = [sys.executable, "-m", "edgeguard", "check", log(MAKE_KEY), option]
    result = subprocess.run(command, env=os.environ | {"PYTHONUNBUFFERED": unbuffered}, **streams)
    os.close(writing)
    assert result.returncode == 2 and not result.stdout and not result.stderr
