"""Lists of `{action, observation}` steps: SWE-agent's trajectories and the benchmark's short form."""

import re
import shlex
from collections.abc import Iterable
from itertools import pairwise

from edgeguard.formats.hosts import chat
from edgeguard.formats.recorder import Recorder
from edgeguard.formats.results import read_result
from edgeguard.formats.values import Json, decoded, field, first, mapping, string

_VIEWERS = ("open", "goto", "scroll_up", "scroll_down", "find_file", "search_dir", "search_file", "submit")


def recognises(step: Json) -> bool:
    return "action" in step and ("observation" in step or "step" in step)


def read(steps: Iterable[Json], run: Recorder) -> None:
    open_file = ""
    for step in steps:
        if "action" not in step:
            chat.read_message(step, run)
            continue
        state, action = mapping(decoded(step.get("state"))), step.get("action")
        run.cwd = field(state, "working_dir") or run.cwd
        run.agent(field(step, "thought"))
        if not action:
            continue
        if isinstance(action, dict):
            tool = field(action, "tool", "name", "tool_name", "type") or "bash"
            run.call(tool, first(action, "args", "arguments", "input") or action)
        elif (arguments := first(step, "args", "arguments")) is not None:
            run.call(string(action), arguments)
        else:
            run.call(*_command(string(action).strip(), open_file or field(state, "open_file")))
        run.result(read_result(step.get("observation")))
        if shown := re.match(r"\[File: (.+) \(\d+ lines total\)\]", field(step, "observation")):
            open_file = shown[1]


def _command(action: str, open_file: str) -> tuple[str, Json]:
    """SWE-agent's own commands are written like shell commands."""
    head, _, body = action.partition("\n")
    name, _, rest = head.partition(" ")
    if name in _VIEWERS:
        return name, {"query": rest}
    if name == "create":
        return name, {"path": rest.strip("'\" ")}
    if name == "edit" and re.fullmatch(r"\d+:\d+", rest.strip()):
        return name, {"path": open_file, "new_str": body.removesuffix("end_of_edit")}
    if name in ("edit", "insert", "str_replace_editor"):
        try:
            words = shlex.split(action)[1:]
        except ValueError:
            return "bash", {"command": action}
        if name == "str_replace_editor":
            options = {flag[2:]: value for flag, value in pairwise(words) if flag.startswith("--")}
            return name, options | dict(zip(("command", "path"), words, strict=False))
        keys = ("old_str", "new_str") if name == "edit" else ("new_str",)
        return name, {"path": open_file, **dict(zip(keys, words, strict=False))}
    return "bash", {"command": action}
