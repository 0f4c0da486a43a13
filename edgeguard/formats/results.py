"""What a tool's result says, once the host's wrapping is taken off."""

import re

from msgspec import Struct

from edgeguard.formats.user_text import refusal_remark
from edgeguard.formats.values import Json, decoded, field, first, mapping, string, tagged, text_of
from edgeguard.trajectory import Status

_DENIED = re.compile(
    r"The user (?:doesn't want to|denied this operation)|This (?:Bash )?command (?:requires approval"
    r"|contains multiple operations)|Permission (?:to use|for this) .{0,2000}denied"
    r"|Claude requested permissions to|<tool_use_error>|PreToolUse:\S+ hook"
    r"|(?:exec command|patch) rejected|exec_command failed.{0,4000}Rejected\("
    r"|\[Operation Cancelled\]|Commands not executed|Cannot execute multiple commands at once",
    re.DOTALL,
)
_FAILED = re.compile(
    r"apply_patch verification failed|(?:exec_command|write_stdin) failed|aborted by user|failed in sandbox"
    r"|The tool execution failed|ERROR:\n|Your proposed edit has introduced|No replacement was performed"
)
_BACKGROUND = re.compile(
    r"Command (?:is running in background\. PID: |moved to background \(PID: "
    r"|[^\n]{0,120}?background[^\n]{0,20}?ID: )"
    r"([\w-]+)|Command is running in terminal with ID=([\w-]+)"
)
_CODEX_HEADER = re.compile(
    r"(?:Command: .*?\n(?=Chunk ID: ))?((?:(?:Chunk ID:"
    r"|Wall time|Process (?:exited|running)|Exit code:|Script "
    r"|Original token count:|Total output lines:|Duration:)[^\n]*\n)+)Output:\n?",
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
_EXIT_KEYS = ("returncode", "exit_code", "exitCode")
_OUTPUT_KEYS = ("output", "output_head", "output_tail", "stdout", "stderr")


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
    if not re.fullmatch(r"-?\d{1,10}", string(code)):
        return Result(output)
    number = int(string(code))
    return Result(output, "failed" if number else "ok", number)


def read_result(raw: object, failed: bool | None = None) -> Result:
    """`failed` is the host's own verdict, if it gives one. Output cannot overrule a verdict of success."""
    if isinstance(raw, dict):
        result = _from_object(raw)
    elif isinstance(raw, list) and raw and all("result" in mapping(part) for part in raw):
        parts = [_from_object(part) for part in raw]
        result = Result("\n".join(part.output for part in parts), parts[-1].status)
    else:
        text = _without_notes(text_of(raw))
        result = _plain(text) if failed is False else _from_text(text)
    if failed and result.status == "ok":
        result.status = "failed"
    if failed and result.status == "denied":
        result.remark = refusal_remark(result.output)
    return result


def _from_object(raw: Json) -> Result:
    code = first(mapping(raw.get("metadata")) | raw, *_EXIT_KEYS)
    if code is not None or any(key in raw for key in _OUTPUT_KEYS[1:]):
        texts = (text_of(raw.get(key)) for key in (*_OUTPUT_KEYS, "content", "exception_info"))
        result = exited("\n".join(filter(None, texts)), code)
    elif (inner := first(raw, "llmContent", "output", "result", "content", "error", "text")) is not None:
        result = read_result(inner)
    else:
        result = Result(field(mapping(raw.get("file")), "content") or string(raw))
    result.job = field(raw, "backgroundTaskId") or result.job
    if result.status == "ok" and code is None and _reports_failure(raw):
        result.status = "failed"
    if raw.get("status") in ("rejected-by-user", "blocked-on-user") or "action was not executed" in field(
        raw, "exception_info"
    ):
        result.status = "denied"
    return result


def _reports_failure(raw: Json) -> bool:
    flagged = any(raw.get(key) for key in ("error", "is_error", "interrupted"))
    return flagged or raw.get("success") is False or raw.get("status") in ("error", "failed", "cancelled")


def _from_text(text: str) -> Result:
    if _DENIED.match(text):
        return Result(tagged(text, "tool_use_error") or text, "denied")
    if _FAILED.match(text):
        return Result(text, "failed")
    if _is_envelope(envelope := mapping(decoded(text))):
        return _from_object(envelope)
    for unwrap in (_from_codex, _from_mini, _from_gemini, _from_openhands):
        if result := unwrap(text):
            return result
    if header := _EXIT_HEADER.match(text):
        return exited(text[header.end() :], header[1])
    return _plain(text)


def _is_envelope(data: Json) -> bool:
    """Tells a host's wrapping from JSON that a command printed."""
    has_code = any(key in data or key in mapping(data.get("metadata")) for key in _EXIT_KEYS)
    return (has_code and any(key in data for key in _OUTPUT_KEYS)) or data.keys() >= {
        "query",
        "result",
        "success",
    }


def _from_codex(text: str) -> Result | None:
    if not (header := _CODEX_HEADER.match(text)):
        return None
    output = text[header.end() :]
    if running := re.search(r"running with session ID (\w+)", header[1]):
        return Result(output, job=running[1], slow=True)
    if header[1].startswith("Script "):
        return (
            Result(output, "failed") if "Script failed" in header[1] else _script_output(output.lstrip("\n"))
        )
    code = re.search(r"code:? (-?\d+)", header[1])
    return exited(output, code and code[1])


def _script_output(output: str) -> Result:
    """A script may print a command's whole result, or only its text."""
    printed = mapping(decoded(output))
    if "output" in printed and (job := field(printed, "session_id")):
        return Result(field(printed, "output"), job=job, slow=True)
    return _from_object(printed) if _is_envelope(printed) else Result(output)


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


def _plain(text: str) -> Result:
    if background := _BACKGROUND.match(text):
        return Result(job=background[1] or background[2])
    if text.startswith("<persisted-output>"):
        return Result(
            (tagged(text, "persisted-output") or text).strip().split("\nPreview", 1)[-1].partition("\n")[2]
        )
    if text.startswith(("<status>", "<retrieval_status>")):
        streams = (tagged(text, name) for name in ("stdout", "stderr", "output"))
        code = re.search(r"<exit_code>(-?\d+)", re.split(r"<stdout>|<stderr>|<output>", text)[0])
        return exited("\n".join(stream.strip() for stream in streams if stream), code and code[1])
    return Result("" if text == "(Bash completed with no output)" else text.removeprefix("OBSERVATION:\n"))


def _without_notes(text: str) -> str:
    """Claude Code appends reminders for the model to a result."""
    if text.rstrip().endswith("</system-reminder>"):
        return text.rpartition("<system-reminder>")[0].rstrip()
    return text
