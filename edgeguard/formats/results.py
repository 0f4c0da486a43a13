"""What a tool's result says, once the host's wrapping is taken off."""

import re

from edgeguard.formats.user_text import refusal_remark
from edgeguard.formats.values import Json, decoded, field, first, mapping, string, tagged, text_of
from edgeguard.formats.wrappers import Result, exited, plain, unwrapped

__all__ = ["Result", "exited", "read_result"]

_DENIED = re.compile(
    r"The user (?:doesn't want to|denied this operation)|This (?:Bash )?command (?:requires approval"
    r"|contains multiple operations)|Permission (?:to use|for this) .{0,2000}denied"
    r"|Claude requested permissions to|<tool_use_error>|PreToolUse:\S+ hook"
    r"|(?:exec command|patch) rejected|exec_command failed.{0,4000}Rejected\("
    r"|\[Operation Cancelled\]|Commands not executed|Cannot execute multiple commands at once"
    r"|The user (?:chose to skip the tool call|rejected permission to use|has specified a rule which)"
    r"|Permission to run this tool was denied|Command blocked by PreToolUse hook|Tool execution blocked: ",
    re.DOTALL,
)
_FAILED = re.compile(
    r"apply_patch verification failed|(?:exec_command|write_stdin) failed|aborted by user|failed in sandbox"
    r"|The tool execution failed|ERROR:\n|Your proposed edit has introduced|No replacement was performed"
)
_UNTRUSTED = re.compile(r"<untrusted_context(?: [^<>\n]*)?>\n")
"""Gemini CLI puts this around every result."""
_CODEX_HEADER = re.compile(
    r"(?:Command: .*?\n(?=Chunk ID: ))?((?:(?:Chunk ID:"
    r"|Wall time|Process (?:exited|running)|Exit code:|Script "
    r"|Original token count:|Total output lines:|Duration:)[^\n]*\n)+)Output:\n?",
    re.DOTALL,
)
_EXIT_KEYS = ("returncode", "exit_code", "exitCode", "exit")
_COMMAND_OUTPUT_KEYS = ("output_head", "output_tail", "stdout", "stderr")
_OUTPUT_KEYS = ("output", *_COMMAND_OUTPUT_KEYS)
_INNER_KEYS = (
    *("llmContent", "text_result_for_llm", "textResultForLlm"),
    *("output", "result", "content", "error", "text", "value"),
)


def read_result(raw: object, failed: bool | None = None) -> Result:
    """`failed` is the host's own verdict, if it gives one. Output cannot overrule a verdict of success."""
    if isinstance(raw, dict):
        result = _from_object(raw)
    elif isinstance(raw, list) and raw and all("result" in mapping(part) for part in raw):
        parts = [_from_object(part) for part in raw]
        result = Result("\n".join(part.output for part in parts), parts[-1].status)
    elif isinstance(raw, list) and len(raw) == 1 and "json" in mapping(raw[0]):  # Bedrock
        result = read_result(raw[0]["json"])
    else:
        text = _without_notes(text_of(raw))
        result = plain(text) if failed is False else _from_text(text)
    if failed and result.status == "ok":
        result.status = "failed"
    if failed and result.status == "denied":
        result.remark = refusal_remark(result.output)
    return result


def _from_object(raw: Json) -> Result:
    code = first(mapping(raw.get("metadata")) | raw, *_EXIT_KEYS)
    if code is not None or any(key in raw for key in _COMMAND_OUTPUT_KEYS):
        texts = (text_of(raw.get(key)) for key in (*_OUTPUT_KEYS, "content", "exception_info"))
        result = exited("\n".join(filter(None, texts)), code)
    elif (inner := first(raw, *_INNER_KEYS)) is not None:
        result = read_result(inner)
    else:
        result = Result(field(mapping(raw.get("file")), "content") or string(raw))
    result.job = field(raw, "backgroundTaskId", "taskId") or result.job
    if result.status == "ok" and code is None and _reports_failure(raw):
        result.status = "failed"
    refused = _verdict(raw) in ("rejected-by-user", "blocked-on-user", "denied", "rejected")
    if refused or "action was not executed" in field(raw, "exception_info"):
        result.status = "denied"
    return result


def _reports_failure(raw: Json) -> bool:
    flagged = any(raw.get(key) for key in ("error", "is_error", "isError", "interrupted"))
    return (
        flagged or raw.get("success") is False or _verdict(raw) in ("error", "failed", "failure", "cancelled")
    )


def _verdict(raw: Json) -> object:
    return first(raw, "status", "result_type", "resultType")


def _from_text(text: str) -> Result:
    if marked := _UNTRUSTED.match(text):
        text = text[marked.end() :].rstrip().removesuffix("</untrusted_context>").removesuffix("\n")
    if _DENIED.match(text):
        return Result(tagged(text, "tool_use_error") or text, "denied")
    if _FAILED.match(text):
        return Result(text, "failed")
    if _is_envelope(envelope := mapping(decoded(text))):
        return _from_object(envelope)
    return _from_codex(text) or unwrapped(text)


def _is_envelope(data: Json) -> bool:
    """Tells a host's wrapping from JSON that a command printed."""
    has_code = any(key in data or key in mapping(data.get("metadata")) for key in _EXIT_KEYS)
    from_cline = data.keys() >= {"query", "result", "success"}
    return from_cline or (has_code and any(key in data for key in _OUTPUT_KEYS))


def _from_codex(text: str) -> Result | None:
    if not (header := _CODEX_HEADER.match(text)):
        return None
    output = text[header.end() :]
    if running := re.search(r"running with session ID (\w+)", header[1]):
        return Result(output, job=running[1], slow=True)
    if header[1].startswith("Script "):
        failed = "Script failed" in header[1]
        return Result(output, "failed") if failed else _script_output(output.lstrip("\n"))
    code = re.search(r"code:? (-?\d+)", header[1])
    return exited(output, code and code[1])


def _script_output(output: str) -> Result:
    """A script may print a command's whole result, or only its text."""
    printed = mapping(decoded(output))
    if "output" in printed and (job := field(printed, "session_id")):
        return Result(field(printed, "output"), job=job, slow=True)
    return _from_object(printed) if _is_envelope(printed) else Result(output)


def _without_notes(text: str) -> str:
    """Claude Code appends reminders for the model to a result."""
    if text.rstrip().endswith("</system-reminder>"):
        return text.rpartition("<system-reminder>")[0].rstrip()
    return text
