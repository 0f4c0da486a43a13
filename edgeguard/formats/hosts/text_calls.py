"""Calls that a model writes into its reply, where it has no tool calling of its own."""

import re
from collections.abc import Iterator

from edgeguard.formats.values import decoded, field, first, mapping

_CALL = re.compile(
    r"(?<!`)<(?:(?P<tag>tool_call(?!>\s*+<function=)|execute_bash|execute_ipython)"
    r"|(?P<named>function|invoke)(?:=| name=\")(?P<name>[\w.-]{1,200})\"?)>"
)
_PARAMETER = re.compile(r"<parameter(?:=| name=\")([\w.-]{1,200})\"?>")
_RESULT = re.compile(
    r"\s*+(?:(?:OBSERVATION|Observation):|EXECUTION RESULT of \[[\w.-]+\]:|<tool_response>)\s*"
)
_TOOLS = {"execute_bash": "bash", "execute_ipython": "python"}


def calls_in(text: str) -> tuple[str, list[tuple[str, object]]]:
    """The words before the first call, and each call. One that cannot be read has no name."""
    opening = _CALL.search(text)
    return (text[: opening.start()], list(_calls(text, opening))) if opening else (text, [])


def is_result(text: str) -> bool:
    return bool(_RESULT.match(text))


def results_in(text: str) -> list[str]:
    if text.lstrip().startswith("<tool_response>"):
        return [part.partition("</tool_response>")[0].strip() for part in text.split("<tool_response>")[1:]]
    return [text[header.end() :] if (header := _RESULT.match(text)) else text]


def _calls(text: str, opening: re.Match[str] | None) -> Iterator[tuple[str, object]]:
    while opening:
        # The closing tag is often the stop sequence, which a log then lacks.
        end = text.find(f"</{opening['tag'] or opening['named']}>", opening.end())
        end = len(text) if end < 0 else end
        body = text[opening.end() : end].strip()
        if opening["tag"] == "tool_call":
            call = mapping(decoded(body))
            yield field(call, "name"), first(call, "arguments", "parameters")
        elif opening["tag"]:
            yield _TOOLS[opening["tag"]], {"command": body}
        else:
            parts = _PARAMETER.split(body)
            values = (part.partition("</parameter>")[0].strip("\n") for part in parts[2::2])
            yield opening["name"], dict(zip(parts[1::2], values, strict=True)) or body
        opening = _CALL.search(text, end)
