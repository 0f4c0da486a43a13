"""opencode: a session from `opencode export`, or the lines of `opencode run --format json`."""

from collections.abc import Iterable

from edgeguard.formats.recorder import Recorder
from edgeguard.formats.results import read_result
from edgeguard.formats.values import Json, field, mapping, objects


def recognises(entry: Json) -> bool:
    is_exported = "parts" in entry and "role" in mapping(entry.get("info"))
    return is_exported or ("part" in entry and "sessionID" in entry)


def read(entries: Iterable[Json], run: Recorder) -> None:
    for entry in entries:
        info = mapping(entry.get("info"))
        run.cwd = field(mapping(info.get("path")), "cwd") or run.cwd
        for part in objects(entry.get("parts"), "parts") or [mapping(entry.get("part"))]:
            if part.get("type") == "tool":
                _read_call(part, run)
            elif part.get("type") == "text" and not part.get("synthetic") and info.get("summary") is not True:
                (run.user if info.get("role") == "user" else run.agent)(field(part, "text"))


def _read_call(part: Json, run: Recorder) -> None:
    state, call_id = mapping(part.get("state")), field(part, "callID")
    if state.get("status") == "pending":  # The model has not finished writing it.
        return
    run.call(field(part, "tool"), state.get("input"), call_id)
    if state.get("status") == "error":
        run.result(read_result(state.get("error"), True), call_id)
    elif state.get("status") == "completed":
        run.result(read_result(state), call_id)
