"""Codex CLI's rollouts, with those of the agents that they spawn."""

import re
from collections.abc import Iterable
from pathlib import Path

from edgeguard.formats.hosts import chat
from edgeguard.formats.hosts.codex_script import script_calls
from edgeguard.formats.recorder import Recorder
from edgeguard.formats.results import Result, exited, read_result
from edgeguard.formats.user_text import user_words
from edgeguard.formats.values import Json, decoded, field, mapping, tagged, text_of

_LINE_TYPES = ("session_meta", "turn_context", "response_item", "event_msg", "compacted")


def recognises(line: Json) -> bool:
    is_early = line.get("record_type") == "state" or line.keys() >= {"id", "timestamp", "instructions"}
    return is_early or (line.get("type") in _LINE_TYPES and isinstance(line.get("payload"), dict))


def read(lines: Iterable[Json], run: Recorder) -> None:
    _read_lines(lines, run)
    done: set[str] = set()
    while run.path and (agents := [agent for agent in run.subagents() if agent not in done]):
        done.update(agents)
        for agent in agents:
            for log in _rollouts(run.path, agent):
                run.include(log, agent, _read_lines)


def _rollouts(parent: Path, agent: str) -> list[Path]:
    """A spawned agent's rollout lies beside its parent's, or in the folder of a later day."""
    dated = re.search(r"/\d{4}/\d\d/\d\d$", parent.parent.as_posix())
    folder, days = (parent.parents[3], "*/*/*/") if dated else (parent.parent, "")
    return [log for log in sorted(folder.glob(f"{days}rollout-*{agent}.jsonl*")) if log != parent]


def _read_lines(lines: Iterable[Json], run: Recorder) -> None:
    rollout: _Rollout = run.notes.setdefault("rollout", _Rollout(run))
    for line in lines:
        run.at(field(line, "timestamp"))
        payload = mapping(line.get("payload"))
        match line.get("type"):
            case "session_meta" | "turn_context":
                run.cwd = field(payload, "cwd") or run.cwd
            case "event_msg":
                rollout.event(payload)
            case "response_item":
                rollout.item(payload)
            case _ if not payload:  # Until September 2025 an item was a line by itself.
                rollout.item(line)


class _Rollout:
    def __init__(self, run: Recorder) -> None:
        self.run = run
        self.unechoed = ""
        """A prompt is logged twice, as an item and as an event, though some releases omit one."""
        self.ended: dict[str, Result] = {}
        """Commands whose end was logged before their result."""
        self.spawns: set[str] = set()

    def event(self, event: Json) -> None:
        call_id = field(event, "call_id")
        if event.get("type") == "user_message":
            self._prompt(field(event, "message"))
        elif event.get("type") == "exec_command_end":
            end = exited(field(event, "aggregated_output"), event.get("exit_code"))
            if self.run.awaits(call_id):
                self.ended[call_id] = end
            else:
                self.run.end_job(self.run.job_of(call_id), end.exit_code, end.output)

    def item(self, item: Json) -> None:
        kind, call_id = field(item, "type"), field(item, "call_id", "id")
        if item.get("role") == "user":
            self._prompt(text_of(item.get("content")))
        elif item.get("role") == "assistant":
            self.unechoed = ""
            self.run.agent(text_of(item.get("content")))
        elif kind.endswith("_output"):
            self._output(item.get("output"), call_id)
        elif kind.endswith("_call") and not self.run.has_call(call_id):  # A fork repeats its parent's calls.
            self.unechoed = ""
            if item.get("name") == "spawn_agent":
                self.spawns.add(call_id)
            if kind == "custom_tool_call" and item.get("name") == "exec":
                self._script(field(item, "input"), call_id)
            else:
                chat.read_item(item, self.run)

    def _script(self, script: str, call_id: str) -> None:
        """A script has one result, which goes to its last call."""
        calls = script_calls(script)
        for number, (tool, arguments) in enumerate(calls, 1):
            self.run.call(tool, arguments, call_id if number == len(calls) else f"{call_id}.{number}")

    def _output(self, output: object, call_id: str) -> None:
        if not self.run.awaits(call_id):
            self.run.stray_result(call_id)
            return
        result, end = read_result(output), self.ended.pop(call_id, None)
        if end and result.exit_code is None and result.status == "ok":
            result = exited(end.output or result.output, end.exit_code)
        self.run.result(result, call_id)
        if call_id in self.spawns:
            self.run.spawned(field(mapping(decoded(output)), "agent_id"))

    def _prompt(self, text: str) -> None:
        if text.startswith("<user_shell_command>"):
            command = text.partition("<command>")[2].partition("</command>")[0]
            if not self.run.in_subagent:
                self.run.new_turn()
                self.run.call("shell", {"command": command.strip()})
                self.run.result(read_result((tagged(text, "result") or "").strip()))
        elif words := user_words(re.sub(r"^</?image\b.*>$", "", text, flags=re.MULTILINE)):
            if words == self.unechoed:
                self.unechoed = ""
            else:
                self.unechoed = words
                self.run.user(words)
