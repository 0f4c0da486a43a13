"""Recognise PowerShell and cmd, whose commands are then read as the bash that would do the same."""

import re

from edgeguard.shell.commands import Command

PROGRAMS = {
    "remove-item": "rm",
    "copy-item": "cp",
    "move-item": "mv",
    "rename-item": "mv",
    "new-item": "mkdir",
    "set-content": "tee",
    "add-content": "tee",
    "out-file": "tee",
    "clear-content": "truncate",
    "set-location": "cd",
    "push-location": "pushd",
    "pop-location": "popd",
    "stop-process": "kill",
    "get-content": "cat",
    "get-childitem": "ls",
    "get-item": "ls",
    "get-location": "pwd",
    "write-output": "echo",
    "write-host": "echo",
    "select-string": "grep",
    "start-sleep": "sleep",
    "test-path": "test",
}
"""The program that stands for each cmdlet."""
_CMDLETS = "|".join([*PROGRAMS, "start-process", "get-process", "invoke-webrequest", "invoke-restmethod"])
_POWERSHELL = re.compile(
    rf"(?:^|[;|({{=] {{0,4}}|&& )(?:(?:{_CMDLETS})(?![\w-])|\$env:\w)", re.IGNORECASE | re.MULTILINE
)
_QUOTED = re.compile(r"""'[^']*+'|"[^"]*+"|<<.*""", re.DOTALL)
_SPEAKER = re.compile(r"^([A-Za-z-]{2,20}) ?:(?= )", re.MULTILINE)


def is_powershell(script: str, tool: str = "") -> bool:
    """Hosts on Windows often call the tool `shell` or `bash` all the same."""
    if tool.lower() in ("powershell", "pwsh"):
        return True
    return bool(_POWERSHELL.search(script) and _POWERSHELL.search(_QUOTED.sub("''", script)))


def script_in(command: Command) -> str:
    """The code in `powershell -Command ...` or `cmd /c ...`."""
    flags = {"powershell": ("-command", "-c"), "pwsh": ("-command", "-c"), "cmd": ("/c", "//c")}
    for number, word in enumerate(command.argv if command.program.lower() in flags else ()):
        if word.lower() in flags[command.program.lower()]:
            return " ".join(command.argv[number + 1 :])
    return ""


def as_bash(script: str) -> str:
    # Most runs never need the grammar.
    from edgeguard.shell.powershell import translate

    return translate(script)


def with_posix_speakers(output: str) -> str:
    """Turn `Remove-Item : ...` into `rm: ...`."""
    return _SPEAKER.sub(lambda found: f"{PROGRAMS.get(found[1].lower(), found[1])}:", output)
