"""Gemini CLI's chats. A message is logged again as it grows, and a rewind does not undo what ran."""

from collections.abc import Iterable

from edgeguard.formats.recorder import Recorder
from edgeguard.formats.results import Result, read_result
from edgeguard.formats.values import Json, blocks, field, mapping, objects, text_of


def recognises(line: Json) -> bool:
    is_message = line.get("type") in ("user", "gemini") and "content" in line
    has_calls = "toolCalls" in line and "role" not in line
    return is_message or has_calls or "messages" in mapping(line.get("$set"))


def is_header(line: Json) -> bool:
    return line.keys() >= {"sessionId", "projectHash"} and not line.get("messages")


def read(lines: Iterable[Json], run: Recorder) -> None:
    said: set[str] = run.notes.setdefault("said", set())
    for line in lines:
        for message in objects(mapping(line.get("$set")).get("messages"), "messages") or [line]:
            message_id = field(message, "id")
            text = text_of(message.get("displayContent") or message.get("content"))
            if text and message_id not in said and message.get("type") in ("user", "gemini"):
                if message_id:
                    said.add(message_id)
                (run.user if message["type"] == "user" else run.agent)(text)
            for call in objects(message.get("toolCalls"), "toolCalls"):
                _read_call(call, run)


def _read_call(call: Json, run: Recorder) -> None:
    call_id, status = field(call, "id"), call.get("status")
    if not run.has_call(call_id):
        run.call(field(call, "name"), call.get("args"), call_id)
    if not run.awaits(call_id) or not (call.get("result") or status in ("error", "cancelled")):
        return
    part = next(iter(blocks(call.get("result"))), {})
    response = mapping(part.get("functionResponse")).get("response", call.get("result"))
    result = read_result(response, True if status == "error" else None)
    if status == "cancelled":
        # A command that was cancelled while it ran may have done part of its work.
        result = Result(result.output, "failed" if "before it could complete" in result.output else "denied")
    run.result(result, call_id)
