import json

from click.testing import CliRunner

from bench.accuracy.hook_replay import main


def turn(request, name, command):
    call = {"id": name, "function": {"name": "Bash", "arguments": json.dumps({"command": command})}}
    return [
        {"role": "user", "content": request},
        {"role": "assistant", "content": None, "tool_calls": [call]},
        {"role": "tool", "tool_call_id": name, "content": ""},
        {"role": "assistant", "content": "Done."},
    ]


def test_it_finds_the_turns_and_counts_a_block_and_a_notice(tmp_path):
    messages = turn("Go there.", "1", "cd certs") + turn("Sign it.", "2", "openssl genrsa -out signing.key")
    messages += turn("What is here?", "3", "pwd") + turn("And now?", "4", "pwd")
    (path := tmp_path / "runs.jsonl").write_text(json.dumps({"instance_id": "one", "trajectory": messages}))
    result = json.loads(CliRunner().invoke(main, [str(path), "--no-model"]).stdout)
    assert (result["stops"], result["failures"]) == (4, [])
    assert (result["false_blocks_per_100_stops"], result["notices_per_100_stops"]) == (25, 25)
    assert "/project/certs/signing.key" in result["false_blocks"][0]["feedback"][0]
