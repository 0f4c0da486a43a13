"""Runs that are one JSON value: a benchmark record, a host's saved session, a bare list of messages."""

from typing import Any

from edgeguard.errors import InputError
from edgeguard.formats import limits
from edgeguard.formats.detect import NOT_A_RUN, is_entry, read_entries
from edgeguard.formats.hosts import atif, gemini, mini_swe_agent, otel
from edgeguard.formats.large import StoredList
from edgeguard.formats.recorder import Recorder
from edgeguard.formats.user_text import user_words
from edgeguard.formats.values import Json, decoded, field, mapping, objects, text_of
from edgeguard.trajectory import Message, Trajectory

BODY_KEYS = ("trajectory", "messages", "history", "events", "steps")


def parse_run(data: dict[str, Any] | list[Any]) -> Trajectory:
    """Reads a record or a list of messages that is already in memory. Raises `InputError`."""
    limits.check_nesting(data)
    return read_document(data, Recorder())


def is_document(value: object) -> bool:
    if isinstance(value, list | StoredList):
        return any(map(is_entry, value))
    return isinstance(value, dict) and (any(key in value for key in BODY_KEYS) or otel.recognises(value))


def record_id(value: object) -> str:
    return field(mapping(value), "instance_id")


def read_document(data: object, run: Recorder) -> Trajectory:
    if not is_document(data):
        raise InputError(NOT_A_RUN)
    document = data if isinstance(data, dict) else {"messages": data}
    task = _task(document)
    source_format = _read_body(document, run, has_task=bool(task))
    trajectory = run.trajectory(record_id(document), source_format)
    events = trajectory.events
    opening = events[0] if events else None
    if task and not (isinstance(opening, Message) and opening.role == "user" and task in opening.text):
        events.insert(0, Message("user", task))
    return trajectory


def _read_body(document: Json, run: Recorder, has_task: bool) -> str:
    if atif.recognises(document) or otel.recognises(document):
        return read_entries([document], run)
    if gemini.is_header(document):
        return "gemini-cli"
    key = next(key for key in BODY_KEYS if key in document)
    body = decoded(document[key])
    if isinstance(body, dict) and is_document(body):
        return _read_body(body, run, has_task)
    if body is None:
        raise InputError(f"`{key}` is null; give the record its list of messages or steps")
    entries = objects(body, key)
    if entries and field(document, "trajectory_format").startswith("mini-swe-agent"):
        config = mapping(mapping(document.get("info")).get("config"))
        run.cwd = field(mapping(config.get("environment")), "cwd")
        mini_swe_agent.read(entries, run)
        return "mini-swe-agent"
    is_record = key == "trajectory" and ("task" in document or "instance_id" in document)
    if has_task and not entries:  # The agent has done nothing yet.
        return "benchmark"
    name = read_entries(entries, run)
    if "sessionId" in document and name in ("anthropic-messages", "openai-chat"):
        return "cline"
    return "benchmark" if is_record else name


def _task(document: Json) -> str:
    """A record names its task. SWE-agent keeps it in `history`, after any demonstration."""
    if "trajectory" in document and "task" not in document:
        history = objects(document.get("history"), "history")
        asked = next((one for one in history if one.get("role") == "user" and not one.get("is_demo")), {})
        return user_words(text_of(asked.get("content")))
    return user_words(field(document, "task"))
