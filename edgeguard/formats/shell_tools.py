"""The shell command in a call's arguments, also where the tool's name is not known."""

import re
import shlex

from edgeguard.formats.tool_names import name_parts
from edgeguard.formats.values import Json, blocks, field, first, mapping, string

_COMMAND = ("command", "cmd", "cmdline", "commandline", "shellcommand", "bashcommand", "commands", "argv")
_SCRIPT = ("keystrokes", "script", "code", "input", "bash")
_SHELLS = {"shell", "bash", "sh", "zsh", "powershell", "pwsh", "terminal", "ssh"}
_RUNNING = {"run", "exec", "execute", "spawn", "launch", "start"}
# Such a tool keeps or discusses a command. Were that taken as run, an `rm` in it would settle something.
_NOT_RUNNING = re.compile(
    r"add|create|update|set|save|store|register|schedule|cron|explain|suggest|validate|check|lint|parse"
    r"|preview|search|find|get|list|history|help|approve|request|log|remember"
)
_OTHER_LANGUAGES = re.compile(
    r"\w*sql\w*|postgres\w*|redis|valkey|mongo\w*|db|database|query|browser|playwright|puppeteer|chrome"
    r"|js|javascript|node|python|vscode|n?vim|editor|gdb|lldb|pdb|debug\w*|rcon|slash"
)
_SQL = re.compile(
    r"(?i)\s*+(?:select\s(?!\w+ in )|insert into|update \S+ set|delete from|grant |revoke |truncate table"
    r"|(?:create|alter|drop) (?:table|database|schema|user|role|policy|index|view)\b)"
)
# A program and something after it. One word alone is mostly a tool's own subcommand.
_COMMAND_LINE = re.compile(r"\s*+(?:#!|\w+=|(?:[a-z][\w.+-]*+|[\w.~$-]*+/\S*+|[A-Z][a-z]+-[A-Z]\w+)\s+\S)")
_WRAPPED_PROGRAMS = ("git", "gh", "kubectl", "helm", "docker", "aws", "gcloud", "az", "terraform", "npm")


def script_of(arguments: Json) -> str | None:
    """What a tool that is known to be a shell runs."""
    named = _by_plain_keys(mapping(arguments.get("task")) or arguments)
    if isinstance(commands := named.get("commands"), list):
        return "\n".join(field(block, "text", "command") for block in blocks(commands))
    command = first(named, *_COMMAND, *_SCRIPT, "program", "executable")
    rest = first(named, "args", "arguments")
    if command is None and isinstance(rest, list):
        command, rest = rest, None
    if command is None:
        return None
    return " ".join(filter(None, map(_command_line, (command, rest)))) if rest else _command_line(command)


def script_of_unknown(tool: str, arguments: Json) -> str | None:
    """What a tool of any name runs in a shell. None if it is plainly no shell."""
    named, (server, name) = _by_plain_keys(arguments), name_parts(tool)
    if not (script := script_of(arguments)) or _SQL.match(script):
        return None
    if _RUNNING.isdisjoint(name) and any(map(_NOT_RUNNING.fullmatch, name)):
        return None
    language = field(named, "language", "lang", "interpreter").lower()
    has_command = first(named, *_COMMAND, "program", "executable") is not None
    is_shell = language in _SHELLS or not _SHELLS.isdisjoint(name)
    if not is_shell and (language or any(map(_OTHER_LANGUAGES.fullmatch, server + name))):
        return None
    if _SHELLS.intersection(server) and _RUNNING.intersection(name):  # Such as `mcp__shell__run`.
        is_shell = True
    if not (is_shell or script.startswith("#!") or (has_command and _COMMAND_LINE.match(script))):
        return None
    if elsewhere := _elsewhere(script, named, server, name):
        return elsewhere
    # A tool for one program takes the rest of its command line: `git_run {"command": "rm --cached k"}`.
    program = next((word for word in server + name if word in _WRAPPED_PROGRAMS), "")
    return f"{program} {script}" if program and not is_shell and program not in script.split() else script


def _elsewhere(script: str, named: Json, server: list[str], name: list[str]) -> str:
    """The ssh, docker or kubectl command that does the same: a file on another machine is another file."""
    if pod := field(named, "pod", "podname") or ("pod" in name and field(named, "name")):
        namespace = ["-n", field(named, "namespace")] if named.get("namespace") else []
        return shlex.join(["kubectl", "exec", *namespace, pod, "--", "sh", "-c", script])
    if container := field(named, "container", "containerid", "containername"):
        return shlex.join(["docker", "exec", container, "sh", "-c", script])
    host = field(named, "host", "hostname", "hostalias", "server", "connectionname", "connectionid")
    if not host and "ssh" in server + name:  # A tool for one machine, whose name stands in for it.
        host = "-".join(server or name)
    return shlex.join(["ssh", host, script]) if host not in ("", "localhost", "127.0.0.1") else ""


def _command_line(command: object) -> str:
    if not isinstance(command, list):
        return string(command)
    words = [string(word) for word in command]
    match words:
        case [program, "-c" | "-lc" | "-Command", script] if re.search(r"sh(ell)?\b", program):
            return script
    return shlex.join(words)


def _by_plain_keys(arguments: Json) -> Json:
    return {string(key).lower().replace("_", ""): value for key, value in arguments.items()}
