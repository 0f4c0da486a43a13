"""Write PowerShell's words, and its cmdlets for files and processes, in bash."""

import re
import shlex
from typing import NamedTuple

from edgeguard.shell.paths import WINDOWS_FOLDERS
from edgeguard.shell.windows import PROGRAMS

Words = list[list[str]]
"""Each argument as the items of its list, in PowerShell's own spelling."""

_ALIASES = {
    alias: cmdlet
    for cmdlet, aliases in {
        "remove-item": "rm del erase ri rd rmdir",
        "copy-item": "cp copy cpi",
        "move-item": "mv move mi",
        "rename-item": "ren rni",
        "new-item": "ni md mkdir",
        "set-location": "cd chdir sl",
        "stop-process": "kill spps taskkill",
        "start-process": "start saps",
        "get-content": "cat gc type",
        "get-childitem": "ls dir gci",
        "get-process": "ps gps",
        "write-output": "echo write",
    }.items()
    for alias in aliases.split()
}
_SWITCHES = (
    "recurse force whatif confirm passthru nonewline append wait nonewwindow verbose raw file directory"
)
_VALUED = (
    "path literalpath filepath destination newname name value inputobject itemtype id argumentlist target"
    " filter include exclude erroraction encoding workingdirectory"
)
_SHORT = {
    "ea": "erroraction",
    "r": "recurse",
    "f": "force",
    "fo": "force",
    "rf": "recurse",
    "wi": "whatif",
    "type": "itemtype",
}
_CMD_FLAGS = {
    "/s": "-recurse",
    "/q": "-force",
    "/f": "-force",
    "/t": "-force",
    "/y": "-force",
    "/pid": "-id",
    "/im": "-name",
}
_PIECE = r"""@'\r?\n.*?\n'@|@"\r?\n.*?\n"@|'(?:[^']|'')*+'|"(?:[^"`]|`.)*+\""""
_TOKEN = re.compile(rf"(?:{_PIECE}|[({{](?:[^(){{}}]|[({{][^(){{}}]*+[)}}])*+[)}}]|`.|[^\s,])++|,", re.DOTALL)
_VARIABLE = re.compile(r"(?i)\$\(?\$?(env:)?(\w+)(?:\.(?:id|fullname|path)\b\)?)?|\$\{(\w+)\}")
_REDIRECT = re.compile(r"([\d*]?>>?)(.*)", re.DOTALL)


class Stage(NamedTuple):
    words: Words
    block: str = ""
    """Its `{ ... }`, in bash."""


def words_of(text: str) -> Words:
    words: Words = []
    is_joined = False
    for token in _TOKEN.findall(re.sub(r"`\r?\n", " ", text)):
        if token != "," and is_joined and words:
            words[-1].append(token)
        elif token != ",":
            words.append([token])
        is_joined = token == ","
    return words or [[""]]


def value_in_bash(text: str) -> str:
    """A string, a list or a `Join-Path`; empty for anything that has to be run."""
    text = text.strip()
    words = words_of(text[2:-1] if text.startswith("@(") else text)
    if words[0][0].lower() == "join-path":
        return _word(f"({text})")
    return (
        " ".join(map(_word, words[0])) if len(words) == 1 and re.match(r"@?['\"]|[$\d]", words[0][0]) else ""
    )


def pipeline_in_bash(stages: list[Stage]) -> str:
    commands = [_Cmdlet(stage.words) for stage in stages]
    first, last = commands[0], commands[-1]
    is_listed = len(commands) == 2 and first.name in ("get-childitem", "get-item", "get-process")
    is_listed &= first.given.keys().isdisjoint(("recurse", "include", "exclude", "file", "directory"))
    if is_listed and last.name in ("remove-item", "stop-process") and not last.operands:
        last.take_from(first)
        commands = [last]
    text = " | ".join(command.in_bash() for command in commands if command.name != "out-null") or ":"
    if text.endswith("&"):
        return text
    if last.name == "out-null":
        text += " >/dev/null"
    blocks = "\n".join(stage.block for stage in stages if stage.block)
    return f'{{ {text}\nif [ "$CONDITION" ]; then\n{blocks}\nfi; }}' if blocks else text


