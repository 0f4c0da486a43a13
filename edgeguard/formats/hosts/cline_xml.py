"""The Cline and Roo editor extensions, whose calls are XML in the agent's text."""

import re
from collections.abc import Iterable

from edgeguard.formats.hosts import chat
from edgeguard.formats.recorder import Recorder
from edgeguard.formats.results import read_result
from edgeguard.formats.tool_names import kind_of
from edgeguard.formats.values import Json, tagged, text_of

_OPENING = re.compile(r"^<([a-z]+(?:_[a-z]+)+)>", re.MULTILINE)
_RESULT = re.compile(r"\[[a-z_]+\b.*?\] Result:\s*", re.DOTALL)
_PARAMETERS = ("command", "cwd", "path", "search", "replace", "question", "query", "url")
_UNLISTED_TOOLS = ("use_mcp_tool", "access_mcp_resource", "browser_action")


def recognises(message: Json) -> bool:
    return message.get("role") == "user" and "<environment_details>" in text_of(message.get("content"))


def read(messages: Iterable[Json], run: Recorder) -> None:
    run.is_cline = True
    for message in messages:
        text = text_of(message.get("content"))
        if message.get("isSummary"):
            continue
        if message.get("role") == "assistant" and not chat.has_tool_blocks(message):
            _read_reply(text, run)
        elif message.get("role") == "user" and (header := _RESULT.match(text)):
            output = text[header.end() :].rsplit("<environment_details>", 1)[0].strip()
            if header[0].startswith("[attempt_completion"):
                run.user(tagged(output, "feedback") or "")
            elif run.awaits(""):
                run.result(read_result(output))
        else:
            chat.read_message(message, run)


def _read_reply(text: str, run: Recorder) -> None:
    """Only the first call of a reply runs, and only if its tag is closed."""
    run.new_turn()
    tags = _OPENING.finditer(text)
    opening = next((tag for tag in tags if kind_of(tag[1]) != "other" or tag[1] in _UNLISTED_TOOLS), None)
    run.agent(text[: opening.start()] if opening else text)
    if not opening or (body := tagged(text[opening.start() :], opening[1])) is None:
        return
    if opening[1] == "attempt_completion":
        run.agent(tagged(body, "result") or "")
    run.call(opening[1], body.strip() if opening[1] in _UNLISTED_TOOLS else _parameters(body))


def _parameters(body: str) -> Json:
    """File contents may hold any tag, so they are taken out before the rest is searched."""
    found = {}
    for name in ("content", "diff"):
        if (value := tagged(body, name)) is not None:
            found[name], body = value.strip("\n"), body.replace(f"<{name}>{value}</{name}>", "")
    for name in _PARAMETERS:
        if f"<{name}>" in body:
            found[name] = body.partition(f"<{name}>")[2].partition(f"</{name}>")[0].strip()
    return found
