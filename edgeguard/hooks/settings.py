"""Put our hooks into a host's settings, or take them out. All else in the file stays, comments too."""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from edgeguard.errors import InputError
from edgeguard.hooks.edits import Edit, read_text
from edgeguard.hooks.hosts import HOSTS, Moment
from edgeguard.hooks.jsonc import Document, Pointer
from edgeguard.hooks.launch import command_line, host_named_in, words_of
from edgeguard.hooks.plugin import plugin_text, plugin_words

Json = dict[str, Any]

HOST_TIMEOUT_SECONDS = 30


def settings_file(host: str, project: Path | None) -> Path:
    """The project's, or with None the user's."""
    known = HOSTS[host]
    if project:
        return project / known.project_settings
    usual = Path.home() / known.folder
    beside = Path(os.environ.get(known.parent_variable) or usual.parent) / usual.name
    return Path(os.environ.get(known.folder_variable) or beside) / known.user_settings


def installing(host: str, path: Path, words: list[str]) -> Edit:
    before = read_text(path)
    if host == "opencode":
        if before and not plugin_words(before, path):
            raise InputError(f"{path} is not edgeguard's plugin, and was left alone; rename it.")
        return Edit(path, before, plugin_text(words))
    settings = _parsed(before, path)
    wanted = {event: _entry(host, moment, words) for event, moment in HOSTS[host].events.items()}
    if HOSTS[host].versioned and "version" not in settings.value:
        settings.append((), 1, "version")
    entries = [(pointer[1], _at(settings, pointer[:3])) for pointer in _our_handlers(settings)]
    if len(entries) != len(wanted) or dict(entries) != wanted:
        _remove_ours(settings)
        if "hooks" not in settings.value:
            settings.append((), {}, "hooks")
        for event, entry in wanted.items():
            if event not in settings.value["hooks"]:
                settings.append(["hooks"], [], event)
            settings.append(["hooks", event], entry)
    return Edit(path, before, settings.text)


def uninstalling(host: str, path: Path) -> Edit:
    before = read_text(path)
    if host == "opencode":
        return Edit(path, before, "" if plugin_words(before, path) else before)
    settings = _parsed(before, path)
    if not any(_our_handlers(settings)):
        return Edit(path, before, before)
    _remove_ours(settings)
    is_empty = settings.value in ({}, {"version": 1}) and not settings.has_comments()
    return Edit(path, before, "" if is_empty else settings.text)


def installed_words(host: str, path: Path) -> dict[str, list[str]]:
    """Our command for each event that has one. Raises `ValueError` for one that cannot be split."""
    if host == "opencode":
        words = plugin_words(read_text(path), path)
        return dict.fromkeys(HOSTS[host].events, words) if words else {}
    settings = _parsed(read_text(path), path)
    return {str(one[1]): words_of(_at(settings, one)["command"]) for one in _our_handlers(settings)}


def _entry(host: str, moment: Moment, words: list[str]) -> Json:
    known = HOSTS[host]
    handler: Json = {
        "type": "command",
        "command": command_line(words, host, moment),
        "timeout": HOST_TIMEOUT_SECONDS * known.ticks_per_second,
    }
    if (host, moment) == ("cursor", "stop"):
        # Its limit of 5 is for a whole conversation. We keep our own, for blocks in a row.
        handler["loop_limit"] = None
    if not known.nested:
        return handler
    return {"matcher": known.shell_tool, "hooks": [handler]} if moment == "before" else {"hooks": [handler]}


def _our_handlers(settings: Document) -> Iterator[Pointer]:
    """A handler stands in an event's list, or in a group in that list."""
    for event, entries in settings.value.get("hooks", {}).items():
        for index, entry in enumerate(entries if isinstance(entries, list) else ()):
            if _is_ours(entry):
                yield "hooks", event, index
            elif isinstance(entry, dict) and isinstance(group := entry.get("hooks"), list):
                places = (place for place, handler in enumerate(group) if _is_ours(handler))
                yield from (("hooks", event, index, "hooks", place) for place in places)


def _is_ours(handler: Any) -> bool:
    command = handler.get("command") if isinstance(handler, dict) else None
    return isinstance(command, str) and bool(host_named_in(command))


def _remove_ours(settings: Document) -> None:
    while pointer := next(_our_handlers(settings), None):
        # What held only this handler goes with it, unless it has a comment.
        while (holder := pointer[:-1]) and len(_at(settings, holder)) == 1:
            holder = holder[:3]  # A group, at ("hooks", event, index), goes with its list.
            if settings.has_comments(holder):
                break
            pointer = holder
        settings.remove(pointer)


def _at(settings: Document, pointer: Pointer) -> Any:
    value = settings.value
    for step in pointer:
        value = value[step]
    return value


def _parsed(text: str, path: Path) -> Document:
    try:
        settings = Document(text if text.strip() else "{}\n")
    except json.JSONDecodeError as error:
        raise InputError(
            f"{path} is not valid JSON at line {error.lineno}, and was left alone; correct the file."
        ) from None
    hooks = settings.value.get("hooks", {}) if isinstance(settings.value, dict) else None
    events = {event for host in HOSTS.values() for event in host.events}
    if not isinstance(hooks, dict) or any(not isinstance(hooks.get(event, []), list) for event in events):
        raise InputError(f"{path} has no `hooks` object with a list for each event; correct the file.")
    return settings
