"""The text that each host puts around a command's output."""

import re

from msgspec import Struct

from edgeguard.formats.values import string, tagged
from edgeguard.trajectory import Status

_BACKGROUND = re.compile(
    r"Command (?:is running in background\. PID: |moved to background \(PID: "
    r"|[^\n]{0,120}?background[^\n]{0,20}?ID: )"
    r"([\w-]+)|(?:Command is|Note: The (?:tool simplified|user manually edited) the command to .*?, and that"
    r" command is now) running in terminal with ID=([\w-]+)"
    r"|<command started in (?:detached )?background with \w+: ([\w-]+)>|Monitor started \(task ([\w-]+)",
    re.DOTALL,
)
_GEMINI_HEADER = re.compile(r"(?:Command: .*?\n(?=Directory: )Directory: [^\n]*\n)?Output: ", re.DOTALL)
_GEMINI_FOOTER = ("Error", "Exit Code", "Signal", "Background PIDs", "Process Group PGID")
_EXIT_HEADER = re.compile(
    r"(?:Error: |Command executed in terminal[^\n]*? )?Exit code:? (-?\d{1,10})(?:\nOutput:)?(?:\n|$)"
)
_EXIT_FOOTER = re.compile(r"\[(?:The command completed|Command finished) with exit code (-?\d{1,10})\.?\]$")
_STATUS_FOOTER = re.compile(
    r"\n\[(?:The command completed|Current working directory|Python interpreter).*\]$"
)
_VSCODE_NOTE = re.compile(
    r"Note: The tool simplified the command to .*?"
    r", and this is the output of running that command instead:\s*",
    re.DOTALL,
)
_VSCODE_SLOW = re.compile(r"Note: [^\n]{0,200}?running in terminal (?:with )?ID[ =]([\w-]+)[^\n]*\s*")
_LAST_LINE = re.compile(
    r"(?:Command exited with code |<(?:shellId: [\w-]+ completed|exited) with exit code )(-?\d{1,10})>?"
    r"|<command with \w+: ([\w-]+) is still running.*>"
)
_NO_OUTPUT = ("(Bash completed with no output)", "(no output)", "Command produced no output")


class Result(Struct):
    output: str = ""
    status: Status = "ok"
    exit_code: int | None = None
    job: str = ""
    """The background job that the command goes on as."""
    slow: bool = False
    """The job is a foreground command that the host got tired of waiting for."""
    remark: str = ""
    """What the person said with a refusal. Only from a result that the host flags: a file can say so too."""


def exited(output: str, code: object) -> Result:
    output = "" if output.strip() in _NO_OUTPUT else output
    number = as_exit_code(code)
    return Result(output, "failed" if number else "ok", number)


def as_exit_code(code: object) -> int | None:
    text = string(code)
    return int(text) if re.fullmatch(r"-?\d{1,10}", text) else None


def unwrapped(text: str) -> Result:
    for unwrap in (_from_mini, _from_gemini, _from_openhands, _from_copilot):
        if result := unwrap(text):
            return result
    if header := _EXIT_HEADER.match(text):
        return exited(text[header.end() :], header[1])
    return plain(text)


def _from_mini(text: str) -> Result | None:
    if not text.startswith(("<returncode>", "<exception>")):
        return None
    whole = tagged(text, "output")
    parts = [tagged(text, "output_head"), tagged(text, "output_tail")]
    output = "\n".join(part.strip("\n") for part in (parts if all(parts) else [whole]) if part)
    code = re.search(r"<returncode>(-?\d+)", text)
    return exited(output, code and code[1])


def _from_gemini(text: str) -> Result | None:
    if not (header := _GEMINI_HEADER.match(text)):
        return None
    lines, footer = text[header.end() :].split("\n"), {}
    for name in reversed(_GEMINI_FOOTER):
        if lines and lines[-1].startswith(f"{name}: "):
            footer[name] = lines.pop().removeprefix(f"{name}: ").replace("(none)", "")
    if not footer and header[0] == "Output: ":
        return None
    output = "\n".join([*lines, footer.get("Error", "")]).strip()
    result = exited("" if output == "(empty)" else output, footer.get("Exit Code"))
    result.job = footer.get("Background PIDs", "")
    return result


def _from_openhands(text: str) -> Result | None:
    if not (footer := _EXIT_FOOTER.search(text, max(0, len(text) - 60))):
        return None
    output = text[: footer.start()].removesuffix("\n")
    for _ in range(3):
        output = _STATUS_FOOTER.sub("", output)
    return exited(output, None if footer[1] == "-1" else footer[1])


def _from_copilot(text: str) -> Result | None:
    """In VS Code and in the CLI, a command that fails is an ordinary result that says so in its last line."""
    note = _VSCODE_NOTE.match(text)
    text = text[note.end() :] if note else text
    output, _, last_line = text.rstrip().rpartition("\n")
    if footer := _LAST_LINE.fullmatch(last_line):
        return Result(output, job=footer[2], slow=True) if footer[2] else exited(output.rstrip(), footer[1])
    if not _BACKGROUND.match(text) and (slow := _VSCODE_SLOW.match(text)):
        return Result(text[slow.end() :], job=slow[1], slow=True)
    return plain(text) if note else None


def plain(text: str) -> Result:
    """For a result that the host calls a success."""
    if background := _BACKGROUND.match(text):
        return Result(job=next(filter(None, background.groups())))
    if text.startswith("<persisted-output>"):
        # A line says where Claude Code saved the whole, and the preview follows under a heading.
        preview = (tagged(text, "persisted-output") or text).strip().split("\nPreview", 1)[-1]
        return Result(preview.partition("\n")[2])
    if text.startswith(("<status>", "<retrieval_status>")):
        streams = (tagged(text, name) for name in ("stdout", "stderr", "output"))
        code = re.search(r"<exit_code>(-?\d+)", re.split(r"<stdout>|<stderr>|<output>", text)[0])
        return exited("\n".join(stream.strip() for stream in streams if stream), code and code[1])
    if text.startswith("<path>") and (lines := tagged(text, "content")):
        return Result("\n".join(re.findall(r"(?m)^\d+: ?(.*)", lines)))
    return exited(text.removeprefix("OBSERVATION:\n"), None)
