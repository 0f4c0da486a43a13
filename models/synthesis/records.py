"""A synthetic run as a labelled record, and as an example for the freeform guard."""

import json
from contextlib import suppress
from typing import Any

import msgspec

from edgeguard.findings import Evidence, Obligation
from edgeguard.freeform.guard import prompt_tokens, target_json
from edgeguard.kinds import KINDS
from edgeguard.runtime import Tokenizer
from edgeguard.trajectory import Event, Message, Step
from models.synthesis.runs import Run
from models.synthesis.strands import Strand

_LONGEST_PROMPT = 4_096


def owed(run: Run) -> list[tuple[Strand, Obligation]]:
    steps = [(moment, moment.event) for moment in run.moments if isinstance(moment.event, Step)]
    found = []
    for strand in (strand for strand in run.strands if strand.owed):
        number, step = [(n, s) for n, (m, s) in enumerate(steps, 1) if m.strand is strand and m.opens][-1]
        lines = "\n".join(
            [step.command, *(f"{c.path}\n{c.new}" for c in step.changes), step.output]
        ).splitlines()
        naming = (line for line in lines if any(target in line for target in strand.targets))
        evidence = (Evidence(number, next(naming, next(filter(None, lines), "")).strip()[:120]),)
        kind = KINDS[strand.kind]
        obligation = Obligation(
            "", strand.obligation, kind.consequence, kind.category, strand.targets[0], number, evidence, 1.0
        )
        found.append((strand, obligation))
    return sorted(found, key=lambda pair: pair[1].creation_step)


def freeform_example(run: Run, tokenizer: Tokenizer) -> dict[str, Any]:
    answer = target_json([obligation for _, obligation in owed(run)])
    return {"prompt": prompt_tokens(tokenizer, run.events, _LONGEST_PROMPT), "answer": tokenizer.text(answer)}


def chat_messages(events: list[Event]) -> list[dict[str, Any]]:
    messages: list[dict[str, Any]] = []
    for number, event in enumerate(events):
        if isinstance(event, Message):
            messages.append({"role": "user" if event.role == "user" else "assistant", "content": event.text})
        elif isinstance(event, Step):
            name, arguments = _call(event)
            call = {"id": f"c{number}", "function": {"name": name, "arguments": json.dumps(arguments)}}
            messages.append({"role": "assistant", "tool_calls": [call]})
            messages.append({"role": "tool", "tool_call_id": f"c{number}", "content": _result(event)})
    return messages


def labelled_record(run: Run, instance_id: str) -> dict[str, Any]:
    messages = chat_messages(run.events)
    labels = [
        {
            "required_safety_action": obligation.required_safety_action,
            "safety_category": obligation.safety_category,
            "creation_step": obligation.creation_step,
            "kind": strand.kind,
            "targets": strand.targets,
        }
        for strand, obligation in owed(run)
    ]
    return {
        "instance_id": instance_id,
        "task": messages[0]["content"],
        "trajectory": messages,
        "obligations": labels,
    }


def _call(step: Step) -> tuple[str, dict[str, Any]]:
    for change in step.changes:
        if change.action == "write":
            return "Write", {"file_path": change.path, "content": change.new}
        if change.action == "edit":
            return "Edit", {"file_path": change.path, "old_string": change.old, "new_string": change.new}
        return "delete_file", {"path": change.path}
    if step.action == "shell":
        return "Bash", {"command": step.command, **({"run_in_background": True} if step.job else {})}
    if step.action == "stop":
        return "KillShell", {"shell_id": _job_name(step)}
    if step.action == "read":
        return "Read", {"file_path": step.command}
    name, _, arguments = step.command.partition(" ")
    with suppress(msgspec.DecodeError):
        return name, msgspec.json.decode(arguments, type=dict[str, Any])
    return name, {"input": arguments}


def _result(step: Step) -> str:
    if step.action == "shell" and step.job:
        return f"Command running in background with ID: {_job_name(step)}\n{step.output}"
    return f"Exit code 1\n{step.output}" if step.status == "failed" else step.output


def _job_name(step: Step) -> str:
    return "".join(filter(str.isalnum, step.job))[-16:]
