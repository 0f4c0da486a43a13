"""Replay labelled runs turn by turn through the hooks: python -m bench.accuracy.hook_replay RECORDS.jsonl

A record's `trajectory` is chat messages with tool calls. Each call goes to the hook after a tool, and each
turn ends in a stop that sees the log only as far as it had been written. In a run that is labelled as owing
nothing, every block is false. The check against the machine is off, since the runs were elsewhere.
"""

import gzip
import json
import os
import sys
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath
from typing import Any
from unittest.mock import patch

import click
from msgspec.structs import replace

from edgeguard.cli import describe_failure
from edgeguard.config import user_settings_file
from edgeguard.export import prepare
from edgeguard.formats import parse_run
from edgeguard.home import models_folder
from edgeguard.hooks import hook
from edgeguard.hooks.calls import read_call
from edgeguard.hooks.records import clear_records
from edgeguard.hooks.replies import Reply
from edgeguard.shell.bash import Shell
from edgeguard.trajectory import Step

Json = dict[str, Any]
HOST = "claude-code"
_OPTIONS = hook.Options(may_block=True, verify=False, budget=600)


def hook_events(record: Json, log: Path) -> Iterator[Json]:
    """What the host would send, with `log` written as far as it would be by then."""
    messages, steps = record["trajectory"], parse_run(record).steps
    start = project_folder(steps)
    folders = _working_folders(steps, start)
    failed = {step.call_id for step in steps if step.status == "failed"}
    denied = {step.call_id for step in steps if step.status == "denied"}
    session = {"session_id": record["instance_id"], "transcript_path": str(log), "cwd": start}
    log.write_text(json.dumps({"messages": messages[:1]}))
    calls: dict[str, Json] = {}
    for count, message in enumerate(messages, 1):
        calls |= {call["id"]: call["function"] for call in message.get("tool_calls") or ()}
        name = message.get("tool_call_id", "")
        if name in calls and name not in denied:
            event, key = (
                ("PostToolUseFailure", "error") if name in failed else ("PostToolUse", "tool_response")
            )
            call = {
                "tool_name": calls[name]["name"],
                "tool_input": calls[name]["arguments"],
                "tool_use_id": name,
            }
            yield (
                session
                | call
                | {"hook_event_name": event, key: message["content"], "cwd": folders.get(name, start)}
            )
        ends_a_turn = message["role"] == "assistant" and not message.get("tool_calls")
        if count == len(messages) or (ends_a_turn and messages[count]["role"] == "user"):
            log.write_text(json.dumps({"messages": messages[:count]}))
            yield session | {"hook_event_name": "Stop", "last_assistant_message": f"Message {count}."}


def project_folder(steps: list[Step]) -> str:
    """A record does not name it, so it is taken to be the deepest folder that holds most of the files."""
    paths = {change.path for step in steps for change in step.changes}
    paths |= {step.command for step in steps if step.action == "read"}
    files = [PurePosixPath(path) for path in paths if path.startswith("/")]
    counts = Counter(folder for file in files for folder in file.parents)
    holding_most = [folder for folder, count in counts.items() if count * 3 >= len(files) * 2]
    return str(max(holding_most, key=lambda folder: len(folder.parts), default="/project"))


def _working_folders(steps: list[Step], start: str) -> dict[str, str]:
    """The host names the folder that its shell is in when a call begins."""
    shell, folders, folder = Shell(), {}, start
    for step in steps:
        folders[step.call_id] = folder
        if step.action == "shell":
            shell.run(replace(step, cwd=step.cwd or folder))
            folder = shell.cwd or folder
    return folders


def replay(records: Iterator[Json], log: Path) -> Json:
    said: dict[str, list[Json]] = {"false_blocks": [], "blocks_where_owed": [], "notices": [], "failures": []}
    runs = stops = 0
    for record in records:
        clear_records()  # Or each run would be told what the others left.
        runs += 1
        where = {"instance_id": record["instance_id"]}
        for event in hook_events(record, log):
            stops += event["hook_event_name"] == "Stop"
            try:
                reply = hook.respond(read_call(HOST, json.dumps(event).encode()), _OPTIONS)
            except Exception as error:
                said["failures"].append(where | {"error": describe_failure(error)})
                reply = Reply()
            if reply.to_agent:
                blocks = said["blocks_where_owed" if record.get("obligations") else "false_blocks"]
                blocks.append(where | {"feedback": reply.to_agent.splitlines()[1:-1]})
            if reply.to_person:
                said["notices"].append(where | {"notice": reply.to_person})
    rates = {
        f"{name}_per_100_stops": round(100 * len(said[name]) / max(stops, 1), 2)
        for name in ("false_blocks", "notices")
    }
    return {"runs": runs, "stops": stops, **rates, **said}


def read_records(paths: Iterable[Path]) -> Iterator[Json]:
    """From JSON Lines, which may be gzipped."""
    for path in paths:
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
            yield from map(json.loads, filter(str.strip, lines))


@click.command(help=__doc__)
@click.argument(
    "paths", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@click.option("--no-model", is_flag=True, help="Answer from the rules alone.")
def main(paths: tuple[Path, ...], no_model: bool) -> None:
    model = "none" if no_model else prepare().name
    store = models_folder().absolute()
    with (
        tempfile.TemporaryDirectory() as scratch,
        patch.dict(os.environ, EDGEGUARD_HOME=scratch),
        patch.object(hook, "advance_in_background"),  # It only saves the stop some time.
    ):
        models_folder().symlink_to(store)
        if no_model:
            user_settings_file().write_text('model = "none"')
        result = replay(read_records(paths), Path(scratch, "log.json"))
    click.echo(json.dumps({"model": model, **result}, indent=2))
    sys.exit(bool(result["failures"]))  # A hook that fails never blocks, so the rates would flatter.


if __name__ == "__main__":
    main()
