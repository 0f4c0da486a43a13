"""The text that a command prints or puts into a file, where its words show it."""

import base64
import re

from edgeguard.shell.commands import Command

_LONGEST_SCRIPT = 2_000
_MOST_PRINTED = 1_000_000
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "\\": "\\", "'": "'", '"': '"'}
_FORMAT = re.compile(r"(%[-\d.]{0,8}[a-z%])")
_SUBSTITUTION = re.compile(
    r"(?<![A-Za-z])s([/|#,@!~:%])((?:\\.|(?!\1)[^\\])*+)\1((?:\\.|(?!\1)[^\\])*+)\1", re.S
)
_INSERTION = re.compile(r"(?:[\d$]+|/(?:\\.|[^\\/])*+/) ?([aic])\\?\s?(.+)", re.DOTALL)
_DELETION = re.compile(r"/((?:\\.|[^\\/])++)/ ?d\b")
_BASE64 = re.compile(r"(?:[A-Za-z\d+/]{4})*(?:[A-Za-z\d+/]{2}==|[A-Za-z\d+/]{3}=)?")


def unescaped(text: str) -> str:
    return re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[0]), text)


def printed_by(command: Command) -> str | None:
    words = command.argv[1:]
    if command.program == "echo":
        flags = ""
        while words and re.fullmatch(r"-[neE]+", words[0]):
            flags, words = flags + words[0], words[1:]
        text = " ".join(words)
        return (unescaped(text) if "e" in flags else text) + ("" if "n" in flags else "\n")
    if command.program == "printf" and words and words[0] != "-v":
        return _formatted(*(words[1:] if words[0] == "--" and words[1:] else words))
    return None


def passed_on(command: Command, given: str | None) -> str | None:
    """What a stage of a pipeline prints, when it is given this text. None stands for unknown text."""
    given = command.stdin or given
    if command.program == "tee" or (command.program == "cat" and command.argv[1:] in ([], ["-"])):
        return None if command.input_file else given
    if command.program == "base64" and command.has_flag("dD", "--decode") and given:
        # Whole groups only: a log may have cut the text short.
        found = _BASE64.match("".join(given.split()))
        return base64.b64decode(found[0]).decode(errors="replace") if found and found[0] else None
    if command.argv in ([":"], ["true"], ["cat", "/dev/null"]):
        return ""
    return printed_by(command)


def stream_edit(scripts: list[str]) -> tuple[str, str]:
    """The text that scripts of sed or perl take out and put in, as far as it is plain."""
    old: list[str] = []
    new: list[str] = []
    for script in (script[:_LONGEST_SCRIPT].strip() for script in scripts):
        if insertion := _INSERTION.match(script):
            new.append(_plain(insertion[2].replace("\\\n", "\n")))
            if insertion[1] == "c":
                old.append(_pattern(script[1 : insertion.start(1)].strip()[:-1]))
            continue
        for _, pattern, replacement in _SUBSTITUTION.findall(script):
            old.append(_pattern(pattern))
            new.append(_plain(replacement).replace("\0", old[-1]))
        old += map(_pattern, _DELETION.findall(_SUBSTITUTION.sub("", script)))
    return "\n".join(filter(None, old)), "\n".join(new).replace("\0", "&")


def _pattern(pattern: str) -> str:
    return _plain(pattern.removeprefix("^").removesuffix("$")).replace("\0", "&")


def _plain(text: str) -> str:
    """Without escapes, and with NUL for the `&` that stands for the match."""
    return re.sub(r"\\([\Wnt])|&", lambda sign: _ESCAPES.get(sign[1], sign[1]) if sign[1] else "\0", text)


def _formatted(template: str, *values: str) -> str:
    parts, pieces, used = _FORMAT.split(unescaped(template)), [], 0
    for _ in range(_MOST_PRINTED // (len(template) + 1) + 1):
        for number, part in enumerate(parts):
            if number % 2 and part != "%%":
                value, used = "".join(values[used : used + 1]), used + 1
                pieces.append(unescaped(value) if part == "%b" else value)
            else:
                pieces.append("%" if number % 2 else part)
        if not 0 < used < len(values):
            break
    return "".join(pieces)
