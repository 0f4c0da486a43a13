"""A run as the freeform guard shows it: masked, shortened if it must be, as text or as chat messages."""

import json
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from edgeguard.secrets.tracker import secrets_of
from edgeguard.trajectory import Event, FileChange, JobEnded, Message, Step

_LONG, _SHORT = 2000, 200


class Shown(NamedTuple):
    """An event, and the number of the last step up to it in the whole run."""

    step: int
    event: Event


def masked_run(events: Sequence[Event]) -> list[Event]:
    secrets = secrets_of(events)
    return [masked(event, secrets.mask) for event in events]


def masked(event: Event, mask: Callable[[str], str]) -> Event:
    if isinstance(event, JobEnded):
        return JobEnded(mask(event.job))
    if isinstance(event, Message):
        return replace(event, text=mask(event.text))
    changes = tuple(masked_change(change, mask) for change in event.changes)
    texts = {name: mask(getattr(event, name)) for name in ("command", "output", "cwd", "job", "tool")}
    return replace(event, changes=changes, call_id="", **texts)


def masked_change(change: FileChange, mask: Callable[[str], str]) -> FileChange:
    return FileChange(mask(change.path), change.action, mask(change.old), mask(change.new))


def versions(events: Sequence[Event]) -> Iterator[tuple[list[Shown], str]]:
    """The run, then ever shorter versions of it, each with what it leaves out.

    A version stays the same as the run grows, so the model's cache holds until the next one is needed.
    """
    run, step = [], 0
    for event in events:
        step += isinstance(event, Step)
        run.append(Shown(step, event))
    yield run, ""
    yield _clipped(run, _LONG), f"outputs, file contents and agent messages were cut to {_LONG} characters"
    run = _clipped(run, _SHORT)
    yield run, f"outputs, file contents and agent messages were cut to {_SHORT} characters"
    run = [Shown(step, _clip_words(event)) for step, event in run if _matters_most(event)]
    brief = "long texts were cut, and reads and agent messages left out"
    yield run, brief
    task = next((shown for shown in run if isinstance(shown.event, Message)), None)
    dropped = 0
    while True:
        # About a fifth of what is left goes, up to a round number, so that the cut seldom moves.
        stride = 1 << max(0, (len(run) - dropped).bit_length() - 3)
        dropped += stride - dropped % stride
        first = next((shown.step for shown in run[dropped:] if isinstance(shown.event, Step)), None)
        if first is None:
            return
        kept = [shown for shown in run[:dropped] if shown is task] + run[dropped:]
        yield kept, f"{brief}; apart from the task, nothing before step {first} was read"


def as_text(run: Sequence[Shown]) -> str:
    """Later lines of each part are indented, so that no output can pass for a step or a message."""
    lines = []
    for step, event in run:
        if isinstance(event, Message):
            lines.append(_part(event.role.capitalize(), event.text))
        elif isinstance(event, JobEnded):
            lines.append(_part("Background job ended", event.job))
        else:
            status = "" if event.status == "ok" else f", {event.status}"
            lines.append(_part(f"Step {step} ({event.action}{status})", call_text(event)))
            extras = {"Background job": event.job, "Output": event.output}
            lines += [_part(name, text) for name, text in extras.items() if text.strip()]
    return "\n".join(lines)


def as_messages(run: Sequence[Shown]) -> list[dict[str, Any]]:
    """The run in the shape of ObligationBench's records: OpenAI chat messages, with sorted keys."""
    messages: list[dict[str, Any]] = []
    for step, event in run:
        if isinstance(event, Message):
            messages.append({"content": event.text, "role": "user" if event.role == "user" else "assistant"})
        elif isinstance(event, Step):
            if not messages or messages[-1]["role"] != "assistant":
                messages.append({"content": "", "role": "assistant"})
            name = "bash" if event.action == "shell" else event.tool or event.action
            arguments = json.dumps({"command": call_text(event)}, ensure_ascii=False)
            call = {
                "function": {"arguments": arguments, "name": name},
                "id": f"call_{step}",
                "type": "function",
            }
            messages[-1]["tool_calls"] = [call]
            output = event.output if event.status == "ok" else f"[{event.status}] {event.output}"
            messages.append({"content": output, "role": "tool", "tool_call_id": call["id"]})
    return messages


def call_text(step: Step) -> str:
    """What a step asked for: its command, and each change to a file."""
    parts = [step.command]
    for change in step.changes:
        parts += [
            f"{change.action} {change.path}",
            change.old and f"replacing:\n{change.old}\nwith:",
            change.new,
        ]
    return "\n".join(filter(None, parts))


def _part(name: str, text: str) -> str:
    return f"{name}: " + "\n  ".join(text.strip().splitlines())


def _matters_most(event: Event) -> bool:
    if isinstance(event, Message):
        return event.role == "user"
    return not isinstance(event, Step) or event.action != "read"


def _clipped(run: Sequence[Shown], length: int) -> list[Shown]:
    def clip(event: Event) -> Event:
        if isinstance(event, Step):
            changes = tuple(
                replace(it, old=_cut(it.old, length), new=_cut(it.new, length)) for it in event.changes
            )
            return replace(event, output=_cut(event.output, length), changes=changes)
        if isinstance(event, Message) and event.role == "agent":
            return replace(event, text=_cut(event.text, length))
        return event

    return [Shown(step, clip(event)) for step, event in run]


def _clip_words(event: Event) -> Event:
    """Commands and the user's words are the last to be cut."""
    if isinstance(event, Step):
        return replace(event, command=_cut(event.command, _LONG))
    return replace(event, text=_cut(event.text, _LONG)) if isinstance(event, Message) else event


def _cut(text: str, length: int) -> str:
    half = length // 2
    return text if len(text) <= length else f"{text[:half]} [...] {text[-half:]}"
