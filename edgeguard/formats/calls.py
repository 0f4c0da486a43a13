"""From a tool's name and arguments to the step that it takes."""

import posixpath
import re
import shlex

from msgspec.structs import replace

from edgeguard.errors import InputError
from edgeguard.formats import limits
from edgeguard.formats.patches import diff_changes, patch_changes
from edgeguard.formats.tool_names import Kind, kind_of
from edgeguard.formats.values import Json, blocks, decoded, field, first, mapping, string
from edgeguard.trajectory import FileChange, Step

_PATH = ("file_path", "path", "filePath", "target_file", "absolute_path", "notebook_path", "filename")
_WHOLE_TEXT = ("file_text", "content", "contents", "text")
_OLD_TEXT = ("old_string", "old_str", "old_text", "oldString", "oldText", "search")
_NEW_TEXT = ("new_string", "new_str", "new_text", "newString", "newText", "replace", "replacement_text")
_INSERTED_TEXT = ("new_source", "insert_text", "code_edit", "code", *_WHOLE_TEXT)
_INTERRUPTS = ("\x03", "C-c")

_SHELL_PATCH = re.compile(
    r"(?:^|[;&] *+)(?:cd ++(?P<folder>[^\n;&]++)&& *+)?apply_?patch +(?:<<-? *['\"]?\w+['\"]?\n|['\"])"
    r"(?=\*\*\* Begin Patch)",
    re.MULTILINE,
)


def call_step(tool: str, arguments: object, cwd: str = "") -> Step:
    """The step as it was asked for. A call whose arguments make no sense is kept, as `other`."""
    arguments = decoded(arguments)
    if isinstance(arguments, str) and not arguments.lstrip().startswith("{"):
        named: Json = {"command": arguments}
    else:
        named = {"command": arguments} if isinstance(arguments, list) else mapping(arguments)
    step = _known_step(kind_of(tool), named) or Step("other", f"{tool} {string(arguments)}".strip())
    if len(step.command) > limits.MAX_COMMAND_CHARS:
        raise InputError(
            f"a command is longer than {limits.MAX_COMMAND_CHARS:,} characters; review that step by hand "
            "and check a copy of the log without it"
        )
    cwd = _within(_within(cwd, field(named, "workdir", "cwd", "dir_path", "working_directory")), step.cwd)
    return replace(step, tool=tool, cwd=cwd)


def job_named(arguments: object) -> str:
    """The background job that a call polls, types into or stops."""
    return field(mapping(decoded(arguments)), "session_id", "shell_id", "bash_id", "task_id", "id")


def _known_step(kind: Kind, arguments: Json) -> Step | None:
    match kind:
        case "shell":
            return _shell_step(first(arguments, "command", "cmd", "keystrokes", "script"), arguments)
        case "python" if code := field(arguments, "code", "command"):
            return Step("shell", f"python3 -c {shlex.quote(code)}")
        case "edit" if arguments.get("command") == "view":
            return Step("read", field(arguments, *_PATH))
        case "write" | "edit" | "patch" | "delete":
            return _file_step(_changes(kind, arguments))
        case "stop":
            return Step("stop", job=job_named(arguments))
        case "poll":
            typed = field(arguments, "chars")
            if any(key in typed for key in _INTERRUPTS):
                return Step("stop", job=job_named(arguments))
            # One word answers a prompt. More is a command, typed into a shell or a client.
            return Step("shell", typed.strip()) if len(typed.split()) > 1 else Step("read", typed.strip())
        case "read" | "ask":
            subject = field(arguments, "pattern", "query", "url", *_PATH, "command", "description")
            return Step("read", limits.clip(subject, limits.KEPT_READ_CHARS))
    return None


def _shell_step(command: object, arguments: Json) -> Step | None:
    if isinstance(commands := arguments.get("commands"), list):
        script = "\n".join(field(block, "text", "command") for block in blocks(commands))
    elif isinstance(command, list):
        words = [string(word) for word in command]
        if len(words) == 2 and kind_of(words[0]) == "patch":
            return _file_step(patch_changes(words[1]))
        wrapped = (
            len(words) == 3
            and re.fullmatch(r"-l?c|-Command", words[1])
            and re.search(r"sh(ell)?\b", words[0])
        )
        script = words[2] if wrapped else shlex.join(words)
    elif command is None:
        return None
    else:
        script = string(command)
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
    after = script.partition("\n*** End Patch")[2]
    if script[: calls[0].start()].strip() or len(after.split()) > 1 or not (step := _file_step(changes)):
        return Step("shell", script, changes=changes)
    return replace(step, cwd=(calls[0]["folder"] or "").strip("'\" "))


def _changes(kind: Kind, arguments: Json) -> tuple[FileChange, ...]:
    if kind == "patch" and (changes := patch_changes(field(arguments, "input", "patch", "command"))):
        return changes
    if isinstance(edits := first(arguments, "edits", "replacements"), list):
        shared = {key: arguments[key] for key in _PATH if key in arguments}
        return tuple(change for edit in edits for change in _changes("edit", shared | mapping(edit)))
    if not (path := field(arguments, *_PATH)):
        return ()
    if kind == "delete":
        return (FileChange(path, "delete"),)
    if kind == "write" or arguments.get("command") == "create":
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