class _Cmdlet:
    def __init__(self, words: Words) -> None:
        words = words[1:] if words[0] in (["&"], ["."]) and words[1:] else words
        self._typed = words[0][0].lower()
        self.name = _ALIASES.get(self._typed, self._typed)
        self.operands: Words = []
        self.given: dict[str, list[str]] = {}
        self._plain, self._redirects = [_word(words[0][0])], ""
        rest = iter(words[1:])
        for items in rest:
            if redirect := _REDIRECT.fullmatch(items[0]):
                target = redirect[2] or next(rest, ["$null"])[0]
                if target.lower() in ("$null", "nul"):
                    target = "/dev/null"
                elif target != "&1":
                    target = _word(target)
                self._redirects += f" {redirect[1].replace('*', '&')}{target}"
                continue
            self._plain.append(",".join(_word(item, is_pattern=False) for item in items))
            flag, _, value = _CMD_FLAGS.get(items[0].lower(), items[0]).partition(":")
            is_known = self.name in PROGRAMS or self.name.endswith("-process")
            if not (is_known and re.fullmatch(r"-[A-Za-z]+", flag)):
                self.operands.append(items)
                continue
            name = _parameter(flag[1:].lower())
            if value.lower() != "$false":
                self.given[name] = [value] if value or name in _SWITCHES.split() else next(rest, [])

    def take_from(self, lister: "_Cmdlet") -> None:
        """Act on what `Get-ChildItem`, `Get-Item` or `Get-Process` pipes in."""
        if lister.name == "get-process":
            self.given |= (
                {"id": lister.given["id"]} if "id" in lister.given else {"name": lister.take("name")}
            )
            return
        paths, pattern = lister.take("path", "literalpath") or ["."], lister.take("filter")
        is_folder = lister.name == "get-childitem" and (
            bool(pattern) or not re.search(r"\*|\.\w+['\"]?$", paths[0])
        )
        self.operands = [[f"{path}/{(pattern or ['*'])[0]}" if is_folder else path for path in paths]]

    def take(self, *names: str) -> list[str]:
        """A parameter by its name, or else by its position."""
        for name in names:
            if name in self.given:
                return self.given[name]
        return self.operands.pop(0) if self.operands else []

    def in_bash(self) -> str:
        is_quiet = re.search(r"(?i)silently|ignore|^0$", "".join(self.given.get("erroraction", ())))
        text = self._translated() or " ".join(self._plain)
        if "whatif" in self.given:
            text = " ".join([*self._plain, "-WhatIf"])
        text += f"{self._redirects} 2>/dev/null" if is_quiet else self._redirects
        is_background = self.name == "start-process" and not self.given.keys() & {"wait", "whatif"}
        return f"{text} &" if is_background else text

    def _translated(self) -> str:
        if self.name == "stop-process":
            if "name" in self.given:
                return "; ".join(
                    f"pkill {_word(re.sub(r'(?i)[.]exe', '', name))}" for name in self.given["name"]
                )
            return f"kill {_all(self.take('id', 'inputobject')) or '$INPUT'}"
        if self.name == "start-process":
            program, arguments = _all(self.take("filepath")), self.take("argumentlist")
            if arguments[:1] and arguments[0].startswith("@("):
                arguments = words_of(arguments[0][2:-1])[0]
            # The list is joined by spaces, and the program splits it again.
            return " ".join([program, *(_all([w]) for item in arguments for w in item.strip("'\"").split())])
        program = PROGRAMS.get(self.name, "")
        if program in ("", "grep", "sleep", "pwd", "popd"):
            return " ".join([program, *self._plain[1:]]) if program else ""
        if program == "echo":
            return "echo " + " ".join(
                _word(item, is_pattern=False) for items in self.operands for item in items
            )
        is_literal = "literalpath" in self.given or program in ("tee", "mkdir", "cd")
        paths = " ".join(_word(path, not is_literal) for path in self.take("path", "literalpath", "filepath"))
        return self._on_files(program, paths)

    def _on_files(self, program: str, paths: str) -> str:
        flags = " -r" if "recurse" in self.given and program in ("rm", "cp") else ""
        if program == "rm" and self.given.keys() & {"confirm", "include", "exclude", "filter"}:
            flags += " -i"  # With these it may leave some of the files alone.
        if self.name == "rename-item":
            folder = paths.rpartition("/")[0]
            return f"mv {paths} {_in_folder(folder)}{_all(self.take('newname'))}"
        if program in ("cp", "mv"):
            return f"{program}{flags} {paths} {_all(self.take('destination')) or '.'}"
        if self.name == "new-item":
            default = "directory" if self._typed in ("md", "mkdir") else "file"
            kind = "".join(self.given.get("itemtype", [default])).strip("'\"").lower()
            path = "/".join(filter(None, [paths, _all(self.given.get("name", []))]))
            value = _all(self.given.get("value") or self.given.get("target", []))
            if "link" in kind or kind == "junction":
                return f"ln -s {value} {path}"
            return f"mkdir -p {path}" if kind.startswith("d") else f"printf %s {value} > {path}"
        if program == "tee":
            arrow = ">>" if self.name == "add-content" or "append" in self.given else ">"
            value = " ".join(_word(item, is_pattern=False) for item in self.take("value", "inputobject"))
            return f"printf '%s\\n' {value} {arrow} {paths}" if value else f"cat {arrow} {paths}"
        if program == "rm":
            return " ".join([f"rm{flags}", paths or "$INPUT", *map(_all, self.operands)])
        flags = {"test": " -e", "truncate": " -s 0"}.get(program, "")
        return f"{program}{flags} {paths}"


