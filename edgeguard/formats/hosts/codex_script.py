"""Digs the tool calls out of the JavaScript that Codex writes in code mode. Nothing is run."""

import re
from collections import Counter

from edgeguard.formats.values import Json, string

_TOKEN = re.compile(
    r"""//[^\n]*|/\*.*?(?:\*/|\Z)|"(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?|`(?:[^`\\]|\\.)*+`?|[\w$]+|\S""",
    re.DOTALL,
)
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|.)", re.DOTALL)
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r", "\n": ""}
_ESSENTIAL = ("cmd", "command", "chars")
_MAX_USES = 100
"""Constants are plain literals, used this often at most, so that a small script cannot fill memory."""


def script_calls(script: str) -> list[tuple[str, object]]:
    """Each `tools.NAME(...)` in order. Where the arguments are computed, the script itself stands in."""
    tokens = [token for token in _TOKEN.findall(script) if not token.startswith(("//", "/*"))]
    uses = Counter(re.findall(r"\$\{(\w+)", script) + tokens)
    constants: dict[str, str] = {}
    calls: list[tuple[str, object]] = []
    computed = ("script", script)
    for index, token in enumerate(tokens):
        following = tokens[index + 1 : index + 4]
        if token == "const" and following[1:2] == ["="]:
            if uses[following[0]] <= _MAX_USES and (value := _text(tokens, index + 3, {})) is not None:
                constants[following[0]] = value
        elif token == "tools" and following[::2] == [".", "("]:
            is_object = tokens[index + 4 : index + 5] == ["{"]
            arguments = (_object if is_object else _text)(tokens, index + 4, constants)
            if arguments is not None:
                calls.append((following[1], arguments))
            elif computed not in calls:
                calls.append(computed)
    return calls or [computed]


def _text(tokens: list[str], index: int, constants: dict[str, str]) -> str | None:
    """The value of literals and known constants joined by `+`."""
    parts = []
    while index < len(tokens):
        token = tokens[index]
        if token[0] in "\"'`":
            parts.append(_unquote(token, constants))
        elif token in constants or token.isdecimal():
            parts.append(constants.get(token, token))
        else:
            return None
        after = tokens[index + 1 : index + 2]
        if after != ["+"]:
            return None if after in (["."], ["["], ["("], ["?"]) else "".join(parts)
        index += 2
    return None


def _object(tokens: list[str], start: int, constants: dict[str, str]) -> Json | None:
    arguments: Json = {}
    depth = 0
    for index in range(start, len(tokens) - 1):
        token = tokens[index]
        depth += (token in "{[(") - (token in "}])")
        if depth == 0 or (token == "tools" and tokens[index + 1] == "."):
            break
        if depth == 1 and tokens[index - 1] in "{," and token != ",":
            key = token.strip("\"'")
            value = _text(tokens, index + 2, constants) if tokens[index + 1] == ":" else constants.get(key)
            if value is not None:
                arguments[key] = value
            elif key in _ESSENTIAL:
                return None
    return arguments or None


def _unquote(literal: str, constants: dict[str, str]) -> str:
    text = literal[1:-1]
    if literal[0] == "`":
        text = re.sub(r"(?<!\\)\$\{(\w+)\}", lambda name: constants.get(name[1], name[0]), text)
    return string(_ESCAPE.sub(_unescape, text))


def _unescape(escape: re.Match[str]) -> str:
    code = escape[1]
    return chr(int(code[1:], 16)) if len(code) > 1 else _ESCAPED.get(code, code)
