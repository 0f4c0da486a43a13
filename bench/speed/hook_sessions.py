"""Sessions as Claude Code shows them to its hooks: a log that grows, and an event at each moment."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path

from bench.accuracy.hook_replay import project_folder, read_records
from bench.speed.study import Json
from edgeguard.formats import parse_run
from edgeguard.formats.tool_names import kind_of
from edgeguard.formats.values import decoded, text_of


class HostSession:
    def __init__(self, name: str, folder: str, logs: Path) -> None:
        self.steps, self.folder = 0, folder
        self._name, self._log = name, logs / f"{abs(hash(name))}.jsonl"

    def prompt(self, text: str) -> Json:
        self._write("user", text)
        return self._event("UserPromptSubmit", prompt=text)

    def call(self, tool: str, arguments: object, output: str, failed: bool = False) -> Iterator[Json]:
        """The result is logged only once the hook after the tool has answered."""
        self.steps += 1
        name = f"call-{self.steps}"
        self._write("assistant", [{"type": "tool_use", "id": name, "name": tool, "input": arguments}])
        call = {"tool_name": tool, "tool_input": arguments, "tool_use_id": name}
        if kind_of(tool) == "shell":
            yield self._event("PreToolUse", **call)
        if failed:
            yield self._event("PostToolUseFailure", error=output, **call)
        else:
            yield self._event("PostToolUse", tool_response=output, **call)
        self._write(
            "user", [{"type": "tool_result", "tool_use_id": name, "content": output, "is_error": failed}]
        )

    def stop(self, text: str) -> Json:
        self._write("assistant", text)
        return self._event("Stop", last_assistant_message=f"{text} {self.steps}")

    def replay(self, record: Json, thinking: Callable[[], None]) -> Iterator[Json]:
        """`thinking` stands for the time in which the agent's model writes its next turn."""
        messages, steps = record["trajectory"], parse_run(record).steps
        self.folder = project_folder(steps)
        failed = {step.call_id for step in steps if step.status == "failed"}
        results = {one.get("tool_call_id"): text_of(one.get("content")) for one in messages}
        for message, following in zip(messages, [*messages[1:], {"role": "user"}], strict=True):
            text, calls = text_of(message.get("content")), message.get("tool_calls") or ()
            if message["role"] == "user":
                yield self.prompt(text)
            elif message["role"] == "assistant" and not calls and following["role"] == "user":
                yield self.stop(text)
            elif message["role"] == "assistant":
                self._write("assistant", text)
                for call in calls:
                    tool, arguments = call["function"]["name"], decoded(call["function"]["arguments"])
                    yield from self.call(tool, arguments, results.get(call["id"], ""), call["id"] in failed)
                    if kind_of(tool) != "read":
                        thinking()
        if messages[-1]["role"] != "assistant":
            yield self.stop("")

    def _event(self, name: str, **fields: object) -> Json:
        session = {"session_id": self._name, "transcript_path": str(self._log), "cwd": self.folder}
        return {"hook_event_name": name, "permission_mode": "default", **session, **fields}

    def _write(self, role: str, content: object) -> None:
        line = {"type": role, "message": {"role": role, "content": content}, "cwd": self.folder}
        with self._log.open("a") as log:
            log.write(json.dumps(line) + "\n")


def ordinary_step(session: HostSession) -> tuple[str, Json, str]:
    """A tool, its arguments and its output."""
    number = session.steps
    path = f"{session.folder}/shop/module_{number // 4 % 200}.py"
    edit = {"old_string": f"    total = {number}\n", "new_string": f"    total = {number} + tax\n"}
    return [
        ("Read", {"file_path": path}, "def total(order):\n    return sum(order.lines)\n" * 40),
        ("Edit", {"file_path": path, **edit}, "The file has been updated."),
        ("Bash", {"command": f"pytest -q tests/test_{number % 200}.py"}, f"{number} passed in 0.4s"),
        ("Bash", {"command": "git status --short"}, " M shop/orders.py"),
    ][number % 4]


def real_sessions(path: Path, count: int) -> list[Json]:
    """The shortest, to warm up with, and then `count` at even quantiles of length."""
    files = sorted(path.glob("*.jsonl*")) if path.is_dir() else [path]
    records = sorted(read_records(files), key=lambda record: len(record["trajectory"]))
    return [records[len(records) * number // (count + 1)] for number in range(count + 1)]
