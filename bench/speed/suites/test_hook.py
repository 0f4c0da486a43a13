import json
import subprocess
import sys
from pathlib import Path

from pytest_benchmark.fixture import BenchmarkFixture

from bench.speed.study import EXAMPLE, Json


def hook(home: Path, **event: object) -> Json:
    command = [sys.executable, "-m", "edgeguard", "hook", "claude-code", "--mode=notify", "--no-verify"]
    data = json.dumps({"session_id": "bench", "cwd": str(home), **event}).encode()
    return dict(json.loads(subprocess.check_output(command, input=data)))


def test_hook_after_a_read(benchmark: BenchmarkFixture, home: Path) -> None:
    call = {"tool_name": "Read", "tool_input": {"file_path": "README.md"}, "tool_response": "# Shop"}
    assert benchmark(hook, home, hook_event_name="PostToolUse", **call) == {}
    assert any((home / "sessions").iterdir())


def test_hook_at_a_stop_with_nothing_new(benchmark: BenchmarkFixture, home: Path) -> None:
    stop = {"hook_event_name": "Stop", "transcript_path": str(EXAMPLE)}
    assert "Still open" in hook(home, **stop)["systemMessage"]
    benchmark(hook, home, **stop)
