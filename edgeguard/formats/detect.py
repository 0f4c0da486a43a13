"""Chooses the reader for the entries of one run: its lines, messages, events or steps."""

from collections.abc import Callable, Iterable
from itertools import chain, islice
from typing import NamedTuple

from edgeguard.errors import InputError
from edgeguard.formats.hosts import (
    atif,
    chat,
    claude_code,
    cline_xml,
    codex,
    copilot,
    gemini,
    mini_swe_agent,
    opencode,
    openhands,
    otel,
    swe_agent,
)
from edgeguard.formats.recorder import Recorder
from edgeguard.formats.values import Json

NOT_A_RUN = "not an agent's run in a known format; pass a log, or records of {instance_id, task, trajectory}"

_SAMPLE = 12
"""The dialects of a message list show within its first turns."""


class Format(NamedTuple):
    name: str
    recognises: Callable[[Json], bool]
    read: Callable[[Iterable[Json], Recorder], None]


# The specific formats come before the plain lists of messages.
_FORMATS = (
    Format("atif", atif.recognises, atif.read),
    Format("claude-code", claude_code.recognises, claude_code.read),
    Format("codex", codex.recognises, codex.read),
    Format("copilot", copilot.recognises, copilot.read),
    Format("gemini-cli", gemini.recognises, gemini.read),
    Format("opencode", opencode.recognises, opencode.read),
    Format("opentelemetry", otel.recognises, otel.read),
    Format("openhands", openhands.recognises, openhands.read),
    Format("cursor", lambda entry: "role" in entry and isinstance(entry.get("message"), dict), chat.read),
    Format("cline", cline_xml.recognises, cline_xml.read),
    Format("anthropic-messages", chat.has_tool_blocks, chat.read),
    Format("mini-swe-agent", mini_swe_agent.recognises, mini_swe_agent.read),
    Format("swe-agent", swe_agent.recognises, swe_agent.read),
    Format("openai-chat", chat.recognises, chat.read),
)


def is_entry(value: object) -> bool:
    return isinstance(value, dict) and any(known.recognises(value) for known in _FORMATS)


def empty_session(lines: list[Json]) -> str:
    """The format of a session in which nobody has spoken yet, if that is what the lines are."""
    if not lines:
        return ""
    if all(map(claude_code.is_bookkeeping, lines)):
        return "claude-code"
    return "gemini-cli" if all(map(gemini.is_header, lines)) else ""


def read_entries(entries: Iterable[Json], run: Recorder) -> str:
    """Records the entries and returns the name of their format."""
    known, all_entries = format_of(entries)
    known.read(all_entries, run)
    return known.name


def format_of(entries: Iterable[Json]) -> tuple[Format, Iterable[Json]]:
    """Also gives the entries back, since some of them had to be taken."""
    rest = iter(entries)
    sample = []
    for entry in rest:
        sample.append(entry)
        if is_entry(entry):
            break
    sample += islice(rest, _SAMPLE)
    for known in _FORMATS:
        if any(map(known.recognises, sample)):
            return known, chain(sample, rest)
    raise InputError(NOT_A_RUN)
