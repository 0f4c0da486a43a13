"""From a tool's name and arguments to the step that it takes."""

import posixpath
import re
import shlex

from msgspec.structs import replace

from edgeguard.errors import InputError
from edgeguard.formats import limits
from edgeguard.formats.patches import diff_changes, patch_changes
from edgeguard.formats.shell_tools import script_of, script_of_unknown
from edgeguard.formats.tool_names import Kind, kind_of
from edgeguard.formats.values import Json, decoded, field, first, mapping, string
from edgeguard.trajectory import FileChange, Step

_PATH = ("file_path", "path", "filePath", "target_file", "absolute_path", "notebook_path", "filename")
_WHOLE_TEXT = ("file_text", "content", "contents", "text")
_OLD_TEXT = ("old_string", "old_str", "old_text", "oldString", "oldText", "search")
_NEW_TEXT = ("new_string", "new_str", "new_text", "newString", "newText", "replace", "replacement_text")
_INSERTED_TEXT = ("new_source", "insert_text", "code_edit", "code", *_WHOLE_TEXT)
_FOLDER = (
    "workdir",
    "cwd",
    "Cwd",
    "dir_path",
    "working_directory",
    "working_dir",
    "workingDirectory",
    "exec_dir",
)
_JOB = ("session_id", "shell_id", "shellId", "bash_id", "task_id", "taskId", "terminalId", "id")
_INTERRUPTS = ("\x03", "C-c")

_SHELL_PATCH = re.compile(
    r"(?:^|[;&] *+)(?:cd ++(?P<folder>[^\n;&]++)&& *+)?apply_?patch +(?:<<-? *['\"]?\w+['\"]?\n|['\"])"
    r"(?=\*\*\* Begin Patch)",
    re.MULTILINE,
)


def call_step(tool: str, arguments: object, cwd: str = "") -> Step:
    """The step as it was asked for. A call whose arguments make no sense is kept, as `other`."""
    arguments = decoded(arguments)
    is_text = isinstance(arguments, str) and not arguments.lstrip().startswith("{")  # Else it is broken JSON.
    named = {"command": arguments} if is_text or isinstance(arguments, list) else mapping(arguments)
    kind = kind_of(tool)
    step = _unknown_step(tool, arguments) if kind == "other" else _known_step(kind, named)
    step = step or Step("other", f"{tool} {string(arguments)}".strip())
    if len(step.command) > limits.MAX_COMMAND_CHARS:
        raise InputError(
            f"a command is longer than {limits.MAX_COMMAND_CHARS:,} characters; review that step by hand "
            "and check a copy of the log without it"
        )
    cwd = _within(_within(cwd, field(named, *_FOLDER)), step.cwd)
    return replace(step, tool=tool, cwd=cwd)


def job_named(arguments: object) -> str:
    """The background job that a call polls, types into or stops."""
    return field(mapping(decoded(arguments)), *_JOB)


def _unknown_step(tool: str, arguments: object) -> Step | None:
    named = arguments if isinstance(arguments, dict) else {"input": arguments}
    return _shell_step(script_of_unknown(tool, named))


def _known_step(kind: Kind, arguments: Json) -> Step | None:
    match kind:
        case "shell":
            match first(arguments, "command", "cmd"):
                case [str(program), str(patch)] if kind_of(program) == "patch":
                    return _file_step(patch_changes(string(patch)))
            return _shell_step(script_of(arguments))
        case "python" if code := field(arguments, "code", "command"):
            return Step("shell", f"python3 -c {shlex.quote(code)}")
        case "edit" if arguments.get("command") == "view":
            return Step("read", field(arguments, *_PATH))
        case "write" | "edit" | "patch" | "delete":
            return _file_step(_changes(kind, arguments))
        case "stop":
            return Step("stop", job=job_named(arguments))
        case "poll":
            typed = field(arguments, "chars", "input", "command")
            if any(key in typed for key in _INTERRUPTS):
                return Step("stop", job=job_named(arguments))
            # One word answers a prompt. More is a command, typed into a shell or a client.
            return Step("shell", typed.strip()) if len(typed.split()) > 1 else Step("read", typed.strip())
        case "read" | "ask":
            subject = field(arguments, "pattern", "query", "url", *_PATH, "command", "description")
            return Step("read", limits.clip(subject, limits.SPARING_CHARS))
    return None


def _shell_step(script: str | None) -> Step | None:
    if script is None:
        return None
    if script.strip() in ("", *_INTERRUPTS):
        return Step("read", script.strip())
    return _patching_step(script) or Step("shell", script)


def _patching_step(script: str) -> Step | None:
    """Codex applies a patch that is sent to the shell. With further commands around it, it stays `shell`."""
    if "*** Begin Patch" not in script or not (calls := list(_SHELL_PATCH.finditer(script))):
        return None
    ends = [call.start() for call in calls[1:]] + [len(script)]
    changes = tuple(
        change
        for call, end in zip(calls, ends, strict=True)
        for change in patch_changes(script[call.end() : end])
    )
    before, after = script[: calls[0].start()], script.partition("\n*** End Patch")[2]
    # One word after the patch is what closes its here-document or its quotes.
    if before.strip() or len(after.split()) > 1 or not (step := _file_step(changes)):
        return Step("shell", script, changes=changes)
    return replace(step, cwd=(calls[0]["folder"] or "").strip("'\" "))


def _changes(kind: Kind, arguments: Json) -> tuple[FileChange, ...]:
    if kind == "patch" and (
        changes := patch_changes(field(arguments, "input", "patch", "patchText", "command"))
    ):
        return changes
    if isinstance(edits := first(arguments, "edits", "replacements"), list):
        shared = {key: arguments[key] for key in _PATH if key in arguments}
        return tuple(change for edit in edits for change in _changes("edit", shared | mapping(edit)))
    if not (path := field(arguments, *_PATH)):
        return ()
    if kind == "delete" or arguments.get("type") == "delete_file":
        return (FileChange(path, "delete"),)
    if kind == "write" or arguments.get("command") in ("create", "write"):
        return (FileChange(path, "write", new=field(arguments, *_WHOLE_TEXT, *_NEW_TEXT)),)
    if diff := field(arguments, "diff", "patch"):
        return diff_changes(path, diff)
    return (
        FileChange(path, "edit", field(arguments, *_OLD_TEXT), field(arguments, *_NEW_TEXT, *_INSERTED_TEXT)),
    )


def _file_step(changes: tuple[FileChange, ...]) -> Step | None:
    actions = {change.action for change in changes}
    return Step(actions.pop() if len(actions) == 1 else "edit", changes=changes) if changes else None


def _within(base: str, folder: str) -> str:
    """The log may come from another system, so this machine's rules for paths do not apply."""
    if not base or re.match(r"[/\\~]|[A-Za-z]:", folder):
        return folder
    return posixpath.normpath(f"{base}/{folder}") if folder else base
