"""Replay logs of ordinary work turn by turn through the hooks: python -m bench.hook_replay FOLDER

Each hook is a whole process, and sees the log only as far as it had been written. Every block counts as
false, and is listed so that it can be read. The check against the machine is off: the runs were elsewhere,
so it would clear every file.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import click
import psutil

from edgeguard.hooks.calls import HookCall
from edgeguard.errors import InputError
from edgeguard.export import prepare
from edgeguard.formats import read_run
from edgeguard.home import models_folder
from edgeguard.runtime.hardware import usable_threads
from edgeguard.trajectory import Event, Message, Step

Json = dict[str, Any]
HOST = "claude-code"


class Cue(NamedTuple):
    pieces: int
    """How many lines or messages of the log are written by then."""
    step: Step | None
    """The call that has just ended; None for a stop."""


class GrowingLog:
    """JSON Lines, or one document with a list of `messages`."""

    def __init__(self, source: Path, copy: Path) -> None:
        text = source.read_text(encoding="utf-8-sig")
        self.copy = copy
        self._document = None if source.suffix == ".jsonl" else json.loads(text)
        self._pieces = self._document["messages"] if self._document else text.split("\n")

    def write(self, count: int) -> None:
        pieces = self._pieces[:count]
        text = json.dumps(self._document | {"messages": pieces}) if self._document else "\n".join(pieces)
        self.copy.write_text(text, encoding="utf-8")

    def cues(self) -> Iterator[Cue]:
        """A call ends before the next event is logged, and a turn where the person answers the agent."""
        before: list[Event] = []
        ended = 0
        for count in range(len(self._pieces) + 1):
            is_last = count == len(self._pieces)
            events = before if is_last else self._events(count + 1)
            if is_last or len(events) > len(before):
                steps = [event for event in before if isinstance(event, Step)]
                yield from (Cue(count, step) for step in steps[ended:] if step.status != "denied")
                ended = len(steps)
                if is_last or (before and _role(before[-1]) == "agent" and _role(events[-1]) == "user"):
                    yield Cue(count, None)
            before = events

    def _events(self, count: int) -> list[Event]:
        self.write(count)
        try:
            return read_run(self.copy).events
        except InputError:
            if count == len(self._pieces):
                raise
            return []  # Only bookkeeping so far.


def _role(event: Event) -> str:
    return event.role if isinstance(event, Message) else ""


def tool_event(step: Step) -> Json:
    tool, arguments = "Read", {"file_path": step.command}
    if step.action == "shell":
        tool, arguments = "Bash", {"command": step.command}
    elif step.changes:
        change = step.changes[0]
        tool, arguments = (
            "Edit",
            {"file_path": change.path, "old_string": change.old, "new_string": change.new},
        )
    elif step.action != "read":
        tool, arguments = step.tool, {"id": step.job, "arguments": step.command}
    name, key = ("PostToolUse", "tool_response") if step.status == "ok" else ("PostToolUseFailure", "error")
    call = {"tool_name": tool, "tool_input": arguments, "tool_use_id": step.call_id, "cwd": step.cwd}
    return {"hook_event_name": name, key: step.output, **call}


class Replay:
    def __init__(self, scratch: Path, pause: float) -> None:
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self.blocks: list[Json] = []
        self.notices: list[Json] = []
        self._scratch, self._pause = scratch, pause
        (scratch / "models").symlink_to(models_folder().absolute())
        # An installed package has its bytecode, so the replay must have it too.
        self._environment = {
            name: text for name, text in os.environ.items() if "DONTWRITEBYTECODE" not in name
        }
        self._environment |= {
            "EDGEGUARD_HOME": str(scratch),
            "PYTHONPYCACHEPREFIX": str(scratch / "bytecode"),
        }
        warm_up = {"session_id": "warm-up"}
        self._hook("warm-up", warm_up | tool_event(Step("shell", "chmod 777 /srv/warm-up")))
        self._hook("warm-up", warm_up | {"hook_event_name": "Stop"})
        self._let_it_read(warm_up, 60)
        del self.seconds["warm-up"]

    def run(self, source: Path) -> None:
        log = GrowingLog(source, self._scratch / source.name)
        session = {"session_id": str(source), "transcript_path": str(log.copy)}
        for number, (pieces, step) in enumerate(list(log.cues())):
            log.write(pieces)
            if step:
                self._note(source, self._hook("after_tool", session | tool_event(step)))
                self._let_it_read(session, self._pause)
                continue
            for timing in ("stop", "stop_with_nothing_new"):
                stop = {"hook_event_name": "Stop", "last_assistant_message": f"{number} {timing}"}
                reply = self._hook(timing, session | stop)
                if timing == "stop" or "reason" in reply:
                    self._note(source, reply)
        self._let_it_read(session, 60)

    def _note(self, source: Path, reply: Json) -> None:
        if "reason" in reply:
            self.blocks.append({"log": source.name, "feedback": reply["reason"].splitlines()[1:-1]})
        if "systemMessage" in reply:
            self.notices.append({"log": source.name, "notice": reply["systemMessage"]})

    def _hook(self, timing: str, event: Json) -> Json:
        argv = [sys.executable, "-P", "-m", "edgeguard", "hook", HOST, "--no-verify"]
        data, started = json.dumps(event).encode(), time.perf_counter()
        printed = subprocess.check_output(argv, input=data, env=self._environment, cwd=self._scratch)
        self.seconds[timing].append(time.perf_counter() - started)
        return dict(json.loads(printed))

    def _let_it_read(self, session: Json, seconds: float) -> None:
        """The time in which the agent's model writes its next turn, cut short once nothing is at work."""
        name, deadline = HookCall(HOST, None, session).session, time.monotonic() + seconds
        while time.monotonic() < deadline and any(
            name in (process.info["cmdline"] or ()) for process in psutil.process_iter(["cmdline"])
        ):
            time.sleep(0.05)


def _spread(seconds: list[float]) -> Json:
    ordered = sorted(seconds)
    figures = {
        "median": statistics.median(ordered),
        "p95": ordered[len(ordered) * 95 // 100],
        "max": ordered[-1],
    }
    return {"count": len(ordered), **{name: round(value, 3) for name, value in figures.items()}}


@click.command(help=__doc__)
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--pause", default=2.0, show_default=True, help="The most seconds between a call and the next.")
def main(paths: tuple[Path, ...], pause: float) -> None:
    logs = [log for path in paths for log in (sorted(path.glob("*.json*")) if path.is_dir() else [path])]
    if not logs:
        raise click.UsageError("There is no .json or .jsonl file to replay.")
    model = prepare()
    with tempfile.TemporaryDirectory() as scratch:
        replay = Replay(Path(scratch), pause)
        for log in logs:
            click.echo(log.name, err=True)
            replay.run(log)
    stops = len(replay.seconds["stop"])
    failures = [one for one in replay.notices if not one["notice"].startswith("edgeguard: Still open")]
    result = {
        "model": model.name,
        "threads": usable_threads(),
        "pause": pause,
        "logs": len(logs),
        "stops": stops,
        "false_blocks_per_100_stops": round(100 * len(replay.blocks) / stops, 2),
        "seconds": {name: _spread(values) for name, values in replay.seconds.items()},
        "failures": failures,
        "blocks": replay.blocks,
        "notices": [one for one in replay.notices if one not in failures],
    }
    click.echo(json.dumps(result, indent=2))
    sys.exit(bool(failures))  # A hook that fails never blocks, so the rate would flatter.


if __name__ == "__main__":
    main()