def _parameter(typed: str) -> str:
    """The whole name of a parameter, which PowerShell lets one cut short."""
    known = f"{_SWITCHES} {_VALUED}".split()
    if typed in known:
        return typed
    return _SHORT.get(typed) or next((name for name in known if name.startswith(typed)), typed)


def _in_folder(folder: str) -> str:
    """The start of a quoted path, up to its last slash, with any open quote closed."""
    return f"{folder}/" + "'" * (folder.count("'") % 2) if folder else ""


def _all(items: list[str]) -> str:
    return " ".join(map(_word, items))


def _word(token: str, is_pattern: bool = True) -> str:
    """Cmdlets expand a pattern even if it is quoted."""
    if joined := re.fullmatch(r"(?is)\(Join-Path (.*)\)", token):
        return "/".join(_word(items[0], is_pattern) for items in words_of(joined[1]) if items[0][:1] != "-")
    pieces = []
    for number, piece in enumerate(re.split(f"({_PIECE})", token, flags=re.DOTALL)):
        if not number % 2:
            mark, text = "", piece
        elif piece[0] == "@":  # A here-string.
            mark, text = piece[:2], piece[2:-3].lstrip("\r")[1:]
        else:
            mark, text = piece[0], piece[1:-1]
        if mark.endswith("'"):
            pieces.append(_quoted(text.replace("''", "'") if mark == "'" else text, is_pattern))
            continue
        position = 0
        for variable in _VARIABLE.finditer(text):
            pieces += [
                _quoted(_unescaped(text[position : variable.start()]), is_pattern),
                _variable(variable),
            ]
            position = variable.end()
        pieces.append(_quoted(_unescaped(text[position:]), is_pattern))
    return "".join(pieces) or "''"


def _variable(found: re.Match[str]) -> str:
    name = (found[2] or found[3]).upper()
    if found[1] and name in WINDOWS_FOLDERS:
        return WINDOWS_FOLDERS[name]
    return f'"${{{name if found[1] or name in ("HOME", "PWD") else name.lower()}}}"'


def _unescaped(text: str) -> str:
    return re.sub(r"`(.)", lambda escape: {"n": "\n", "t": "\t", "r": ""}.get(escape[1], escape[1]), text)


def _quoted(text: str, is_pattern: bool) -> str:
    if is_pattern:
        text = text.replace("\\", "/")
    parts = re.split(r"(^~[/\\]?|[*?])" if is_pattern else r"(^~[/\\])", text)
    return "".join(
        part.replace("\\", "/") if n % 2 else shlex.quote(part) for n, part in enumerate(parts) if part
    )
