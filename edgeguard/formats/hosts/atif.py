"""Harbor's Agent Trajectory Interchange Format."""

import re
from collections.abc import Iterable

from edgeguard.errors import InputError
from edgeguard.formats.recorder import Recorder
from edgeguard.formats.results import read_result
from edgeguard.formats.source import stored_path
from edgeguard.formats.values import Json, blocks, decoded, field, mapping, objects, text_of


def recognises(document: Json) -> bool:
    return field(document, "schema_version").startswith("ATIF") and bool(document.get("steps"))


def read(documents: Iterable[Json], run: Recorder) -> None:
    for document in documents:
        for step in objects(document.get("steps"), "steps"):
            if not step.get("is_copied_context"):
                _read_step(step, run)
        if (name := field(document, "continued_trajectory_ref")) and not _follow(name, run):
            raise InputError(f"the run goes on in {name!r}; put that file beside this one and pass the path")


def _read_step(step: Json, run: Recorder) -> None:
    text = text_of(step.get("message"))
    calls = objects(step.get("tool_calls"), "tool_calls")
    run.new_turn()
    if step.get("source") == "user":
        run.user(text)
    elif step.get("source") == "agent":
        # Terminus answers in JSON, and types its commands into one terminal.
        reply = mapping(decoded(text[text.find("{") : text.rfind("}") + 1]))
        run.agent(field(reply, "analysis") or text)
        if not calls and reply.get("commands"):
            typed = [field(command, "keystrokes").strip() for command in blocks(reply["commands"])]
            run.call("terminal", {"commands": typed})
        for call in calls:
            run.call(field(call, "function_name"), call.get("arguments"), field(call, "tool_call_id"))
    ids = [field(call, "tool_call_id") for call in calls]
    for number, result in enumerate(objects(mapping(step.get("observation")).get("results"), "results")):
        call_id = field(result, "source_call_id") or (ids[number] if number < len(ids) else "")
        if run.awaits(call_id):
            run.result(read_result(result.get("content")), call_id)
        for reference in objects(result.get("subagent_trajectory_ref"), "subagent_trajectory_ref"):
            outer, run.in_subagent = run.in_subagent, True
            _follow(field(reference, "trajectory_path"), run)
            run.in_subagent = outer


def _follow(name: str, run: Recorder) -> bool:
    """Reads a file that the log names. A log is untrusted, so only files in or below its folder count."""
    if not run.path or not re.fullmatch(r"(?:[\w .-]{1,200}/){0,8}[\w .-]{1,200}", name) or ".." in name:
        return False
    if not (path := stored_path(run.path.parent / name)):
        return False
    if path != run.path and path not in run.included:
        with run.including(path) as documents:
            read(documents, run)
    return True
